import random

import pytest

from benchmarks.computers import deck_words
from config.decks import DeckLibrary
from service.referee import Verdict, referee_for
from workers.mind import mind_for

DECKS = ["en", "nb", "en-kids", "nb-kids", "en-famous", "nb-famous", "en-hard", "nb-hard"]


def sample(deck, size=120):
    return random.Random(0).sample(sorted(DeckLibrary(None).words(deck)), size)


def written_at_table(language, word, writers, count, seed):
    return [
        clue
        for place in range(writers)
        for clue in mind_for(language).clues(
            word, count, random.Random(f"{seed} {place}"), place=place, among=writers
        )
    ]


def every_clue(language, word, level):
    draws = (mind_for(language).clues(word, 2, random.Random(n), level=level) for n in range(20))
    return {clue for clues in draws for clue in clues}


@pytest.mark.parametrize("deck", DECKS)
def test_nearly_every_word_of_a_shipped_deck_gets_a_clue(deck):
    mind, words = mind_for(deck[:2]), DeckLibrary(None).words(deck)
    unknown = [word for word in words if not mind.knows(word)]
    assert len(unknown) < 0.01 * len(words), unknown


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize(("writers", "count"), [(2, 2), (3, 1), (6, 1)])
def test_computers_write_legal_clues_that_seldom_cancel(language, writers, count):
    verdicts = []
    for word in sample(language):
        clues = written_at_table(language, word, writers, count, seed=word)
        assert len(clues) == writers * count
        verdicts += [ruling.verdict for ruling in referee_for(language).rule_clues(word, clues)]
    assert Verdict.INVALID not in verdicts
    assert verdicts.count(Verdict.DUPLICATE) < 0.03 * len(verdicts)


def test_computers_with_the_same_luck_still_write_different_clues():
    mind = mind_for("en")
    clues = [mind.clues("bee", 1, random.Random(1), place=place, among=4) for place in range(4)]
    assert len({clue for [clue] in clues}) == 4


def test_clues_vary_from_game_to_game_and_repeat_with_the_seed():
    games = [tuple(written_at_table("en", "volcano", 3, 1, seed)) for seed in range(20)]
    assert len(set(games)) >= 8
    assert tuple(written_at_table("en", "volcano", 3, 1, seed=7)) == games[7]


@pytest.mark.parametrize(
    ("language", "word", "expected"),
    [
        ("en", "bee", "honey"),
        ("en", "BEES", "honey"),
        ("en", "mortgage", "loan"),
        ("en", "Berlin", "Germany"),
        ("nb", "Blåbær", "skog"),
        ("nb", "sjiraffen", "hals"),
        ("nb", "lasagne", "pasta"),
    ],
)
def test_clues_are_what_a_person_would_think_of_also_beyond_the_decks(language, word, expected):
    assert expected in every_clue(language, word, "easy")


@pytest.mark.parametrize("word", ["flurbnax", "", "🦔", "x" * 500, "two words", "\ud800"])
def test_an_unknown_word_gets_no_clue(word):
    assert mind_for("en").clues(word, 2, random.Random(0)) == []
    assert not mind_for("en").knows(word)


@pytest.mark.parametrize(("place", "among"), [(2, 2), (-1, 3), (0, 0)])
def test_a_place_outside_the_table_is_refused(place, among):
    with pytest.raises(ValueError, match="place must be"):
        mind_for("en").clues("bee", 1, random.Random(0), place=place, among=among)


@pytest.mark.parametrize("language", ["en", "nb", "de"])
def test_the_higher_the_level_the_less_a_single_clue_gives_away(language):
    mind, words = mind_for(language), random.Random(0).sample(deck_words(language), 150)

    def given_away(level):
        clues = (mind.clues(word, 1, random.Random(word), level=level) for word in words)
        return sum(mind.guess(c, must=True) == word for word, c in zip(words, clues, strict=True))

    assert given_away("easy") > given_away("normal") >= given_away("sly")
    assert given_away("easy") > 2 * given_away("sly")


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, normal, sly"):
        mind_for("en").clues("bee", 1, random.Random(0), level="hard")
