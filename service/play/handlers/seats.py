"""Use cases around the table: opening it, taking a seat and giving one up."""

import secrets

from msgspec.structs import replace

from config.settings import Settings
from config.words import tidy
from service.game import commands as cmd
from service.game.refusal import Refusal
from service.game.state import MAX_PLAYERS, MIN_PLAYERS, Game, Phase, Rules
from service.play.actions import Sender
from service.play.core.codes import new_code, read_code
from service.play.core.names import distinct_name, usable_name
from service.play.core.request import Request
from service.play.core.vocabulary import is_listed, listed
from service.play.core.work import OpenTable, Work
from service.play.handlers.settings import apply_options
from service.play.messages import Button, Message, Stamp, Text
from service.play.output import screens
from service.store.keys import DAY, HOUR
from service.store.records import Member, Table
from service.store.transaction import Quota

COMPUTER_MARK = "🤖"


async def open_table(request: Request) -> None:
    if (table := request.table) and request.group and not table.game.is_over:
        _point_to(request, table)
    else:
        await _open(request)


def _point_to(request: Request, table: OpenTable) -> None:
    reason = "lobby-open" if table.game.phase is Phase.LOBBY else "game-on"
    text = Text(f"refused-{reason}")
    if request.action.stamp:
        request.note(text)
    else:
        request.reply(Message([text], [[screens.JOIN]], Stamp(table.code)))


async def _open(request: Request) -> OpenTable | None:
    work, sender = request.work, request.action.sender
    if not _may_host(work.settings, sender):
        raise Refusal("private-bot")
    _require_free(request)
    if not (name := _name(request, request.text, ask_for=("newgame", ""))):
        return None
    quota = Quota("tables", request.player, work.settings.tables_per_day, DAY)
    if not await work.tx.try_to_spend(quota):
        raise Refusal("too-many-tables", most=quota.limit)

    if request.group and request.table:
        await request.table.apply(cmd.Close("replaced"))
    home = request.group or await work.home(request.player)

    table = work.add_table(
        Table(
            id=await _free_code(work),
            home=home.id,
            language=home.options.language or request.person.language or work.settings.language,
            options=replace(home.options),
            game=Game(work.services.dice.getrandbits(48), Rules(), work.tx.now),
            game_id=secrets.token_hex(4),
            in_group=request.group is not None,
            topic=request.action.topic if request.group else None,
            opened=int(work.tx.wall_time),
        )
    )
    home.table = table.code
    await _seat(request, table, name, in_group=request.group is not None)
    return table


def _may_host(settings: Settings, sender: Sender) -> bool:
    known_as = {sender.id.partition(":")[2], sender.number, f"@{sender.username}".lower()}
    return not settings.hosts or any(host.lower() in known_as for host in settings.hosts)


async def _free_code(work: Work) -> str:
    while await work.tx.get(Table, code := new_code(work.services.dice)):
        pass
    return code


async def join(request: Request) -> None:
    first, rest = [*request.text.split(maxsplit=1), "", ""][:2]
    by_invitation = first.startswith(screens.FROM_GROUP)
    stamp = request.action.stamp
    if request.group or (stamp and request.table):
        table = request.require_table()
    else:
        table = await find_table(request.work, request.player, stamp.table if stamp else first)

    if table is request.own_table:
        if not by_invitation:
            raise Refusal("already-seated")
        request.reply(screens.seated(table.view(request.player)))
        return
    if request.player in table.record.kicked:
        raise Refusal("kicked", name=table.game.name(table.game.host))
    _require_free(request)
    if len(table.game.seats) >= MAX_PLAYERS:
        raise Refusal("table-full", most=MAX_PLAYERS)
    if request.group and not request.person.reachable:
        _invite(request, table)
    elif name := _name(request, rest, ask_for=("join", table.code)):
        in_group = table.record.in_group and (by_invitation or request.group is not None)
        await _seat(request, table, name, in_group=in_group)
        if request.action.stamp:
            request.note(Text("seated-toast"))


async def find_table(work: Work, person: str, typed: str) -> OpenTable:
    if not typed:
        raise Refusal("which-code")
    wrong_codes = Quota("codes", person, work.settings.wrong_codes_per_hour, HOUR)
    if await work.tx.left(wrong_codes) <= 0:
        raise Refusal("too-many-codes")
    table = await work.table(read_code(typed.removeprefix(screens.FROM_GROUP)))
    if table is None:
        work.tx.spend(wrong_codes)
        raise Refusal("wrong-code")
    return table


