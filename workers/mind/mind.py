"""A computer's two moves. It is handed the word or the clues, and never anything else."""

from __future__ import annotations

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from config.languages import ENGLISH
from config.words import MAX_WORD_LENGTH, fold
from service.referee import Referee, Verdict, referee_for
from workers.mind.levels import Level, ranked

if TYPE_CHECKING:
    from workers.mind.glossary import Glossary
    from workers.mind.tables import Tables

TABLES_DIR = Path(__file__).with_name("languages")

# Against a pass, a right guess gains a point and a wrong one loses a further card, which would
# have been won about seven times in ten. Guessing pays when chance > (1 - chance) * CARD_WORTH.
CARD_WORTH = 0.7
SURE_ENOUGH = CARD_WORTH / (1 + CARD_WORTH)


class Mind:
    def __init__(self, tables: Tables, referee: Referee, glossary: Glossary | None = None) -> None:
        """With a glossary, it plays the glossary's language through English tables."""
        from workers.mind.knowledge import Knowledge
        from workers.mind.translating import TranslatedKnowledge

        self._knowledge = TranslatedKnowledge(tables, glossary) if glossary else Knowledge(tables)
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
        candidates = ranked(self._knowledge.candidates(word), level)
        # The first to ring of exponential clocks is a weighted draw. Others' shares are a last
        # resort, since a clue that may cancel is better than none.
        drawn = sorted(
            (rank % among != place, rng.expovariate(weight), clue)
            for rank, (clue, weight) in enumerate(candidates)
        )
        chosen: list[str] = []
        for _, _, clue in drawn:
            legal = self._referee.rule_clue(word, clue).verdict is Verdict.STANDS
            if legal and not any(self._referee.same_clue(clue, other) for other in chosen):
                chosen.append(clue)
                if len(chosen) == count:
                    return chosen
        return []

    def guess(self, clues: Sequence[str], *, must: bool = False) -> str | None:
        """The likeliest word, or None to pass. With `must`, only if it understands no clue."""
        clues = [clue for clue in map(fold, clues) if len(clue) <= MAX_WORD_LENGTH]
        still_possible = 1.0
        for answer, chance in self._knowledge.answers(clues):
            # The clues were let through, so the word is none that would have cancelled them.
            if any(self._referee.rule_clue(answer, clue).cancels for clue in clues):
                still_possible -= chance
            else:
                return answer if must or chance >= SURE_ENOUGH * still_possible else None
        return None


def languages(folder: Path = TABLES_DIR) -> list[str]:
    """The languages that computers play."""
    return sorted(each.name for each in folder.iterdir() if each.is_dir())


@cache
def _tables(folder: Path) -> Tables:
    from workers.mind.tables import Tables

    return Tables.load(folder)


@cache
def mind_for(language: str, folder: Path = TABLES_DIR) -> Mind | None:
    """The mind that plays a language, or None if it has neither tables nor a glossary."""
    if language not in languages(folder):
        return None
    from workers.mind.glossary import Glossary

    own, referee = folder / language, referee_for(language)
    if Glossary.is_in(own):
        return Mind(_tables(folder / ENGLISH), referee, Glossary.load(own))
    return Mind(_tables(own), referee)
