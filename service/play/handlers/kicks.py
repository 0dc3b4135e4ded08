"""Removing a player. A kick lasts for the table and its rematches, until it is undone."""

from config.words import tidy
from service.game import commands as cmd
from service.game.refusal import Refusal
from service.game.state import NOBODY
from service.play.core.names import distinct_name, find_player, usable_name
from service.play.core.request import Request
from service.play.core.work import OpenTable
from service.play.handlers import strangers, waiting
from service.play.messages import Message, Text

_MOST_BARRED = 50


def bar(table: OpenTable, player: str, name: str) -> None:
    kicked = table.record.kicked
    kicked.pop(player, None)
    kicked[player] = distinct_name(usable_name(name) or NOBODY, kicked.values(), table.channels)
    if len(kicked) > _MOST_BARRED:
        del kicked[next(iter(kicked))]


def _meant(request: Request, table: OpenTable, names: dict[str, str]) -> str | None:
    """By their @username, a mention or their name; or by replying to them."""
    text, about = tidy(request.text), request.action.about
    for player, member in table.record.members.items():
        if (
            player in names
            and member.username
            and text.casefold() == f"@{member.username}".casefold()
        ):
            return player
    if about:
        return about if about in names else None
    return find_player(text, names, table.channels)


async def _require_host_or_admin(request: Request, table: OpenTable) -> None:
    if request.player != table.game.host and not await request.is_admin():
        raise Refusal("host-only", name=table.game.name(table.game.host))


async def kick(request: Request) -> None:
    table = request.require_table()
    names = {seat.player: seat.name for seat in table.game.seats}
    in_line = {waiter.player: waiter.name for waiter in table.record.line}
    meant = _meant(request, table, names) or _meant(request, table, in_line) or ""
    if meant in in_line:
        await _require_host_or_admin(request, table)
        waiting.step_out(table, meant)
        bar(table, meant, in_line[meant])
        request.reply(Message([Text("left", name=in_line[meant], why="kicked")]))
        return
    target = table.game.seat(meant)
    if target is None:
        raise Refusal("which-player", names=list(names.values()))
    is_admin = request.player != table.game.host and await request.is_admin()
    await table.apply(cmd.Kick(request.player, target.player, is_admin))
    if not target.computer and target.player != request.player:
        bar(table, target.player, target.name)
        strangers.question_the_line(request.work, table)


async def unkick(request: Request) -> None:
    table = request.require_table()
    await _require_host_or_admin(request, table)
    kicked = table.record.kicked
    if not kicked:
        raise Refusal("nobody-kicked")
    if (player := _meant(request, table, kicked)) is None:
        raise Refusal("which-kicked", names=list(kicked.values()))
    request.reply(Message([Text("unkicked", name=kicked.pop(player))]))
