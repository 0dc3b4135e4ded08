"""The words that players type or say, as the catalogues list them."""

import re
from functools import cache

from config.catalogue import plain_catalogue, typed_commands
from config.languages import FOLDERS
from config.words import fold

COMMANDS = typed_commands()


@cache
def listed(key: str, language: str) -> tuple[str, ...]:
    """A catalogue entry that is a list of words or phrases, parted by commas."""
    return tuple(word.strip() for word in plain_catalogue(language).format(key).split(","))


@cache
def _understood(key: str, language: str) -> frozenset[str]:
    # English works at every table, beside the table's own language.
    return frozenset(fold(word) for each in (language, "en") for word in listed(key, each))


def is_listed(text: str, key: str, language: str) -> bool:
    return fold(text) in _understood(key, language)


def is_listed_in_any(text: str, key: str) -> bool:
    return any(is_listed(text, key, language) for language in FOLDERS)


def spelling(command: str, language: str) -> str:
    return listed(f"command-{command}", language)[0]


@cache
def _commands(language: str) -> dict[str, str]:
    return {word: name for name in COMMANDS for word in _understood(f"command-{name}", language)}


def command_in(word: str, language: str) -> str | None:
    return _commands(language).get(fold(word).rstrip(":,"))


def command_in_any(word: str) -> tuple[str, str | None] | None:
    """The command, and its language unless the word is English."""
    for language in ("en", *FOLDERS):
        if command := command_in(word, language):
            return command, None if language == "en" else language
    return None


def is_small_talk(text: str, language: str) -> bool:
    drawn_out = re.sub(r"(.)\1{2,}", r"\1\1", text)
    words = drawn_out.replace(",", " ").split()
    return is_listed(drawn_out, "words-small-talk", language) or (
        len(words) > 1 and all(is_listed(word, "words-small-talk", language) for word in words)
    )


def number_in(text: str, language: str) -> int | None:
    word = fold(text).lstrip("#").removesuffix("\u20e3")  # as on a keycap emoji
    if word.isdecimal() and len(word) < 4:
        return int(word)
    for each in (language, "en"):
        for number, forms in enumerate(listed("words-numbers", each), 1):
            if word in forms.split():
                return number
    return None
