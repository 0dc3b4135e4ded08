"""Spanish, French, Italian and Portuguese talk. The messages are model-written."""

import pytest

from benchmarks.talk import deck_words
from service.talk import Reading, read, request_in, ruling_in

SENTENCES = {
    "es": ("{}", "¿{}?", "¿es {}?", "creo que es {}"),
    "fr": ("{}", "{} ?", "je pense que c'est {}"),
    "it": ("{}", "{}?", "penso sia {}"),
    "pt": ("{}", "{}?", "acho que é {}"),
}


@pytest.mark.parametrize("language", SENTENCES)
def test_every_deck_word_is_a_guess(language):
    for word in deck_words(language):
        for sentence in SENTENCES[language]:
            assert read(sentence.format(word), language, asked="guess") == Reading("move", (word,))


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("es", ["repite", "¿es un verbo?", "es broma", "mejor espero", "ánimo"]),
        ("fr", ["j'hésite", "c'est un verbe ?", "oh la vache", "allez l'équipe", "plutôt dur"]),
        ("it", ["ripeti", "è un verbo?", "forza ragazzi", "facciamo pausa", "meglio di no"]),
        ("pt", ["repete", "é um verbo?", "vou no banheiro", "melhor esperar", "acertei?"]),
    ],
)
def test_talk_is_no_guess(language, texts):
    assert [text for text in texts if read(text, language, asked="guess").kind == "move"] == []


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("es", "no espera, mejor vela", "vela"),
        ("fr", "non attends, plutôt voile", "voile"),
        ("it", "no aspetta, meglio davanzale", "davanzale"),
        ("pt", "não pera, melhor vela", "vela"),
    ],
)
def test_a_better_word_is_a_correction(language, text, word):
    assert read(text, language, asked="clue") == Reading("move", (word,), corrects=True)


@pytest.mark.parametrize(
    ("language", "clues"),
    [("es", ("mejor", "peor")), ("it", ("meglio", "peggio")), ("pt", ("melhor", "pior"))],
)
def test_better_may_be_a_clue_itself(language, clues):
    assert read(", ".join(clues), language, asked="clue", most=2) == Reading("move", clues)


@pytest.mark.parametrize(
    ("language", "text", "wanted"),
    [
        ("es", "hola, como se juega?", "rules"),
        ("es", "espera, cuantas cartas quedan?", "status"),
        ("es", "venga, empezamos", "go-on"),
        ("es", "no la aceptamos", None),
        ("fr", "oui on accepte", "accept"),
        ("fr", "on accepte pas", None),
        ("fr", "on en est où ?", "status"),
        ("fr", "ajoute un robot stp", "addbot"),
        ("it", "ciao, come si gioca?", "rules"),
        ("it", "facciamone un'altra", "go-on"),
        ("it", "leggi ad alta voce", "voice"),
        ("it", "non vale", None),
        ("pt", "quero jogar sozinha", "solo"),
        ("pt", "é a vez de quem?", "status"),
        ("pt", "sim, a gente aceita", "accept"),
        ("pt", "não aceito", None),
    ],
)
def test_requests(language, text, wanted):
    assert request_in(text, language) == wanted


@pytest.mark.parametrize(
    ("language", "drops", "keeps"),
    [
        ("es", ["anula la pista 2", "quita el taxi", "la 2 no vale"], ["no quites la 2"]),
        ("fr", ["barre l'indice 2", "vire taxi", "garde pas le 2"], ["ne barre pas le 2"]),
        ("it", ["togli l'indizio 2", "via taxi", "il 2 non vale"], ["non togliere il 2"]),
        ("pt", ["anula a dica 2", "tira o taxi", "a 2 nao vale"], ["não tira a 2"]),
    ],
)
def test_rulings(language, drops, keeps):
    rulings = [ruling_in(text, language, ["bus", "taxi"]) for text in drops + keeps]
    assert rulings == [(2, "drop")] * len(drops) + [(2, "keep")] * len(keeps)
