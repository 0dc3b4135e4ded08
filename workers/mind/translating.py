"""Playing a language through the English tables: think in English, and translate both ways."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from workers.mind import guessing
from workers.mind.glossary import Glossary, Shares
from workers.mind.knowledge import ANSWERS_CONSIDERED, Knowledge, clues_for
from workers.mind.levels import Candidate
from workers.mind.tables import VECTOR_STEP, Tables

_CONTEXT_WEIGHT = 6.0  # log odds per unit of cosine, in choosing among a clue's translations
_AMBIGUOUS_WORTH = 0.03  # "bolt" for lightning may come out as the bolt of a door
_ROWS_CONSIDERED = 40  # several may come to one word, and some to none
_SHORTEST_STEM = 4
_LONGEST_ENDING = 3


class TranslatedKnowledge(Knowledge):
    def __init__(self, tables: Tables, glossary: Glossary) -> None:
        super().__init__(tables)
        self._glossary = glossary

    def candidates(self, word: str) -> list[Candidate]:
        glossary = self._glossary
        if (number := glossary.number(word)) is None:
            return []
        meanings, context = glossary.meanings(number), self._vector(number)
        found: dict[int, Candidate] = {}
        for row, share in meanings.items():
            for clue_row, weight, tells in clues_for(self._tables, row):
                # The word's other meanings would only be translated back to itself.
                if (clue := self._rendering(clue_row, context)) is None or clue_row in meanings:
                    continue
                # It is worth less if the word seldom means this, or the clue mostly something else.
                worth = weight * share**2 * glossary.meanings(clue)[clue_row]
                worth *= _AMBIGUOUS_WORTH if glossary.ambiguous[clue_row] else 1
                if clue not in found or found[clue].weight < worth:
                    found[clue] = Candidate(glossary.word(clue), worth, tells)
        return list(found.values())

    def answers(self, clues: Sequence[str]) -> list[tuple[str, float]]:
        glossary = self._glossary
        known = [parts for clue in dict.fromkeys(clues) if (parts := self.understood(clue))]
        if not known:
            return []
        in_english = guessing.chances_by_meanings(self._tables, known)
        chances: dict[int, float] = defaultdict(float)
        for row, chance in guessing.likeliest(in_english, _ROWS_CONSIDERED):
            for number, share in glossary.renderings(row).items():
                chances[number] += chance * share
        likeliest = sorted(chances, key=lambda number: -chances[number])[:ANSWERS_CONSIDERED]
        return [(glossary.word(number), chances[number]) for number in likeliest]

    def understood(self, clue: str) -> list[Shares]:
        """The meanings of the clue or its halves; else of its stem; else of it read as English."""
        glossary = self._glossary
        stems = (clue[:-cut] for cut in range(1, _LONGEST_ENDING + 1))
        for text in (clue, *(stem for stem in stems if len(stem) >= _SHORTEST_STEM)):
            if (number := glossary.number(text)) is not None:
                return [glossary.meanings(number)]
            # Names, numbers and loan words are mostly spelled as in English.
            if text == clue and (row := self._tables.row(clue)) is not None:
                return [{row: 1.0}]
        return [glossary.meanings(number) for number in guessing.parts(glossary.number, clue)]

    def _rendering(self, row: int, context: NDArray[np.float32]) -> int | None:
        """Of the words for "bark", the one whose other meanings suit a dog or a tree."""
        renderings = self._glossary.renderings(row)
        if len(renderings) < 2:
            return next(iter(renderings), None)

        def suits(number: int) -> float:
            likeness = float(self._vector(number) @ context)
            return math.log(renderings[number]) + _CONTEXT_WEIGHT * likeness

        return max(renderings, key=suits)

    def _vector(self, number: int) -> NDArray[np.float32]:
        meanings = self._glossary.meanings(number)
        shares = np.array(list(meanings.values()), np.float32) * np.float32(VECTOR_STEP)
        return np.asarray(shares @ self._tables.clue_vectors[list(meanings)])
