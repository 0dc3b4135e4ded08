"""Norwegian, Danish, Swedish and German talk. The messages are model-written."""

import pytest

from config.decks import DeckLibrary
from service.talk import Reading, is_a_remark, number_in, read, request_in, ruling_in, yes_or_no

LANGUAGES = ("nb", "da", "sv", "de")


def in_each_language(*rows):
    return [
        (language, text, meaning)
        for meaning, *texts in rows
        for language, text in zip(LANGUAGES, texts, strict=True)
    ]


@pytest.mark.parametrize(
    ("language", "text", "meaning"),
    in_each_language(
        ("rules", "hva skal jeg gjøre", "hvordan spiller man?", "hur gör man", "wie geht das?"),
        ("status", "hva var ordet", "hvor er vi?", "vems tur är det", "wer ist dran"),
        ("status", "les opp ordet igjen", "gentag ordet", "upprepa ordet", "die Hinweise nochmal"),
        ("voice", "Hei, jeg er blind", "læs højt", "kan du läsa upp det?", "lies vor"),
        ("voice", "slå på tale", "læs for mig", "sätt på uppläsning", "bitte vorlesen"),
        ("go-on", "en gang til", "så kører vi!", "ok, nu kör vi", "Los geht's"),
        ("solo", "spill alene med robotene", "spil alene", "spela själv", "allein spielen"),
        ("addbot", "en robot til", "en robot mere", "lägg till en robot", "noch ein Bot"),
        ("accept", "nær nok", "den godkender vi", "det räknas", "lassen wir gelten"),
        (None, "det teller ikke", "det tæller ikke", "det räknas inte", "das zählt nicht"),
        (None, "ikke start", "nej, en gang til", "börja inte", "noch nicht anfangen"),
    ),
)
def test_a_request_is_understood_and_is_never_a_move(language, text, meaning):
    assert request_in(text, language) == meaning
    if meaning in ("rules", "status", "voice"):
        assert read(text, language, asked="clue", most=2).kind == "talk"
        assert read(text, language, asked="guess").kind == "talk"


@pytest.mark.parametrize(
    ("language", "text", "verb"),
    in_each_language(
        ("drop", "fjern 2", "2 skal ud", "ta bort tvåan", "2 raus"),
        ("drop", "stryk skall", "stryg stikord 2", "skall gäller inte", "Skall streichen"),
        ("keep", "la 2 stå", "behold skall", "2 är okej", "lass die 2 drin"),
        ("keep", "ikke stryk 2", "stryg ikke 2", "stryk inte 2", "2 nicht streichen"),
    ),
)
def test_a_reviewer_rules_in_their_own_words(language, text, verb):
    assert ruling_in(text, language, ["gul", "skall"]) == (2, verb)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *[("nb", text) for text in ("hææ", "jaja", "straks", "gjett hva", "nettopp", "flertall")],
        *[("da", text) for text in ("puh", "straks", "gæt hvad", "præcis", "flertal")],
        *[("sv", text) for text in ("vadå", "snart", "gissa vad", "näe", "men gud")],
        *[("de", text) for text in ("hää", "sofort", "rate mal", "genau", "Mehrzahl")],
    ],
)
def test_talk_is_not_taken_as_a_guess(language, text):
    assert read(text, language, asked="guess").kind in ("talk", "unsure")


@pytest.mark.parametrize(
    ("language", "text"),
    [("nb", "hint takk"), ("da", "stikord tak"), ("sv", "ledtråd tack"), ("de", "Hinweis bitte")],
)
def test_asking_for_a_clue_is_not_the_clue_command(language, text):
    assert is_a_remark(text, language)


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("nb", "lurer på om det er {}"),
        ("da", "jeg tror at det er {}"),
        ("sv", "undrar om det är {}"),
        ("de", "Das müssen {} sein"),
    ],
)
def test_every_deck_word_is_a_guess_alone_and_in_a_sentence(language, sentence):
    missed = [
        text
        for word in DeckLibrary().words(language)
        for text in (word, sentence.format(word))
        if read(text, language, asked="guess") != Reading("move", (word,))
    ]
    assert missed == []


