"""Calling to somebody, and Russian or Ukrainian talk in Latin letters. Model-written."""

import pytest

from service.talk import Reading, calls_someone, number_in, read, request_in, yes_or_no

NAMES = ("Marek", "Oma Gerda", "Тарас", "Chloé", "Sven", "Ben")


@pytest.mark.parametrize(
    "text", ["Oma!", "Marku!", "Gerda!", "Тарасе!", "Taras?", "Chloe !", "Sven, Essen!"]
)
def test_a_name_or_a_relative_that_is_called_out(text):
    assert calls_someone(text, "de", NAMES, warily=False)


@pytest.mark.parametrize("text", ["Gerda", "oma gerda", "@someone"])
def test_a_bare_name_counts_only_where_a_mistake_is_costly(text):
    assert calls_someone(text, "de", NAMES, warily=True)
    assert not calls_someone(text, "de", NAMES, warily=False)


@pytest.mark.parametrize("text", ["Opa", "Markt", "Benzin!", "Marmelade?", "ist es eine Oma?"])
def test_a_word_that_calls_nobody(text):
    assert not calls_someone(text, "de", NAMES, warily=True)


@pytest.mark.parametrize(
    ("language", "text", "reading"),
    [
        ("ru", "pas", Reading("pass")),
        ("ru", "ne znayu", Reading("pass")),
        ("ru", "sejchas", Reading("unsure", ("sejchas",))),
        ("uk", "dyakuyu", Reading("unsure", ("dyakuyu",))),
        ("ru", "dumayu krov", Reading("move", ("krov",))),
        ("ru", "is it a goblin?", Reading("move", ("goblin",))),
    ],
)
def test_talk_in_latin_letters(language, text, reading):
    assert read(text, language, asked="guess") == reading


def test_answers_in_latin_letters():
    assert number_in("tri", "ru") == 3
    assert (yes_or_no("da", "ru"), yes_or_no("ni", "uk")) == (True, False)
    assert request_in("zaschitat", "ru") == "accept"
