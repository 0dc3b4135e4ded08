"""Any file gives clean words or a refusal, for work in step with its size."""

import io
import zipfile
from xml.sax.saxutils import escape

from hypothesis import example, given, settings
from hypothesis import strategies as st

from config.decks import MAX_WORD_LENGTH, MIN_WORDS, DeckLibrary, DeckRefused, read_deck
from tests.decks.workbooks import inline_rows, xlsx
from tests.fuzz.pumps import ACCENTS, Pump, pumps
from tests.fuzz.work import Budget

BUDGET = Budget(size=2000, units=500)
WORDS = DeckLibrary().words("en-kids")[:70]
LINES = "\n".join(WORDS) + "\n"


def read(data):
    try:
        reading = read_deck(data)
    except DeckRefused:
        return
    words = reading.words
    assert len({word.casefold() for word in words}) == len(words) >= MIN_WORDS
    assert all(word.split() == [word] and len(word) <= MAX_WORD_LENGTH for word in words)
    "".join([*words, *(entry.text for entry in reading.skipped)]).encode()  # it can be sent


@settings(max_examples=80)
@given(
    pumps(["", LINES, "Party:\n", "1. "], ["§\n", "¤. §\n", "§:\n\n", "a.", "**"], ["", LINES]),
    st.sampled_from(["utf-8", "utf-8", "utf-16", "cp1252"]),
)
@example(Pump("a", ACCENTS), "utf-8")
async def test_lists(pump, encoding):
    await BUDGET.check(read, lambda size: pump(size).encode(encoding, "replace"))


@settings(max_examples=50)
@given(
    pumps(
        ["", "Word,Level\n", "Party\nNr;Ord\n", '"', "sep=;\n"],
        ["§,", "§;", "¤,", "Word ¤,", "§,¤\n", '"§",', '""', "Taboo,"],
    ),
    st.integers(1, 4),
)
@example(Pump("", "§,¤,"), 4)
async def test_tables(pump, lines):
    await BUDGET.check(read, lambda size: "\n".join([pump(size // lines)] * lines).encode())


DOCUMENTS = {
    "json": pumps(
        ["[", '{"words": [', '["'], ['"§",', '{"§":"a"},', "[],", "\\ud800"], ["0]", "0]}"]
    ),
    "yaml": pumps(
        ["a:\n", "a: [", "- a: "],
        ["- §\n", "§: a\n", "&§ ", "*a,", "- ", "? ", "- §: a\n  b: c\n"],
        ["", "]"],
    ),
}


@settings(max_examples=60)
@given(st.one_of(*DOCUMENTS.values()))
@example(Pump("[", '{"§":"a"},', "0]"))
@example(Pump("[", "9", "]"))
@example(Pump("a: &a [b, c]\n", "§: [*a, *a]\n"))
async def test_json_and_yaml(pump):
    await BUDGET.check(read, lambda size: pump(size).encode())


ROWS = [
    '<row><c t="s"><v>0</v></c></row>',
    '<row r="¤000"><c r="XFD¤" s="¤"><v>¤</v></c></row>',
    '<row><c t="inlineStr" s="0"><is><t>§,¤</t></is></c></row>',
    '<row r="99999999999"><c r="A1" t="b"><v>1</v></c><c r="A1"><v>1e999</v></c></row>',
    '<row><c t="inlineStr"><is><r><t>§</t></r></is></c><c/><c/></row>',
]
STYLES = ["", "<font><b/></font>", '<xf fontId="¤" numFmtId="164"/>', '<numFmt formatCode="[§"/>']


@settings(max_examples=40)
@given(st.sampled_from(ROWS), pumps(), st.sampled_from(STYLES), st.booleans())
@example(ROWS[0], Pump("a", ACCENTS), "", False)
@example(ROWS[2], Pump("", "a"), "", True)
async def test_workbooks(row, text, style, lists_often):
    """Every part grows at once, since what is slow is one part times another."""

    def make(size):
        string = "".join(char for char in escape(text(size // 10)) if char >= " ")
        styles = style and Pump("", style)(size)
        return xlsx(
            inline_rows(WORDS[:5]) + Pump("", row)(size),
            f"<si><t>{string}</t></si>",
            f"<fonts>{styles}</fonts><cellXfs>{styles}</cellXfs>",
            listed=size // 250 if lists_often else 1,
        )

    await BUDGET.check(read, make)


@settings(max_examples=150)
@given(st.data(), st.booleans())
def test_damaged_workbooks(data, is_inside):
    def damaged(whole):
        start = data.draw(st.integers(0, len(whole)))
        cut = data.draw(st.integers(0, 8))
        return whole[:start] + data.draw(st.binary(max_size=8)) + whole[start + cut :]

    whole = xlsx(ROWS[0] + inline_rows(WORDS), "<si><t>zebra</t></si>")
    if not is_inside:
        return read(damaged(whole))
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(whole)) as archive, zipfile.ZipFile(file, "w") as copy:
        victim = data.draw(st.sampled_from(archive.namelist()))
        for name in archive.namelist():
            copy.writestr(
                name, damaged(archive.read(name)) if name == victim else archive.read(name)
            )
    return read(file.getvalue())
