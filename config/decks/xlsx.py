"""The cells of an XLSX workbook, in time and memory that grow only with its unpacked size.

A spreadsheet library also builds styles, names and charts, and parses a part as often as it is
listed, so a few kilobytes can cost it minutes. Here each part that we need is parsed once.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from config.decks.model import MAX_BYTES, too_big, unreadable
from config.decks.rows import Row

MAX_SHEETS = 100
MAX_CHARACTERS = 2 * MAX_BYTES  # any number of cells can point to one long shared string

_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document",
    "content.xml": "an OpenDocument file",
    "Index/Document.iwa": "a Numbers or Pages file",
}
_COLUMN = re.compile(r"[A-Z]{1,3}(?=\$?\d)")
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")  # how Excel writes a carriage return


class Workbook:
    """A damaged file raises whatever zipfile, zlib, expat or a failed look-up does."""

    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._unread = {part.filename: part for part in self._archive.infolist()}
        self._characters = 0
        if "xl/workbook.xml" not in self._unread:
            known = (kind for name, kind in _OTHER_ARCHIVES.items() if name in self._unread)
            raise unreadable(f"this is {next(known, 'a ZIP archive and no XLSX workbook')}")
        if sum(part.file_size for part in self._unread.values()) > MAX_BYTES:
            raise too_big("the workbook is over 1 MB when unpacked; save the words as CSV")

        links = list(self._parse("xl/_rels/workbook.xml.rels"))
        self._paths = {link.get("Id"): _path(link) for link in links if _kind(link) == "worksheet"}
        parts = {_kind(link): _path(link) for link in links if _path(link) in self._unread}
        strings, styles = (
            self._parse(parts[kind]) if kind in parts else Element(kind)
            for kind in ("sharedStrings", "styles")
        )
        self._strings = [_text(item) for item in strings.iterfind("si")]
        self._bold_styles = _bold_styles(styles)

    def sheets(self) -> Iterator[tuple[str, list[Row]]]:
        """The name and the filled rows of each visible sheet."""
        sheets = self._parse("xl/workbook.xml").findall("sheets/sheet")
        if len(sheets) > MAX_SHEETS:
            raise unreadable(f"this workbook has over {MAX_SHEETS} sheets")
        for sheet in sheets:
            path = self._paths.get(sheet.get("id"))  # a chart has none
            if path and sheet.get("state", "visible") == "visible":
                yield sheet.get("name", ""), list(self._rows(self._parse(path)))

    def _rows(self, sheet: Element) -> Iterator[Row]:
        number = 0
        for row in sheet.iterfind("sheetData/row"):
            number = max(number + 1, int(row.get("r", "0")[:7].partition(".")[0]))
            texts, column, is_bold = {}, -1, True
            for cell in row.iterfind("c"):
                column = _column(cell, after=column)
                if text := self._value(cell).strip():
                    texts[column] = text
                    is_bold &= cell.get("s", "0") in self._bold_styles
            if texts:
                yield Row(number, dict(sorted(texts.items())), is_bold)

    def _value(self, cell: Element) -> str:
        """A number or a date is left as Excel stores it, since neither is a word."""
        kind, value = cell.get("t"), cell.findtext("v", "")
        if kind == "s" and value:
            value = self._strings[int(value)]
        elif kind == "inlineStr":
            value = "".join(map(_text, cell.iterfind("is")))
        elif kind == "b" and value:
            value = str(value == "1")
        elif kind in (None, "n") and "e" in value.lower():
            value = format(float(value), ".15f").rstrip("0").rstrip(".")  # "1E-3" has a letter
        self._characters += len(value)
        if self._characters > MAX_CHARACTERS:
            raise too_big("the workbook's cells hold over 2 MB of text")
        return value

    def _parse(self, name: str) -> Element:
        """A part's XML, with no prefixes on its names. Asking for one twice is a KeyError."""
        part = self._unread.pop(name)
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise unreadable("this workbook is packed in a way that XLSX does not allow")
        # With namespaces on, expat would copy a long one into the name of every element.
        parser, tree = expat.ParserCreate(), TreeBuilder()
        parser.StartDoctypeDeclHandler = _refuse_entities
        parser.StartElementHandler = lambda tag, attributes: tree.start(
            _local(tag), {_local(key): value for key, value in attributes.items()}
        )
        parser.EndElementHandler = lambda tag: tree.end(_local(tag))
        parser.CharacterDataHandler = tree.data
        parser.buffer_text = True
        with self._archive.open(part) as file:
            parser.Parse(file.read(part.file_size), True)
        return tree.close()


def _refuse_entities(*declaration: object) -> None:
    raise ValueError("XLSX allows no document type, whose entities could expand without end")


def _local(name: str) -> str:
    return name if name.startswith("xmlns") else name.rpartition(":")[2]


def _kind(link: Element) -> str:
    return link.get("Type", "").rpartition("/")[2]


def _path(link: Element) -> str:
    return posixpath.normpath(posixpath.join("/xl", link.get("Target", ""))).lstrip("/")


def _text(item: Element) -> str:
    """Plain, or in runs of different fonts; but not the pronunciation that may stand beside it."""
    text = "".join(piece.text or "" for piece in (*item.iterfind("t"), *item.iterfind("r/t")))
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


def _bold_styles(styles: Element) -> set[str]:
    fonts = {
        str(number)
        for number, font in enumerate(styles.iterfind("fonts/font"))
        if any(bold.get("val") not in ("0", "false") for bold in font.iterfind("b"))
    }
    formats = enumerate(styles.iterfind("cellXfs/xf"))
    return {str(number) for number, style in formats if style.get("fontId", "0") in fonts}


def _column(cell: Element, after: int) -> int:
    if not (letters := _COLUMN.search(cell.get("r", "")[:5].upper())):
        return after + 1
    number = 0
    for letter in letters.group():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
