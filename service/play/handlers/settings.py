"""/settings and /voice, and how a table's options become its rules."""

import dataclasses
import re
from collections.abc import Sequence

from msgspec.structs import replace

from config.languages import ENGLISH, FOLDERS, names_of, own_name, word_languages
from config.settings import Settings
from config.words import fold
from service import talk
from service.game import commands as cmd
from service.game.refusal import Refusal
from service.game.seating import require_a_say
from service.game.state import MIN_PLAYERS, MOST_SEATS, Rules
from service.play.channel import Channels
from service.play.core import decks
from service.play.core.names import usable_name
from service.play.core.request import Request
from service.play.core.vocabulary import is_listed
from service.play.core.work import OpenTable, Work
from service.play.messages import Button, Message, Stamp, Text
from service.store.keys import DAY, HOUR
from service.store.records import (
    KEPT_DAYS,
    MIXED_WITH,
    Home,
    Options,
    OwnDeck,
    Pace,
    Table,
    is_group,
)

PACES = ("quick", "normal", "slow", "post")
REVIEWS = ("auto", "always", "off")
PICKS = ("number", "auto")
LENGTHS = ("5", "7", "13", "20")
MOST_CARDS = 20
SEATS = ("7", "10", "12")
LEVELS = ("easy", "normal", "sly")
SETTINGS = (
    *("pace", "length", "review", "language", "deck", "mix"),
    *("pick", "seats", "strict", "level", "words"),
)

_TIMES_NORMAL = {"quick": 0.5, "normal": 1, "slow": 2}
_DECK_BUTTONS = 12
_RANGES = {"length": range(1, MOST_CARDS + 1), "seats": range(MIN_PLAYERS, MOST_SEATS + 1)}
_SHOWN_IN_LOBBY = ("length", "language", "pick", "seats")
_MOST_MIXED = 4


def pace_of(table: Table, channels: Channels) -> Pace:
    is_slow = any(channels.traits(member.channel).is_slow for member in table.members.values())
    return table.options.pace or ("slow" if is_slow else "normal")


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
        setting, choice = _read_choice(request, options)
        if setting == "mix":
            setting, choice = "deck", _mixed(request, options, choice)
        _set(request, options, setting, choice)
        if table and table.record.home == home.id:
            _set(request, home.options, setting, choice)
        if table:
            await options_changed(request.work, table)
            table.lobby_changed = setting in _SHOWN_IN_LOBBY
        if setting == "language" and not request.group:
            request.person.language, request.person.chose_language = choice, True
        news = _say_who(request, setting, choice)
    overview = _overview(request, options)
    overview.lines = [*overview.lines, *news * request.is_public]
    request.reply(overview)


def _say_who(request: Request, setting: str, choice: str) -> list[Text]:
    table, work = request.table, request.work
    seated = table and table.game.seat(request.player)
    name = seated.name if seated else usable_name(request.action.sender.name)
    label = _label(request, setting, choice)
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


def _choices(request: Request, options: Options) -> dict[str, Sequence[str]]:
    """Some settings take more than these when they are typed."""
    library = request.work.services.decks
    in_play = decks.language_of(_deck_of(request, options), library)
    languages = (None, options.words or request.language, in_play)
    own = [decks.OWN] if options.own_deck else []
    deck_names = [*own, *(name for name in library.names() if library.language(name) in languages)]
    return {
        "pace": PACES,
        "length": LENGTHS,
        "review": REVIEWS,
        "language": tuple(FOLDERS),
        "deck": deck_names,
        "mix": deck_names,
        "pick": PICKS,
        "seats": SEATS,
        "strict": ("off", "on"),
        "level": LEVELS,
        "words": (),
    }


def _read_choice(request: Request, options: Options) -> tuple[str, str]:
    """`pace slow`, `4 cards` or just `slow`, in English or the table's language."""
    language, typed = request.language, request.text.strip()
    words = typed.replace(":", " ").replace("=", " ").split() or [typed]
    while len(words) > 1 and talk.is_a_filler(words[-1], language):
        words.pop()
    named, value = [], fold(" ".join(words))
    for word, rest in ((words[-1], words[:-1]), (words[0], words[1:])):
        if found := [
            each for each in SETTINGS if is_listed(word, f"words-setting.{each}", language)
        ]:
            named, value = found, fold(" ".join(rest))
    if named == ["strict"] and not value:
        return "strict", "on"
    for setting in named or SETTINGS:
        if choice := _choice_of(request, options, setting, value):
            return setting, choice
    choices = _choices(request, options)
    raise Refusal("setting", most=MOST_CARDS, either=choices["language"], decks=choices["deck"])


