"""Where a JSON or YAML document keeps its words, laid out as a grid."""

from collections.abc import Iterator
from typing import Any

from config.decks.documents import MAX_DEPTH, parse_document, too_deep
from config.decks.entries import bare, fault
from config.decks.headings import mostly
from config.decks.labels import is_about_the_list, is_forbidden_label, word_label_rank
from config.decks.model import MIN_WORDS, too_many
from config.decks.rows import MAX_CELLS, MAX_ROWS, Grid, Row

Record = dict[str | int, str]
"""Its texts by name, or by place in a list."""


def document_grid(text: str) -> Grid | None:
    """None if the text is no such document, or has no list in it."""
    values = parse_document(text)
    if values is None:
        return None
    columns: dict[str | int, int] = {}
    rows: list[Row] = []
    cell_count = 0
    for record in _records(values[0] if len(values) == 1 else values, depth=0):
        cells = {
            columns.setdefault(key, len(columns)): cell.strip()
            for key, cell in record.items()
            if cell.strip()
        }
        if cells:
            rows.append(Row(len(rows) + 1, cells))
        if (cell_count := cell_count + len(cells)) > MAX_CELLS or len(rows) > MAX_ROWS:
            raise too_many(cell_count, "entries")
    labels = {column: key for key, column in columns.items() if isinstance(key, str)}
    return Grid(rows, ragged=not labels, labels=labels) if rows else None


def _records(node: Any, depth: int) -> Iterator[Record]:
    if depth > MAX_DEPTH:
        raise too_deep()
    if isinstance(node, list):
        yield from _items(node, depth)
    elif isinstance(node, dict) and len(node) >= MIN_WORDS:
        # Each word with its notes, or each under an id.
        if mostly(list(node), _is_plain_word):
            yield from _items(list(node), depth)
        else:
            yield from _items(list(node.values()), depth)
    elif isinstance(node, dict):
        for inner in _lists_of_words(node, is_whole=depth == 0):
            yield from _records(inner, depth + 1)


def _items(items: list[Any], depth: int) -> Iterator[Record]:
    is_long = len(items) >= MIN_WORDS
    # Many different keys are the words: `apple: a fruit`, as opposed to `word: apple`.
    lone_keys = {key for item in items if isinstance(item, dict) and len(item) == 1 for key in item}
    for item in items:
        if isinstance(item, str):
            yield {0: item}
        elif isinstance(item, list) and all(not isinstance(each, list | dict) for each in item):
            yield {place: each for place, each in enumerate(item) if isinstance(each, str)}
        elif isinstance(item, dict) and len(item) == 1 and len(lone_keys) >= MIN_WORDS:
            yield {0: next(iter(item))}
        elif isinstance(item, dict) and not _is_group(item, is_long):
            yield {key: each for key, each in item.items() if isinstance(each, str)}
        else:
            yield from _records(item, depth + 1)


def _is_group(item: dict[str, Any], is_one_of_many: bool) -> bool:
    """Whether it holds several words, as a card or a theme does, rather than describes one."""
    if any(isinstance(value, str) and _names_words(key) for key, value in item.items()):
        return False
    inner = [key for key, value in item.items() if isinstance(value, list | dict)]
    return any(map(_names_words, inner)) or (not is_one_of_many and bool(_lists_of_words(item)))


def _lists_of_words(node: dict[str, Any], *, is_whole: bool = False) -> list[Any]:
    """Those that are named as the words; failing that, all that may be."""
    inner = {
        key: [value] if isinstance(value, str) else value
        for key, value in node.items()
        if isinstance(value, list | dict) or _is_run_of_words(value)
    }
    named = [value for key, value in inner.items() if _names_words(key)]
    if named and not (is_whole and all(map(_is_few_texts, named))):  # else it is one group of many
        return named
    return [
        value
        for key, value in inner.items()
        if not (is_forbidden_label(key) or (is_about_the_list(key) and _is_few_texts(value)))
    ]


def _names_words(key: str) -> bool:
    return word_label_rank(key) in (0, 1) and not is_about_the_list(key)


def _is_few_texts(node: list[Any] | dict[str, Any]) -> bool:
    is_flat = isinstance(node, list) and all(isinstance(item, str) for item in node)
    return is_flat and len(node) < MIN_WORDS


def _is_run_of_words(value: object) -> bool:
    """As in `Tools: saw, drill, hammer`."""
    parts = value.split(",") if isinstance(value, str) else []
    return len(parts) > 2 and mostly(parts, _is_plain_word)


def _is_plain_word(text: str) -> bool:
    word = bare(text)
    return fault(word) is None and not any(map(str.isdigit, word))
