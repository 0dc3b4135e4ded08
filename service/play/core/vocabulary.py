"""The words that players type or say, as the catalogues list them."""

from functools import cache

from config.catalogue import plain_catalogue, typed_commands
from config.languages import FOLDERS, RELEASED_FIRST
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
    for language in FOLDERS:
        if command := command_in(word, language):
            return command, None if language == "en" else language
    return None


def after_slash(word: str, *languages: str | None) -> str | None:
    """The first release's slash commands work at every table."""
    found = (command_in(word, each) for each in (*RELEASED_FIRST, *languages) if each)
    return next(filter(None, found), None)


def split_command(text: str, language: str | None) -> tuple[str, str, str | None] | None:
    """The command that a text begins with, the rest of it, and the command's language.

    With no language, any will do. A command may be two words, as in "bli med".
    """
    for length in (2, 1):
        parts = text.split(maxsplit=length)
        if len(parts) >= length:
            word, rest = " ".join(parts[:length]), "".join(parts[length:])
            if language and (command := command_in(word, language)):
                return command, rest, None
            if not language and (found := command_in_any(word)):
                return found[0], rest, found[1]
    return None


def slashed(text: str, language: str) -> tuple[str, str] | None:
    """The command in "slash status", which is how a slash is said."""
    first, _, rest = text.strip().partition(" ")
    is_slash = rest and is_listed(first.rstrip(","), "words-slash", language)
    found = split_command(rest, language) if is_slash else None
    return found[:2] if found else None
