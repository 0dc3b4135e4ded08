"""How plainly computers hint at the word."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Level = Literal["easy", "normal", "sly"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "sly")

# A clue is avoided if it would give the word away on its own more often than this.
_MOST_TELLING: dict[Level, float] = {"easy": 1.0, "normal": 0.08, "sly": 0.012}
_RELUCTANCE = 2  # a clue that tells twice too much is given a quarter as gladly


class Candidate(NamedTuple):
    clue: str
    weight: float  # how gladly it is given
    tells: float  # the chance of guessing the word from this clue alone


def ranked(candidates: Iterable[Candidate], level: Level) -> list[tuple[str, float]]:
    """The clues with their weights at a level, best first."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    weighed = (
        (clue, weight / max(1, tells / _MOST_TELLING[level]) ** _RELUCTANCE)
        for clue, weight, tells in candidates
    )
    return sorted(weighed, key=lambda pair: -pair[1])
