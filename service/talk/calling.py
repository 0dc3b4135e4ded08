"""Whether a message only calls to somebody: "Oma!", "Marku!", "Sven, dinner!"."""

from collections.abc import Iterable

from anyascii import anyascii

from config.words import fold
from service.talk.phrasebook import phrasebook
from service.talk.tokens import tokens_of

_LONGEST_CALL = 2
_SHORTEST_STEM = 3
_ENDING = 2  # a vocative changes so many of a name's letters


def calls_someone(text: str, language: str, names: Iterable[str], *, warily: bool) -> bool:
    """`names` are those at the table. `warily`, a name needs no exclamation mark."""
    book, said = phrasebook(language), text.strip()
    is_exclaimed = said.endswith(("!", "?"))
    if not (warily or is_exclaimed) or len(tokens := tokens_of(said, book)) > _LONGEST_CALL:
        return False
    words = [anyascii(fold(token.text)) for token in tokens]
    wholes = [anyascii(fold(name)).split() for name in names]
    parts = [part for whole in wholes for part in whole]
    if warily and (said.startswith("@") or words in wholes or words in ([p] for p in parts)):
        return True
    is_a_relative = any(book.classes.get(token.key) == "people" for token in tokens)
    is_a_player = any(_is_a_form_of(part, word) for part in parts for word in words)
    return is_exclaimed and (is_a_relative or is_a_player)


def _is_a_form_of(name: str, word: str) -> bool:
    stem = name[: max(_SHORTEST_STEM, len(name) - _ENDING)]
    is_inflected = stem != name and word.startswith(stem) and len(word) <= len(name) + 1
    return is_inflected or word == name
