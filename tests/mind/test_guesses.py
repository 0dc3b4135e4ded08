import pytest

from scripts.mind_tables.sources import guessers_lists
from service.referee import referee_for
from workers.mind import mind_for
from workers.mind.mind import TABLES_DIR
from workers.mind.tables import Tables


@pytest.mark.parametrize(
    ("language", "clues", "word"),
    [
        ("en", ["honey", "sting", "buzz"], "bee"),
        ("en", ["ERUPTIONS", "Vesuvius", "“lava”"], "volcano"),
        ("en", ["Paris", "baguettes", "country"], "France"),
        ("en", ["house", "loan", "bank", "interest"], "mortgage"),
        ("en", ["honey", "flurbnax", "hive", "🐝"], "bee"),
        ("en", ["eight-legged", "cobweb"], "spider"),
        ("en", ["007", "undercover"], "spy"),
        ("en", ["H2O", "drink"], "water"),
        ("en", ["8", "tentacles"], "octopus"),
        ("nb", ["honning", "kube", "summer"], "bie"),
        ("nb", ["SNABELEN", "Afrika", "grå"], "elefant"),
        ("nb", ["lavastrøm", "utbruddet", "krater"], "vulkan"),
    ],
)
def test_good_clues_give_the_word(language, clues, word):
    assert mind_for(language).guess(clues) == word


@pytest.mark.parametrize(
    ("language", "clues"), [("en", ["thing", "big"]), ("nb", ["ting", "stor"])]
)
def test_vague_clues_get_a_pass_unless_it_must_guess(language, clues):
    assert mind_for(language).guess(clues) is None
    assert mind_for(language).guess(clues, must=True)


@pytest.mark.parametrize(("language", "number", "word"), [("en", "8", "eight"), ("nb", "7", "sju")])
def test_a_number_is_read_as_its_word(language, number, word):
    tables = Tables.load(TABLES_DIR / language)
    assert tables.word(tables.row(number)) == word


@pytest.mark.parametrize("clues", [[], [""], ["flurbnax"], ["-", "'"], ["x" * 10_000], ["\ud800"]])
def test_it_passes_when_it_understands_nothing(clues):
    assert mind_for("en").guess(clues, must=True) is None


@pytest.mark.parametrize(
    ("language", "clues"),
    [
        ("en", ["dogs", "puppies"]),
        ("en", ["baker", "baking", "bakery"]),
        ("en", ["swimming", "swimmer"]),
        ("nb", ["hunder", "valpen"]),
        ("nb", ["svømmer", "svømming"]),
    ],
)
def test_it_never_guesses_a_form_of_a_clue(language, clues):
    guess = mind_for(language).guess(clues, must=True)
    assert guess
    assert not any(referee_for(language).rule_clue(guess, clue).cancels for clue in clues)


@pytest.mark.parametrize(
    ("clues", "word"),
    [
        (["wet", "outside", "coat", "clouds"], "rain"),
        (["dirty", "dishes", "tap", "kitchen"], "sink"),
        (["traffic", "strawberry", "session"], "jam"),
        (["flavour", "mould", "mouse", "crackers"], "cheese"),
        (["eyes", "lenses", "frames", "reading"], "glasses"),
    ],
)
def test_loose_associations_and_halves_of_phrases_give_the_word(clues, word):
    assert mind_for("en").guess(clues) == word


@pytest.mark.parametrize(
    ("clues", "word"),
    [
        (["vampire", "transylvania", "count", "fangs"], "Dracula"),
        (["greece", "strength", "labors", "zeus"], "Hercules"),
    ],
)
def test_a_word_without_a_list_can_still_win(clues, word):
    assert not any(word.lower() in lists for lists in guessers_lists("en"))
    assert mind_for("en").guess(clues, must=True) == word


@pytest.mark.parametrize("clues", [["fruit", "sweet"], ["animal"], ["red", "blue"]])
def test_clues_that_suit_many_listed_words_equally_get_a_pass(clues):
    assert mind_for("en").guess(clues) is None
