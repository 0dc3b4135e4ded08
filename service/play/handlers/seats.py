"""Use cases around the table: opening it, taking a seat and giving one up."""

import secrets
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from config.settings import Settings
from config.words import tidy
from service import talk
from service.game import commands as cmd
from service.game.refusal import Refusal
from service.game.seating import require_a_say
from service.game.state import MIN_PLAYERS, MOST_SEATS, Game, Phase, Rules
from service.play.actions import Sender
from service.play.core import budgets
from service.play.core.codes import find_code, new_code, read_code, split_code
from service.play.core.names import distinct_name, usable_name
from service.play.core.request import Request
from service.play.core.vocabulary import is_listed, listed
from service.play.core.work import OpenTable, Work
from service.play.handlers import strangers, waiting
from service.play.handlers.settings import apply_options
from service.play.messages import Button, Message, Stamp, Text
from service.play.output import screens
from service.store.keys import DAY, HOUR
from service.store.records import Member, Person, Table, Waiter
from service.store.transaction import Quota

COMPUTER_MARK = "🤖"
_JOINS_AN_HOUR = 5
_TABLES_IN_A_FORUM, _OPENINGS_AN_HOUR_BESIDE_OTHERS = 10, 2


async def open_table(request: Request) -> None:
    if (table := request.table) and request.group and not table.game.is_over:
        _point_to(request, table)
    else:
        await _open(request)


def _point_to(request: Request, table: OpenTable) -> None:
    reason = "lobby-open" if table.game.phase is Phase.LOBBY else "game-on"
    if reason == "game-on" and table.game.seat(request.player):
        reason = "already-seated"
    text = Text(f"refused-{reason}")
    if request.action.stamp:
        request.note(text)
    else:
        request.reply(Message([text], [[screens.JOIN]], Stamp(table.code)))


async def _open(request: Request) -> OpenTable | None:
    work, sender = request.work, request.action.sender
    if not _may_host(work.settings, sender):
        raise Refusal("private-bot")
    if request.group and request.table:
        _require_welcome(request, request.table)
    _require_free(request)
    if not (name := _name(request, request.text, ask_for=("newgame", ""))):
        return None
    await strangers.vet_opening(request)
    others = [
        each.code for each in await work.tables_in(request.group) if each is not request.table
    ]
    if len(others) >= _TABLES_IN_A_FORUM:
        raise Refusal("too-many-topics", most=_TABLES_IN_A_FORUM)
    # A group's topics share its 20 messages a minute.
    openings = Quota("openings", request.player, _OPENINGS_AN_HOUR_BESIDE_OTHERS, HOUR)
    if others and not await work.tx.try_to_spend(openings):
        raise Refusal("too-many-openings")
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
    home.table, home.others = table.code, others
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
    before, first, rest = find_code(request.text) or ("", *split_code(request.text))
    rest = rest or ("" if request.traits.supplies_names else before)  # JOIN Kim K7QX4
    by_invitation = first.startswith(screens.FROM_GROUP)
    stamp = request.action.stamp
    if request.group or (stamp and request.table):
        table = request.require_table()
    else:
        await strangers.vet_code(request, stamp.table if stamp else first)
        table = await find_table(request.work, request.player, stamp.table if stamp else first)

    follow_language(request.person, request.action.sender, table)
    if table is request.own_table:
        if not by_invitation:
            raise Refusal("already-seated")
        seat = table.view(request.player)
        prompt = screens.prompt(seat)
        if prompt:
            prompt.slot = None
        request.reply(prompt or screens.seated(seat))
        return
    _require_welcome(request, table)
    await budgets.require_texts_left(request, table)
    _require_free(request)
    if name := _name(request, rest, ask_for=("join", table.code)):
        if await strangers.has_to_wait(request, table, name):
            return
        # Someone who has left cannot be kicked, so coming and going has to have its own end.
        joins = Quota("joins", f"{request.player} {table.code}", _JOINS_AN_HOUR, HOUR)
        if not await request.work.tx.try_to_spend(joins):
            raise Refusal("too-many-joins")
        in_group = table.record.in_group and (by_invitation or request.group is not None)
        await _seat(request, table, name, in_group=in_group)
        if request.action.stamp and table is request.own_table:
            request.note(Text("seated-toast"))
        if request.group and not request.person.reachable and table is request.own_table:
            await _show_the_way(request, table)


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


async def _show_the_way(request: Request, table: OpenTable) -> None:
    """Without whispers they need the private chat, where we cannot write first."""
    payload, work = screens.invitation(table.code), request.work
    can_whisper = await work.channels[request.action.sender.channel].can_whisper(work)
    if request.action.stamp:
        request.answer.invite = payload  # unless the whisper gets through
        if can_whisper:
            work.tell(request.whisper, Message([Text("seated-in-group")]))
    elif not can_whisper:
        text = Text("invitation", name=request.action.sender.name)
        request.reply(Message([text], [[Button(Text("button-open-chat"), invite=payload)]]))


def follow_language(person: Person, sender: Sender, table: OpenTable) -> None:
    """Where the platform does not say which language someone speaks, their table does."""
    if sender.language is None and not person.chose_language:
        person.language = table.record.language


def _require_welcome(request: Request, table: OpenTable) -> None:
    if request.player in table.record.kicked:
        raise Refusal("kicked", name=table.game.name(table.game.host))


def _require_free(request: Request) -> None:
    if request.own_table and not request.own_table.game.is_over:
        raise Refusal("seated-elsewhere")


