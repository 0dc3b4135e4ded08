"""The ten languages whose tables one recipe builds."""

import subprocess
import sys
from collections import defaultdict
from itertools import permutations
from pathlib import Path
from statistics import mean

import pytest

from config.decks import DeckLibrary
from config.languages import FOLDERS
from service.referee import Reason, Ruling, Verdict, referee_for
from service.referee.languages import LANGUAGES, bare
from service.referee.pairs import MATCH, read_pairs
from service.referee.table import TABLES
from workers.mind.mind import TABLES_DIR

BY_RECIPE = sorted(LANGUAGES.keys() - {"en", "nb"})
LEAST_RIGHT = {  # percent
    "inflection": 95,
    "family": 60,
    "misspelling": 85,
    "homophone": 80,
    "translation": 70,
    "lookalike": 97,
    "associate": 99,
}


def pairs(reason, text):
    return [(*pair.split("/"), reason) for pair in text.split()]


SAME_WORD = [
    *pairs("identical", "ru/берёза/БЕРЕЗА de/Straße/STRASSE"),
    *pairs("spelling", "fr/crème/creme es/número/numero pl/żyrafa/zyrafa uk/м’яч/мяч"),
    *pairs("spelling", "de/sieben/7 ru/семь/7 es/dieciséis/16 pt/cem/100 uk/п'ять/5"),
    *pairs("inflection", "ru/ДЕРЕВО/деревья ru/берёза/березы de/Maus/Mäuse fr/cheval/chevaux"),
    *pairs("inflection", "it/fiore/fiori it/fiori/fiore es/luz/luces pt/cão/cães pl/pies/psami"),
    *pairs("inflection", "uk/кінь/коня sv/gås/gäss da/barn/børn"),
    *pairs("inflection", "it/scrivere/scritto pt/abrir/aberto es/romper/roto da/drikke/drukket"),
    # Each of these is a form of another word as well, or a word of its own.
    *pairs("inflection", "da/ko/køer da/kø/køer da/tand/tænderne sv/mus/möss sv/ko/kor uk/сон/сни"),
    *pairs("inflection", "pl/wąż/węże es/elegir/eliges da/vej/veje it/nascondere/nascosto"),
    *pairs("inflection", "it/bello/bellissimo pl/ciepły/najcieplejszy uk/відкрити/відкритий"),
    *pairs(
        "spelling", "pl/keczup/ketchup de/Albtraum/Alptraum es/TELEVISIÓN/tele it/bici/bicicletta"
    ),
    *pairs("misspelling", "de/Fahrrad/Farrad ru/собака/сабака pl/góra/gura es/cebolla/seboya"),
    *pairs("misspelling", "sv/choklad/sjoklad de/Käse/Kaese fr/chapeau/chapau"),
]
KIN = [
    *pairs("gender", "de/Lehrer/Lehrerin fr/voleur/voleuse ru/принц/принцесса"),
    *pairs("family", "de/Herz/herzlich es/peligro/peligroso ru/лимон/лимонный sv/sand/sandig"),
    *pairs("family", "ru/делать/сделать pl/robić/zrobić uk/бачити/побачити ru/гроза/грозовой"),
]
HOMOPHONES = [
    *pairs("homophone", "fr/verre/vert de/Meer/mehr es/ola/hola ru/луг/лук pl/lód/lud"),
    *pairs("homophone", "de/Ferse/Verse de/Spott/Spot sv/hjort/gjort da/skylde/skylle"),
]
STRANGERS = [
    *pairs(None, "de/Bar/Bär de/Reis/Reise de/Zeit/Zeitung es/mono/moño es/plato/plata"),
    *pairs(None, "fr/poisson/poison it/pala/palla pl/sad/sąd sv/hat/hatt"),
    *pairs(None, "ru/мел/мель ru/угол/уголь uk/кіт/кит da/hest/høst de/Stiefel/Boot"),
    *pairs(None, "uk/казка/каска de/Arm/Armut es/coche/cochino pl/krok/klata"),
    *pairs(
        None, "uk/камінь/камін uk/банк/банка it/giuba/giubba de/Strom/Stromstärke ru/тон/тонкий"
    ),
]
HORSE = {
    "en": "horse",
    "nb": "hest",
    "da": "hest",
    "de": "Pferd",
    "es": "caballo",
    "fr": "cheval",
    "it": "cavallo",
    "pl": "koń",
    "pt": "cavalo",
    "ru": "лошадь",
    "sv": "häst",
    "uk": "кінь",
}


@pytest.mark.parametrize(("language", "word", "other", "reason"), SAME_WORD + KIN + HOMOPHONES)
def test_a_likeness_counts_as_it_does_in_english(language, word, other, reason):
    referee, case = referee_for(language), (language, word, other, reason)
    assert referee.rule_clue(word, other) == Ruling(Verdict.INVALID, Reason(reason))
    assert referee.same_clue(word, other) == (None if case in HOMOPHONES else reason)
    assert referee.rule_guess(word, other) == (None if case in KIN else reason)


