"""Spanish, French, Italian and Portuguese talk. The messages are model-written."""

import pytest

from benchmarks.talk import deck_words
from service.talk import Reading, name_in, number_in, read, request_in, ruling_in, yes_or_no

SENTENCES = {
    "es": ("{}", "¿{}?", "¿es {}?", "creo que es {}", "se me ocurre {}", "¿serán las {}?"),
    "fr": ("{}", "{} ?", "je pense que c'est {}", "ça me fait penser à {}", "ce sont des {}"),
    "it": ("{}", "{}?", "penso sia {}", "mi viene in mente {}", "saranno i {}?"),
    "pt": ("{}", "{}?", "acho que é {}", "só me vem {}", "vou ficar com {}"),
}


@pytest.mark.parametrize("language", SENTENCES)
def test_every_deck_word_is_a_guess(language):
    for word in deck_words(language):
        for sentence in SENTENCES[language]:
            assert read(sentence.format(word), language, asked="guess") == Reading("move", (word,))


@pytest.mark.parametrize("language", SENTENCES)
def test_no_deck_word_is_lost_as_one_of_two_clues(language):
    for word in deck_words(language):
        for clues in ((word, "zorblax"), ("zorblax", word)):
            assert read(" ".join(clues), language, asked="clue", most=2).words == clues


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
    kind = "unsure" if language == "it" else "move"  # its two are adverbs
    assert read(", ".join(clues), language, asked="clue", most=2) == Reading(kind, clues)


@pytest.mark.parametrize(
    ("language", "text", "wanted"),
    [
        ("es", "hola, como se juega?", "rules"),
        ("es", "espera, cuantas cartas quedan?", "status"),
        ("es", "venga, empezamos", "go-on"),
        ("es", "no la aceptamos", None),
        ("es", "repite por favor", "status"),
        ("es", "añade dos robots", "addbot"),
        ("es", "quiero jugar", None),  # a newcomer's wish must not deal the cards
        ("fr", "c'est bon on peut commencer", "go-on"),
        ("fr", "c'est bon", None),
        ("it", "che parola era", "status"),
        ("pt", "minha filha como é que faz", "rules"),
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
        ("es", ["la 2 hay que quitarla", "la 2 no debería contar"], ["la 2 déjala"]),
        ("fr", ["le 2 faut l'enlever"], ["n'enlève pas le 2", "taxi c'est bon"]),
        ("it", ["il 2 va eliminato", "togliete il 2"], ["il 2 lascialo"]),
        ("pt", ["a 2 tem que sair", "a 2 não devia valer"], ["a 2 pode ficar"]),
        ("fr", ["barre l'indice 2", "vire taxi", "garde pas le 2"], ["ne barre pas le 2"]),
        ("it", ["togli l'indizio 2", "via taxi", "il 2 non vale"], ["non togliere il 2"]),
        ("pt", ["anula a dica 2", "tira o taxi", "a 2 nao vale"], ["não tira a 2"]),
    ],
)
def test_rulings(language, drops, keeps):
    rulings = [ruling_in(text, language, ["bus", "taxi"]) for text in drops + keeps]
    assert rulings == [(2, "drop")] * len(drops) + [(2, "keep")] * len(keeps)


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("es", ["basta, me cansé", "me voy", "quiero terminar"]),
        ("fr", ["j'arrête", "stop, marre", "je dois y aller"]),
        ("it", ["basta, smetto", "esco", "basta, non voglio più giocare"]),
        ("pt", ["chega, cansei", "fui", "quero parar"]),
    ],
)
def test_having_had_enough_is_no_clue(language, texts):
    kinds = {read(text, language, asked="clue", most=2).kind for text in texts}
    assert kinds <= {"talk", "unsure"}


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("fr", "euh... c'est pas un pompier ?", "pompier"),
        ("it", "non è una giraffa?", "giraffa"),
        ("es", "¿no es un faro?", "faro"),
        ("es", "esto es un desastre", "desastre"),
        ("pt", "isso é loucura", "loucura"),
    ],
)
def test_what_may_be_a_guess_or_a_comment_is_asked_back(language, text, word):
    assert read(text, language, asked="guess") == Reading("unsure", (word,))


@pytest.mark.parametrize(
    ("language", "text", "clues"),
    [
        ("es", "una es sal y la otra mar", ("sal", "mar")),
        ("fr", "le premier c'est sel et le deuxième mer", ("sel", "mer")),
        ("it", "uno è sale e l'altro mare", ("sale", "mare")),
        ("pt", "uma é sal e a outra mar", ("sal", "mar")),
    ],
)
def test_two_clues_may_be_counted_off(language, text, clues):
    assert read(text, language, asked="clue", most=2) == Reading("move", clues)


@pytest.mark.parametrize(
    ("language", "yes", "no"),
    [
        ("es", ["sí señor", "nada que objetar", "ok por mi parte"], "no, no era eso"),
        ("fr", ["oui madame", "rien à signaler", "c'est bon"], "non c'était pas ça"),
        ("it", ["sissignore", "niente da dire", "sì, quella"], "no, non era quello"),
        ("pt", ["sim senhor", "tudo certinho", "sim, essa mesma"], "não, não foi isso"),
    ],
)
def test_yes_and_no(language, yes, no):
    assert [yes_or_no(text, language) for text in [*yes, no]] == [True, True, True, False]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "vamos a por el 5 otra vez"),
        ("fr", "on part sur le cinq"),
        ("it", "facciamo il cinque va"),
        ("pt", "pode ser o cinco mesmo"),
    ],
)
def test_picks(language, text):
    assert number_in(text, language) == 5


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [("es", "soy la abuela Carmen", "Abuela Carmen"), ("it", "sono la nonna", "Nonna")],
)
def test_an_article_is_no_part_of_a_name(language, text, name):
    assert name_in(text, language) == name
