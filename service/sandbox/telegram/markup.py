"""Telegram's HTML mode: markup in, plain text and entities out."""

import html
import re
from collections.abc import Mapping
from typing import Any

from service.sandbox.telegram.errors import Refused, bad_request
from service.sandbox.telegram.users import User
from service.sandbox.traffic import CannotDo

Entity = dict[str, Any]

ENTITY_TYPES = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-emoji": "custom_emoji",
    "tg-spoiler": "spoiler",
    "u": "underline",
}
_TAG = re.compile(r"<(/?)([^\s>]*)([^>]*)(>?)")
_HREF = re.compile(r"""href\s*=\s*(["'])(.*?)\1""")
_ESCAPE = re.compile(r"&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);")
_USER_LINK = re.compile(r"tg://user\?id=(\d+)")
_COMMAND = re.compile(r"(?<![\w/])/[A-Za-z0-9_]{1,64}(?:@\w+)?(?![\w/])")
_USERNAME = re.compile(r"(?<![\w@/])@[A-Za-z]\w{2,31}(?!\w)", re.ASCII)


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def commands_in(text: str) -> list[Entity]:
    return [_span("bot_command", found) for found in _COMMAND.finditer(text)]


def entities_in(text: str, mentioned: User | None = None) -> list[Entity]:
    """What the apps mark in a person's text: commands, usernames, and a name picked from a list."""
    entities = commands_in(text) + [_span("mention", found) for found in _USERNAME.finditer(text)]
    if mentioned:
        found = re.search(rf"(?<![\w@/]){re.escape(mentioned.name)}(?!\w)", text)
        if found is None:
            raise CannotDo(f"{text!r} does not name {mentioned.name}.")
        entities.append(_span("text_mention", found) | {"user": mentioned.to_json()})
    return sorted(entities, key=lambda entity: entity["offset"])


def with_mentions(entities: list[Entity], people: Mapping[int, User]) -> list[Entity]:
    """A link to `tg://user?id=` becomes a mention, or plain text if there is no such user."""
    resolved = []
    for entity in entities:
        link = _USER_LINK.fullmatch(entity.get("url", ""))
        if link is None:
            resolved.append(entity)
        elif user := people.get(int(link[1])):
            span = {"offset": entity["offset"], "length": entity["length"]}
            resolved.append({"type": "text_mention", **span, "user": user.to_json()})
    return resolved


def _span(kind: str, found: re.Match[str]) -> Entity:
    offset = utf16_length(found.string[: found.start()])
    return {"type": kind, "offset": offset, "length": utf16_length(found[0])}


def parse_html(source: str) -> tuple[str, list[Entity]]:
    """Like Telegram, this refuses a stray `<` but lets a stray `>` or `&` through."""
    text = ""
    entities: list[Entity] = []
    unclosed: list[tuple[str, Entity]] = []
    position = 0
    for tag in _TAG.finditer(source):
        text += _unescape(source[position : tag.start()])
        position = tag.end()
        name = tag[2].lower()
        if not tag[1]:
            entity = _open(tag) | {"offset": utf16_length(text)}
            unclosed.append((name, entity))
            entities.append(entity)
            continue
        if not unclosed:
            raise _unparsable(f"Unexpected end tag {_where(tag)}")
        expected, entity = unclosed.pop()
        if not tag[4]:
            raise _unparsable(f"Unclosed end tag {_where(tag)}")
        if name not in ("", expected):
            raise _unparsable(
                f'Unmatched end tag {_where(tag)}, expected "</{expected}>", found "</{name}>"'
            )
        entity["length"] = utf16_length(text) - entity["offset"]
    if unclosed:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{unclosed[-1][0]}"')
    return _trim(text + _unescape(source[position:]), entities)


def _open(tag: re.Match[str]) -> Entity:
    name, attributes = tag[2].lower(), tag[3]
    if name not in ENTITY_TYPES and (attributes or tag[4]):
        raise _unparsable(f'Unsupported start tag "{name}" {_where(tag)}')
    if not tag[4]:
        raise _unparsable(f"Unclosed start tag {_where(tag)}")
    if name == "span" and "tg-spoiler" not in attributes:
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_where(tag)}')
    entity = {"type": ENTITY_TYPES[name]}
    if name == "a" and (href := _HREF.search(attributes)):
        entity["url"] = _unescape(href[2])
    return entity


def _trim(text: str, entities: list[Entity]) -> tuple[str, list[Entity]]:
    cut, trimmed = len(text) - len(text.lstrip()), text.strip()
    for entity in entities:
        end = min(entity["offset"] + entity["length"] - cut, utf16_length(trimmed))
        entity["offset"] = max(entity["offset"] - cut, 0)
        entity["length"] = end - entity["offset"]
    return trimmed, [entity for entity in entities if entity["length"] > 0]


def _unescape(source: str) -> str:
    return _ESCAPE.sub(lambda found: html.unescape(found[0]), source)


def _where(tag: re.Match[str]) -> str:
    return f"at byte offset {len(tag.string[: tag.start()].encode())}"


def _unparsable(reason: str) -> Refused:
    return bad_request(f"can't parse entities: {reason}")
