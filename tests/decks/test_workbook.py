import io
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font

from config.decks import MAX_BYTES, DeckLibrary, DeckRefused, Skipped, SkipReason, read_deck

WORDS = [word for word in DeckLibrary(None).words("nb-kids") if word.islower()][:70]
COLUMN = [[word] for word in WORDS]


def workbook(*sheets, bold=(), cells=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    for cell in bold:
        book.worksheets[0][cell].font = Font(bold=True)
    for cell, value in (cells or {}).items():
        book.worksheets[0][cell] = value
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def with_part(data, name, content):
    file = io.BytesIO(data)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


SHEETS = {
    "one column": COLUMN,
    "one row": [WORDS],
    "one cell": [[", ".join(WORDS)]],
    "away from the corner": [[], [], *([None, None, word] for word in WORDS)],
    "title and header": [["Hyttetur"], [], ["Nr", "Ord"], *map(list, enumerate(WORDS))],
    "a note here and there": [[WORDS[0], "lett"], *COLUMN[1:]],
    "cards": [WORDS[start : start + 5] for start in range(0, 70, 5)],
    "csv in one column": [["ord,nivå"], *([f"{word},lett"] for word in WORDS)],
}


@pytest.mark.parametrize("layout", SHEETS)
def test_a_sheet_reads_the_same_however_it_is_laid_out(layout):
    assert read_deck(workbook(SHEETS[layout])).words == WORDS


def test_a_bold_first_cell_is_a_header_whatever_it_says():
    reading = read_deck(workbook([["hyttetur"], *COLUMN], bold=["A1"]))
    assert reading.words == WORDS
    assert reading.skipped == [Skipped("A1", "hyttetur", SkipReason.HEADING)]


def test_a_skipped_entry_names_its_cell():
    rows = [[None] * 27 + [word] for word in [*WORDS, "to ord"]]
    assert read_deck(workbook(rows)).skipped == [
        Skipped("AB71", "to ord", SkipReason.SEVERAL_WORDS)
    ]


def test_the_first_sheet_with_a_deck_is_read_and_the_others_are_named():
    reading = read_deck(workbook([["Les meg"], ["velkommen"]], COLUMN, [["kladd"], *COLUMN]))
    assert reading.words == WORDS
    assert [(entry.text, entry.reason) for entry in reading.skipped] == [
        ("Sheet", "other-sheet"),
        ("Sheet2", "other-sheet"),
    ]


REFUSALS = {
    "empty": (lambda: workbook([]), "too-few", "found 0"),
    "cut short": (lambda: workbook(COLUMN)[:2000], "unreadable", "damaged"),
    "word": (lambda: with_part(b"", "word/document.xml", "<w/>"), "unreadable", "Word document"),
    "zip": (lambda: with_part(b"", "words.txt", "cat"), "unreadable", "ZIP"),
    "big unpacked": (
        lambda: with_part(workbook(COLUMN), "xl/media/a", bytes(MAX_BYTES)),
        "too-big",
        "unpacked",
    ),
    "vast": (
        lambda: workbook(COLUMN, cells={f"XFD{row}": "x" for row in range(1, 200)}),
        "too-big",
        "too many cells",
    ),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusals_name_their_cause(case):
    make, reason, cause = REFUSALS[case]
    with pytest.raises(DeckRefused, match=cause) as caught:
        read_deck(make())
    assert caught.value.reason == reason
