"""Punctuation and spelling that English lacks."""

import pytest

from service.talk import Reading, read


@pytest.mark.parametrize("text", ["¿gato?", "¡gato!", "¿Es un gato?", "Hola ¿será gato?", "¡¿gato"])
def test_an_opening_mark_is_no_part_of_a_word(text):
    assert read(text, "es", asked="guess") == Reading("move", ("gato",))


@pytest.mark.parametrize("text", ["l'ape", "L’ape?", "è un'ape?", "l'indizio è l'ape", "l' ape"])
def test_an_elided_article_is_no_part_of_a_word(text):
    assert read(text, "it", asked="guess") == Reading("move", ("ape",))


@pytest.mark.parametrize(("word", "language"), [("l'amour", "en"), ("rock'n'roll", "it")])
def test_any_other_apostrophe_stays_in_its_word(word, language):
    assert read(word, language, asked="clue") == Reading("move", (word,))
