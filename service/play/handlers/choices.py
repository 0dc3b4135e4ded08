"""What /settings offers, and which choice a player's words mean."""

import re
from collections.abc import Sequence

from config.languages import ENGLISH, FOLDERS, names_of, word_languages
from config.words import fold
from service import talk
from service.game.refusal import Refusal
from service.game.state import MIN_PLAYERS, MOST_SEATS
from service.play.channel import Channels
from service.play.core import decks
from service.play.core.request import Request
from service.play.core.vocabulary import is_listed
from service.store.records import MIXED_WITH, Options, Pace, Table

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

RANGES = {"length": range(1, MOST_CARDS + 1), "seats": range(MIN_PLAYERS, MOST_SEATS + 1)}
_MOST_MIXED = 4
_MOST_WORDS = 10


def pace_of(table: Table, channels: Channels) -> Pace:
    is_slow = any(channels.traits(member.channel).is_slow for member in table.members.values())
    return table.options.pace or ("slow" if is_slow else "normal")


def offered(request: Request, options: Options) -> dict[str, Sequence[str]]:
    """Some settings take more than these when they are typed."""
    library = request.work.services.decks
    in_play = decks.language_of(deck_of(request, options), library)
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


def read_choice(request: Request, options: Options) -> tuple[str, str]:
    """`pace slow`, `4 cards` or just `slow`, in English or the table's language."""
    if found := find_choice(request, options):
        return found
    choices = offered(request, options)
    raise Refusal("setting", most=MOST_CARDS, either=choices["language"], decks=choices["deck"])


def find_choice(request: Request, options: Options) -> tuple[str, str] | None:
    typed = request.text.strip()
    words = typed.replace(":", " ").replace("=", " ").split()[:_MOST_WORDS] or [typed]
    # As it stands first: `da` is a filler in Norwegian, and the tag of Danish.
    while not (found := _choice_in(request, options, words)):
        if len(words) == 1 or not talk.is_a_filler(words.pop(), request.language):
            return None
    return found


def holds_a_settings_name(text: str, language: str) -> bool:
    return any(_settings_called(word, language) for word in text.split()[:_MOST_WORDS])


def _settings_called(word: str, language: str) -> list[str]:
    return [each for each in SETTINGS if is_listed(word, f"words-setting.{each}", language)]


def _choice_in(request: Request, options: Options, words: list[str]) -> tuple[str, str] | None:
    named, value = [], fold(" ".join(words))
    for word, rest in ((words[-1], words[:-1]), (words[0], words[1:])):
        if found := _settings_called(word, request.language):
            named, value = found, fold(" ".join(rest))
    if named:  # "length 3 cards" names it twice
        language = request.language
        value = " ".join(w for w in value.split() if _settings_called(w, language) != named)
    if named == ["strict"] and not value:
        return "strict", "on"
    for setting in named or SETTINGS:
        if choice := _choice_of(request, options, setting, value):
            return setting, choice
    return None


def _choice_of(request: Request, options: Options, setting: str, value: str) -> str | None:
    language, library = request.language, request.work.services.decks
    if setting in RANGES:
        number = talk.number_in(value, language)
        return str(number) if number in RANGES[setting] else None
    if setting in ("deck", "mix"):
        parts = [_deck_called(request, options, value)]
        if not parts[0] and setting == "deck":
            typed = re.split(r"\s*[+,]\s*|\s+", value)[:_MOST_MIXED]
            parts = [_deck_called(request, options, each) for each in typed]
        in_order = [each for each in (decks.OWN, *library.names()) if each in parts]
        return MIXED_WITH.join(in_order) if all(parts) else None
    if setting == "words":
        known = sorted(word_languages(), key=lambda tag: tag not in FOLDERS)
        return next((tag for tag in known if _is_word_for(value, "language", tag, language)), None)
    for choice in offered(request, options)[setting]:
        if choice == value or _is_word_for(value, setting, choice, language):
            return choice
    return None


def _deck_called(request: Request, options: Options, value: str) -> str | None:
    """`famous` is `en-famous` where the words are English, and `Polski` is `pl`."""
    if options.own_deck and is_listed(value, "words-choice.own", request.language):
        return decks.OWN
    tags = (tag for tag in FOLDERS if _is_word_for(value, "language", tag, request.language))
    wanted = (value, f"{options.words or request.language}-{value}", *tags)
    names = {fold(name): name for name in request.work.services.decks.names()}
    return next((names[each] for each in wanted if each in names), None)


def _is_word_for(value: str, setting: str, choice: str, language: str) -> bool:
    if setting == "language":
        is_english = is_listed(value, "words-language", ENGLISH)  # English is always understood
        is_ours = choice in FOLDERS and is_listed(value, "words-language", choice)
        is_named = is_ours and is_english == (choice == ENGLISH)
        return is_named or value in map(fold, names_of(choice, language))
    return is_listed(value, f"words-choice.{choice}", language)


def deck_of(request: Request, options: Options) -> str:
    work = request.work
    return decks.choose_deck(options, request.language, work.settings.deck, work.services.decks)


def mixed(request: Request, options: Options, deck: str) -> str:
    """The decks in play, with this one put in or taken out."""
    library = request.work.services.decks
    parts = set(decks.parts_of(deck_of(request, options), library)) ^ {deck} or {deck}
    return MIXED_WITH.join(each for each in (decks.OWN, *library.names()) if each in parts)
