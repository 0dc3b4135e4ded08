"""The chaos run's checker, shown a real game's transcript with one thing wrong in it."""

import asyncio
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from benchmarks.chaos.checker import check
from benchmarks.chaos.transcript import GROUP, Line
from benchmarks.players import DECK, Crowd
from tests.processes.watching import checked_cluster, played_faultlessly


@pytest.fixture(scope="module")
def game(tmp_path_factory, specs):
    async def play():
        async with checked_cluster(tmp_path_factory.mktemp("checker"), specs) as cluster:
            crowd = Crowd(cluster.telegram, cluster.twilio)
            table = crowd.table("telegram", "sms", "call", "telegram", "sms", "telegram")
            await played_faultlessly(table.play())
            return table.transcript

    return asyncio.run(play())


def faults(game, lines):
    return {fault.kind for fault in check(replace(game, lines=lines)).faults}


def rewritten(game, old, new, *, only_for=None):
    return [
        replace(line, text=re.sub(old, new, line.text))
        if line.is_received and only_for in (None, line.who)
        else line
        for line in game.lines
    ]


def with_message(game, before, who, text):
    lines = list(game.lines)
    lines.insert(lines.index(before), Line(before.at - 1e-6, who, "message", text))
    return lines


def moves(game, kind, who=None):
    return [line for line in game.lines if line.kind == kind and who in (None, line.who)]


def own_clue(game, who):
    """One that nobody else thought of, in a round that came to a guess."""
    return next(move.text for move in moves(game, "clue", who) if not move.text.endswith("90"))


@pytest.mark.parametrize("who", ["Ana", "Ben", "Cleo"], ids=["Telegram", "SMS", "call"])
def test_a_clue_that_is_missing_from_the_reveal(game, who):
    assert faults(game, rewritten(game, f"{who}: {own_clue(game, who)}", "")) == {"lost clue"}


def test_a_clue_that_the_guesser_was_not_shown(game):
    clue = own_clue(game, "Ben")
    sent_at = next(move.at for move in moves(game, "clue") if move.text == clue)
    guess = next(ln for ln in game.lines if ln.kind in ("guess", "pass") and ln.at > sent_at)
    assert faults(game, rewritten(game, clue, "", only_for=guess.who)) == {"lost clue"}


@pytest.mark.parametrize("who", [GROUP, "Ben", "Cleo"])
@pytest.mark.parametrize(
    "old", [r"(?<=Score: )\d+(?= of)", r"(?<=Score: )1(?=[ ,])", r"1[12](?= .*left)"]
)
def test_a_wrong_score(game, who, old):
    assert faults(game, rewritten(game, old, "14", only_for=who)) == {"wrong score"}


def test_a_wrong_guess_that_was_scored_as_right(game):
    right = next(move for move in moves(game, "guess") if move.text in DECK)
    lines = [replace(line, text="teapot") if line is right else line for line in game.lines]
    assert faults(game, lines) == {"wrong score"}


@pytest.mark.parametrize("to_group", [False, True])
def test_the_word_told_before_the_guess(game, to_group):
    guess = next(move for move in moves(game, "guess") if move.text in DECK)
    who = GROUP if to_group else guess.who
    assert faults(game, with_message(game, guess, who, f"Psst, {guess.text.upper()}")) == {"leak"}


def test_a_cancelled_clue_shown_to_the_guesser(game):
    clues = [move.text for move in moves(game, "clue")]
    fallen = next(move for move in moves(game, "clue") if clues.count(move.text) > 1)
    guess = next(ln for ln in game.lines if ln.kind in ("guess", "pass") and ln.at > fallen.at)
    assert faults(game, with_message(game, guess, guess.who, fallen.text)) == {"leak"}


def test_an_unfinished_game(game):
    assert faults(game, game.lines[: len(game.lines) // 2]) == {"unfinished game"}
    assert faults(game, []) == {"unfinished game"}


def test_a_reveal_that_one_player_never_got(game):
    lost = next(line for line in game.lines if line.who == "Eli" and "Score" in line.text)
    assert faults(game, [line for line in game.lines if line is not lost]) == {"lost message"}


def test_a_repeated_message_is_counted_and_is_no_fault(game):
    reveal = next(line for line in game.lines if line.who == GROUP and "Score" in line.text)
    verdict = check(replace(game, lines=with_message(game, reveal, GROUP, reveal.text)))
    assert (check(game).repeats, verdict.repeats, verdict.faults) == (0, 1, [])


def test_missed_turns_are_counted(game):
    pick, clue = moves(game, "pick")[2], own_clue(game, "Ben")
    lines = rewritten(game, f"Ben: {clue}", "")
    unplayed = [line for line in lines if line is not pick and line.text != clue]
    assert check(replace(game, lines=unplayed)).missed_turns == 2


def test_the_checker_imports_nothing_of_the_product():
    script = "import sys, benchmarks.chaos.checker; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "benchmarks.chaos.checker" in modules
    assert [each for each in modules if each.startswith(("service", "workers", "config"))] == []
