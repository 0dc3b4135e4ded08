"""Bytes in, words out: the one way that any deck is read."""

import re
from collections.abc import Iterator
from pathlib import Path

from config.decks.columns import word_columns
from config.decks.decoding import decode
from config.decks.entries import GROUP_NAME, LOOSE_MARKER, bare, fault, visible
from config.decks.headings import find_header, find_headings, find_sections, mostly
from config.decks.model import (
    MAX_BYTES,
    MAX_ENTRY_LENGTH,
    MAX_WORDS,
    MIN_WORDS,
    DeckRefused,
    Reading,
    RefusalReason,
    Skipped,
    SkipReason,
    too_big,
    too_many,
)
from config.decks.records import document_grid
from config.decks.rows import MAX_CELLS, MAX_ROWS, Grid, Row, text_grid
from config.decks.workbook import workbook_grids
from config.words import fold

_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_SEPARATOR = re.compile(r"[,;\t\n][,;\s]*")


def read_deck(data: bytes) -> Reading:
    """Read a file or a pasted list, whose format is told from its bytes, or raise DeckRefused."""
    if len(data) > MAX_BYTES:
        raise too_big("a deck's file is at most 1 MB")
    if data.startswith(_ZIP_SIGNATURES):
        reading = _read_sheets(workbook_grids(data))
    else:
        text = decode(data)
        reading = _read_grid(document_grid(text) or text_grid(text))

    if len(reading.words) > MAX_WORDS:
        raise too_many(len(reading.words))
    if len(reading.words) < MIN_WORDS:
        raise _too_few(reading)
    return reading


def read_deck_file(path: Path) -> Reading:
    """Read a deck from disk, without loading more of a huge file than it takes to refuse it."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = f"cannot be opened: {error.strerror}"
        raise DeckRefused(RefusalReason.UNREADABLE, message) from error
    return read_deck(data)


def _too_few(reading: Reading) -> DeckRefused:
    count = len(reading.words)
    message = f"too few words: found {count}, and a deck needs at least {MIN_WORDS}"
    if lost := [entry for entry in reading.skipped if entry.reason is not SkipReason.HEADING]:
        first = lost[0]
        message += f" ({len(lost):,} skipped, the first being {first.text[:50]!r}: {first.reason})"
    return DeckRefused(RefusalReason.TOO_FEW, message, count)


def _read_sheets(grids: list[Grid]) -> Reading:
    """The first sheet that holds a deck; failing that, the one that comes closest."""
    chosen, best = None, Reading([], [])
    for grid in grids:
        reading = _read_grid(grid)
        if chosen is None or len(reading.words) > len(best.words):
            chosen, best = grid, reading
        if len(best.words) >= MIN_WORDS:
            break
    others = [
        Skipped(grid.place(grid.rows[0], 0), visible(grid.sheet or ""), SkipReason.OTHER_SHEET)
        for grid in grids
        if grid is not chosen
    ]
    return Reading(best.words, best.skipped + others)


def _read_grid(grid: Grid) -> Reading:
    if (width := max((len(row.cells) for row in grid.rows), default=0)) > MAX_ROWS:
        raise too_many(width, "entries")  # each column would be judged by itself
    words: dict[str, str] = {}
    skipped = []
    for count, (place, text, reason) in enumerate(_entries(grid), 1):
        word = bare(text)
        reason = reason or fault(word)
        if reason is None and len(text) > MAX_ENTRY_LENGTH:  # what was cut off is not known
            reason = SkipReason.TOO_LONG
        elif reason is None and fold(word) in words:
            reason = SkipReason.REPEAT
        if reason is None:
            words[fold(word)] = word
        elif word:
            skipped.append(Skipped(place, visible(text), reason))
        if count > MAX_CELLS:
            raise too_many(count, "entries")
    return Reading(list(words.values()), skipped)


def _entries(grid: Grid) -> Iterator[tuple[str, str, SkipReason | None]]:
    """Each entry's place and text in reading order, with a reason if its position rules it out."""
    header, body = _header_and_body(grid)
    body_numbers = {row.number for row in body}

    columns = set(word_columns(header, body, grid.ragged))
    is_table = bool(header and len(header.cells) > 1) or not mostly(
        [column for row in body for column in row.cells], columns.__contains__
    )
    cells = [cell for row in body for column, cell in row.cells.items() if column in columns]
    is_loosely_marked = mostly(cells, LOOSE_MARKER.match)

    for row in grid.rows:
        for column, cell in row.cells.items():
            place = grid.place(row, column)
            if row.number not in body_numbers:
                yield place, cell, SkipReason.HEADING
                continue
            if column not in columns:
                yield place, cell, SkipReason.OTHER_COLUMN
                continue
            if is_loosely_marked and (marker := LOOSE_MARKER.match(cell)):
                cell = cell[marker.end() :]
            if len(row.cells) > 1 and not is_table and (name := GROUP_NAME.match(cell)):
                yield place, name.group(), SkipReason.HEADING
                cell = cell[name.end() :]
            # Outside a table, people mix their separators.
            for text in [cell] if is_table or header else _SEPARATOR.split(cell):
                yield place, text.strip(), None


def _header_and_body(grid: Grid) -> tuple[Row | None, list[Row]]:
    if grid.labels is not None:
        return Row(0, grid.labels) if grid.labels else None, grid.rows
    index = find_header(grid)
    header = None if index is None else grid.rows[index]
    below = grid.rows if index is None else grid.rows[index + 1 :]
    # One label alone may head the first of several sections.
    is_lone = header is not None and len(header.cells) == 1
    headings = find_headings(below, header) | (find_sections(grid.rows) if is_lone else set())
    return header, [row for row in below if row.number not in headings]
