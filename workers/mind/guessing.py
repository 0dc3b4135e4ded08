"""How likely each possible answer is, given some clues."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from workers.mind.tables import VECTOR_STEP, Tables

# Log odds per unit of cosine. Beyond the knee likeness counts for less, so that a word which suits
# every clue beats a synonym of one of them. scripts/mind_tables/fit.py gives the two weights.
LIKENESS_WEIGHT = 19.5
LIKENESS_KNEE = 0.3
WEIGHT_PAST_KNEE = 1.61
# Clues overlap in what they say, so n of them are worth n ** (1 - OVERLAP) independent ones.
OVERLAP = 0.3

_SHORTEST_PART = 3
_ROWS_AT_ONCE = 1024  # widened to floats a block at a time, which stays in the processor's cache


def understood(tables: Tables, clue: str) -> list[int]:
    """The known words in a clue: itself, or else the two halves of a compound."""
    if (row := tables.row(clue)) is not None:
        return [row]
    if "-" in clue or "'" in clue:
        parts = (part for part in clue.replace("'", "-").split("-") if len(part) >= _SHORTEST_PART)
        return [row for part in parts if (row := tables.row(part)) is not None]
    cuts = range(_SHORTEST_PART, len(clue) - _SHORTEST_PART + 1)
    for cut in sorted(cuts, key=lambda cut: abs(2 * cut - len(clue))):
        if (last := tables.row(clue[cut:])) is None:
            continue
        # Norwegian may put an s or an e between the halves.
        for start in (clue[:cut], clue[:cut].removesuffix("s").removesuffix("e")):
            if len(start) >= _SHORTEST_PART and (first := tables.row(start)) is not None:
                return [first, last]
    return []


def likeness(tables: Tables, rows: Sequence[int]) -> NDArray[np.float32]:
    """The cosine between each clue and each answer."""
    clues = tables.clue_vectors[list(rows)].astype(np.float32) * np.float32(VECTOR_STEP**2)
    answers = tables.answer_vectors
    blocks = (answers[at : at + _ROWS_AT_ONCE] for at in range(0, len(answers), _ROWS_AT_ONCE))
    return np.hstack([clues @ block.astype(np.float32).T for block in blocks])


def shares(clues: Mapping[str, Sequence[int]]) -> tuple[list[int], NDArray[np.float32]]:
    """The rows of the words understood in the clues, and how much each one counts."""
    rows = [row for parts in clues.values() for row in parts]
    of_clue = np.array([1 / len(parts) for parts in clues.values() for _ in parts], np.float32)
    return rows, of_clue / np.float32(len(clues) ** OVERLAP)


def chances(tables: Tables, clues: Mapping[str, Sequence[int]]) -> NDArray[np.float32]:
    """Each answer's probability. Each clue comes with the rows of the words understood in it."""
    rows, counts_for = shares(clues)
    cosines = likeness(tables, rows)
    evidence = LIKENESS_WEIGHT * np.minimum(cosines, LIKENESS_KNEE)
    evidence += WEIGHT_PAST_KNEE * np.maximum(cosines - LIKENESS_KNEE, 0)
    for of_clue, row in zip(evidence, rows, strict=True):
        links = slice(tables.link_starts[row], tables.link_starts[row + 1])
        of_clue[tables.link_answers[links]] += tables.link_strengths[links]
    log_odds = counts_for @ evidence + tables.priors
    odds = np.exp(log_odds - log_odds.max())
    for clue, parts in clues.items():
        # A legal clue never spells the word, but 007 may well stand for "spy".
        if clue.replace("-", "").replace("'", "").isalpha():
            odds[[row for row in parts if row < len(odds)]] = 0
    return np.asarray(odds / odds.sum(), dtype=np.float32)
