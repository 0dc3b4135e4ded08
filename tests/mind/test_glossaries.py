import random
from pathlib import Path

import pytest

from benchmarks.computers import deck_words, read_associations
from scripts.mind_tables.dictionaries import LANGUAGES
from scripts.mind_tables.sources import deck_glosses, own_lists, own_translations
from service.referee import Verdict, referee_for
from workers.mind import LEVELS, mind_for
from workers.mind.glossary import NO_WORD, Glossary, form_of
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
        ("it", "mutuo", "prestito"),
    ],
)
def test_clues_are_in_the_language_also_beyond_the_deck(language, word, expected):
    draws = (mind_for(language).clues(word, 2, random.Random(n), level="easy") for n in range(20))
    assert expected in {clue for clues in draws for clue in clues}


def clues_given(language, word):
    mind = mind_for(language)
    draws = (mind.clues(word, 3, random.Random(n), level=lv) for n in range(20) for lv in LEVELS)
    return {clue for clues in draws for clue in clues}


@pytest.mark.parametrize(
    ("language", "word", "fitting", "wrong"),
    [
        ("es", "SIERRA", "madera", "ver"),
        ("es", "ACEITE", "freír", "barril"),
        ("ru", "НЕФТЬ", "скважина", "салат"),
        ("fr", "ÉVENTAIL", "chaleur", "plafond"),
        ("pt", "VENTILADOR", "teto", "admirador"),
        ("fr", "SAVON", "mousse", "opéra"),
        ("uk", "ШЕВЧЕНКО", "Кобзар", "мороз"),
        ("uk", "ТЕЛЕВІЗОР", "екран", "далекий"),
        ("uk", "НЕЖИТЬ", "застуда", "лід"),
    ],
)
def test_a_decks_word_gets_clues_for_its_own_sense(language, word, fitting, wrong):
    given = clues_given(language, word)
    assert fitting in given
    assert wrong not in given


def test_beyond_the_deck_a_clue_is_the_plain_word_and_not_the_decks_local_one():
    given = clues_given("sv", "fordon")
    assert "bil" in given
    assert "Volvo" not in given


@pytest.mark.parametrize(
    ("language", "clues", "word"),
    [
        ("uk", ["Кобзар", "Тарас", "Заповіт"], "Шевченко"),
        ("ru", ["блины", "чучела", "проводы"], "Масленица"),
        ("es", ["Cervantes", "Sancho", "Dulcinea"], "Quijote"),
    ],
)
def test_local_clues_are_understood(language, clues, word):
    assert mind_for(language).guess(clues) == word


def test_a_word_beyond_the_deck_is_guessed_although_a_decks_word_shares_some_clues():
    assert "Kalb" not in deck_words("de")
    assert mind_for("de").guess(["Milch", "Euter", "Kuh", "jung"], must=True) == "Kalb"


@pytest.mark.parametrize("text", ["", "щщщщщщ", "-", "'", "x" * 10_000, "\ud800", "🦔", "\0"])
def test_nonsense_gets_no_clue_and_no_guess(text):
    assert not mind_for("ru").knows(text)
    assert mind_for("ru").guess([text], must=True) is None


@every_language
def test_no_offensive_word_can_be_said(language):
    glossary = Glossary.load(TABLES_DIR / language)
    numbers = set(glossary.rendering_words[glossary.rendering_shares > 0].tolist())
    said = {form_of(glossary.word(number)) for number in numbers}
    said |= {form_of(key.split()[1]) for key in glossary.clues.iterkeys()}
    checked = glossary.checked_words[glossary.checked_words != NO_WORD].tolist()
    said |= {form_of(glossary.word(number)) for number in checked}
    assert not said & set(map(form_of, own_lists("unsayable")[language]))


@every_language
def test_a_glossary_was_built_from_its_deck_and_the_english_tables_as_they_stand(language):
    glossary, english = Glossary.load(TABLES_DIR / language), Tables.load(TABLES_DIR / "en")
    for word, gloss in deck_glosses(language).items():
        assert english.row(gloss) in glossary.meanings(glossary.number(word)), word


@every_language
def test_each_word_of_the_deck_has_the_clues_that_the_lists_give_it(language):
    glossary, ours = Glossary.load(TABLES_DIR / language), own_translations(language)
    local, by_gloss = own_lists(f"{language}-deck-clues"), own_lists("en-gloss-clues")
    assert local.keys() <= deck_glosses(language).keys()
    for word, gloss in deck_glosses(language).items():
        listed = local.get(word) or [ours[sense] for sense in by_gloss[gloss] if sense in ours]
        built = {each.clue for each in glossary.written_clues(glossary.number(word))}
        assert built == set(listed) - {word}, word
        assert len(built) >= 6, word


@every_language
def test_a_language_takes_under_a_megabyte(language):
    assert sum(file.stat().st_size for file in (TABLES_DIR / language).iterdir()) < 1_000_000
