"""A computer's two moves. It is handed the word or the clues, and never anything else."""

from __future__ import annotations

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from config.words import MAX_WORD_LENGTH, fold
from service.referee import Referee, Verdict, referee_for

if TYPE_CHECKING:
    from workers.mind.tables import Tables

TABLES_DIR = Path(__file__).with_name("languages")

# Against a pass, a right guess gains a point and a wrong one loses a further card, which would
# have been won about seven times in ten. Guessing pays when chance > (1 - chance) * CARD_WORTH.
CARD_WORTH = 0.7
SURE_ENOUGH = CARD_WORTH / (1 + CARD_WORTH)

Level = Literal["easy", "normal", "sly"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "sly")

_HELD_BACK: dict[Level, int] = {"easy": 0, "normal": 1, "sly": 3}  # of a word's most telling clues
_ANSWERS_CONSIDERED = 12


class Mind:
    def __init__(self, tables: Tables, referee: Referee) -> None:
        self._tables = tables
        self._referee = referee

    def knows(self, word: str) -> bool:
        """Whether it can give a clue for the word."""
        return bool(self.clues(word, 1, random.Random(0)))

    def clues(
        self,
        word: str,
        count: int,
        rng: random.Random,
        *,
        place: int = 0,
        among: int = 1,
        level: Level = "normal",
    ) -> list[str]:
        """`count` different legal clues, or none for a word it does not know.

        The `among` computers at a table all rank the same candidates. Each draws from its own
        share, dealt out like cards by `place` (from 0), so they differ without conferring.
        """
        if not 0 <= place < among:
            raise ValueError(f"place must be from 0 to {among - 1} among {among}, not {place}")
        if level not in LEVELS:
            raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
        tables = self._tables
        if (row := tables.row(word)) is None:
            return []
        ranked = zip(tables.clue_rows[row].tolist(), tables.clue_weights[row].tolist(), strict=True)
        # The first to ring of exponential clocks is a weighted draw. Others' shares are a last
        # resort, since a clue that may cancel is better than none.
        drawn = sorted(
            (
                rank % among != place,
                rank < _HELD_BACK[level],
                rng.expovariate(weight),
                tables.word(clue_row),
            )
            for rank, (clue_row, weight) in enumerate(ranked)
            if weight
        )
        chosen: list[str] = []
        for *_, clue in drawn:
            legal = self._referee.rule_clue(word, clue).verdict is Verdict.STANDS
            if legal and not any(self._referee.same_clue(clue, other) for other in chosen):
                chosen.append(clue)
                if len(chosen) == count:
                    return chosen
        return []

    def guess(self, clues: Sequence[str], *, must: bool = False) -> str | None:
        """The likeliest word, or None to pass. With `must`, only if it understands no clue."""
        from workers.mind.guessing import chances, understood

        clues = [clue for clue in map(fold, clues) if len(clue) <= MAX_WORD_LENGTH]
        known = {clue: rows for clue in clues if (rows := understood(self._tables, clue))}
        if not known:
            return None
        chance = chances(self._tables, known)
        likeliest = (-chance).argpartition(_ANSWERS_CONSIDERED)[:_ANSWERS_CONSIDERED].tolist()
        still_possible = 1.0
        for row in sorted(likeliest, key=lambda row: -chance[row]):
            answer = self._tables.word(row)
            # The clues were let through, so the word is none that would have cancelled them.
            if any(self._referee.rule_clue(answer, clue).cancels for clue in clues):
                still_possible -= float(chance[row])
            else:
                return answer if must or chance[row] >= SURE_ENOUGH * still_possible else None
        return None


@cache
def mind_for(language: str) -> Mind | None:
    """The mind that plays a language, or None if there are no tables for it."""
    if language not in {folder.name for folder in TABLES_DIR.iterdir() if folder.is_dir()}:
        return None
    from workers.mind.tables import Tables

    return Mind(Tables.load(TABLES_DIR / language), referee_for(language))
