"""Which rows are titles, headers and section headings rather than words.

A row is taken for one only on evidence: a known label, or a look that sets it apart from the rest.
A capital letter alone is none, since phones capitalise the first word of whatever is typed.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from config.decks.columns import by_column, wordy_columns
from config.decks.entries import LOOSE_MARKER, MARKER, bare, fault
from config.decks.labels import (
    is_forbidden_label,
    is_label,
    is_theme,
    numbered_series,
    word_label_rank,
)
from config.decks.model import SkipReason
from config.decks.rows import Grid, Row

T = TypeVar("T")

_MAX_TITLE_ROWS = 8
_SAMPLE = 200
_SAMPLE_COLUMNS = 30
_COMMENT = re.compile(r"#(?![A-Z/0]+[!?]?$|\d)|//")  # but not "#N/A" or "#3"
_DECORATED = re.compile(r"(?:\*\*|==|--|__).*(?:\*\*|==|--|__)|\[.*\]")
_UNDERLINE = re.compile(r"[-=_:]{3,}")
_TOTAL = re.compile(r"(?:grand )?(?:totalt?|sum|count|antall):?", re.IGNORECASE)


def mostly(items: Sequence[T], test: Callable[[T], object]) -> bool:
    sample = items[:: len(items) // _SAMPLE + 1]
    return sum(bool(test(item)) for item in sample) > 0.7 * len(sample)


def find_header(grid: Grid) -> int | None:
    """The index of the row that names the columns. Every row above it is a title."""
    rows = [_narrowed(row) for row in grid.rows]  # each is looked at many times over
    is_table = mostly(rows, lambda row: len(row.cells) > 1)
    lone_words = 0
    for index, row in enumerate(rows[: min(_MAX_TITLE_ROWS, len(rows) - 1)]):
        below = rows[index + 1 :]
        if len(row.cells) == 1:
            if _names_list(row, below) and not (is_table and _has_labels(below[0])):
                return index
            # One capitalised word may be a title, but a second one is the list.
            lone_words += fault(bare(row.first)) is None
            has_begun = lone_words > 1 or _is_lower_word(row.first)
            if has_begun and not is_table and not _has_labels(below[0]):
                break
            continue
        columns = by_column([other for other in below[:_SAMPLE] if other.cells != row.cells])
        wordy = wordy_columns(columns, grid.ragged)
        fits = any(_fits(row.cells.get(c, ""), columns[c]) for c in columns if c not in wordy)
        if not fits and _names_columns(row, below, columns, wordy):
            return index
        if any(map(_is_lower_word, row.cells.values())) and (fits or len(wordy) == len(columns)):
            break  # the words have begun
    return None


def find_headings(rows: list[Row], header: Row | None) -> set[int]:
    """The numbers of the rows, below any header, that are titles, comments or totals."""
    if not rows:
        return set()
    found = _set_apart(rows) | find_sections(rows)
    if header and len(header.cells) > 1:  # repeated where two exports were joined
        found |= {row.number for row in rows if row.cells == header.cells}
    if _is_total(rows[-1]):
        found.add(rows[-1].number)
    if header is None and len(rows) > 1 and _is_title(rows[0], rows[1:]):
        found.add(rows[0].number)
    return found


def _narrowed(row: Row) -> Row:
    if len(row.cells) <= _SAMPLE_COLUMNS:
        return row
    return replace(row, cells=dict(islice(row.cells.items(), _SAMPLE_COLUMNS)))


def _fits(cell: str, column: list[str]) -> bool:
    """Whether a cell is a usual value of a column of numbers or categories."""
    return bool(cell) and (
        column.count(bare(cell)) > 1 or (cell[-1].isdigit() and _is_numbers(column))
    )


def _is_numbers(column: list[str]) -> bool:
    return len(column) > 2 and all(fault(cell) is SkipReason.NOT_A_WORD for cell in column)


def _is_lower_word(cell: str) -> bool:
    word = bare(cell)
    return word[:1].islower() and fault(word) is None


def _is_capitalised(cell: str) -> bool:
    return bare(cell)[:1].isupper()


def _is_marked(row: Row) -> bool:
    return bool(MARKER.match(row.first) or LOOSE_MARKER.match(row.first))


def _has_labels(row: Row) -> bool:
    return len(row.cells) > 1 and sum(map(is_label, row.cells.values())) > len(row.cells) / 2


def _names_list(row: Row, below: list[Row]) -> bool:
    """Whether a lone cell is a label such as "Word", and not an item of the list."""
    if MARKER.match(row.first) or row.first[-1].isdigit():
        return False
    if word_label_rank(row.first) is not None:
        return True
    if not (is_label(row.first) or is_theme(row.first)):
        return False
    unlike = _is_lower_word if _is_capitalised(row.first) else _is_capitalised
    return mostly(below, lambda other: unlike(other.first))


def _names_columns(
    row: Row, below: list[Row], columns: dict[int, list[str]], wordy: list[int]
) -> bool:
    """Whether a row of several cells is a header."""
    if any(_has_labels(other) for other in below[:_MAX_TITLE_ROWS]) and not _has_labels(row):
        return False  # a line such as "Made by:, Ada" above the real header
    if _has_labels(row):
        return not mostly(below, _has_labels)  # "word1, word2, ..." may be the words themselves
    if _names_other_words(row) and not any(map(_names_other_words, below[:_MAX_TITLE_ROWS])):
        return True
    cells = {column: cell for column, cell in row.cells.items() if column in columns}
    is_table = len(wordy) < len(columns) or len(columns) <= 2
    if is_table and any(word_label_rank(cell) is not None for cell in row.cells.values()):
        return True
    if row.bold and not below[0].bold:
        return True
    for column, cell in cells.items():
        if _is_numbers(columns[column]) and fault(bare(cell)) is None:
            return True
        if column not in wordy and is_label(cell) and bare(cell) not in columns[column]:
            return True
    return _is_capitalised_alone(cells, columns)


def _names_other_words(row: Row) -> bool:
    """Whether it has "Hint 1, Hint 2", or "Forbidden words" over several columns."""
    phrases = (cell for cell in row.cells.values() if fault(bare(cell)) is not None)
    return bool(numbered_series(row.cells)) or any(map(is_forbidden_label, phrases))


def _is_capitalised_alone(cells: dict[int, str], columns: dict[int, list[str]]) -> bool:
    """Whether a row is all capitalised above columns that are not: "Birds, Fruit, Tools"."""
    return len(cells) > 1 and all(
        _is_capitalised(cell)
        and not _is_capitalised(columns[column][0])
        and not mostly(columns[column], _is_capitalised)
        for column, cell in cells.items()
    )


def _set_apart(rows: list[Row]) -> set[int]:
    """Rows that are dressed as headings, where most rows are not."""
    looks: list[Callable[[Row], object]] = [
        lambda row: _COMMENT.match(row.first),
        lambda row: len(row.cells) == 1 and row.first.endswith(":"),
        lambda row: len(row.cells) == 1 and _DECORATED.fullmatch(row.first),
    ]
    found = set()
    for look in looks:
        if not mostly(rows, look):
            found |= {row.number for row in rows if look(row)}
    return found


def find_sections(rows: list[Row]) -> set[int]:
    """Headings of the groups into which blank lines part a list."""
    heads = [
        (row, rows[index + 1])
        for index, row in enumerate(rows[:-1])
        if index == 0 or row.number > rows[index - 1].number + 1
    ]
    lone = [(row, following) for row, following in heads if len(row.cells) == 1]
    if mostly(rows, _is_marked) or all(_is_marked(following) for _, following in heads):
        # Above "2." stands a first item whose number was lost in copying.
        return {
            row.number
            for row, following in lone
            if not _is_marked(row)
            and _is_marked(following)
            and not re.match(r"2\D", following.first)
        }
    if len(heads) > 1 and all(
        (row.bold and not following.bold)
        or (_is_capitalised(row.first) and _is_lower_word(following.first))
        for row, following in heads
    ):
        return {row.number for row, _ in lone}
    return set()


def _is_total(row: Row) -> bool:
    *_, last = row.cells.values()
    return last.isdigit() and any(map(_TOTAL.fullmatch, row.cells.values()))


def _is_title(row: Row, below: list[Row]) -> bool:
    """Whether the first row is a title, though it has no label."""
    if len(row.cells) > 1:  # "Party words, Christmas" above one word a line
        has_phrase = any(
            fault(bare(cell)) is SkipReason.SEVERAL_WORDS for cell in row.cells.values()
        )
        return has_phrase and mostly(below, lambda other: len(other.cells) == 1)
    if _UNDERLINE.fullmatch(below[0].first) or (row.bold and not below[0].bold):
        return True
    if not _is_capitalised(row.first) or _is_marked(row):
        return False
    # Up to four capitals may be an acronym.
    if row.first.isupper() and len(row.first) > 4 and not below[0].first.isupper():
        return True
    blank_rows = below[-1].number - below[0].number + 1 - len(below)
    is_spaced_off = below[0].number > row.number + 1 and blank_rows < len(below) / 20
    return is_spaced_off or all(len(other.cells) > 1 for other in below[:-1] or below)
