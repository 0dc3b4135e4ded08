"""`justone judge`, as an operator uses it."""

import pytest
from click.testing import CliRunner

from justone.judge import judge

TABLE = "language\ta\tb\nen\tcafé\tcafe\nnb\tfår\tfar\nen\tsun\tsunflower\n"
JUDGED = (
    "language\ta\tb\tverdict\treason\n"
    "en\tcafé\tcafe\tmatch\tspelling\n"
    "nb\tfår\tfar\tdistinct\t\n"
    "en\tsun\tsunflower\tdistinct\tcompound\n"
)


def run(*arguments, data=None, language=None):
    return CliRunner().invoke(judge, arguments, input=data, env={"JUSTONE_LANGUAGE": language})


def test_a_round_is_one_line_a_clue():
    assert run("prince", "princess", "frog", "frogs", "crown").stdout.splitlines() == [
        "princess  invalid    gender",
        "frog      duplicate  inflection (frogs)",
        "frogs     duplicate  inflection (frog)",
        "crown     stands",
    ]


def test_the_language_comes_from_the_option_then_the_environment():
    assert "inflection" in run("gås", "gjess", language="nb").stdout
    assert "inflection" in run("--language", "nb-NO", "gås", "gjess", language="en").stdout
    assert "inflection" not in run("gås", "gjess").stdout


def test_a_language_without_tables_is_said_to_be_so():
    assert "no tables for zz" in run("--language", "zz", "cat", "cats").stderr


@pytest.mark.parametrize(
    "data",
    [
        *(TABLE.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        *(TABLE.replace("\n", end).encode() for end in ("\r\n", "\r", "\n\t\t\n\n", "\t\n")),
        *(TABLE.replace("\t", between).encode() for between in (";", ",", " \t ")),
        f"My pairs\n\n{TABLE}".encode(),
        TABLE.replace("cafe", '"cafe"').encode(),
        JUDGED.encode(),
    ],
)
def test_pairs_are_read_however_they_were_saved(data, tmp_path):
    (tmp_path / "pairs.tsv").write_bytes(data)
    result = run("--pairs", str(tmp_path / "pairs.tsv"))
    assert (result.stdout, result.stderr) == (JUDGED, "")


def test_columns_may_come_in_any_order_and_the_language_from_the_option():
    result = run("--pairs", "-", "-l", "nb", data="B\tnote\tA\ngjess\t\tgås\n")
    assert result.stdout == "B\tnote\tA\tverdict\treason\ngjess\t\tgås\tmatch\tinflection\n"


def test_a_stray_quotation_mark_swallows_no_rows():
    result = run("--pairs", "-", data='language\ta\tb\nen\tcat\t"cats\nen\tdog\tdogs\n')
    assert result.stdout.count("match\tinflection") == 2


def test_labelled_pairs_are_scored_beside_the_baselines():
    rows = ["cat\tCat", "cat\tcats", "louse\tlice", "cat\tdog"]
    data = "a\tb\tlanguage\tkind\texpected\n" + "".join(f"{row}\ten\tform\tmatch\n" for row in rows)
    assert [line.split() for line in run("--pairs", "-", data=data).stderr.splitlines()] == [
        ["language", "kind", "pairs", "referee", "equality", "snowball"],
        ["en", "form", "4", "75.0%", "25.0%", "50.0%"],
    ]


@pytest.mark.parametrize(
    ("arguments", "data", "message"),
    [
        (["cat"], None, "at least one clue"),
        (["cat", " "], None, "is empty"),
        (["-l", "Klingon", "cat", "dog"], None, "'Klingon' is not a language code"),
        (["--pairs", "-", "cat"], None, "not both"),
        (["--pairs", "no-such.tsv"], None, "no-such.tsv: No such file"),
        (["--pairs", "-"], "", "the file is empty"),
        (["--pairs", "-"], b"PK\x03\x04", "workbook"),
        (["--pairs", "-"], b"\x81\x8d", "not text"),
        (["--pairs", "-"], "\nen\tcat\tcats\n", "line 2: expected a tab-separated header"),
        (["--pairs", "-"], "a\tb\ncat\tcats\n", "line 1: no column language"),
        (["--pairs", "-"], "language\ta\tb\tb\n", "line 1: the column b appears twice"),
        (["--pairs", "-"], TABLE + "en\tcat\n", "line 5: nothing in the column b"),
        (["--pairs", "-"], TABLE + "en\tcat\tdog\tcow\n", "line 5: 4 cells"),
        (["--pairs", "-", "-l", "en"], "a\tb\texpected\nx\ty\tyes\n", "line 2: expected is 'yes'"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(arguments, data, message):
    result = run(*arguments, data=data)
    assert (result.exit_code, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert message in line
