"""The languages: a folder each, named by its tag. docs/languages.md says what goes in one."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from babel import UnknownLocaleError
from babel.core import get_global, parse_locale

from config.languages.locales import locale_of

ENGLISH = "en"
"""It stands in for whatever a language lacks."""

RELEASED_FIRST = (ENGLISH, "nb")

_FOUND = {path.parent.name: path.parent for path in Path(__file__).parent.glob("*/messages.ftl")}
FOLDERS = {tag: _FOUND[tag] for tag in (*RELEASED_FIRST, *sorted(_FOUND))}
"""In the order that they are offered."""


def nearest_language(tag: str | None) -> str | None:
    """Our language for a tag such as `nb-NO`, if we have one."""
    for language in _kin(tag) if tag else ():
        if language in FOLDERS:
            return language
    return None


def language_of_country(country: str | None) -> str | None:
    """Ours, if it is the one that most people speak there."""
    return nearest_language(get_global("likely_subtags").get(f"und_{country}"))


def tags_of(language: str) -> list[str]:
    return [tag for tag in _kin(language) if nearest_language(tag) == language]


@lru_cache(maxsize=256)
def _kin(tag: str) -> tuple[str, ...]:
    """The tag's language, then those that are forms of the same one: nb, no, nn."""
    try:
        language = parse_locale(tag[:35].replace("_", "-"), sep="-")[0]
    except ValueError:
        return ()
    parents = get_global("parent_exceptions")
    parent = parents.get(language, language)
    forms = (each for each in parents if parents[each] == parent and each.isalpha())
    return tuple(dict.fromkeys((language, parent, *forms)))


@cache
def own_name(language: str) -> str:
    """Deutsch, not German."""
    try:
        name = locale_of(language).get_language_name() or language
    except (UnknownLocaleError, ValueError):
        return language
    return name[:1].upper() + name[1:]


def names_of(tag: str, language: str) -> tuple[str, ...]:
    """What a speaker of `language` might call another. Only our own load their locale for it."""
    found = (locale_of(each).languages.get(tag) for each in (language, ENGLISH))
    return (tag, *filter(None, found), *([own_name(tag)] if tag in FOLDERS else []))


@cache
def word_languages() -> frozenset[str]:
    """Those that can be refereed: the tags of simplemma's dictionaries, none of which is opened."""
    package = find_spec("simplemma")
    assert package is not None
    folder = Path(str(package.origin)).parent / "strategies/dictionaries/data"
    return frozenset(path.stem for path in folder.glob("*.plzma"))
