"""`justone tables`, `ban` and `unban`."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterator
from typing import TypeVar

import click
import redis

from config.logs import redacted
from config.settings import Settings, load_settings
from justone import own_redis, wiring
from justone.identities import readings
from service.play.core.codes import read_code
from service.play.handlers import operating
from service.play.play import Play
from service.store.connection import StoreUnavailable
from service.store.records import Person, Table
from service.store.tables import open_codes

T = TypeVar("T")

_HEADINGS = ("CODE", "PHASE", "SEATS", "AGE", "GAME", "PLAYERS")
# So that a group's id, which starts with a minus, is explained rather than taken for an option.
_ANY_ARGUMENT = {"ignore_unknown_options": True}


@contextlib.contextmanager
def at_redis(*, may_be_new: bool = False, advice: str = "") -> Iterator[Settings]:
    """The settings, with a Redis to work on. Its failures become one line."""
    settings = load_settings()
    try:
        with own_redis.reached(settings, may_be_new=may_be_new) as reached:
            yield reached
    except (StoreUnavailable, redis.RedisError) as error:
        why = redacted(str(error), settings.secrets).rstrip(".")[-200:]
        raise click.ClickException(
            f"Redis could not be used ({why}). {advice}`justone doctor` may say why."
        ) from None


def _with_play(use: Callable[[Play], Awaitable[T]]) -> T:
    async def run(settings: Settings) -> T:
        play = wiring.build_play(settings)
        try:
            return await use(play)
        finally:
            await play.connection.close()

    with at_redis() as settings:
        return asyncio.run(run(settings))


@click.group(invoke_without_command=True)
@click.pass_context
def tables(context: click.Context) -> None:
    """List the open tables, or end one.

    GAME is the id that the logs use. Each player has the id that `justone ban` takes.
    """
    if context.invoked_subcommand:
        return

    async def describe(play: Play) -> list[tuple[str, ...]]:
        found = await open_tables(play)
        now = int(await play.now())
        return [_row(table, now) for table in found]

    if not (rows := _with_play(describe)):
        click.echo("No table is open.")
        return
    widths = [max(map(len, column)) for column in zip(_HEADINGS, *rows, strict=True)]
    for row in (_HEADINGS, *rows):
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


async def open_tables(play: Play) -> list[Table]:
    """The oldest first."""
    codes = await open_codes(play.connection)
    found = await asyncio.gather(*(play.read(Table, code) for code in codes))
    return sorted(filter(None, found), key=lambda table: (table.opened, table.id))


def _row(table: Table, now: int) -> tuple[str, ...]:
    game = table.game
    phase = f"paused:{game.paused}" if game.paused else game.phase.value
    hours, minutes = divmod(max(0, now - table.opened) // 60, 60)
    people = ", ".join(f"{seat.name} {seat.player}" for seat in game.seats if not seat.computer)
    # A name must not be able to steer the terminal.
    players = "".join(char if char.isprintable() else "?" for char in people)
    return table.id, phase, str(len(game.seats)), f"{hours}h{minutes:02}m", table.game_id, players


@tables.command()
@click.argument("parts", metavar="CODE", nargs=-1, required=True)
def end(parts: tuple[str, ...]) -> None:
    """End the table with this join code, and tell its players."""
    code = "".join("".join(parts).split())  # the lobby shows its digits in two groups
    table = read_code(code)
    if not table or not _with_play(
        lambda play: play.transact(lambda work: operating.end_table(work, table))
    ):
        raise click.ClickException(f"No open table has the code {code}: see `justone tables`")
    click.echo(f"Table {table} is ended, and the worker tells its players.")


@click.command(context_settings=_ANY_ARGUMENT)
@click.argument("who", metavar="ID", nargs=-1, required=True)
def ban(who: tuple[str, ...]) -> None:
    """Shut out a Telegram id or a phone number, and take their seat."""

    async def use(play: Play) -> None:
        player, name = await _identify(play, " ".join(who))
        table = await play.transact(lambda work: operating.ban(work, player))
        click.echo(f"{name} is banned" + (f", and has left table {table}." if table else "."))

    _with_play(use)


@click.command(context_settings=_ANY_ARGUMENT)
@click.argument("who", metavar="ID", nargs=-1, required=True)
def unban(who: tuple[str, ...]) -> None:
    """Lift a ban."""

    async def use(play: Play) -> None:
        player, name = await _identify(play, " ".join(who))
        was_banned = await play.transact(lambda work: operating.unban(work, player))
        click.echo(f"{name} may play again." if was_banned else f"{name} was not banned.")

    _with_play(use)


async def _identify(play: Play, typed: str) -> tuple[str, str]:
    """Their id, and what to call them. Of two readings, one that we have met is the likelier."""
    names = readings(typed, play.settings)
    known = [player for player in names if await play.read(Person, player)]
    player = (known or list(names))[0]
    for other in names.keys() - {player}:
        click.echo(f"That could also be {names[other]}. If so, write it that way.", err=True)
    return player, names[player]
