"""/settings and /voice, and how a table's options become its rules."""

from collections.abc import Sequence

from msgspec.structs import replace

from config.languages import ENGLISH, FOLDERS, own_name
from config.settings import Settings
from config.words import fold
from service.game import commands as cmd
from service.game.refusal import Refusal
from service.game.state import Rules
from service.play.channel import Channels
from service.play.core import decks
from service.play.core.request import Request
from service.play.core.vocabulary import is_listed
from service.play.core.work import OpenTable, Work
from service.play.messages import Button, Message, Stamp, Text
from service.store.keys import DAY, HOUR
from service.store.records import KEPT_DAYS, Home, Options, OwnDeck, Pace, Table, is_group

PACES = ("quick", "normal", "slow", "post")
REVIEWS = ("auto", "always", "off")
PICKS = ("number", "auto")
LENGTHS = ("5", "7", "13", "20")
MOST_CARDS = 20
SETTINGS = ("pace", "length", "review", "language", "deck", "pick")

_TIMES_NORMAL = {"quick": 0.5, "normal": 1, "slow": 2}
_DECK_BUTTONS = 12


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
    return Rules(options.cards, options.review, *seconds)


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
    if request.text.strip():
        await _require_a_say(request)
        setting, choice = _read_choice(request, options)
        _set(request, options, setting, choice)
        if table and table.record.home == home.id:
            _set(request, home.options, setting, choice)
        if table:
            await options_changed(request.work, table)
        if setting == "language" and not request.group:
            request.person.language, request.person.chose_language = choice, True
    request.reply(_overview(request, options))


async def _require_a_say(request: Request) -> None:
    if request.table and request.table is not request.own_table and not await request.is_admin():
        raise Refusal("not-seated")


def _choices(request: Request, options: Options) -> dict[str, Sequence[str]]:
    own = [decks.OWN] if options.own_deck else []
    deck_names = [*own, *request.work.services.decks.names()]
    return dict(
        zip(SETTINGS, (PACES, LENGTHS, REVIEWS, tuple(FOLDERS), deck_names, PICKS), strict=True)
    )


def _read_choice(request: Request, options: Options) -> tuple[str, str]:
    """`pace slow`, `4 cards` or just `slow`, in English or the table's language."""
    language, typed = request.language, request.text.strip()
    words = typed.replace(":", " ").replace("=", " ").split() or [typed]
    named, value = [], fold(typed)
    for word, rest in ((words[-1], words[:-1]), (words[0], words[1:])):
        if found := [
            each for each in SETTINGS if is_listed(word, f"words-setting.{each}", language)
        ]:
            named, value = found, fold(" ".join(rest))
    for setting in named or SETTINGS:
        if setting == "length" and value.isdecimal() and len(value) < 3:
            if 1 <= int(value) <= MOST_CARDS:
                return setting, value
            break
        for choice in _choices(request, options)[setting]:
            if fold(choice) == value or _is_word_for(value, setting, choice, language):
                return setting, choice
    choices = _choices(request, options)
    raise Refusal("setting", most=MOST_CARDS, either=choices["language"], decks=choices["deck"])


def _is_word_for(value: str, setting: str, choice: str, language: str) -> bool:
    if setting == "language":
        is_english = is_listed(value, "words-language", ENGLISH)  # English is always understood
        is_named = is_listed(value, "words-language", choice) and is_english == (choice == ENGLISH)
        return is_named or value == fold(own_name(choice))
    has_words = setting in ("pace", "review", "pick") or choice == decks.OWN
    return has_words and is_listed(value, f"words-choice.{choice}", language)


def _set(request: Request, options: Options, setting: str, choice: str) -> None:
    if setting in ("length", "language") and request.table and request.table.game.round:
        raise Refusal("setting-mid-game")
    if setting == "length":
        options.cards = int(choice)
    else:
        setattr(options, setting, choice)
    if setting == "language" and options.deck:
        options.deck = decks.in_language(options.deck, choice, request.work.services.decks)


def _pick_of(table: OpenTable | None, options: Options) -> str:
    if table:
        return "auto" if decks.picks_itself(table.record) else "number"
    return options.pick or ("auto" if options.pace == "post" else "number")


def _overview(request: Request, options: Options) -> Message:
    work, table = request.work, request.table
    language = request.language
    current = {
        "pace": pace_of(table.record, work.channels) if table else options.pace or "normal",
        "length": str(options.cards),
        "review": options.review,
        "language": language,
        "deck": decks.choose_deck(options, language, work.settings.deck, work.services.decks),
        "pick": _pick_of(table, options),
    }

    def label(setting: str, choice: str) -> Text:
        is_a_language = setting == "language" or work.services.decks.language(choice) == choice
        title = own_name(choice) if is_a_language else choice
        value = int(choice) if setting == "length" else choice
        return Text(f"setting-{setting}", choice=value, title=title)

    def button(setting: str, choice: str) -> Button:
        mark = "chosen" if choice == current[setting] else "other"
        text = Text("button-choice", label=label(setting, choice), mark=mark)
        return Button(text, "settings", f"{setting} {choice}")

    rows = []
    for setting, choices in _choices(request, options).items():
        buttons = [button(setting, choice) for choice in choices[:_DECK_BUTTONS]]
        width = 2 if setting == "deck" else len(buttons)
        rows += [buttons[start : start + width] for start in range(0, len(buttons), width)]
    # The stamp's step tells one overview from another, so that a press edits its own.
    pressed = request.action.stamp if request.text else None
    stamp = pressed or Stamp("", work.services.dice.getrandbits(32))
    values = {setting: label(setting, choice) for setting, choice in current.items()}
    return Message([Text("settings", **values)], rows, stamp, slot=("settings", str(stamp.step)))


async def toggle_voice(request: Request) -> None:
    if not request.traits.carries_audio:
        raise Refusal("voice-on-telegram")

    def wanted(now: bool) -> bool:
        if is_listed(request.text, "words-choice.off", request.language):
            return False
        return is_listed(request.text, "words-choice.on", request.language) or not now

    if request.group:
        await _require_a_say(request)
        options = request.table.record.options if request.table else request.group.options
        is_on = request.group.options.voice = options.voice = wanted(options.voice)
    else:
        is_on = request.person.voice = wanted(request.person.voice)
        if request.own_table:
            request.own_table.record.members[request.player].voice = is_on
    state = "off" if not is_on else "on" if await request.work.tx.is_alive("voice") else "silent"
    request.reply(Message([Text("voice-set", state=state)]))
