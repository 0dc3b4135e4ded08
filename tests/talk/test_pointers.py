"""Words that no list leads up to, and words that only a sentence holds. Model-written."""

import pytest

from service.talk import Reading, read


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("en", "the first is crown and the second is castle", ("crown", "castle")),
        ("sv", "första är krona och andra är slott", ("krona", "slott")),
        ("pl", "Pierwsze słowo to kapusta, a drugie to beczka. Z Bogiem.", ("kapusta", "beczka")),
        ("fr", "Vite fait, en voilà deux : levure, four", ("levure", "four")),
        ("uk", "тримайте ці два: кратер, лава", ("кратер", "лава")),
    ],
)
def test_clues_that_are_numbered_or_follow_a_colon_count_at_once(language, text, words):
    assert read(text, language, asked="clue", most=2) == Reading("move", words)


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("en", "after much thought I have settled on lighthouse for you all", "lighthouse"),
        ("da", 'efter moden overvejelse er "fyrtårn" det bedste', "fyrtårn"),
        ("de", "Ich rate mal ins Blaue: Brücke", "Brücke"),
        ("it", "sto guidando quindi ti dico proprio casello", "casello"),
        ("ru", "Вспомнила нашу дачу, поэтому напишу слово рассада. Будьте здоровы.", "рассада"),
    ],
)
def test_a_guess_that_a_sentence_points_at_is_offered_back(language, text, word):
    assert read(text, language, asked="guess")[:2] == ("unsure", (word,))


def test_a_swap_may_begin_with_the_word_for_no():
    reading = read("nie, nie piłka, tylko słupek", "pl", asked="clue")
    assert reading == Reading("move", ("słupek",), corrects=True, instead_of="piłka")


def test_a_title_is_not_cut_down_to_its_first_word():
    assert read("My clue is Statue of Liberty", "en", asked="clue").kind == "too-many"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "vámonos"),
        ("es", "luego sigo"),
        ("fr", "attendrons"),
        ("ru", "укладываю мелкого"),
        ("sv", "Hittar inte glasögonen"),
        ("pt", "Arrasou, vó!"),
        ("en", "Great, Grandma!"),
        ("en", "This is an auto reply: unavailable"),
    ],
)
def test_a_verb_with_a_person_or_a_word_of_praise_is_no_move_unasked(language, text):
    assert read(text, language, asked="guess").kind != "move"
    assert read(text, language, asked="clue", most=2, replaces=True).kind != "move"


@pytest.mark.parametrize("text", ["vuela", "creo que vuela", "mi pista es vuela"])
def test_such_a_verb_is_a_first_clue_all_the_same(text):
    assert read(text, "es", asked="clue") == Reading("move", ("vuela",))
