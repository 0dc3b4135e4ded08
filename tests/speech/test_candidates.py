import pytest

pytest.importorskip("wordfreq", reason="needs the speech extra")

import wordfreq

from config.decks.library import DeckLibrary
from service.speech.candidates import answer, rank
from service.speech.frequencies import zipfs
from service.speech.languages import LANGUAGES
from service.speech.respelling import respellings


@pytest.mark.parametrize(
    ("transcript", "meant"),
    [
        (" Banana.", "banana"),
        ("My clue is banana.", "banana"),
        ("My glue is: “banana”", "banana"),
        ("I guess banana", "banana"),
        ("Um, okay, the word is... banana!", "banana"),
        ("I think it’s a banana.", "banana"),
        ("Is it banana?", "banana"),
        ("Banana, I think.", "banana"),
        ("Banana. Banana. Banana. Ban", "banana"),
        ("My clue is banana. My clue is banana.", "banana"),
        ("Yellow, monkey.", "yellow monkey"),
        ("Yellow monkey, yellow monkey", "yellow monkey"),
        ("My clues are yellow and monkey.", "yellow monkey"),
        ("Carpet, car.", "carpet car"),
        ("Rock and roll", "rock and roll"),
        ("T-shirt.", "t-shirt"),
        ("O’clock", "o'clock"),
        ("007", "007"),
        ("3.", "three"),
        ("3, three", "three"),
        ("I pick number 4", "four"),
        ("Too.", "two"),
        ("I'll pass.", "pass"),
        ("Guess.", "guess"),
        ("Number.", "number"),
        ("Well.", "well"),
        ("My clue is clue.", "clue"),
        ("My clue is", ""),
        ("Hmm...", ""),
        ("[dog barking]", ""),
        ("(coughs) Banana", "banana"),
        ("Thanks for watching!", ""),
        ("How to pronounce the English word", ""),
        ("How to pronounce", ""),
        ("How to pronounce the English word: banana", "banana"),
        ("English", "english"),
    ],
)
def test_the_english_answer_is_unwrapped(transcript, meant):
    assert answer(transcript, "en") == meant


@pytest.mark.parametrize(
    ("transcript", "meant"),
    [
        ("Hintet mitt er banan.", "banan"),
        ("Mitt stikkord er blåbær", "blåbær"),
        ("Ledetråden min er banan", "banan"),
        ("Jeg gjetter på banan", "banan"),
        ("Jeg tror det er en banan", "banan"),
        ("Ordet er banan.", "banan"),
        ("Hintene mine er gul og ape", "gul ape"),
        ("Ein hatt", "hatt"),
        ("Eit hus", "hus"),
        ("Nummer 3", "tre"),
        ("Én.", "en"),
        ("En.", "en"),
        ("Jeg melder pass", "pass"),
        ("Teksting av en eller annen", ""),
    ],
)
def test_the_norwegian_answer_is_unwrapped(transcript, meant):
    assert answer(transcript, "nb") == meant


@pytest.mark.parametrize(
    ("language", "transcript", "meant"),
    [
        ("de", "Mein Hinweis ist: die Straße.", "straße"),
        ("de", "Ich tippe auf Dieb", "dieb"),
        ("de", "Untertitelung des ZDF, 2020", ""),
        ("es", "Creo que es una llave.", "llave"),
        ("es", "Una.", "uno"),
        ("fr", "Mon indice, c’est l’étoile.", "étoile"),
        ("fr", "Mes indices sont lune et lait", "lune lait"),
        ("it", "Il mio indizio è un'isola", "isola"),
        ("pt", "A minha pista é uma onça.", "onça"),
        ("ru", "Э-э, моя подсказка — берёза.", "берёза"),
        ("ru", "Продолжение следует...", ""),
        ("uk", "Номер 5", "п'ять"),
        ("uk", "Я думаю, це м\u02bcяч", "м'яч"),
        ("pl", "Moja podpowiedź to żółw.", "żółw"),
        ("pl", "Jak wymówić polskie słowo: tort", "tort"),
        ("sv", "Jag gissar på en älg", "älg"),
        ("da", "Jeg tror, det er et æble.", "æble"),
        ("da", "Danske ord: et æble", "æble"),
    ],
)
def test_the_answer_is_unwrapped_in_the_other_languages(language, transcript, meant):
    assert answer(transcript, language) == meant


@pytest.mark.parametrize("language", LANGUAGES)
def test_frequencies_are_wordfreqs(language):
    [word] = wordfreq.get_frequency_list(language, "small")[450][-1:]
    assert zipfs([word, "zorblaxx"], language) == pytest.approx([4.5, 0])


def test_a_real_word_beats_a_likelier_invention():
    assert rank([("Lanturn", -1.0), ("Lantern", -2.0)], "en")[0] == "lantern"
    assert rank([("Blobær", -1.0), ("Blåbær", -2.0)], "nb")[0] == "blåbær"


@pytest.mark.parametrize(
    ("language", "written", "meant"),
    [
        ("nb", "Skillpadde", "skilpadde"),
        ("de", "Schildgröte", "schildkröte"),
        ("ru", "Крокадил", "крокодил"),
    ],
)
def test_a_word_spelled_by_ear_is_offered_as_the_real_one(language, written, meant):
    assert meant in rank([(written, -1.0)], language)


def test_a_compound_written_apart_is_also_offered_whole():
    assert rank([("Sol briller", -1.0)], "nb") == ["sol briller", "solbriller"]


def test_respelling_makes_no_coarse_word():
    assert "scheiße" in respellings("schaiße")
    assert "scheiße" not in rank([("Schaiße", -1.0)], "de")


def test_a_name_that_was_clearly_said_beats_a_far_fetched_word():
    assert rank([("Zorblax", -0.2), ("Relax", -6.0)], "en")[0] == "zorblax"


def test_spellings_of_one_answer_pool_their_chances():
    assert rank([("Boat", -1.0), ("Goat", -1.3), ("goat.", -1.4)], "en") == ["goat", "boat"]


def test_at_most_three_are_offered():
    words = ["cat", "hat", "bat", "mat"]
    assert rank([(word, -n) for n, word in enumerate(words)], "en") == words[:3]


def test_a_coarse_word_is_never_merely_suggested():
    assert rank([("Ship", -1.0), ("Shit", -1.5), ("Sheep", -2.0)], "en") == ["ship", "sheep"]


def test_no_word_is_offered_when_the_best_reading_is_a_sound():
    assert rank([("[whistling]", -3.0), ("Wheat", -4.0)], "en") == []


def test_a_word_from_the_prompt_comes_first_only_when_it_was_clearly_said():
    assert rank([("ei ordning", -2.9), ("en ring", -4.6)], "nb")[0] == "ring"
    assert rank([("ei ordning", -0.2), ("en ring", -6.0)], "nb")[0] == "ordning"


def test_no_word_of_a_deck_is_in_a_prompt():
    decks = DeckLibrary()
    for name in decks.names():
        samples = " ".join(LANGUAGES[decks.language(name)].samples).split()
        assert set(samples).isdisjoint(word.lower() for word in decks.words(name)), name
