"""The size of a run, and its results as a Markdown table."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Size:
    """The targets are set for the default."""

    flooded_tables: int = 500
    repeats: int = 5
    playing_tables: int = 500
    playing_seconds: float = 60
    idle_rounds: int = 40
    few_tables: int = 100
    many_tables: int = 10_000
    weighed_tables: int = 20
    games: int = 3400
    pages: int = 1000
    capacity_seconds: float = 30


SHORT = Size(60, 2, 50, 15, 8, 20, 500, 4, 200, 100, 10)


class Line(NamedTuple):
    what: str
    measured: str
    against: str = ""
    target: str = ""
    is_met: bool | None = None
    """None for a figure that has no target."""


def percentile(values: Sequence[float], percent: float) -> float:
    """By nearest rank, so always a value that was seen."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms"


def table(lines: Iterable[Line]) -> str:
    verdicts = {True: "met", False: "**missed**", None: ""}
    rows = [("", "Measured", "Against", "Target", ""), ("---",) * 5]
    rows += [(*line[:4], verdicts[line.is_met]) for line in lines]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
