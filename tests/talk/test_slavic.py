"""Polish, Russian and Ukrainian talk. The messages are model-written."""

import pytest

from config.decks import DeckLibrary
from service.talk import number_in, read, request_in, ruling_in, yes_or_no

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
        ("pl", "są wszyscy, no to zaczynajmy", "go-on"),
        ("pl", "są wszyscy", None),
        ("pl", "uznajmy mu to", "accept"),
        ("pl", "nie slysze, powtorz", "status"),
        ("ru", "ну начинаем уже", "go-on"),
        ("ru", "ну засчитай, почти угадал", "accept"),
        ("ru", "почти угадал", None),
        ("ru", "что-что? повтори пожалуйста", "status"),
        ("uk", "та зарахуйте їй, це те саме", "accept"),
        ("uk", "га? не чую, повторіть будь ласка", "status"),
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
        ("pl", "drop", ["druga jest nie fair, usuń", "lepiej usuń cętki"]),
        ("ru", "drop", ["вторая нечестная, убери", "лучше убери пятна"]),
        ("uk", "drop", ["друга нечесна, прибери", "краще прибери плями"]),
        ("pl", "keep", ["cętki niech zostanie", "druga trzeba przywrocic"]),
        ("ru", "keep", ["пятна пусть остаётся", "вторую надо бы вернуть"]),
        ("uk", "keep", ["плями хай лишається", "другу треба б повернути"]),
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
        ("pl", ["dość, kończymy", "proszę głośniej", "internet muli", "córeczko, pomóż"]),
        ("ru", ["хватит играть", "повтори пожалуйста", "трудная задача", "ой мамочки"]),
        ("uk", ["досить, закінчуємо", "світло вимкнули", "донечко, допоможи", "ой людоньки"]),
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
        ("pl", ["to chyba bedzie {}", "chyba jednak {}", "{}, zgadłam?"]),
        ("ru", ["так это ж {}", "наверное всё-таки {}", "ну пускай будет {}, сынок"]),
        ("uk", ["хай вже буде {}", "певно що {}", "ну звісно ж {}!"]),
    ],
)
def test_every_deck_word_is_a_guess(language, sentences):
    for word in DeckLibrary().words(language):
        for text in (sentence.format(word) for sentence in sentences):
            assert read(text, language, asked="guess")[:2] == ("move", (word,)), text


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("pl", "oj nie, lepiej napisz miód", "miód"),
        ("pl", "zmień moją podpowiedź na brzeg", "brzeg"),
        ("ru", "ой нет, лучше морзе", "морзе"),
        ("ru", "ой не то, я хотела парус", "парус"),
        ("uk", "ой ні, краще літати", "літати"),
        ("uk", "зміни мою підказку на берег", "берег"),
    ],
)
def test_a_change_of_mind_corrects_the_clue(language, text, word):
    assert read(text, language, asked="clue", replaces=True)[:3] == ("move", (word,), True)


@pytest.mark.parametrize(
    ("language", "passing", "swapping"),
    [
        ("pl", "chyba spasuję", "pierwszy raz widzę to słowo"),
        ("ru", "наверное спасую", "я такого не знаю"),
        ("uk", "давайте пропустимо", "дай інше слово"),
    ],
)
def test_giving_up_is_no_move(language, passing, swapping):
    assert read(passing, language, asked="guess").kind == "pass"
    assert read(swapping, language, asked="clue", most=2).kind == "unknown"


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("pl", {"raz": 1, "idę w dwójkę": 2, "wezme czworeczke": 4, "jeszcze raz": None}),
        ("ru", {"раз": 1, "3-й": 3, "в этот раз пять": 5, "ещё раз": None}),
        ("uk", {"раз": 1, "я за двійку": 2, "візьму п'ятірочку": 5, "ще раз": None}),
    ],
)
def test_a_number_is_picked_in_everyday_words(language, texts):
    assert {text: number_in(text, language) for text in texts} == texts


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("pl", ["jak dla mnie ok", "nie mam pytań", "jednak tak"]),
        ("ru", ["да нормально всё", "вопросов нет", "по мне так всё ок"]),
        ("uk", ["та нормально все", "питань нема", "як на мене все ок"]),
    ],
)
def test_a_reviewer_agrees_in_everyday_words(language, texts):
    assert [text for text in texts if not yes_or_no(text, language)] == []
