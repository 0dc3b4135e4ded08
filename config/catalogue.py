"""The message catalogues: Fluent files in each language's folder, worded for each channel.

A message's value is what a chat shows. An attribute named after a channel (`.sms`, `.call`)
takes its place on that channel. What a language lacks is said in English.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Message, Resource

from config.languages import ENGLISH, FOLDERS

_TYPED = ("command-", "words-")
"""These are in words.ftl, which is small, as a stranger's text is looked up in every language."""


@cache
def _parsed(source: str) -> Resource:
    return FluentParser(with_spans=False).parse(source)


class Catalogue:
    """Each file is read when something in it is first asked for."""

    def __init__(
        self,
        language: str,
        channel: str = "",
        functions: Mapping[str, Callable[..., Any]] | None = None,
        adapt: Callable[[str], str] = str,
    ) -> None:
        """`adapt` rewrites our own wording for a channel, before any player's text is put in."""
        self._language, self._channel = language, channel
        self._functions, self._adapt = dict(functions or {}), adapt
        self._bundle = cache(self._load)

    def format(self, key: str, args: dict[str, Any] | None = None) -> str:
        name, _, attribute = key.partition(".")
        file = self._file_of(name)
        english = self._bundle(ENGLISH, file)
        # A translation that lacks this channel's wording might tell a caller to tap a button.
        if not attribute and self._channel in english.get_message(name).attributes:
            attribute = self._channel
        for bundle in (self._bundle(self._language, file), english):
            if pattern := self._pattern(bundle, name, attribute):
                text, errors = bundle.format_pattern(pattern, args)
                if not errors:
                    return str(text)
        raise LookupError(f"message {key} is missing, or lacks a variable")

    def join(self, items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
        return format_list(items, style, self._list_locale)

    @cached_property
    def _list_locale(self) -> Locale:
        bundle = self._bundle(self._language, "messages.ftl")
        named = self.format("list-locale") if bundle.has_message("list-locale") else self._language
        return Locale.parse(named)

    def _file_of(self, name: str) -> str:
        if name.startswith(_TYPED):
            return "words.ftl"
        is_general = self._bundle(ENGLISH, "messages.ftl").has_message(name)
        return "messages.ftl" if is_general else "browser.ftl"

    def _pattern(self, bundle: FluentBundle, name: str, attribute: str) -> Any:
        if not bundle.has_message(name):
            return None
        message = bundle.get_message(name)
        if attribute:
            return message.attributes.get(attribute)
        return message.attributes.get(self._channel, message.value)

    def _load(self, language: str, file: str) -> FluentBundle:
        bundle = FluentBundle([language], self._functions, use_isolating=False)
        if language in FOLDERS and (path := FOLDERS[language] / file).exists():
            bundle.add_resource(_parsed(self._adapt(path.read_text(encoding="utf-8"))))
        return bundle


@cache
def plain_catalogue(language: str) -> Catalogue:
    """For entries with no markup: typed words, menus, names and the recap picture."""
    return Catalogue(language)


def _english(file: str) -> dict[str, Message]:
    entries = _parsed((FOLDERS[ENGLISH] / file).read_text(encoding="utf-8")).body
    return {entry.id.name: entry for entry in entries if isinstance(entry, Message)}


@cache
def attributes_of(name: str) -> tuple[str, ...]:
    """Of an entry in browser.ftl."""
    return tuple(attribute.id.name for attribute in _english("browser.ftl")[name].attributes)


def typed_commands() -> tuple[str, ...]:
    """The commands that have words to type them by."""
    names = _english("words.ftl")
    return tuple(name.removeprefix("command-") for name in names if name.startswith("command-"))
