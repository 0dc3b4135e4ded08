"""The message catalogues: one Fluent file a language, worded for each channel.

A message's value is what a chat shows. An attribute named after a channel (`.sms`, `.call`)
takes its place on that channel.
"""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

LOCALES = Path(__file__).parent / "locales"
LANGUAGES = tuple(sorted(path.stem for path in LOCALES.glob("*.ftl")))

_SPOKEN_AS = {"no": "nb", "nn": "nb"}


def nearest_language(tag: str | None) -> str | None:
    """Our language for a tag such as `nb-NO`, if we have one."""
    language = (tag or "").lower().partition("-")[0]
    language = _SPOKEN_AS.get(language, language)
    return language if language in LANGUAGES else None


def tags_of(language: str) -> list[str]:
    return [language, *(tag for tag, ours in _SPOKEN_AS.items() if ours == language)]


@cache
def _parsed(source: str) -> Resource:
    return FluentParser(with_spans=False).parse(source)


class Catalogue:
    def __init__(
        self,
        language: str,
        channel: str = "",
        functions: Mapping[str, Callable[..., Any]] | None = None,
        adapt: Callable[[str], str] = str,
    ) -> None:
        """`adapt` rewrites our own wording for a channel, before any player's text is put in."""
        self._channel = channel
        self._bundle = FluentBundle([language], dict(functions or {}), use_isolating=False)
        source = (LOCALES / f"{language}.ftl").read_text(encoding="utf-8")
        self._bundle.add_resource(_parsed(adapt(source)))

    def format(self, key: str, args: dict[str, Any] | None = None) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        general = message.attributes.get(self._channel, message.value)
        pattern = message.attributes[attribute] if attribute else general
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, args)
        if errors:
            raise LookupError(f"message {key}: {errors[0]}")
        return str(text)


@cache
def plain_catalogue(language: str) -> Catalogue:
    """For entries with no markup: typed words, menus, names and the recap picture."""
    return Catalogue(language)
