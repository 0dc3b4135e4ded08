"""The decks of famous names and of hard words."""

import re

import pytest

from benchmarks.computers import DECKS, deck_words
from config.decks import DeckLibrary
from service.referee import referee_for
from workers.mind.mind import TABLES_DIR
from workers.mind.tables import Tables

pytestmark = pytest.mark.parametrize("deck", ["en-famous", "en-hard", "nb-famous", "nb-hard"])


def test_every_line_is_dealt_and_fits_a_plain_text_message(deck):
    lines = DECKS[deck].read_text(encoding="utf-8").splitlines()
    assert list(DeckLibrary(None).words(deck)) == lines
    assert len(lines) >= 300
    assert all(re.fullmatch(r"[A-ZÆØÅa-zæøå][a-zæøå]{1,13}", line) for line in lines)
    assert all(line[0].isupper() == deck.endswith("famous") for line in lines)


def test_it_adds_only_new_words_to_a_mix(deck):
    others = [name for name in DECKS if name[:2] == deck[:2] and name != deck]
    taken = {word.lower() for name in others for word in deck_words(name)}
    assert not taken & {word.lower() for word in deck_words(deck)}


def test_every_word_is_among_a_computers_answers(deck):
    tables, referee = Tables.load(TABLES_DIR / deck[:2]), referee_for(deck[:2])
    for word in deck_words(deck):
        row = tables.row(word)
        assert row < len(tables.priors), word
        assert referee.rule_guess(word, tables.word(row)), word
