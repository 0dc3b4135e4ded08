"""Whether a message only calls to somebody: "Oma!", "Marku!", "Sven, dinner!"."""

from collections.abc import Sequence

from anyascii import anyascii

from config.words import fold
from service.talk.phrasebook import phrasebook
from service.talk.tokens import tokens_of

_LONGEST_CALL = 2
_SHORTEST_STEM = 3
_ENDING = 2  # a vocative changes so many of a name's letters


def calls_someone(text: str, language: str, names: Sequence[str], *, warily: bool) -> bool:
    """`names` are those at the table. `warily`, a name needs no exclamation mark."""
    said = text.strip()
    if warily and (said.startswith("@") or _is_one_of(_plain(said), names)):
        return True
    if not said.endswith(("!", "?")):
        return False
    book = phrasebook(language)
    tokens = tokens_of(said, book)
    parts = [part for name in names for part in _plain(name).split()]
    return len(tokens) <= _LONGEST_CALL and any(
        book.classes.get(token.key) == "people"
        or any(_is_a_form_of(part, _plain(token.text)) for part in parts)
        for token in tokens
    )


def _plain(text: str) -> str:
    return anyascii(fold(text))


def _is_one_of(said: str, names: Sequence[str]) -> bool:
    return any(said == name or said in name.split() for name in map(_plain, names))


def _is_a_form_of(name: str, word: str) -> bool:
    stem = name[: max(_SHORTEST_STEM, len(name) - _ENDING)]
    is_inflected = stem != name and word.startswith(stem) and len(word) <= len(name) + 1
    return is_inflected or word == name