def _choice_of(request: Request, options: Options, setting: str, value: str) -> str | None:
    language, library = request.language, request.work.services.decks
    if setting in _RANGES:
        is_in_range = value.isdecimal() and len(value) < 3 and int(value) in _RANGES[setting]
        return str(int(value)) if is_in_range else None
    if setting in ("deck", "mix"):
        parts = [_deck_called(request, options, value)]
        if not parts[0] and setting == "deck":
            typed = re.split(r"\s*[+,]\s*|\s+", value)[:_MOST_MIXED]
            parts = [_deck_called(request, options, each) for each in typed]
        in_order = [each for each in (decks.OWN, *library.names()) if each in parts]
        return MIXED_WITH.join(in_order) if all(parts) else None
    if setting == "words":
        known = sorted(word_languages(), key=lambda tag: tag not in FOLDERS)
        return next((tag for tag in known if value in map(fold, names_of(tag, language))), None)
    for choice in _choices(request, options)[setting]:
        if choice == value or _is_word_for(value, setting, choice, language):
            return choice
    return None


def _deck_called(request: Request, options: Options, value: str) -> str | None:
    """`famous` is `en-famous` where the words are English."""
    if options.own_deck and is_listed(value, "words-choice.own", request.language):
        return decks.OWN
    wanted = (value, f"{options.words or request.language}-{value}")
    names = {fold(name): name for name in request.work.services.decks.names()}
    return next((names[each] for each in wanted if each in names), None)


def _is_word_for(value: str, setting: str, choice: str, language: str) -> bool:
    if setting == "language":
        is_english = is_listed(value, "words-language", ENGLISH)  # English is always understood
        is_named = is_listed(value, "words-language", choice) and is_english == (choice == ENGLISH)
        return is_named or value in map(fold, names_of(choice, language))
    return is_listed(value, f"words-choice.{choice}", language)


def _deck_of(request: Request, options: Options) -> str:
    work = request.work
    return decks.choose_deck(options, request.language, work.settings.deck, work.services.decks)


def _mixed(request: Request, options: Options, deck: str) -> str:
    """The decks in play, with this one put in or taken out."""
    library = request.work.services.decks
    parts = set(decks.parts_of(_deck_of(request, options), library)) ^ {deck} or {deck}
    return MIXED_WITH.join(each for each in (decks.OWN, *library.names()) if each in parts)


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


def _pick_of(table: OpenTable | None, options: Options) -> str:
    if table:
        return "auto" if decks.picks_itself(table.record) else "number"
    return options.pick or ("auto" if options.pace == "post" else "number")


def _label(request: Request, setting: str, choice: str) -> Text:
    library = request.work.services.decks
    if setting not in ("deck", "mix"):
        title = own_name(choice) if setting in ("language", "words") else choice
        value = int(choice) if setting in _RANGES else choice
        return Text(f"setting-{setting}", choice=value, title=title)
    labels = []
    for part in decks.parts_of(choice, library):
        language = library.language(part)
        kind = part.removeprefix(language).lstrip("-") or "usual" if language else "other"
        title = own_name(language) if language else part
        labels.append(
            Text("setting-deck", choice="own" if part == decks.OWN else kind, title=title, tag=part)
        )
    return Text(f"setting-{'mix' if setting == 'mix' else 'decks'}", label=labels)


def _overview(request: Request, options: Options) -> Message:
    work, table, library = request.work, request.table, request.work.services.decks
    deck = _deck_of(request, options)
    current = {
        "pace": pace_of(table.record, work.channels) if table else options.pace or "normal",
        "length": str(options.cards),
        "review": options.review,
        "language": request.language,
        "deck": deck,
        "pick": _pick_of(table, options),
        "seats": str(options.seats),
        "strict": "on" if options.strict else "off",
        "level": options.level,
        "words": options.words or decks.language_of(deck, library) or request.language,
    }

    def button(setting: str, choice: str) -> Button:
        chosen = decks.parts_of(deck, library) if setting == "mix" else [current[setting]]
        mark = "chosen" if choice in chosen else "other"
        text = Text("button-choice", label=_label(request, setting, choice), mark=mark)
        return Button(text, "settings", f"{setting} {choice}")

    rows = []
    for setting, choices in _choices(request, options).items():
        if setting == "mix":
            choices = [each for each in choices if each != deck]
        buttons = [button(setting, choice) for choice in choices[:_DECK_BUTTONS]]
        width = 2 if setting in ("deck", "mix") else 4
        rows += [buttons[start : start + width] for start in range(0, len(buttons), width)]
    # The stamp's step tells one overview from another, so that a press edits its own.
    pressed = request.action.stamp if request.text else None
    stamp = pressed or Stamp("", work.services.dice.getrandbits(32))
    values = {setting: _label(request, setting, choice) for setting, choice in current.items()}
    values["tongue"] = values.pop("words")
    return Message(
        [Text("settings", **values)],
        rows,
        stamp,
        slot=("settings", str(stamp.step)),
        aloud=not request.group,
    )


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
