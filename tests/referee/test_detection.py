"""Which languages can be refereed, and telling a deck's."""

import subprocess
import sys
from pathlib import Path

import pytest
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from service.referee import language_of, word_languages

DECKS = sorted((Path(__file__).parents[2] / "config/languages").glob("*/deck.txt"))
SHORT_DECKS = {
    "en": "dog castle cheese bridge winter kitchen mirror island horse bottle cloud key",
    "de": "Hund Schloss Käse Brücke Winter Küche Spiegel Insel Pferd Flasche Wolke Schlüssel",
    "es": "perro castillo queso puente invierno cocina espejo isla caballo botella nube llave",
    "pt": "cão castelo queijo ponte inverno cozinha espelho ilha cavalo garrafa nuvem chave",
    "ru": "собака замок сыр мост зима кухня зеркало остров лошадь бутылка облако берёза",
    "uk": "собака замок сир міст зима кухня дзеркало острів кінь пляшка хмара вікно",
    "fi": "koira linna juusto silta talvi keittiö peili saari hevonen pullo pilvi avain",
    "nl": "hond kasteel kaas brug winter keuken spiegel eiland paard fles wolk sleutel",
}


def test_the_languages_are_simplemmas():
    assert word_languages() == SUPPORTED_LANGUAGES


@pytest.mark.parametrize("language", SHORT_DECKS)
def test_a_dozen_words_tell_their_language(language):
    assert language_of(SHORT_DECKS[language].upper().split()) == language


@pytest.mark.parametrize("deck", DECKS, ids=lambda path: path.parent.name)
def test_a_shipped_deck_is_in_its_language(deck):
    assert language_of(deck.read_text("utf-8").splitlines()) == deck.parent.name


@pytest.mark.parametrize(
    "text",
    [
        "",
        "dog",
        "taxi pizza radio hotel piano",
        "Pikachu Gandalf Zorblaxt Hermione Yoda 007 🐘",
        SHORT_DECKS["en"] + " " + SHORT_DECKS["es"],
    ],
)
def test_too_little_to_go_by_gives_no_language(text):
    assert language_of(text.split()) is None


def test_neither_loads_a_dictionary():
    program = (
        "import sys, service.referee as r; r.word_languages(); r.language_of(['dog']);"
        "print({'simplemma', 'wordfreq', 'numpy', 'rapidfuzz'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
