"""What a recap shows. All its wording comes from the caller, in the table's language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Outcome = Literal["right", "wrong", "passed", "cancelled"]


@dataclass(frozen=True, slots=True)
class RecapRound:
    word: str
    outcome: Outcome
    note: str  # Ben guessed “lemon”
    fallen: Sequence[str]  # the cancelled clues


@dataclass(frozen=True, slots=True)
class Recap:
    title: str
    score: int
    total: int
    score_line: str
    rating: str
    players: Sequence[str]
    rounds: Sequence[RecapRound]
    footer: str
