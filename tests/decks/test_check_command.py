import pytest
from click.testing import CliRunner

from config.decks import DeckLibrary
from justone.deck import deck

WORDS = DeckLibrary(None).words("en-kids")[:70]


def test_words_go_to_stdout_and_what_was_skipped_to_stderr(tmp_path):
    file = tmp_path / "party.csv"
    rows = ["word", *WORDS, "ice cream", "ANT"]
    file.write_text("\n".join(f"{row},{'level' if row == 'word' else 1}" for row in rows))
    result = CliRunner().invoke(deck, ["check", str(file)])
    assert result.exit_code == 0
    assert result.stdout.splitlines() == list(WORDS)
    assert result.stderr.splitlines() == [
        'line 1: skipped "word": a title or header',
        'line 1: skipped "level": a title or header',
        'line 72: skipped "ice cream": more than one word',
        'line 73: skipped "ANT": a repeat',
        'line 2: skipped "1": not in the column of words (and 71 more)',
        "70 words read, 76 skipped",
    ]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("short.txt", "found 2"), ("missing.txt", "No such file"), (".", "Is a directory")],
)
def test_a_refusal_is_one_line_and_a_failure(tmp_path, name, cause):
    (tmp_path / "short.txt").write_text("cat\ndog\n")
    result = CliRunner().invoke(deck, ["check", str(tmp_path / name)])
    assert (result.exit_code, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert cause in line
