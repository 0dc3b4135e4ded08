import re

import pytest
import simplemma

from config.decks import TWILIO_RESERVED, DeckLibrary
from config.decks.library import shipped_decks

SIZES = {"en": 1100, "nb": 1100, "en-kids": 280, "nb-kids": 280}
GSM_7_WORD = re.compile(r"[A-Za-zÆØÅæøåéñ]+")
COMMANDS_AND_SMALL_TALK = """
    new newgame join begin pause resume endgame leave pick clue unknown drop keep ok guess pass
    accept addbot kick score status rules stats settings voice privacy forgetme deck thanks no hi
    hello ny nytt bli begynn fortsett avslutt forlat velg hint ukjent stryk behold gjett godta
    fjern poeng regler statistikk innstillinger hjelp stopp tale personvern kortstokk
    takk ja nei hei
"""

pytestmark = pytest.mark.parametrize("name", SIZES)


def lines(name):
    return shipped_decks()[name].read_text(encoding="utf-8").splitlines()


def test_the_deck_is_big_enough_and_every_line_is_dealt(name):
    assert list(DeckLibrary(None).words(name)) == lines(name)
    assert len(lines(name)) >= SIZES[name]


def test_words_are_short_and_fit_a_plain_text_message(name):
    assert [word for word in lines(name) if len(word) > 14 or not GSM_7_WORD.fullmatch(word)] == []


def test_only_names_have_a_capital(name):
    assert all(word[1:].islower() for word in lines(name))
    assert sum(word[0].isupper() for word in lines(name)) < len(lines(name)) / 15


def test_no_word_means_something_else_to_twilio_or_the_bot(name):
    taken = TWILIO_RESERVED | set(COMMANDS_AND_SMALL_TALK.split())
    assert {word.lower() for word in lines(name)} & taken == set()


def test_no_word_is_a_form_of_another(name):
    words = set(lines(name))
    lemmas = {word: simplemma.lemmatize(word, lang=name[:2]) for word in words}
    forms = {(word, lemma) for word, lemma in lemmas.items() if lemma != word and lemma in words}
    assert forms <= {("rosa", "rose"), ("plaster", "plast")}  # different words that look alike
