"""The rules alone, with no store and no channel."""

import pytest

from config.words import fold, tidy, visible
from service.game import commands as cmd
from service.game.dealing import draw
from service.game.moves import read_words
from service.game.refusal import Refusal
from service.game.rules import decide
from service.game.state import Bookmark, Game, Phase, Rules
from service.game.views import rating

DECK = [f"word{number}" for number in range(65)]


def run(game, *commands):
    for command in commands:
        game, _ = decide(game, command, 0, DECK)
    return game


def begun(seed=1, players="abcd", **rules):
    game = run(Game(seed, Rules(**rules), 0), *(cmd.Join(each, each) for each in players))
    return run(game, cmd.Begin(players[0]))


def play_round(game, outcome):
    guesser, givers = game.round.guesser, game.round.givers
    game = run(game, cmd.Pick(guesser, 1), *(cmd.GiveClues(each, each) for each in givers))
    verdict = ("duplicate", "identical") if outcome == "cancelled" else ("stands", "")
    game = run(game, cmd.RuleClues([verdict] * len(givers)))
    endings = {
        "right": lambda: [cmd.Guess(guesser, game.round.word)],
        "wrong": lambda: [cmd.Guess(guesser, "nonsense"), cmd.RuleGuess(right=False)],
        "pass": lambda: [cmd.Pass(guesser)],
        "cancelled": list,
    }
    return run(game, *endings[outcome]())


@pytest.mark.parametrize(
    ("outcomes", "won", "lost", "left"),
    [
        (["right"], 1, 0, 2),
        (["pass"], 0, 1, 2),
        (["cancelled"], 0, 1, 2),
        (["wrong"], 0, 2, 1),
        (["right", "wrong"], 1, 2, 0),
        (["right", "right", "wrong"], 1, 2, 0),
        (["pass", "pass", "wrong"], 0, 3, 0),
    ],
)
def test_each_outcome_costs_what_the_rules_say(outcomes, won, lost, left):
    game = begun(cards=3)
    for outcome in outcomes:
        game = play_round(game, outcome)
    assert (game.won, game.lost, game.cards_left) == (won, lost, left)
    assert game.phase is (Phase.PICKING if left else Phase.LAST_CALL)


def test_the_first_guesser_is_random_and_the_turn_then_goes_round_the_table():
    assert {begun(seed).round.guesser for seed in range(30)} == set("abcd")
    game, guessers = begun(), ""
    for outcome in ("right", "pass", "wrong", "cancelled", "right"):
        guessers += game.round.guesser
        game = play_round(game, outcome)
    assert guessers in "abcd" * 3


def test_the_same_seed_gives_the_same_game():
    assert play_round(begun(7), "right") == play_round(begun(7), "right")
    assert len({play_round(begun(seed), "right").played[0].word for seed in range(10)}) > 5


def test_deciding_leaves_the_game_it_was_given_untouched():
    game = begun()
    play_round(game, "right")
    assert game == begun()


def test_two_clues_each_is_decided_when_a_round_starts():
    game = run(begun(players="abc"), cmd.Join("d", "d"))
    assert game.round.clues_each == 2
    game = run(game, cmd.Pick(game.round.guesser, 1), cmd.Tick())
    game, _ = decide(game, cmd.Tick(), 1000, DECK)
    assert game.round.clues_each == 1


def test_the_word_itself_falls_whatever_a_referee_says():
    game = begun()
    game = run(game, cmd.Pick(game.round.guesser, 1))
    clues = [cmd.GiveClues(giver, game.round.word.upper()) for giver in game.round.givers]
    game = run(game, *clues, cmd.RuleClues([("stands", "")] * 3))
    assert game.played[0].outcome == "cancelled"


def test_ratings_fall_in_seven_bands():
    assert [rating(score, 13) for score in range(14)] == [7] * 4 + [6] * 3 + [5, 5, 4, 4, 3, 2, 1]
    assert [rating(score, 20) for score in (19, 20)] == [2, 1]


def test_a_deck_is_used_up_before_a_word_returns_even_if_it_is_edited():
    bookmark, drawn = Bookmark(3), []
    for _ in range(30):
        word, bookmark = draw(DECK, bookmark, ())
        drawn.append(word)
    edited = sorted(set(DECK) - {drawn[0]}, reverse=True)
    for _ in range(35):
        word, bookmark = draw(edited, bookmark, ())
        drawn.append(word)
    assert sorted(drawn) == sorted(DECK)
    assert draw(DECK, bookmark, DECK[1:])[0] == DECK[0]


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        (" T-shirt. ", "T-shirt"),
        ("“o’clock”", "o'clock"),
        ("'Tis!", "Tis"),
        ("U.F.O.", "U.F.O."),
        ("007", "007"),
        ("$", "$"),
        ("?", "?"),
        (",", ","),
        ("3,14", "3,14"),
        ("yellow,", "yellow"),
        ("ba\u200bna\u202ena", "banana"),
        ("🏳️‍🌈", "🏳️‍🌈"),
    ],
)
def test_what_counts_as_one_word(typed, word):
    assert read_words(typed, most=1) == [word]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "no-word"),
        ("\u200b", "no-word"),
        ("ice cream", "too-many-words"),
        ("ice\u00a0cream", "too-many-words"),
        ("ice,cream", "too-many-words"),
        ("x" * 41, "word-too-long"),
    ],
)
def test_what_is_refused(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_words(typed, most=1)


def test_case_quotes_and_unicode_form_never_matter():
    assert len({fold(each) for each in ("café", "CAFE\u0301.", " «Café» ", "ｃａｆé")}) == 1
    assert tidy("får") != tidy("far")


def test_a_pile_of_accents_is_cut_before_it_is_normalised():
    assert len(visible("a" + "\u0301\u0316" * 2000 + " b")) <= 33