@pytest.mark.parametrize(("language", "word", "other", "reason"), STRANGERS)
def test_a_word_that_only_resembles_the_word_is_another_word(language, word, other, reason):
    referee = referee_for(language)
    assert not referee.rule_clue(word, other).cancels
    assert referee.same_clue(word, other) is None
    assert referee.rule_guess(word, other) is None


@pytest.mark.parametrize(
    ("language", "word", "clue", "reason"),
    [
        *pairs("compound", "de/Schnee/Schneemann sv/sol/solros it/porto/porta"),
        *pairs("unknown", "ru/солнце/флимброзл fr/soleil/flimbrozzle"),
    ],
)
def test_compounds_namesakes_and_inventions_are_doubts(language, word, clue, reason):
    assert referee_for(language).rule_clue(word, clue) == Ruling(Verdict.DOUBT, Reason(reason))


@pytest.mark.parametrize(
    ("language", "word", "twin", "_"),
    pairs(None, "de/Bär/Bar es/papá/papa pt/maçã/maca pl/król/krol"),
)
def test_a_twin_without_the_accents_is_a_doubted_clue_and_a_right_guess(language, word, twin, _):
    referee = referee_for(language)
    assert referee.rule_clue(word, twin).verdict is Verdict.DOUBT
    assert referee.same_clue(word, twin) is None
    assert referee.rule_guess(word, twin) is Reason.SPELLING


def test_a_far_rarer_twin_is_the_word_typed_in_haste():
    assert referee_for("pt").rule_clue("aniversário", "aniversario").cancels


@pytest.mark.parametrize("language", BY_RECIPE)
def test_no_deck_word_is_another_for_want_of_its_accents(language):
    referee = referee_for(language)
    typed = {word: bare(word.lower()) for word in DeckLibrary().words(language)}
    assert [word for word in typed if referee.rule_guess(word, typed[word]) is None] == []
    verdicts = {word: referee.rule_clue(word, typed[word]).verdict for word in typed}
    assert [word for word in typed if verdicts[word] is Verdict.STANDS] == []


def test_a_synonym_is_no_translation_when_the_word_is_as_english():
    assert referee_for("de").rule_clue("Sofa", "Couch") == Ruling(Verdict.STANDS)
    assert referee_for("fr").rule_clue("étoile", "star").verdict is Verdict.DOUBT


def test_translations_count_between_any_two():
    assert HORSE.keys() == LANGUAGES.keys()
    standing = [
        (ours, theirs)
        for ours, theirs in permutations(HORSE, 2)
        if not referee_for(ours).rule_clue(HORSE[ours], HORSE[theirs]).cancels
    ]
    assert standing == []


@pytest.mark.parametrize("clue", ["ёж", "еж"])
def test_a_russian_clue_is_a_translation_with_or_without_its_dots(clue):
    assert referee_for("en").rule_clue("hedgehog", clue).reason == Reason.TRANSLATION


@pytest.mark.parametrize("language", BY_RECIPE)
@pytest.mark.parametrize("clue", ["007", "🐘", "R2-D2", "NASA", "СССР", "Batman"])
def test_numbers_symbols_acronyms_and_names_are_legal(language, clue):
    assert referee_for(language).rule_clue(HORSE[language], clue) == Ruling(Verdict.STANDS)


def test_the_model_labelled_pairs_are_ruled_well_enough():
    by_kind, by_language = defaultdict(list), defaultdict(list)
    for pair in read_pairs((Path(__file__).parent / "model_labelled_pairs.tsv").read_bytes()).rows:
        cancels = referee_for(pair.language).rule_clue(pair.word, pair.clue).cancels
        by_kind[pair.kind].append(100 * (cancels == (pair.expected == MATCH)))
        by_language[pair.language].append(by_kind[pair.kind][-1])
    assert [kind for kind, least in LEAST_RIGHT.items() if mean(by_kind[kind]) < least] == []
    assert [language for language in BY_RECIPE if mean(by_language[language]) < 75] == []


@pytest.mark.parametrize("language", BY_RECIPE)
def test_a_language_is_light(language):
    folders = (TABLES / language, TABLES_DIR / language, FOLDERS[language])
    assert sum(path.stat().st_size for each in folders for path in each.rglob("*")) < 3_500_000


def test_no_dictionary_is_loaded_to_referee_them():
    program = (
        "import sys; from service.referee import referee_for\n"
        f"for code in {BY_RECIPE}: referee_for(code).rule_clues('piano', ['pianos', 'pianno'])\n"
        "print({'simplemma', 'wordfreq'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
