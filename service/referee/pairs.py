"""Reads a table of word pairs as editors and spreadsheets save it."""

import codecs
import csv
import re
from dataclasses import dataclass

MATCH, DISTINCT = "match", "distinct"
DELIMITERS = "\t;,|"


class BadPairs(ValueError):
    """Says what is wrong with the table, and on which line."""


@dataclass(frozen=True)
class Pair:
    cells: list[str]
    language: str
    word: str
    clue: str
    kind: str
    expected: str  # empty when the row is not labelled


@dataclass(frozen=True)
class Pairs:
    header: list[str]
    rows: list[Pair]


def language_code(text: str) -> str | None:
    """The code that the referee goes by: nb for "NB", "nb-NO" and "no"."""
    match = re.fullmatch(r"([a-z]{2,3})(?:[-_]\w+)*", text.strip().lower())
    return match and {"no": "nb", "nob": "nb", "eng": "en"}.get(match[1], match[1])


def read_pairs(data: bytes, language: str | None = None) -> Pairs:
    """`language` serves the rows that name none."""
    lines = list(enumerate(re.split(r"\r\n?|\n", _decode(data)), start=1))
    header_line, delimiter, header = _find_header(lines)
    names = [name.lower() for name in header]
    for name in ("language", "a", "b", "kind", "expected"):
        if names.count(name) > 1:
            raise BadPairs(f"line {header_line}: the column {name} appears twice")
    if "language" not in names and not language:
        raise BadPairs(f"line {header_line}: no column language; add one, or give --language")
    rows = []
    for number, line in lines[header_line:]:
        cells = _cells(line, delimiter)
        if cells and cells != header and not (len(cells) == 1 and line.startswith("#")):
            try:
                rows.append(_pair(cells, names, language))
            except BadPairs as problem:
                raise BadPairs(f"line {number}: {problem}") from None
    return Pairs(header, rows)


def _decode(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadPairs("this is a workbook or an archive; save it as tab-separated text")
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding).rstrip("\x1a")
        except UnicodeDecodeError:
            continue
    raise BadPairs("this is not text in UTF-8, UTF-16 or Windows-1252")


def _find_header(lines: list[tuple[int, str]]) -> tuple[int, str, list[str]]:
    """Titles and notes may stand above it."""
    for number, line in lines:
        for delimiter in DELIMITERS:
            cells = _cells(line, delimiter)
            if {"a", "b"} <= {cell.lower() for cell in cells}:
                return number, delimiter, cells
    first = next((number for number, line in lines if line.strip()), None)
    if first is None:
        raise BadPairs("the file is empty")
    raise BadPairs(f"line {first}: expected a tab-separated header with language, a and b")


def _cells(line: str, delimiter: str) -> list[str]:
    """One line at a time, so that a stray quotation mark cannot swallow the rows below it."""
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        cells = line.split(delimiter)
    cells = [" ".join(cell.replace("\ufeff", "").split()) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _pair(cells: list[str], names: list[str], default_language: str | None) -> Pair:
    if len(cells) > len(names):
        raise BadPairs(f"{len(cells)} cells, but the header has {len(names)}")
    cells = cells + [""] * (len(names) - len(cells))
    row = dict(zip(names, cells, strict=True))
    row["language"] = row.get("language") or default_language or ""
    for name in ("a", "b", "language"):
        if not row[name]:
            raise BadPairs(f"nothing in the column {name}")
    language = language_code(row["language"])
    if not language:
        raise BadPairs(f"{row['language']!r} is not a language code such as en or nb")
    expected = row.get("expected", "").lower()
    if expected not in ("", MATCH, DISTINCT):
        raise BadPairs(f"expected is {row['expected']!r}, not {MATCH} or {DISTINCT}")
    return Pair(cells, language, row["a"], row["b"], row.get("kind", "").lower(), expected)
