"""Statistics as they are stored. Each part has a fixed size or a stated bound.

The latest game is kept beside the totals, and folded in when the next one ends.

Every player carries a copy, so they are stored as arrays. New fields go last.
"""

from msgspec import Struct, field


class Scores(Struct, array_like=True):
    games: int = 0
    best: tuple[int, int] | None = None
    """Score and cards."""
    recent: list[tuple[int, int]] = []
    streak: int = 0
    best_streak: int = 0


class Part(Struct, array_like=True):
    """One person's part in some games."""

    name: str = ""
    guesses: int = 0
    right: int = 0
    clues: int = 0
    survived: int = 0
    alike: dict[str, int] = {}
    """How often each other player wrote the same clue."""


class GameSummary(Struct, array_like=True):
    id: str
    with_computers: bool
    score: int
    cards: int
    guessed: str
    """A character a round: 1 if it was guessed right, else 0."""
    players: dict[str, Part]


class Stats(Struct, array_like=True):
    people_only: Scores = field(default_factory=Scores)
    with_computers: Scores = field(default_factory=Scores)
    players: dict[str, Part] = {}
    latest: GameSummary | None = None
