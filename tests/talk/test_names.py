"""Each language's table of phrases and names."""

import pytest

from service.talk import read

ONE_THING = {
    "da": "jule mand",
    "de": "schnee mann",
    "es": "oso polar",
    "fr": "carte postale",
    "it": "carta igienica",
    "pl": "nowy jork",
    "pt": "nova iorque",
    "ru": "нью йорк",
    "sv": "snö gubbe",
    "uk": "нью йорк",
}


@pytest.mark.parametrize("language", ONE_THING)
def test_a_phrase_is_not_split_into_two_clues_without_asking(language):
    for text in (ONE_THING[language], "new york", "harry potter"):
        assert read(text, language, asked="clue", most=2).kind == "unsure", text
    assert read("piano pizza", language, asked="clue", most=2).kind == "move"
