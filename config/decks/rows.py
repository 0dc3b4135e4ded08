"""The grid that every format is read into, and how plain text becomes one."""

import csv
import io
import re
from dataclasses import dataclass

from config.decks.model import MAX_WORDS, MIN_WORDS, too_many

# Far more than any deck needs, repeats and notes included; past these we refuse without sifting.
MAX_ROWS = 3 * MAX_WORDS
MAX_CELLS = 8 * MAX_WORDS

_DELIMITERS = "\t;|,"  # on a tie the earlier wins, since commas also occur inside cells
_QUOTED = re.compile(r'"[^"\n]*"')
_FRAMING = re.compile(r'(?:"?sep=.?"?[,;]*|```\w*)\s*')  # Excel's hint; a chat's code fence


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: dict[int, str]  # by column, from 0; blank cells are left out
    bold: bool = False

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))


@dataclass(frozen=True, slots=True)
class Grid:
    rows: list[Row]  # blank rows are left out
    ragged: bool = False  # lines of any length, as opposed to a table's
    sheet: str | None = None
    labels: dict[int, str] | None = None
    """A JSON or YAML list has no titles to look for: these are the names of its fields."""

    def place(self, row: Row, column: int) -> str:
        if self.labels is not None:
            return f"item {row.number}"
        if self.sheet is None:
            return str(row.number)
        letters = ""
        while column >= 0:
            column, letter = divmod(column, 26)
            letters = chr(ord("A") + letter) + letters
            column -= 1
        return f"{letters}{row.number}"


def text_grid(text: str) -> Grid:
    lines = ["" if _FRAMING.fullmatch(line) else line for line in text.splitlines()]
    filled = [line for line in lines if line.strip()]
    if len(filled) > MAX_ROWS:
        raise too_many(len(filled), "lines")

    records = _records(lines, _delimiter(filled))
    rows = [
        Row(number, cells)
        for number, fields in records
        if (cells := {column: cell.strip() for column, cell in enumerate(fields) if cell.strip()})
    ]
    if (cell_count := sum(len(row.cells) for row in rows)) > MAX_CELLS:
        raise too_many(cell_count, "entries")
    return Grid(rows, ragged=len({len(fields) for _, fields in records}) > 1)


def _delimiter(lines: list[str]) -> str:
    unquoted = [_QUOTED.sub("quoted", line) for line in lines[:1000]]
    lines_with = {mark: sum(mark in line.strip() for line in unquoted) for mark in _DELIMITERS}
    if not any(lines_with.values()) and any(map(_is_run_of_words, lines[:3])):
        return " "
    return max(lines_with, key=lines_with.__getitem__) if any(lines_with.values()) else ","


def _is_run_of_words(line: str) -> bool:
    """A whole deck on one line with only spaces between, as opposed to prose."""
    return len(line.split()) >= MIN_WORDS and not re.search(r"[^\W\d][.!?] ", line)


def _records(lines: list[str], delimiter: str) -> list[tuple[int, list[str]]]:
    """Each non-blank record's fields, with the number of the line that it starts on."""
    source = io.StringIO("\n".join(lines))
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
    records, number = [], 1
    try:
        for fields in reader:
            if fields:
                records.append((number, fields))
            number = reader.line_num + 1
    except csv.Error:  # not CSV after all: a stray quote must not swallow the lines below it
        return [(number, line.split(delimiter)) for number, line in enumerate(lines, 1) if line]
    return records
