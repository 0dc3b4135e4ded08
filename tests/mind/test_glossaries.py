import random
from pathlib import Path

import pytest

from benchmarks.computers import deck_words, read_associations
from scripts.mind_tables.dictionaries import LANGUAGES
from scripts.mind_tables.sources import deck_glosses, own_lists
from service.referee import Verdict, referee_for
from workers.mind import LEVELS, mind_for
from workers.mind.glossary import Glossary, form_of
from workers.mind.mind import TABLES_DIR
from workers.mind.tables import Tables

every_language = pytest.mark.parametrize("language", LANGUAGES)


@every_language
def test_computers_know_nine_in_ten_words_of_the_deck(language):
    words = deck_words(language)
    unknown = [word for word in words if not mind_for(language).knows(word)]
    assert len(unknown) < 0.1 * len(words), unknown


@every_language
@pytest.mark.parametrize("level", LEVELS)
def test_three_computers_write_legal_clues_that_seldom_cancel(language, level):
    mind, verdicts = mind_for(language), []
    for word in random.Random(0).sample(deck_words(language), 40):
        dice = random.Random(word)
        hands = [mind.clues(word, 1, dice, place=n, among=3, level=level) for n in range(3)]
        rulings = referee_for(language).rule_clues(word, [clue for hand in hands for clue in hand])
        verdicts += [ruling.verdict for ruling in rulings]
    assert Verdict.INVALID not in verdicts
    assert verdicts.count(Verdict.STANDS) > 0.9 * 3 * 40


@every_language
def test_computers_guess_many_words_from_clues_written_in_the_language(language):
    rows = read_associations(Path(__file__).with_name("clues") / f"{language}.tsv")
    guesses = [mind_for(language).guess(row.clues, must=True) for row in rows]
    assert sum(guess == row.word for guess, row in zip(guesses, rows, strict=True)) >= 10


@pytest.mark.parametrize(
    ("language", "clues", "word"),
    [
        ("de", ["HONIGS", "Stiche", "summt"], "Biene"),
        ("de", ["Lavastrom", "Ausbrüche", "Krater"], "Vulkan"),
        ("es", ["erupcion", "lava", "crater"], "volcán"),
        ("ru", ["меда", "жужжит", "ульях"], "пчела"),
        ("uk", ["меду", "вулики", "жалить"], "бджола"),
        ("fr", ["Tarzan", "lianes", "flurbnax", "🌴"], "jungle"),
        ("sv", ["8", "tentakler", "havet"], "bläckfisk"),
    ],
)
def test_inflections_compounds_names_and_bare_letters_are_understood(language, clues, word):
    assert mind_for(language).guess(clues, must=True) == word


@pytest.mark.parametrize(
    ("language", "word", "expected"),
    [
        ("de", "Biene", "Honig"),
        ("ru", "ПЧЁЛЫ", "мёд"),
        ("pl", "wulkan", "lawa"),
        ("it", "mutuo", "credito"),
    ],
)
def test_clues_are_in_the_language_also_beyond_the_deck(language, word, expected):
    draws = (mind_for(language).clues(word, 2, random.Random(n), level="easy") for n in range(20))
    assert expected in {clue for clues in draws for clue in clues}


@pytest.mark.parametrize("text", ["", "щщщщщщ", "-", "'", "x" * 10_000, "\ud800", "🦔", "\0"])
def test_nonsense_gets_no_clue_and_no_guess(text):
    assert not mind_for("ru").knows(text)
    assert mind_for("ru").guess([text], must=True) is None


@every_language
def test_no_offensive_word_can_be_said(language):
    glossary = Glossary.load(TABLES_DIR / language)
    numbers = set(glossary.rendering_words[glossary.rendering_shares > 0].tolist())
    said = {form_of(glossary.word(number)) for number in numbers}
    assert not said & set(map(form_of, own_lists("unsayable")[language]))


@every_language
def test_a_glossary_was_built_from_its_deck_and_the_english_tables_as_they_stand(language):
    glossary, english = Glossary.load(TABLES_DIR / language), Tables.load(TABLES_DIR / "en")
    for word, gloss in deck_glosses(language).items():
        assert english.row(gloss) in glossary.meanings(glossary.number(word)), word


@every_language
def test_a_language_takes_under_a_megabyte(language):
    assert sum(file.stat().st_size for file in (TABLES_DIR / language).iterdir()) < 1_000_000