def _name(request: Request, typed: str, ask_for: tuple[str, str]) -> str | None:
    """None if we have had to ask for one."""
    sender, person = request.action.sender, request.person
    if request.traits.supplies_names:
        typed = "" if request.group or request.verb != "join" else typed
        known = (person.name if person.chose_name else "", sender.name, sender.username or "")
        names = (usable_name(each) for each in (tidy(typed), *known))
        return next(filter(None, names), listed("words-player", request.language)[0])
    words = tidy(typed.partition("\n")[0]).split()
    if words and is_listed(words[0], "words-game", request.language):
        del words[0]  # NEW GAME Ada
    if name := usable_name(talk.name_in(" ".join(words), request.language)) or person.name:
        return name
    person.unnamed = ask_for
    request.reply(Message([Text("ask-name")]))
    return None


async def rename(request: Request) -> None:
    typed = tidy(request.text.partition("\n")[0])
    name = usable_name(talk.without_introduction(typed, request.language))
    if not name:
        raise Refusal("which-name")
    person, table = request.work.tx.add(request.person), request.own_table
    person.name, person.chose_name = name, request.traits.supplies_names
    if table:
        others = (seat.name for seat in table.game.seats if seat.player != person.id)
        name = distinct_name(name, others, table.channels)
        await table.apply(cmd.Rename(person.id, name))
    request.reply(Message([Text("named", name=name)]))


async def _seat(request: Request, table: OpenTable, name: str, *, in_group: bool) -> None:
    person, previous = request.work.tx.add(request.person), request.own_table
    if previous and previous.game.phase is Phase.FINISHED:
        await previous.apply(cmd.Leave(person.id, "moved"))
    person.table, person.name = table.code, name
    channel = request.action.sender.channel
    unopened = request.group is not None and not person.reachable
    member = Member(
        channel, in_group, person.voice, unopened, username=request.action.sender.username
    )
    request.table = table
    if len(table.game.seats) >= table.game.rules.seats:
        request.own_table = None
        waiting.line_up(request, table, Waiter(person.id, name, member))
    else:
        request.own_table = table
        await waiting.seat(request.work, table, Waiter(person.id, name, member))


async def play_again(request: Request) -> None:
    """The same seats in a new lobby; or, once that table has closed, a new one."""
    table = request.table
    if table is None and request.group:
        tables = await request.work.tables_in(request.group)
        table = request.table = next(
            (t for t in tables if t.record.topic == request.action.topic), None
        )
    elif table is None and (stamp := request.action.stamp) and stamp.table == request.person.table:
        table = request.table = await request.work.table(stamp.table)  # the one that they left
    if table is None:
        request.text = request.person.name
        await _open(request)
    elif table.game.phase is Phase.LAST_CALL:
        raise Refusal("last-call")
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
    if table and not table.game.is_over and _is_shared(request, table):
        if not (request.action.stamp and request.action.stamp.table) or request.group:
            buttons = [[Button(Text("button-leave-for-solo"), "solo")]] * (not request.group)
            request.reply(Message([Text("ask-solo")], buttons, Stamp(table.code)))
            return
        await table.apply(cmd.Leave(request.player))
        table = request.table = request.own_table = None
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


def _is_shared(request: Request, table: OpenTable) -> bool:
    """Whether what they do to it would reach people who do not see them doing it, or are seated."""
    others = any(player != request.player for player in table.record.members)
    return others or (table.record.in_group and not request.group)


async def stop(request: Request) -> None:
    """In a private chat, /stop is as often meant for the bot's messages as for the game."""
    table = request.require_table()
    if request.group or not _is_shared(request, table):
        await end_game(request)
        return
    is_host = request.player == table.game.host
    buttons = [
        [Button(Text("button-leave"), "leave")],
        *[[Button(Text("button-end"), "endgame")]] * is_host,
    ]
    question = Text("ask-stop", who="host" if is_host else "guest")
    request.reply(Message([question], buttons, Stamp(table.code)))


async def add_computer(request: Request) -> None:
    table = request.require_table()
    game = table.game
    if table is not request.own_table:
        raise Refusal("not-seated")
    names = listed("words-computer-names", table.record.language)
    if not game.paused:  # or a table that is short of players would depend on its host
        require_a_say(game, request.player, await request.pulls_rank())
    if len(game.seats) >= game.rules.seats:
        raise Refusal("table-full", most=game.rules.seats)
    index = next(index for index in range(MOST_SEATS) if not game.seat(f"cpu:{index}"))
    name = waiting.unlike_the_others(f"{names[index % len(names)]} {COMPUTER_MARK}", table)
    await table.apply(cmd.Join(f"cpu:{index}", name, computer=True))


async def leave(request: Request) -> None:
    table = request.own_table
    if table is None and waiting.step_out(
        await request.work.table(request.person.table), request.player
    ):
        request.note(Text("left-line"), privately=True)
        return
    if table is None:
        raise Refusal("not-seated" if request.table else "no-table")
    request.table = table
    await table.apply(cmd.Leave(request.player))


def with_a_say(
    command: Callable[[str, bool], cmd.Command],
) -> Callable[[Request], Awaitable[None]]:
    """The use case for a command that a group's admin may give without a seat."""

    async def handle(request: Request) -> None:
        await request.require_table().apply(command(request.player, await request.pulls_rank()))

    return handle


async def end_game(request: Request) -> None:
    table = request.require_table()
    is_admin = request.player != table.game.host and await request.is_admin()
    await table.apply(cmd.Stop(request.player, is_admin))
