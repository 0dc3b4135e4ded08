"""/settings and /voice, and how a table's options become its rules."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from config.languages import FOLDERS
from config.settings import Settings
from service.game import commands as cmd
from service.game.refusal import Refusal
from service.game.seating import require_a_say
from service.game.state import Rules
from service.play.channel import Channels
from service.play.core import decks
from service.play.core.names import usable_name
from service.play.core.request import Request
from service.play.core.vocabulary import is_listed
from service.play.core.work import OpenTable, Work
from service.play.handlers import panel
from service.play.handlers.choices import mixed, pace_of, read_choice
from service.play.messages import Message, Text
from service.store.keys import DAY, HOUR
from service.store.records import (
    KEPT_DAYS,
    Home,
    Options,
    OwnDeck,
    Table,
    is_group,
)

_TIMES_NORMAL = {"quick": 0.5, "normal": 1, "slow": 2}
_SHOWN_IN_LOBBY = ("length", "language", "pick", "seats")


def rules_of(table: Table, settings: Settings, channels: Channels) -> Rules:
    options, pace = table.options, pace_of(table, channels)
    if pace == "post":
        seconds: Sequence[float] = (4 * HOUR, 12 * HOUR, 2 * HOUR, 12 * HOUR, 7 * DAY)
    else:
        normal = (
            *(settings.pick_seconds, settings.clue_seconds),
            *(settings.review_seconds, settings.guess_seconds),
        )
        seconds = [each * _TIMES_NORMAL[pace] for each in normal]
        seconds = [*seconds, max(6 * HOUR if pace == "slow" else 3 * HOUR, 2 * sum(seconds))]
    pick, clue, review, guess, idle = seconds
    return Rules(
        options.cards,
        options.review,
        pick,
        clue,
        review,
        guess,
        idle,
        options.seats,
        options.strict,
    )


async def apply_options(work: Work, table: OpenTable) -> None:
    record, settings = table.record, work.settings
    await table.apply(cmd.Configure(rules_of(record, settings, work.channels)))
    deck = decks.choose_deck(record.options, record.language, settings.deck, work.services.decks)
    if deck != record.deck:
        record.deck = deck
        record.game.bookmark = await decks.place_in_deck(work.tx, record)
    if record.options.own_deck:
        work.tx.keep(OwnDeck, record.options.own_deck, KEPT_DAYS * DAY)


async def save_options(work: Work, home: Home, table: OpenTable | None, options: Options) -> None:
    home.options = options
    if table:
        table.record.options = replace(options)
        await options_changed(work, table)


async def options_changed(work: Work, table: OpenTable) -> None:
    table.record.language = table.record.options.language or table.record.language
    table.lobby_changed = True
    await apply_options(work, table)


async def home_of(request: Request) -> Home:
    """Whose defaults they may change: a group's, or their own, but never another person's."""
    if request.table and is_group(request.table.record.home):
        return await request.work.home(request.table.record.home)
    return request.group or await request.work.home(request.player)


async def change(request: Request) -> None:
    table, home = request.table, await home_of(request)
    options = table.record.options if table else home.options
    news = []
    if request.text.strip():
        await _require_a_say(request, options)
        setting, choice = read_choice(request, options)
        if setting == "mix":
            setting, choice = "deck", mixed(request, options, choice)
        _set(request, options, setting, choice)
        if table and table.record.home == home.id:
            _set(request, home.options, setting, choice)
        if table:
            await options_changed(request.work, table)
            table.lobby_changed = setting in _SHOWN_IN_LOBBY
        if setting == "language" and not request.group:
            request.person.language, request.person.chose_language = choice, True
        news = _say_who(request, setting, choice)
    overview = panel.overview(request, options)
    overview.lines = [*overview.lines, *news * request.is_public]
    if options.words not in (None, *FOLDERS) and not options.own_deck:
        overview.lines.append(Text("deck-needed"))
    request.reply(overview)


def _say_who(request: Request, setting: str, choice: str) -> list[Text]:
    table, work = request.table, request.work
    seated = table and table.game.seat(request.player)
    name = seated.name if seated else usable_name(request.action.sender.name)
    label = panel.label(request, setting, choice)
    lines = [Text("setting-changed", name=name, setting=setting, label=label)]
    if table:
        others = (who for who in table.record.members if who != request.player)
        addresses = [table.address(who) for who in others if not table.sees_group(who)]
        notice = Message(lines, channels=work.channels.free, subject=setting, is_courtesy=True)
        for address in addresses if request.is_public else (table.group, *addresses):
            is_host = address is not None and address.id == table.game.host
            work.tell(address, dataclasses.replace(notice, channels=None) if is_host else notice)
    return lines


async def _require_a_say(request: Request, options: Options) -> None:
    if request.table:
        require_a_say(request.table.game, request.player, await request.pulls_rank())
    elif request.group and options.strict and not await request.action.is_admin():
        raise Refusal("admin-only")


def _set(request: Request, options: Options, setting: str, choice: str) -> None:
    table = request.table
    if setting in ("length", "language", "words") and table and table.game.round:
        raise Refusal("setting-mid-game")
    if setting == "seats" and table and int(choice) < len(table.game.seats):
        raise Refusal("seats-taken", count=len(table.game.seats))
    if setting == "length":
        options.cards = int(choice)
    elif setting == "words":
        options.words = None if choice == request.language else choice
    elif setting == "seats":
        options.seats = int(choice)
    else:
        setattr(options, setting, choice == "on" if setting == "strict" else choice)
    library = request.work.services.decks
    if options.deck and (setting == "words" or (setting == "language" and not options.words)):
        options.deck = decks.in_language(options.deck, choice, library)
    if setting == "deck" and decks.language_of(choice, library) not in (None, options.words):
        options.words = None  # a shipped deck has its own


async def toggle_voice(request: Request) -> None:
    if not request.traits.carries_audio:
        raise Refusal("voice-on-telegram")

    def wanted(now: bool) -> bool:
        if is_listed(request.text, "words-choice.off", request.language):
            return False
        return is_listed(request.text, "words-choice.on", request.language) or not now

    if request.group:
        options = request.table.record.options if request.table else request.group.options
        await _require_a_say(request, options)
        is_on = request.group.options.voice = options.voice = wanted(options.voice)
    else:
        is_on = request.person.voice = wanted(request.person.voice)
        if request.own_table:
            request.own_table.record.members[request.player].voice = is_on
    state = "off" if not is_on else "on" if await request.work.tx.is_alive("voice") else "silent"
    request.reply(Message([Text("voice-set", state=state)]))
