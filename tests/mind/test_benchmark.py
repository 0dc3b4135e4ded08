import pytest
from click.testing import CliRunner

from benchmarks.computers import deck_words, main, sheet_words


def run(*arguments, text=None):
    return CliRunner().invoke(main, arguments, input=text)


def test_a_sheet_has_a_line_for_each_word_and_does_not_give_it_away():
    lines = run("sheet", "--language", "nb").output.splitlines()
    for number, (line, word) in enumerate(zip(lines, sheet_words("nb", 1), strict=True), start=1):
        label, _, clues = line.partition(". ")
        assert label == str(number)
        assert word.lower() not in clues.lower().split(", ")


def test_a_sample_shows_deck_words_with_their_clues_and_differs_by_seed():
    first, second = (run("sample", "--language", "es", "--seed", seed).output for seed in "12")
    rows = dict(line.split(": ") for line in first.splitlines())
    assert len(rows) == 40
    assert rows.keys() <= set(deck_words("es"))
    assert all(1 <= len(clues.split(", ")) <= 3 for clues in rows.values())
    assert first != second


def test_wrong_and_missing_guesses_are_misses():
    first, second, *_ = sheet_words("en", 1)
    guesses = f"1. {first.upper()}\n\n2) {second}\n3. flurbnax\n4.\n"
    assert "(2/100)" in run("score", "-", text=guesses).output


@pytest.mark.parametrize("guesses", ["honey", "0. honey", "101. honey", "1. honey\n1. bee"])
def test_a_guess_without_a_number_of_its_own_is_refused(guesses):
    result = run("score", "-", text=guesses)
    assert result.exit_code == 1
    assert "its own number" in result.output


def test_only_the_first_four_clues_of_a_row_are_used(tmp_path):
    path = tmp_path / "rows.tsv"
    path.write_text("word\tclues\nbee\thoney,hive\nbee\tqq,qqq,qqqq,qqqqq,honey,hive\n")
    assert "all: made to guess 50.0% (1/2)" in run("guess", str(path)).output


def test_each_group_and_source_is_reported_and_so_are_words_without_a_list(tmp_path):
    path = tmp_path / "rows.tsv"
    path.write_text(
        "word\tclues\tsource\tgroup\n"
        "bee\thoney,hive\tone\tdeck\n"
        "cow\thoney,hive\ttwo\tdeck\n"
        "flurbnax\thoney,hive\ttwo\tother\n"
    )
    lines = dict(line.split(": ", 1) for line in run("guess", str(path)).output.splitlines())
    assert {name: line.partition(";")[0].split()[-1] for name, line in lines.items()} == {
        "all": "(1/3)",
        "deck": "(1/2)",
        "deck, one": "(1/1)",
        "deck, two": "(0/1)",
        "other": "(0/1)",
        "other, two": "(0/1)",
        "without a list": "(0/1)",
    }
