import re
from pathlib import Path

import pytest
import simplemma

import config.languages
from config.decks import TWILIO_RESERVED
from config.decks.reader import read_deck_file
from config.words import fold
from service import talk
from service.play.core import vocabulary

LANGUAGES = Path(config.languages.__file__).parent
GLOSSARIES = Path(__file__).parents[2] / "scripts/mind_tables/lists"
DECKS = {
    path.parent.name + path.stem.removeprefix("deck"): path
    for path in sorted(LANGUAGES.glob("*/deck*.txt"))
}

SIZES = {"en": 1100, "nb": 1100, "en-kids": 280, "nb-kids": 280}
SIZES |= dict.fromkeys(["en-famous", "en-hard", "nb-famous", "nb-hard"], 300)
USUAL_SIZE = 620
LATIN = "abcdefghijklmnopqrstuvwxyz"
ALPHABETS = {
    "en": LATIN + "éñ",
    "nb": LATIN + "æøåé",
    "da": LATIN + "æøå",
    "sv": LATIN + "åäö",
    "de": LATIN + "äöüß",
    "es": LATIN + "áéíóúüñ",
    "fr": LATIN + "àâçéèêëîïôœùû",
    "it": LATIN + "àèéìòù",
    "pt": LATIN + "áâãçéêíóôõú",
    "pl": LATIN + "ąćęłńóśźż",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "uk": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
}

each_deck = pytest.mark.parametrize("name", DECKS)


def lines(name):
    return DECKS[name].read_text(encoding="utf-8").splitlines()


def typed_words(language):
    """The commands of a language's catalogue."""
    text = "".join(path.read_text("utf-8") for path in (LANGUAGES / language).glob("words.ftl"))
    lists = re.findall(r"^command-\S+ = (.*)", text, re.MULTILINE)
    return {fold(word.strip()) for words in lists for word in words.split(",")}


def test_every_language_has_a_deck():
    assert set(ALPHABETS) <= set(DECKS)


@each_deck
def test_the_deck_is_big_enough_and_every_line_is_dealt(name):
    assert read_deck_file(DECKS[name]).words == lines(name)
    assert len(lines(name)) >= SIZES.get(name, USUAL_SIZE)


@each_deck
def test_words_are_short_and_in_the_languages_own_letters(name):
    plain = re.compile(f"[{ALPHABETS[name[:2]]}]{{1,14}}")
    assert [word for word in lines(name) if not plain.fullmatch(word.lower())] == []


@each_deck
def test_only_names_and_german_nouns_have_a_capital(name):
    assert all(word[1:] == word[1:].lower() for word in lines(name))
    capitalised = sum(word[0].isupper() for word in lines(name)) / len(lines(name))
    assert capitalised > 0.9 if name == "de" or "famous" in name else capitalised < 1 / 15


@each_deck
def test_no_word_means_something_else_to_twilio_or_the_bot(name):
    taken = TWILIO_RESERVED | typed_words("en") | typed_words(name[:2])
    assert {"stop", "join"} <= taken
    assert set(map(fold, lines(name))) & taken == set()


@each_deck
def test_no_word_sent_alone_is_talk_or_a_command(name):
    language = name[:2]

    def is_only_a_word(word):
        return (
            all(
                talk.read(word, language, asked=asked).kind == "move" for asked in ("clue", "guess")
            )
            and talk.yes_or_no(word, language) is None
            and talk.request_in(word, language) is None
            and not vocabulary.split_command(word, language)
            and not vocabulary.is_listed(word, "words-opt-out", language)
        )

    assert [word for word in lines(name) if not is_only_a_word(word)] == []


@each_deck
def test_no_word_is_a_form_of_another(name):
    words = set(lines(name))
    lemmas = {word: simplemma.lemmatize(word, lang=name[:2]) for word in words}
    forms = {(word, lemma) for word, lemma in lemmas.items() if lemma != word and lemma in words}
    assert forms <= {("rosa", "rose"), ("plaster", "plast")}  # different words that look alike


@pytest.mark.parametrize("name", sorted(DECKS.keys() - SIZES.keys()))
def test_each_word_has_one_english_word_for_the_computers(name):
    rows = (GLOSSARIES / f"{name}-deck.tsv").read_text(encoding="utf-8").splitlines()
    glosses = dict(row.split("\t") for row in rows)
    assert list(glosses) == lines(name)
    assert [gloss for gloss in glosses.values() if not re.fullmatch("[a-z]+", gloss)] == []
