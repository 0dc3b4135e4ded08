"""Playing a language through the English tables: think in English, and translate both ways."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from workers.mind import guessing
from workers.mind.glossary import NO_WORD, Glossary, Shares
from workers.mind.knowledge import ANSWERS_CONSIDERED, Knowledge, clues_for
from workers.mind.levels import Candidate
from workers.mind.tables import VECTOR_STEP, Tables

_CONTEXT_WEIGHT = 6.0  # log odds per unit of cosine, in choosing among a clue's translations
_AMBIGUOUS_WORTH = 0.03  # "bolt" for lightning may come out as the bolt of a door
_UNCHECKED_WORTH = 0.1  # a dictionary often gives a rare word, or one for another sense
_ROWS_CONSIDERED = 40  # several may come to one word, and some to none
_HINT_WEIGHT = 1.0  # log odds for each clue, after the first, that is in a deck word's list
_MISS_WEIGHT = 3.0  # taken back for each that is not
_LEAST_CHANCE = 0.1  # of a word whose list fits: English knows nothing of local associations
_SHORTEST_STEM = 4
_LONGEST_ENDING = 3


class TranslatedKnowledge(Knowledge):
    def __init__(self, tables: Tables, glossary: Glossary) -> None:
        super().__init__(tables)
        self._glossary = glossary

    def candidates(self, word: str) -> list[Candidate]:
        if (number := self._glossary.number(word)) is None:
            return []
        return self._glossary.written_clues(number) or self._translated_clues(number)

    def _translated_clues(self, number: int) -> list[Candidate]:
        glossary = self._glossary
        meanings, context = glossary.meanings(number), self._vector(number)
        found: dict[int, Candidate] = {}
        for row, share in meanings.items():
            for clue_row, weight, tells in clues_for(self._tables, row):
                # The word's other meanings would only be translated back to itself.
                if (clue := self._rendering(clue_row, context)) is None or clue_row in meanings:
                    continue
                # It is worth less if the word seldom means this, or the clue may not.
                worth = weight * share**2
                if clue != glossary.checked_words[clue_row]:
                    worth *= _UNCHECKED_WORTH * glossary.meanings(clue)[clue_row]
                worth *= _AMBIGUOUS_WORTH if glossary.ambiguous[clue_row] else 1
                if clue not in found or found[clue].weight < worth:
                    found[clue] = Candidate(glossary.word(clue), worth, tells)
        return list(found.values())

    def answers(self, clues: Sequence[str]) -> list[tuple[str, float]]:
        glossary, clues = self._glossary, list(dict.fromkeys(clues))
        hinted = Counter(number for clue in clues for number in glossary.hinted_at(clue))
        odds = self._chances_through_english(clues, hinted)
        unexplained = 1 - sum(odds.values())
        for number, times in hinted.items():
            # One clue in a list says little, and must not outweigh a word from outside the deck.
            if (evidence := _HINT_WEIGHT * (times - 1) - _MISS_WEIGHT * (len(clues) - times)) > 0:
                odds[number] = (odds[number] + _LEAST_CHANCE) * math.exp(evidence)
        total = unexplained + sum(odds.values())
        likeliest = sorted(odds, key=lambda number: -odds[number])[:ANSWERS_CONSIDERED]
        return [(glossary.word(number), odds[number] / total) for number in likeliest]

    def _chances_through_english(self, clues: Sequence[str], wanted: Iterable[int]) -> Shares:
        """Those of the likeliest words, and of the wanted ones however unlikely."""
        glossary = self._glossary
        chances: Shares = defaultdict(float)
        if known := [parts for clue in clues if (parts := self.understood(clue))]:
            in_english = guessing.chances_by_meanings(self._tables, known)
            rows = {row for row, _ in guessing.likeliest(in_english, _ROWS_CONSIDERED)}
            rows.update(next(iter(glossary.meanings(number))) for number in wanted)
            for row in sorted(row for row in rows if row < len(in_english)):
                for number, share in glossary.renderings(row).items():
                    chances[number] += float(in_english[row]) * share
        return chances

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
        """Our own word for it, or else the one whose other meanings suit the context."""
        if (checked := int(self._glossary.checked_words[row])) != NO_WORD:
            return checked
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