def by_language(**texts):
    return [(language, text) for language, each in texts.items() for text in each.split(" | ")]


@pytest.mark.parametrize(
    ("language", "sentence"),
    by_language(
        de="Ich glaub das ist ein {} | Ich sag jetzt einfach mal {} | Meint ihr {}? | "
        "Ist {} richtig? | ich logge {} ein | nee doch lieber {} | {} meinte ich",
        sv="Det kan ju bara vara {} | Menar ni {}? | Är {} rätt? | Då får det bli {}",
        da="Det kan jo kun være {} | Mener I {}? | Er {} rigtigt? | {} mente jeg",
    ),
)
def test_a_guess_is_found_among_particles_and_in_any_word_order(language, sentence):
    assert read(sentence.format("Zebra"), language, asked="guess")[:2] == ("move", ("Zebra",))


@pytest.mark.parametrize(
    ("language", "text"),
    by_language(
        de="Spiel beenden | aufhören | kurze Pause | gute Idee | Ist Englisch erlaubt? | "
        "Darf ich auf Klo? | ist alles richtig? | Meinst du wirklich?",
        sv="avsluta spel | kort paus | dålig täckning | jag kör bil | Menar du allvar?",
        da="afslut spil | kort pause | god idé | åh gud | er alt rigtigt?",
    ),
)
def test_talk_that_is_shaped_like_a_move_is_none(language, text):
    assert read(text, language, asked="clue", most=2).kind in ("talk", "unsure")
    assert read(text, language, asked="guess").kind in ("talk", "unsure")


@pytest.mark.parametrize(
    ("language", "text"),
    by_language(
        de="da muss ich leider passen | keinen blassen Schimmer | ich weiß es wirklich nicht",
        sv="jag får nog passa | inte den blekaste | jag vet faktiskt inte",
        da="jeg må nok hellere melde pas | øh det ved jeg ikke lige | så melder jeg pas",
    ),
)
def test_a_guesser_gives_up_with_particles(language, text):
    assert read(text, language, asked="guess").kind == "pass"


@pytest.mark.parametrize(
    ("language", "text"),
    by_language(
        de="alles in Ordnung | kann so bleiben",
        sv="allt stämmer | inget att klaga på",
        da="fint med mig | ja det er fair nok",
    ),
)
def test_a_reviewer_agrees(language, text):
    assert yes_or_no(text, language) is True


@pytest.mark.parametrize(
    ("language", "text", "verb"),
    [
        ("de", "ich finde Schale sollte raus", "drop"),
        ("de", "die 2 darf nicht raus", "keep"),
        ("sv", "tvåan är inte rättvis", "drop"),
        ("sv", "jag tycker tvåan ska vara kvar", "keep"),
        ("da", "jeg synes 2 burde stryges", "drop"),
        ("da", "toeren skal ikke ud", "keep"),
    ],
)
def test_a_ruling_may_be_an_opinion(language, text, verb):
    assert ruling_in(text, language, ["gelb", "Schale"]) == (2, verb)


@pytest.mark.parametrize(
    ("language", "text"),
    by_language(
        de="heute mal die 4 | ich entscheide mich für die vier",
        sv="fyran igen | idag tar jag 4",
        da="jeg napper en firer | jeg tager bare 4",
    ),
)
def test_a_number_is_picked_in_a_sentence(language, text):
    assert number_in(text, language) == 4


@pytest.mark.parametrize(
    ("language", "text"),
    by_language(
        de="das sollte doch zählen!", sv="men det borde räknas!", da="det er da tæt nok på"
    ),
)
def test_a_plea_for_a_guess_accepts_it(language, text):
    assert request_in(text, language) == "accept"


@pytest.mark.parametrize(
    ("language", "text", "kind"),
    [("de", "Sand Meer", "move"), ("de", "Angela Merkel", "unsure"), ("sv", "Sand Hav", "unsure")],
)
def test_two_capitals_make_a_name_except_in_german(language, text, kind):
    assert read(text, language, asked="clue", most=2).kind == kind
