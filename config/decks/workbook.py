"""An XLSX workbook's sheets as grids."""

from dataclasses import replace

from config.decks.model import DeckRefused, too_many, unreadable
from config.decks.rows import MAX_CELLS, Grid, text_grid
from config.decks.xlsx import Workbook


def workbook_grids(data: bytes) -> list[Grid]:
    try:
        sheets = list(Workbook(data).sheets())
    except (DeckRefused, MemoryError):
        raise
    except Exception as error:  # zipfile, zlib and the XML parser each have their own
        raise unreadable("this workbook is damaged") from error
    grids, cells = [], 0
    for name, rows in sheets:
        if rows:
            grids.append(_split_if_csv(Grid(rows, sheet=name)))
            cells += sum(len(row.cells) for row in grids[-1].rows)
        if cells > MAX_CELLS:
            raise too_many(cells, "entries")
    return grids


def _split_if_csv(grid: Grid) -> Grid:
    """Excel puts each line of a CSV in one cell when it expects another delimiter."""
    if any(len(row.cells) > 1 for row in grid.rows):
        return grid
    if sum("," in row.first or ";" in row.first for row in grid.rows) <= len(grid.rows) / 2:
        return grid
    split = text_grid("\n".join(",".join(row.first.splitlines()) for row in grid.rows))
    rows = [replace(row, number=grid.rows[row.number - 1].number) for row in split.rows]
    return replace(split, rows=rows)
