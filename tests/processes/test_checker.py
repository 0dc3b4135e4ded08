"""The chaos run's checker, shown a real game's transcript with one thing wrong in it."""

import asyncio
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from benchmarks.chaos.checker import check
from benchmarks.chaos.incidents import FAILOVER, Incident
from benchmarks.chaos.pace import reveal_delays
from benchmarks.chaos.report import Report
from benchmarks.chaos.run import Run
from benchmarks.chaos.transcript import GROUP, STRANGERS, Line, Spell
from benchmarks.players import DECK, Crowd
from tests.processes.watching import checked_cluster, played_faultlessly

HOUR = 3600


@pytest.fixture(scope="module")
def game(tmp_path_factory, specs):
    async def play():
        async with checked_cluster(tmp_path_factory.mktemp("checker"), specs) as cluster:
            crowd = Crowd(cluster.telegram, cluster.twilio)
            table = crowd.table("telegram", "sms", "call", "telegram", "sms", "telegram")
            await played_faultlessly(table.play())
            return table.transcript

    return asyncio.run(play())


def faults(game, lines, **facts):
    return {fault.kind for fault in check(replace(game, lines=lines, **facts)).faults}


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


@pytest.mark.parametrize("listener", [None, GROUP, STRANGERS])
def test_the_word_told_before_the_guess(game, listener):
    guess = next(move for move in moves(game, "guess") if move.text in DECK)
    who = listener or guess.who
    assert faults(game, with_message(game, guess, who, f"Psst, {guess.text.upper()}")) == {"leak"}


def test_a_cancelled_clue_shown_to_the_guesser(game):
    clues = [move.text for move in moves(game, "clue")]
    fallen = next(move for move in moves(game, "clue") if clues.count(move.text) > 1)
    guess = next(ln for ln in game.lines if ln.kind in ("guess", "pass") and ln.at > fallen.at)
    assert faults(game, with_message(game, guess, guess.who, fallen.text)) == {"leak"}


def test_the_word_anywhere_in_what_a_page_was_sent(game):
    guess = moves(game, "guess")[0]
    for who, delay, found in ((guess.who, -1e-6, 1), (STRANGERS, -1e-6, 1), (guess.who, 1, 0)):
        sent = Line(guess.at + delay, who, "edit", f'{{"hidden":"{guess.about.upper()}"}}')
        assert list(faults(game, game.lines, traffic=[sent])) == ["leak"] * found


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


def halted(game, *news):
    """Two hours pass before a pick. Returns when they began, and the lines.

    Each piece of news is what the group was told, and after how many hours.
    """
    since = moves(game, "pick")[3].at
    lines = [replace(ln, at=ln.at + 2 * HOUR) if ln.at >= since else ln for ln in game.lines]
    lines += [Line(since + hours * HOUR, GROUP, "message", text) for text, hours in news]
    return since, sorted(lines, key=lambda line: line.at)


@pytest.mark.parametrize(
    ("news", "found"),
    [
        ([], {"standstill"}),
        ([("Waiting for Ana to pick a number.", 0.1)], {"standstill"}),
        ([("Ana paused the game.", 0.1)], set()),
        ([("I can’t reach Ben. The clock stands still until it is back.", 0.1)], set()),
        ([("Ana paused the game.", 1.5)], {"standstill"}),
        ([("Ana paused the game.", 0.1), ("The game goes on.", 0.2)], {"standstill"}),
    ],
    ids=["silence", "no reason", "pause", "outage", "told late", "resumed"],
)
def test_a_table_may_outstay_its_deadline_only_while_it_is_told_why(game, news, found):
    assert faults(game, halted(game, *news)[1], deadline=HOUR) == found


def test_a_blow_explains_a_standstill_while_it_lasts_and_a_cap_never_does(game):
    since, lines = halted(game)
    short, long = Spell(since, since + HOUR / 2), Spell(since, since + 2 * HOUR)
    assert faults(game, lines, deadline=3 * HOUR) == set()
    assert faults(game, lines, deadline=HOUR, downtime=[long]) == set()
    assert faults(game, lines, deadline=HOUR, downtime=[short, short]) == {"standstill"}
    assert faults(game, lines, deadline=HOUR, capped=[long]) == {"standstill"}


def test_a_table_that_never_moves_again_has_stood_still(game):
    lines = game.lines[: len(game.lines) // 2]
    found = faults(game, lines, deadline=HOUR, given_up=lines[-1].at + 2 * HOUR)
    assert found == {"unfinished game", "standstill"}


def test_a_cap_excuses_only_the_reveals_that_a_phone_missed_under_it(game):
    reveals = [line for line in game.lines if line.who == "Eli" and "Score" in line.text]
    cap = [Spell(reveals[2].at, reveals[2].at)]
    for lost, found in ((reveals[2], set()), (reveals[7], {"lost message"})):
        assert faults(game, [line for line in game.lines if line is not lost], capped=cap) == found
    lost = next(ln for ln in game.lines if ln.who == GROUP and "Score" in ln.text)
    lines = [line for line in game.lines if line is not lost]
    assert faults(game, lines, capped=[Spell(lost.at, lost.at)]) == {"lost message"}


def test_a_cap_excuses_a_phones_clue_only_in_its_own_rounds_and_if_the_table_is_told(game):
    clue = own_clue(game, "Ben")
    sent = next(move for move in moves(game, "clue") if move.text == clue)
    silent = replace(game, lines=rewritten(game, f"Ben: {clue}", ""))
    now, earlier = [Spell(sent.at - 1, sent.at)], [Spell(0, game.lines[0].at)]
    for name, cap, found in (
        ("Ben", now, set()),
        ("Eli", now, {"lost clue"}),
        ("Ben", earlier, {"lost clue"}),
    ):
        news = f"Texts don’t reach {name}: Twilio allows this bot no more today."
        assert faults(game, with_message(silent, sent, GROUP, news), capped=cap) == found


@pytest.mark.parametrize(("seconds_before", "held"), [(5, 1), (25, 0)])
def test_a_late_wait_is_missed_whether_or_not_a_send_went_unanswered(game, seconds_before, held):
    since, lines = halted(game)
    back = since + HOUR
    table = replace(game, lines=lines, unanswered=[back - seconds_before])
    report = Report(Run([table], [Incident(FAILOVER, back, back, back, back, [])]))
    assert len(list(report.slowness())) == 1
    assert list(report.lines())[-1].endswith(f"never answered: {held} of 1")


def test_a_groups_wait_for_a_reveal_is_measured_without_downtime(game):
    lines = [replace(ln, at=ln.at + 2 * HOUR) if ln.who == GROUP else ln for ln in game.lines]
    lines.sort(key=lambda line: line.at)
    down = Spell(game.lines[-1].at, game.lines[-1].at + HOUR)
    delays = list(reveal_delays(replace(game, lines=lines, downtime=[down])))
    assert delays == pytest.approx([HOUR] * check(game).rounds, abs=HOUR / 10)


def test_the_checker_imports_nothing_of_the_product():
    script = "import sys, benchmarks.chaos.checker; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "benchmarks.chaos.checker" in modules
    assert [each for each in modules if each.startswith(("service", "workers", "config"))] == []
