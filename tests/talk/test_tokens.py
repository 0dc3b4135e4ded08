"""Punctuation and spelling that English lacks."""

import pytest

from service.talk import Reading, read


@pytest.mark.parametrize("text", ["¿gato?", "¡gato!", "¿Es un gato?", "Hola ¿será gato?", "¡¿gato"])
def test_an_opening_mark_is_no_part_of_a_word(text):
    assert read(text, "es", asked="guess") == Reading("move", ("gato",))
