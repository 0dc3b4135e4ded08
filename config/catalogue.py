"""The message catalogues: Fluent files in each language's folder, worded for each channel.

A message's value is what a chat shows. An attribute named after a channel (`.sms`, `.call`)
takes its place on that channel. What a language lacks is said in English.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Message

from config.languages import ENGLISH, FOLDERS
from config.languages.locales import locale_of

Functions = Mapping[str, Callable[..., Any]]

_TYPED = ("command-", "words-")
"""These are in words.ftl, which is small, as a stranger's text is looked up in every language."""
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")
_PARSER = FluentParser(with_spans=False)


def _entries(language: str, file: str) -> dict[str, str]:
    return _entries_in(FOLDERS[language] / file) if language in FOLDERS else {}


@cache
def _entries_in(path: Path) -> dict[str, str]:
    """The source of each entry, by its name."""
    source = path.read_text(encoding="utf-8") if path.exists() else ""
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(source)}


class _Bundle(FluentBundle):
    """Parses a message when it is first asked for: a whole file's would take a megabyte."""

    def __init__(
        self, language: str, file: str, functions: Functions, adapt: Callable[[str], str]
    ) -> None:
        super().__init__([language], dict(functions), use_isolating=False)
        self._sources, self._adapt = _entries(language, file), adapt
        self._parsed: set[str] = set()

    def has_message(self, message_id: str) -> bool:
        if message_id not in self._parsed and message_id in self._sources:
            self._parsed.add(message_id)
            source = self._adapt(self._sources[message_id])
            self.add_resource(_PARSER.parse(source))
            for referred_to in _REFERENCE.findall(source):
                self.has_message(referred_to)
        return super().has_message(message_id)

    def _get_babel_locale(self) -> Locale:
        try:
            return locale_of(self.locales[0])
        except (UnknownLocaleError, ValueError):
            return locale_of(ENGLISH)


class Catalogue:
    """Each file is read when something in it is first asked for."""

    def __init__(
        self,
        language: str,
        channel: str = "",
        functions: Functions | None = None,
        adapt: Callable[[str], str] = str,
    ) -> None:
        """`adapt` rewrites our own wording for a channel, before any player's text is put in."""
        self._language, self._channel = language, channel
        self._functions, self._adapt = functions or {}, adapt
        self._bundle = cache(self._load)

    def format(self, key: str, args: dict[str, Any] | None = None) -> str:
        name, _, attribute = key.partition(".")
        file = _file_of(name)
        # A translation that lacks this channel's wording might tell a caller to tap a button.
        if not attribute and self._channel in attributes_of(name):
            attribute = self._channel
        for language in (self._language, ENGLISH):
            bundle = self._bundle(language, file)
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
        return locale_of(named)

    def _pattern(self, bundle: _Bundle, name: str, attribute: str) -> Any:
        if not bundle.has_message(name):
            return None
        message = bundle.get_message(name)
        if attribute:
            return message.attributes.get(attribute)
        return message.attributes.get(self._channel, message.value)

    def _load(self, language: str, file: str) -> _Bundle:
        return _Bundle(language, file, self._functions, self._adapt)


@cache
def plain_catalogue(language: str) -> Catalogue:
    """For entries with no markup: typed words, menus, names and the recap picture."""
    return Catalogue(language)


def _file_of(name: str) -> str:
    if name.startswith(_TYPED):
        return "words.ftl"
    return "messages.ftl" if name in _entries(ENGLISH, "messages.ftl") else "browser.ftl"


@cache
def attributes_of(name: str) -> tuple[str, ...]:
    """Of the English entry."""
    entry = _PARSER.parse_entry(_entries(ENGLISH, _file_of(name))[name])
    assert isinstance(entry, Message)
    return tuple(attribute.id.name for attribute in entry.attributes)


def typed_commands() -> tuple[str, ...]:
    """The commands that have words to type them by."""
    names = _entries(ENGLISH, "words.ftl")
    return tuple(name.removeprefix("command-") for name in names if name.startswith("command-"))
