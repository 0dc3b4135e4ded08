"""An XLSX workbook's sheets as grids, at a bounded cost whatever the file claims."""

import io
import warnings
import zipfile
from typing import Any

import openpyxl

from config.decks.model import MAX_BYTES, DeckRefused, too_big, unreadable
from config.decks.rows import Grid, Row, text_grid

_MAX_AREA = 2_000_000  # cells, blank ones too: one stray cell far out makes a small file vast
_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document",
    "content.xml": "an OpenDocument file",
    "Index/Document.iwa": "a Numbers or Pages file",
}


def workbook_grids(data: bytes) -> list[Grid]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that openpyxl drops
            book = openpyxl.load_workbook(_unpacked(data), read_only=True, data_only=True)
            return _grids([sheet for sheet in book.worksheets if sheet.sheet_state == "visible"])
    except DeckRefused:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each have their own
        raise unreadable("this workbook is damaged") from error


def _unpacked(data: bytes) -> io.BytesIO:
    """The archive without compression, so that openpyxl never inflates more than we allowed."""
    stored = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(stored, "w") as copy:
        names = archive.namelist()
        if "xl/workbook.xml" not in names:
            known = (kind for name, kind in _OTHER_ARCHIVES.items() if name in names)
            raise unreadable(f"this is {next(known, 'a ZIP archive and no XLSX workbook')}")
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise too_big("the workbook is over 1 MB when unpacked; save the words as CSV")
        for part in archive.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise unreadable("this workbook is packed in a way that XLSX does not allow")
            with archive.open(part) as file:
                copy.writestr(part.filename, file.read(part.file_size))
    return stored


def _grids(sheets: list[Any]) -> list[Grid]:
    grids, area = [], 0
    for sheet in sheets:
        sheet.reset_dimensions()  # the size that a sheet declares is often wrong
        rows = []
        for number, cells in enumerate(sheet.iter_rows(), 1):
            area += len(cells) + 1
            if area > _MAX_AREA:
                raise too_big(f"the sheet {sheet.title!r} spans too many cells")
            texts = {
                column: text
                for column, cell in enumerate(cells)
                if cell.value is not None and (text := str(cell.value).strip())
            }
            if texts:
                rows.append(Row(number, texts, all(cells[column].font.b for column in texts)))
        if rows:
            grids.append(_split_if_csv(Grid(rows, sheet=sheet.title)))
    return grids


def _split_if_csv(grid: Grid) -> Grid:
    """Excel puts each line of a CSV in one cell when it expects another delimiter."""
    if any(len(row.cells) > 1 for row in grid.rows):
        return grid
    if sum("," in row.first or ";" in row.first for row in grid.rows) <= len(grid.rows) / 2:
        return grid
    lines = {row.number: row.first.replace("\n", ",") for row in grid.rows}
    return text_grid("\n".join(lines.get(number, "") for number in range(1, max(lines) + 1)))
