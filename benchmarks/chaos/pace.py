"""When a table moved, and when it stood still with nothing to explain it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from benchmarks.chaos.transcript import GROUP, Spell, Transcript

_STEP = re.compile(
    r"the word is (\w+)|(?:check the |^)clues for (\w+)|your clues:\W+(\w+)(?s:.*)your? .*guess"
    r"|(?:(?<=\w) got (?:it: )?|(?:word|it) was )(\w+)",
    re.M,
)
_HALT = re.compile(r"(paused the game|game is paused|clock stands still)|game goes on")


def steps(transcript: Transcript) -> list[float]:
    """When each word was first given, reviewed, put to the guesser and revealed."""
    firsts: dict[tuple[str, ...], float] = {}
    for line in transcript.lines:
        for step in _STEP.findall(line.text.lower()) if line.is_received else ():
            firsts.setdefault(step, line.at)
    return sorted(firsts.values())


def standstills(transcript: Transcript) -> Iterator[str]:
    """Each time between two steps that is over the deadline, less all that is explained."""
    begun = [line.at for line in transcript.lines if line.text == "/begin"][:1]
    marks = [*begun, *steps(transcript), *filter(None, [transcript.given_up])]
    for step, (start, end) in enumerate(pairwise(marks)):
        if end - start > transcript.deadline:
            excuses = [*transcript.downtime, *_announced(transcript, start, end)]
            if (seconds := _uncovered(Spell(start, end), excuses)) > transcript.deadline:
                yield f"{seconds:.0f} s unexplained after step {step}, from {start:.1f}"


def reveal_delays(transcript: Transcript) -> Iterator[float]:
    """How long after anyone else the group saw each reveal, not counting downtime."""
    firsts: dict[str, float] = {}
    seen = set()
    for line in transcript.lines:
        for *_, word in _STEP.findall(line.text.lower()) if line.is_received else ():
            first = firsts.setdefault(word, line.at)
            if word and line.who == GROUP and word not in seen:
                seen.add(word)
                yield _uncovered(Spell(first, line.at), transcript.downtime)


def _announced(transcript: Transcript, start: float, end: float) -> Iterator[Spell]:
    """From each message that says why the game has stopped, until one says that it goes on."""
    since = None
    for line in transcript.lines:
        for news in _HALT.finditer(line.text) if line.is_received and line.at < end else ():
            if news[1] and line.at >= start:
                since = since or line.at
            elif since:
                yield Spell(since, line.at)
                since = None
    if since:
        yield Spell(since, end)


def _uncovered(whole: Spell, spells: list[Spell]) -> float:
    seconds, at = 0.0, whole.began
    for began, ended in sorted(spells):
        seconds += max(0, min(began, whole.ended) - at)
        at = max(at, ended)
    return seconds + max(0, whole.ended - at)
