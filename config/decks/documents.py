"""JSON and YAML as plain lists, mappings and strings, at a cost in step with their length."""

import json
import re
from typing import Any

from config.decks.model import MIN_WORDS, DeckRefused, too_many, unreadable
from config.decks.rows import MAX_CELLS

MAX_DEPTH = 12

# A chat's code fence, and a comment on a line of its own. The line stays, so that numbers hold.
_FRAMING = re.compile(r"^[ \t]*+(?:```|//|#).*", re.MULTILINE)
_LAST_COMMA = re.compile(r",(?=\s*[\]}])")
_SURELY_YAML = re.compile(r"^ *- \w+: .*\n +\w+: ", re.MULTILINE)
_SURELY_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_BETWEEN_VALUES = re.compile(r"[\s,]*")
_YAML_PREAMBLE = re.compile(r"(?:\s+|---|%YAML.*)*+")
_YAML_KEY = re.compile(r"(?:-\s+)?\{?[^\s:,;][^:,;\n]{0,60}:(?:\s|$)")


def parse_document(text: str) -> list[Any] | None:
    """The values at the top of a JSON or YAML text; None if it is neither."""
    text = _FRAMING.sub("", text)
    if text.lstrip().startswith(("[", "{")):
        try:
            return _json_values(_LAST_COMMA.sub("", text))
        except RecursionError:
            raise too_deep() from None
        except json.JSONDecodeError as error:
            if _SURELY_JSON.match(text):
                raise unreadable(f"this JSON is damaged at line {error.lineno}") from None
    text = text.replace("\t", "  ").replace("\u00a0", " ")  # YAML allows neither as a space
    return _yaml_values(text) if _may_be_yaml(text) else None


def too_deep() -> DeckRefused:
    return unreadable(f"its lists are nested over {MAX_DEPTH} deep")


def _json_values(text: str) -> list[Any]:
    """One value, or one a line."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    values, position = [], len(text) - len(text.lstrip())
    while position < len(text):
        value, end = decoder.raw_decode(text, position)
        values.append(value)
        gap = _BETWEEN_VALUES.match(text, end)
        position = gap.end() if gap else end
    return values


def _may_be_yaml(text: str) -> bool:
    if "%TAG" in text:  # libyaml compares each of these with all the others
        return False
    body = _YAML_PREAMBLE.sub("", text, count=1)
    # A list with dashes is plain text, unless it has YAML's escapes or comments.
    is_list = body.startswith("- ") and ("\\" in body or " # " in body)
    return is_list or bool(_YAML_KEY.match(body))


def _yaml_values(text: str) -> list[Any] | None:
    """Built from the parser's events, so that "no" stays a word and an alias repeats nothing."""
    import yaml  # slow to import, and seldom needed

    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    open_lists: list[list[Any]] = [[]]
    try:
        for count, event in enumerate(yaml.parse(text, loader)):
            if isinstance(event, yaml.ScalarEvent | yaml.AliasEvent):
                open_lists[-1].append(getattr(event, "value", None))
            elif isinstance(event, yaml.CollectionStartEvent):
                open_lists.append([])
            elif isinstance(event, yaml.SequenceEndEvent):
                items = open_lists.pop()
                open_lists[-1].append(items)
            elif isinstance(event, yaml.MappingEndEvent):
                items = open_lists.pop()
                open_lists[-1].append(_mapping(items[::2], items[1::2]))
            if len(open_lists) > MAX_DEPTH + 1:
                raise too_deep()
            if count > 2 * MAX_CELLS:
                raise too_many(count // 2, "entries")
    except (yaml.YAMLError, ValueError) as error:
        if _SURELY_YAML.search(text) and (mark := getattr(error, "problem_mark", None)):
            raise unreadable(f"this YAML is damaged at line {mark.line + 1}") from None
        return None  # a list under a title such as "Party:" need not be YAML
    return open_lists[0]


def _mapping(keys: list[Any], values: list[Any]) -> dict[str, Any]:
    """A list typed by hand may repeat a heading, and then has both groups under it."""
    mapping: dict[str, Any] = {}
    for key, value in zip(keys, values, strict=True):
        if isinstance(key, str) and (first := mapping.setdefault(key, value)) is not value:
            if isinstance(first, list) and isinstance(value, list):
                first += value
            elif len(keys) < MIN_WORDS:  # in a longer one, the keys are the words
                raise ValueError("a key is repeated")
    return mapping
