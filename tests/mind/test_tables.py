import subprocess
import sys

import numpy as np
import pytest

from config.decks import DeckLibrary
from scripts.mind_tables.sources import own_lists
from workers.mind import mind_for
from workers.mind.mind import TABLES_DIR
from workers.mind.tables import Tables


@pytest.fixture(params=["en", "nb"])
def language(request):
    return request.param


@pytest.fixture
def tables(language):
    return Tables.load(TABLES_DIR / language)


@pytest.mark.parametrize("name", ["fi", "", "..", "en/../nb", "NOTICES.txt"])
def test_a_language_without_tables_has_no_mind(name):
    assert mind_for(name) is None


def test_a_mind_is_loaded_once(language):
    assert mind_for(language) is mind_for(language)


def test_importing_the_mind_does_not_load_numpy():
    check = "import sys, workers.mind; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True, cwd=TABLES_DIR.parents[2])


def test_it_guesses_from_far_more_words_than_the_deck_has(language, tables):
    assert len(tables.priors) > 8 * len(DeckLibrary(None).words(language))


def test_no_offensive_word_can_be_guessed_or_written(language, tables):
    rows = {*range(len(tables.priors)), *tables.clue_rows[tables.clue_weights > 0].tolist()}
    said = {tables.word(row).lower() for row in rows}
    assert not said & set(own_lists("unsayable")[language])


def test_every_word_is_found_under_its_own_spelling(tables):
    for row in range(len(tables.words)):
        assert tables.row(tables.word(row)) == row


def test_saving_over_tables_in_use_leaves_them_readable(tmp_path):
    Tables.load(TABLES_DIR / "en").save(tmp_path)
    in_use = Tables.load(tmp_path)
    Tables.load(TABLES_DIR / "nb").save(tmp_path)
    assert np.array_equal(in_use.words, Tables.load(TABLES_DIR / "en").words)
    assert Tables.load(tmp_path).row("blåbær") is not None


def test_the_tables_were_built_from_the_lists_as_they_stand():
    tables = Tables.load(TABLES_DIR / "en")
    for word, clues in own_lists("en-associations").items():
        answer, clue = tables.row(word), tables.row(clues[0])
        assert None not in (answer, clue), word
        linked = tables.link_answers[tables.link_starts[clue] : tables.link_starts[clue + 1]]
        # A list's first word may be no more than a form of its head.
        assert answer in linked or answer >= len(tables.priors) or word[:3] == clues[0][:3], word