def _invite(request: Request, table: OpenTable) -> None:
    """We cannot write first to someone on Telegram, so they have to come to us."""
    payload = screens.invitation(table.code)
    if request.action.stamp:
        request.answer.invite = payload
    else:
        text = Text("invitation", name=request.action.sender.name)
        request.reply(Message([text], [[Button(Text("button-take-seat"), invite=payload)]]))


def _require_free(request: Request) -> None:
    if request.own_table and not request.own_table.game.is_over:
        raise Refusal("seated-elsewhere")


def _name(request: Request, typed: str, ask_for: tuple[str, str]) -> str | None:
    """None if we have had to ask for one."""
    sender = request.action.sender
    if request.traits.supplies_names:
        typed = "" if request.group or request.verb != "join" else typed
        return usable_name(tidy(typed)) or usable_name(sender.name) or "?"
    words = tidy(typed.partition("\n")[0]).split()
    if words and is_listed(words[0], "words-game", request.language):
        del words[0]  # NEW GAME Ada
    if name := usable_name(" ".join(words)):
        return name
    request.person.unnamed = ask_for
    request.reply(Message([Text("ask-name")]))
    return None


async def _seat(request: Request, table: OpenTable, name: str, *, in_group: bool) -> None:
    person, previous = request.work.tx.add(request.person), request.own_table
    if previous and previous.game.phase is Phase.FINISHED:
        await previous.apply(cmd.Leave(person.id, "moved"))
    person.table, person.name = table.code, name
    channel = request.action.sender.channel
    unopened = request.group is not None and not person.reachable
    table.record.members[person.id] = Member(channel, in_group, person.voice, unopened)
    request.table = request.own_table = table
    await apply_options(request.work, table)
    await table.apply(cmd.Join(person.id, _unlike_the_others(name, table)))


def _unlike_the_others(name: str, table: OpenTable) -> str:
    return distinct_name(name, (seat.name for seat in table.game.seats), table.channels)


async def play_again(request: Request) -> None:
    """The same seats in a new lobby; or, once that table has closed, a new one."""
    table = request.table
    if table is None and request.group:
        table = request.table = await request.work.table(request.group.table)
    elif table is None and (stamp := request.action.stamp) and stamp.table == request.person.table:
        table = request.table = await request.work.table(stamp.table)  # the one that they left
    if table is None:
        request.text = request.person.name
        await _open(request)
    elif table.game.is_over:
        if table is not request.own_table:
            await join(request)
        if table is request.own_table:
            await table.apply(cmd.Rematch(request.player))
            table.record.game_id = secrets.token_hex(4)
            await apply_options(request.work, table)
    else:
        _point_to(request, table)


async def play_with_computers(request: Request) -> None:
    table = request.table
    if table is None or table.game.is_over:
        request.text = request.text or request.person.name
        if (table := await _open(request)) is None:
            request.person.unnamed = ("solo", "")
            return
    if table.game.phase is not Phase.LOBBY:
        raise Refusal("already-begun")
    while len(table.game.active) < MIN_PLAYERS:
        await add_computer(request)
    await table.apply(cmd.Begin(request.player))


async def add_computer(request: Request) -> None:
    table = request.require_table()
    game = table.game
    if table is not request.own_table:
        raise Refusal("not-seated")
    names = listed("words-computer-names", table.record.language)
    index = next(index for index in range(MAX_PLAYERS) if not game.seat(f"cpu:{index}"))
    name = _unlike_the_others(f"{names[index]} {COMPUTER_MARK}", table)
    await table.apply(cmd.Join(f"cpu:{index}", name, computer=True))


async def leave(request: Request) -> None:
    table = request.own_table
    if table is None:
        raise Refusal("not-seated" if request.table else "no-table")
    request.table = table
    await table.apply(cmd.Leave(request.player))


async def end_game(request: Request) -> None:
    table = request.require_table()
    is_admin = request.player != table.game.host and await request.is_admin()
    await table.apply(cmd.Stop(request.player, is_admin))
