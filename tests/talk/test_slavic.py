"""Polish, Russian and Ukrainian talk. The messages are model-written."""

import pytest

from config.decks import DeckLibrary
from service.talk import read, request_in, ruling_in

CLUES = {"pl": ["szyja", "cętki"], "ru": ["шея", "пятна"], "uk": ["шия", "плями"]}


@pytest.mark.parametrize(
    ("language", "text", "wanted"),
    [
        ("pl", "jeszcze raz", "go-on"),
        ("pl", "no to gramy dalej!", "go-on"),
        ("pl", "nie gramy dalej", None),
        ("pl", "czesc, jak sie w to gra?", "rules"),
        ("pl", "czyja kolej", "status"),
        ("pl", "czytaj na głos", "voice"),
        ("pl", "chcę zagrać sama", "solo"),
        ("pl", "dodaj jeszcze jednego bota", "addbot"),
        ("pl", "no dobra, zalicz to", "accept"),
        ("pl", "nie zaliczamy", None),
        ("ru", "давай еще раз", "go-on"),
        ("ru", "ещё минутку", None),
        ("ru", "что надо делать", "rules"),
        ("ru", "а где слово? я ничего не вижу", "status"),
        ("ru", "я плохо вижу", "voice"),
        ("ru", "давай сыграем с ботами", "solo"),
        ("ru", "добавь бота", "addbot"),
        ("ru", "ладно, засчитай", "accept"),
        ("ru", "не засчитываем", None),
        ("uk", "ще раз", "go-on"),
        ("uk", "продовжуємо", "go-on"),
        ("uk", "ні, ще раз", None),
        ("uk", "привіт, а як грати?", "rules"),
        ("uk", "чий хід", "status"),
        ("uk", "читай вголос", "voice"),
        ("uk", "хочу грати з комп’ютером", "solo"),
        ("uk", "додай бота", "addbot"),
        ("uk", "зараховуємо", "accept"),
    ],
)
def test_a_request_is_found_unless_it_is_denied(language, text, wanted):
    assert request_in(text, language) == wanted


@pytest.mark.parametrize(
    ("language", "verb", "texts"),
    [
        ("pl", "drop", ["usun 2", "wywal cętki", "2 się nie liczy", "nie zostawiaj 2"]),
        ("pl", "keep", ["przywróć cętki", "zostawmy drugą", "nie usuwaj 2", "2 nie odpada"]),
        ("ru", "drop", ["убери вторую подсказку", "пятна нельзя", "2 не норм", "не оставляй 2"]),
        ("ru", "keep", ["верни пятна", "пусть 2 останется", "не надо убирать 2"]),
        ("uk", "drop", ["прибери 2", "плями не можна", "не залишай 2"]),
        ("uk", "keep", ["поверни плями", "другу лишаємо", "не прибирай 2"]),
    ],
)
def test_a_ruling_is_read_with_its_negation(language, verb, texts):
    for text in texts:
        assert ruling_in(text, language, CLUES[language]) == (2, verb), text


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("pl", ["nie wiem co napisac", "zaraz pomyślę", "no nie wierzę", "jakaś podpowiedź?"]),
        ("ru", ["сейчас подумаю", "я не знаю что написать", "всем спасибо", "читай вслух"]),
        ("uk", ["я не знаю шо написати", "щас подумаю", "привіт, а як грати?", "гарне питання"]),
    ],
)
def test_talk_is_neither_a_move_nor_asked_back(language, texts):
    for text in texts:
        assert read(text, language, asked="guess").kind == "talk", text
        assert read(text, language, asked="clue", most=2).kind == "talk", text


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("pl", ["doszło?", "zgaduję", "rzeczownik?", "dawaj"]),
        ("ru", ["помогите", "поехали", "давай", "согласна"]),
        ("uk", ["шкода", "міркую", "спасибо", "далі"]),
    ],
)
def test_one_word_of_talk_is_not_taken_as_a_guess(language, words):
    for word in words:
        assert read(word, language, asked="guess").kind == "unsure", word


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("pl", ["{}", "czy to {}?", "obstawiam, że to {}"]),
        ("ru", ["{}", "наверное {}", "а не {} ли это?"]),
        ("uk", ["{}", "думаю шо це {}", "часом не {}?"]),
    ],
)
def test_every_deck_word_is_a_guess(language, sentences):
    for word in DeckLibrary().words(language):
        for text in (sentence.format(word) for sentence in sentences):
            assert read(text, language, asked="guess")[:2] == ("move", (word,)), text
