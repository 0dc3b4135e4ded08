import io
import zipfile
from datetime import date, timedelta

import openpyxl
import pytest
from openpyxl.styles import Font

from config.decks import (
    MAX_BYTES,
    DeckLibrary,
    DeckRefused,
    Reading,
    Skipped,
    SkipReason,
    read_deck,
)
from tests.decks.workbooks import inline_rows, xlsx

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


def test_a_stray_cell_far_out_does_no_harm():
    assert read_deck(workbook(COLUMN, cells={"XFD1048576": 7})).words == WORDS


def test_a_hidden_sheet_and_a_chart_are_passed_over():
    book = openpyxl.load_workbook(io.BytesIO(workbook([["skjult"], *COLUMN], COLUMN)))
    book.worksheets[0].sheet_state = "hidden"
    book.create_chartsheet(index=0)
    book.save(file := io.BytesIO())
    assert read_deck(file.getvalue()) == Reading(WORDS, [])


def test_numbers_and_dates_are_no_words():
    values = [7, 1e-30, 2.5e40, date(2024, 5, 17), timedelta(days=2), "#N/A", "=A1"]
    assert read_deck(workbook([*COLUMN, *([value] for value in values)])).words == WORDS


@pytest.mark.parametrize(
    "cell",
    [
        '<c t="s"><v>0</v></c>',
        '<c t="s"><v>1</v></c>',
        '<c t="str"><f>LOWER("SEBRA")</f><v>sebra</v></c>',
        '<x:c xmlns:x="urn:x" r="$A$71" t="inlineStr"><x:is><x:t>sebra</x:t></x:is></x:c>',
    ],
    ids=["two fonts", "pronunciation and a line's end", "formula", "prefixes"],
)
def test_each_way_that_programs_write_a_text_is_read(cell):
    strings = "<si><r><rPr><b/></rPr><t>se</t></r><r><t>bra</t></r></si>"
    strings += "<si><t>sebra_x000D_</t><rPh><t>shimauma</t></rPh></si>"
    data = xlsx(f"{inline_rows(WORDS)}<row>{cell}</row>", strings)
    assert read_deck(data).words == [*WORDS, "sebra"]


def test_a_taboo_sheet_gives_only_the_words_to_be_guessed():
    rows = [[word, f"{word}a", f"{word}b", f"{word}c"] for word in WORDS]
    assert read_deck(workbook([["Gjett", "Forbudte ord"], *rows])).words == WORDS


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
    "one sheet listed 2,000 times": (
        lambda: xlsx(inline_rows(WORDS), listed=2000),
        "unreadable",
        "over 100 sheets",
    ),
    "one sheet listed twice": (lambda: xlsx(inline_rows(WORDS), listed=2), "unreadable", "damaged"),
    "one long text in many cells": (
        lambda: xlsx('<row><c t="s"><v>0</v></c></row>' * 9000, f"<si><t>{'a' * 10**5}</t></si>"),
        "too-big",
        "2 MB of text",
    ),
    "entities": (
        lambda: xlsx(inline_rows(["&a;"]), prologue='<!DOCTYPE x [<!ENTITY a "b">]>'),
        "unreadable",
        "damaged",
    ),
    "a string that is not there": (
        lambda: xlsx('<row><c t="s"><v>7</v></c></row>'),
        "unreadable",
        "damaged",
    ),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusals_name_their_cause(case):
    make, reason, cause = REFUSALS[case]
    with pytest.raises(DeckRefused, match=cause) as caught:
        read_deck(make())
    assert caught.value.reason == reason
