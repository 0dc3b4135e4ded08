"""The rulings, kind by kind, on the tables that ship."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.referee import Reason, Ruling, Verdict, referee_for


def pairs(language, reason, text):
    return [(language, *pair.split("/"), reason) for pair in text.split()]


SPELLINGS = [
    *pairs("en", "identical", "Piano/PIANO Straße/STRASSE o’clock/o'clock"),
    *pairs(
        "en",
        "spelling",
        "cat/*cat* café/cafe UFO/U.F.O. T-shirt/tshirt colour/color donut/doughnut",
    ),
    *pairs("en", "spelling", "omelette/omelet yogurt/yoghurt licorice/liquorice"),
    *pairs("en", "spelling", "seven/7 8/eight hundred/100 thousand/1,000 third/3rd dollar/$"),
    *pairs("en", "spelling", "Christmas/Xmas phone/telephone rhinoceros/rhino kilogram/kg"),
    *pairs("nb", "spelling", "sju/7 syv/7 åtte/8 tusen/1000 fotografi/foto"),
    *pairs("nb", "spelling", "kafé/kafe bro/bru smør/smör e-post/epost"),
]
INFLECTIONS = [
    *pairs("en", "inflection", "cat/cats louse/lice swim/swum pretty/prettiest"),
    *pairs("en", "inflection", "socks/sock Pikachu/pikachus app/apps Viking/Vikings dive/diving"),
    *pairs("nb", "inflection", "gås/gjess tre/trærne drikke/drukket liten/minste ku/kyr"),
]
KIN = [
    *pairs("en", "gender", "actor/actress emperor/empress policeman/policewoman"),
    *pairs("nb", "gender", "greve/grevinne sanger/sangerinne"),
    *pairs(
        "en", "family", "fog/foggy prison/prisoner lucky/unlucky brewer/brewery knight/knighthood"
    ),
    *pairs("en", "family", "sun/sunny read/readable secret/secrecy nine/ninth long/length"),
    *pairs("en", "family", "France/French Denmark/Dane Wales/Welsh referee/refer actor/acting"),
    *pairs("nb", "family", "Frankrike/fransk Norge/nordmann Japan/japansk fem/femte"),
    *pairs(
        "nb", "family", "håp/håpløs modig/modighet jazz/jazzaktig klar/uklar syk/sykdom øve/øvelse"
    ),
]
MISSPELLINGS = [
    *pairs("en", "misspelling", "shirt/shurt giraffe/jiraf penguin/pengiun cat/caaat"),
    *pairs("en", "misspelling", "chocolate/choklit hospital/hostipal banana/bananana"),
    *pairs("en", "misspelling", "separate/seperate potato/potatoe surprise/surprize"),
    *pairs("nb", "misspelling", "sjokolade/sjokkolade blåbær/blaabaer pingvin/pingivn"),
]
HOMOPHONES = [
    *pairs("en", "homophone", "lynx/links muscle/mussel colonel/kernel"),
    *pairs("nb", "homophone", "hjemme/gjemme marsj/mars råd/rå"),
]
TRANSLATIONS = [
    *pairs("en", "translation", "squirrel/ekorn owl/hibou butterfly/Schmetterling dog/собака"),
    *pairs("en", "translation", "pumpkin/calabaza cheese/formaggio squirrel/ecureuil"),
    *pairs("nb", "translation", "ekorn/squirrel ugle/owls ost/Käse sopp/Pilz"),
    *pairs("nb", "translation", "hund/dog stjerne/star hus/house konge/king Tyskland/Germany"),
    *pairs("en", "translation", "wasp/vespa cheese/Käse"),
]
STRANGERS = [
    *pairs("en", None, "car/carpet corn/corner show/shower numb/number see/seed sill/silly"),
    *pairs("en", None, "butt/butter cow/coward"),
    *pairs("en", None, "coffee/cafe ratio/rational stand/standard $100/100%"),
    *pairs("en", None, "rose/rise sun/solar king/queen shell/she'll game/gauge moon/mooo"),
    *pairs("en", None, "house/horse shriek/Shrek leg/Lego bread/pain cat/chat 3.14/314"),
    *pairs("en", None, "scooter/Vespa hat/sombrero party/fiesta fig/figure hand/handsome"),
    *pairs("en", None, "seven/007 hundred/107 ten/10190 well/welp cat/caterpillar"),
    *pairs("nb", None, "toalett/do Amerika/USA butikk/shopping potetgull/chips moped/Vespa"),
    *pairs("nb", None, "får/far tak/takk hatt/ha mus/muse hel/hellig fri/frist vis/hvis"),
    *pairs("nb", None, "brun/bronse tre/trening kone/kondom bok/boks mor/mord øl/ale"),
]


@pytest.mark.parametrize(
    ("language", "word", "clue", "reason"),
    SPELLINGS + INFLECTIONS + KIN + MISSPELLINGS + HOMOPHONES + TRANSLATIONS,
)
def test_a_clue_like_the_word_is_invalid(language, word, clue, reason):
    assert referee_for(language).rule_clue(word, clue) == Ruling(Verdict.INVALID, Reason(reason))


@pytest.mark.parametrize(
    ("language", "a", "b", "reason"), SPELLINGS + INFLECTIONS + KIN + MISSPELLINGS
)
def test_like_clues_cancel_each_other(language, a, b, reason):
    assert referee_for(language).same_clue(a, b) == reason


@pytest.mark.parametrize(("language", "a", "b", "reason"), HOMOPHONES + TRANSLATIONS)
def test_homophones_and_translations_are_different_clues(language, a, b, reason):
    assert referee_for(language).same_clue(a, b) is None


@pytest.mark.parametrize(
    ("language", "word", "guess", "reason"), SPELLINGS + INFLECTIONS + MISSPELLINGS + HOMOPHONES
)
def test_a_guess_may_be_inflected_misspelt_or_misheard(language, word, guess, reason):
    assert referee_for(language).rule_guess(word, guess) == reason


@pytest.mark.parametrize(("language", "word", "guess", "reason"), KIN + TRANSLATIONS + STRANGERS)
def test_a_relative_or_a_translation_is_a_wrong_guess(language, word, guess, reason):
    assert referee_for(language).rule_guess(word, guess) is None


@pytest.mark.parametrize(("language", "word", "clue", "reason"), STRANGERS)
def test_a_word_that_only_resembles_the_word_stands(language, word, clue, reason):
    assert referee_for(language).rule_clue(word, clue) == Ruling(Verdict.STANDS)


@pytest.mark.parametrize(
    ("language", "word", "clue", "reason"),
    [
        *pairs(
            "en",
            "compound",
            "sun/sunflower ear/earring boy/cowboys sunflower/sun shirt/T-shirt cat/cat9",
        ),
        *pairs("nb", "compound", "sol/solsikke hage/barnehage is/isbjørn taco/tacokvelden"),
        *pairs("en", "unknown", "sun/flimbrozzle sun/chairsoup"),
        *pairs("nb", "unknown", "sol/flimbrozzle"),
    ],
)
def test_compounds_and_inventions_are_doubts(language, word, clue, reason):
    assert referee_for(language).rule_clue(word, clue) == Ruling(Verdict.DOUBT, Reason(reason))


UNSURE = [
    *pairs("en", "compound", "tire/tired bear/born wind/wound referee/reference pole/Poland"),
    *pairs("nb", "compound", "flue/fly veske/bag drosje/taxi"),
    *pairs("en", "unknown", "tiger/Tigger monkey/Monkees leopard/Leppard"),
]


@pytest.mark.parametrize(("language", "word", "clue", "reason"), UNSURE)
def test_a_likeness_that_may_be_chance_is_a_doubt_and_no_duplicate(language, word, clue, reason):
    referee = referee_for(language)
    assert referee.rule_clue(word, clue) == Ruling(Verdict.DOUBT, Reason(reason))
    assert referee.same_clue(word, clue) is None


def test_a_guess_that_may_be_a_name_is_taken_as_a_misspelling():
    assert referee_for("en").rule_guess("tiger", "tigger") == Reason.MISSPELLING


@pytest.mark.parametrize(
    ("word", "clue"), [("monkey", "donkeyy"), ("dragon", "wagonn"), ("butter", "buttonn")]
)
def test_a_slip_of_another_word_is_not_the_word_misspelt(word, clue):
    assert referee_for("en").rule_clue(word, clue) == Ruling(Verdict.DOUBT, Reason.UNKNOWN)


def test_two_words_with_one_short_form_are_different_clues():
    assert referee_for("en").same_clue("saint", "street") is None


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize(
    "clue", ["007", "$", "🐘", "R2-D2", "C++", "SMS", "XQZV", "grrrr", "Hogwarts"]
)
def test_numbers_symbols_acronyms_noises_and_names_are_legal(language, clue):
    assert referee_for(language).rule_clue("piano", clue) == Ruling(Verdict.STANDS)


def test_norwegians_may_coin_compounds():
    assert referee_for("nb").knows("pingvinpizza")


def test_a_round_gets_one_ruling_a_clue():
    clues = ["Café", " cafe ", "milk", "cafe", "Coffee", "coffee", "zorblaxt", "zorblaxt"]
    assert referee_for("en").rule_clues("coffee", clues) == [
        Ruling(Verdict.DUPLICATE, Reason.SPELLING, " cafe "),
        Ruling(Verdict.DUPLICATE, Reason.IDENTICAL, "cafe"),
        Ruling(Verdict.STANDS),
        Ruling(Verdict.DUPLICATE, Reason.IDENTICAL, " cafe "),
        Ruling(Verdict.INVALID, Reason.IDENTICAL),
        Ruling(Verdict.INVALID, Reason.IDENTICAL),
        Ruling(Verdict.DUPLICATE, Reason.IDENTICAL, "zorblaxt"),
        Ruling(Verdict.DUPLICATE, Reason.IDENTICAL, "zorblaxt"),
    ]


def test_two_unknown_clues_are_not_each_others_misspelling():
    assert referee_for("en").same_clue("zorblaxt", "zorblaxd") is None


def test_a_decks_own_word_is_taken_as_rightly_spelt():
    assert referee_for("en").rule_guess("Zorblaxt", "zorblaxd") == Reason.MISSPELLING


@pytest.mark.parametrize(
    ("language", "word", "clue", "ruling"),
    [
        ("nl", "hond", "Honden", Ruling(Verdict.INVALID, Reason.INFLECTION)),
        ("nl", "hond", "hand", Ruling(Verdict.STANDS)),
        ("nl", "vlinder", "vlnider", Ruling(Verdict.DOUBT, Reason.UNKNOWN)),
        ("nl", "water", "waterval", Ruling(Verdict.DOUBT, Reason.COMPOUND)),
        ("cs", "žirafa", "zirafa", Ruling(Verdict.INVALID, Reason.SPELLING)),
        ("el", "ΠΌΛΗ", "πόλεις", Ruling(Verdict.INVALID, Reason.INFLECTION)),
    ],
)
def test_a_language_without_tables_goes_by_lemmas(language, word, clue, ruling):
    assert referee_for(language).rule_clue(word, clue) == ruling


def test_there_too_a_guess_may_be_mistyped():
    assert referee_for("nl").rule_guess("vlinder", "vlnider") == Reason.MISSPELLING
    assert referee_for("nl").rule_guess("water", "later") is None


def test_a_dictionary_for_non_commercial_use_is_not_consulted():
    assert referee_for("la").same_clue("rosa", "rosarum") is None


def test_a_language_without_lemmas_goes_by_letters():
    assert referee_for("zz").rule_clues("cat", ["'CAT'", "cats"]) == [
        Ruling(Verdict.INVALID, Reason.IDENTICAL),
        Ruling(Verdict.STANDS),
    ]


TEXT = st.text(max_size=40) | st.text("abehstdåéёе'-. \t1", max_size=6)


@pytest.mark.parametrize("language", ["en", "nb", "de", "ru", "nl"])
@settings(derandomize=True, deadline=None, max_examples=200)
@given(a=TEXT, b=TEXT)
def test_any_text_gets_a_ruling_and_duplicates_fall_together(language, a, b):
    referee = referee_for(language)
    first, second, itself = referee.rule_clues(a, [b, b, a])
    assert first.cancels
    assert second.cancels
    assert itself == Ruling(Verdict.INVALID, Reason.IDENTICAL)
    assert referee.same_clue(a, b) == referee.same_clue(b, a)


@pytest.mark.parametrize(
    ("language", "clue"),
    [("pl", "sliwki"), ("pl", "plomien"), ("sv", "regnbage"), ("da", "indkob"), ("pt", "cacador")],
)
def test_a_word_without_its_accents_is_no_invention(language, clue):
    assert referee_for(language).knows(clue)
    assert not referee_for(language).knows(clue + "qx")


@pytest.mark.parametrize(
    ("language", "word", "typed"),
    [
        *(("pl", "śliwka", "sliwki"), ("sv", "regnbåge", "regnbagar")),
        *(("pt", "caçador", "cacadores"), ("ru", "азбука", "azbuka"), ("ru", "щука", "shchuki")),
        *(("ru", "ёж", "yozh"), ("uk", "лебідь", "lebid"), ("uk", "м'яч", "myach")),
    ],
)
def test_a_form_of_the_word_is_one_as_it_is_hastily_typed(language, word, typed):
    referee = referee_for(language)
    assert referee.rule_clue(word, typed).cancels
    assert referee.same_clue(typed, word)
    assert referee.rule_guess(word, typed)


def test_another_word_in_latin_letters_is_a_good_clue():
    assert referee_for("ru").rule_clue("кот", "kit") == Ruling(Verdict.STANDS)


def test_the_russian_spelling_of_a_ukrainian_word_is_doubted():
    assert referee_for("uk").rule_clue("лебідь", "лебедь").verdict is Verdict.DOUBT
