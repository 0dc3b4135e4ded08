"""Which language a stranger speaks. A phone does not say, and they may know no English."""

import re
from collections import Counter
from functools import cache

from anyascii import anyascii

from config.languages import ENGLISH, FOLDERS, own_name
from config.words import fold
from service.play.core.request import Request
from service.play.core.vocabulary import listed

_LONGEST_READ = 200
_SHORTEST_NAME = 4  # a tag such as `no` or `it` is a word too


def take_language(request: Request, text: str) -> bool:
    """Whether they have named a language, or written in another than we thought."""
    person, before = request.person, request.language
    named = language_named(text)
    if named and (named != ENGLISH or len(text.split()) == 1):  # not "I speak no English"
        person.language, person.chose_language = named, True
        return True
    if not (person.chose_language or request.action.sender.language):
        person.language = _language_written(text) or person.language
    return request.language != before


def language_named(text: str) -> str | None:
    said = _words(text)
    named = [tag for tag in FOLDERS if said & _names(tag)]
    return named[0] if len(named) == 1 else None


def _language_written(text: str) -> str | None:
    """By its everyday words. A greeting that two languages share settles nothing."""
    said = _words(text)
    counts = Counter({tag: len(said & _everyday_words(tag)) for tag in FOLDERS})
    (best, most), (_, next_most) = counts.most_common(2)
    return best if most > next_most else None


@cache
def _names(language: str) -> frozenset[str]:
    names = (own_name(language).split()[0], *listed("words-language", language))
    return frozenset(word for name in names for word in _words(name) if len(word) >= _SHORTEST_NAME)


@cache
def _everyday_words(language: str) -> frozenset[str]:
    return frozenset(word for each in listed("words-hello", language) for word in _words(each))


def _words(text: str) -> set[str]:
    """Without accents, which people leave off."""
    words = re.findall(r"[^\W\d_]+", fold(text[:_LONGEST_READ]))
    return {anyascii(word) for word in words}
