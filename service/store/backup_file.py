"""A backup's file: lines of JSON, from a header to a count and a checksum of all before them."""

import codecs
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import IO

import msgspec
from msgspec import Struct

FORMAT = 1
_LONGEST_LINE = 8 * 2**20


class BackupRefused(Exception):
    """Why a file cannot be restored. Nothing of it has been written."""


class _Line(Struct, tag_field="is"):
    pass


class Header(_Line, tag="justone backup"):
    format: int
    made: str = ""
    phones: str = ""
    """Stands for the key that phones' ids were made with."""


class Row(_Line, tag="record"):
    kind: str
    milliseconds: int | None
    """Its time to live, or None if it never expires."""
    record: msgspec.Raw


class LeftOut(_Line, tag="unreadable"):
    key: str


class _End(_Line, tag="end"):
    count: int
    sha256: str


_decode = msgspec.json.Decoder(Row | LeftOut | _End).decode


def write(file: IO[bytes], header: Header, rows: Iterable[Row | LeftOut]) -> None:
    digest, count = sha256(), 0

    def put(line: _Line) -> None:
        raw = msgspec.json.encode(line)
        digest.update(raw)
        file.write(raw + b"\n")

    put(header)
    for row in rows:
        put(row)
        count += 1
    put(_End(count, digest.hexdigest()))


def read(file: IO[bytes]) -> tuple[Header, Iterator[Row | LeftOut]]:
    """The rows are not to be trusted until they have all been read without BackupRefused."""
    lines = _lines(file)
    first = next(lines, (0, b""))[1].removeprefix(codecs.BOM_UTF8)
    try:
        header = msgspec.json.decode(first, type=Header)
    except (msgspec.DecodeError, UnicodeDecodeError):
        why = "it does not begin as a backup does" if first else "it is empty"
        if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            why = "it has been saved as UTF-16: convert it back to UTF-8"
        raise BackupRefused(why) from None
    if header.format > FORMAT:
        raise BackupRefused(f"it is in format {header.format}, from a newer release: upgrade first")
    return header, _rows(first, lines)


def _rows(first: bytes, lines: Iterator[tuple[int, bytes]]) -> Iterator[Row | LeftOut]:
    digest = sha256(first)
    for count, (number, raw) in enumerate(lines):
        try:
            line = _decode(raw)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            is_last = next(lines, None) is None
            why = "it is cut short, or damaged," if is_last else "it is damaged"
            raise BackupRefused(f"{why} at line {number}") from None
        if not isinstance(line, _End):
            digest.update(raw)
            yield line
        elif line.count != count:
            raise BackupRefused(f"it is damaged: it should hold {line.count} records, not {count}")
        elif line.sha256 != digest.hexdigest():
            raise BackupRefused("it is damaged: its checksum does not match")
        elif next(lines, None):
            raise BackupRefused(f"it is damaged: it goes on after its end, at line {number}")
        else:
            return
    raise BackupRefused("it is cut short: its last line is missing")


def _lines(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """Without their endings, which a terminal on the way may have changed."""
    for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b""), 1):
        if line := line.rstrip(b"\r\n"):
            yield number, line
