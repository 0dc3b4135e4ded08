"""How likely each possible answer is, given some clues."""

from collections.abc import Callable, Mapping, Sequence, Sized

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

_SYNONYM = 4.0  # log odds; about those of a clue with a fair likeness and no link
_SHORTEST_PART = 3
_ROWS_AT_ONCE = 1024  # widened to floats a block at a time, which stays in the processor's cache


def understood(tables: Tables, clue: str) -> list[int]:
    """The known words in a clue: itself, or else the two halves of a compound."""
    return parts(tables.row, clue) if (row := tables.row(clue)) is None else [row]


def parts(find: Callable[[str], int | None], compound: str) -> list[int]:
    """What `find` finds of the words that a compound is made of."""
    if "-" in compound or "'" in compound:
        pieces = (p for p in compound.replace("'", "-").split("-") if len(p) >= _SHORTEST_PART)
        return [row for piece in pieces if (row := find(piece)) is not None]
    cuts = range(_SHORTEST_PART, len(compound) - _SHORTEST_PART + 1)
    for cut in sorted(cuts, key=lambda cut: abs(2 * cut - len(compound))):
        if (last := find(compound[cut:])) is None:
            continue
        # Norwegian and its kin may put an s or an e between the halves.
        for start in (compound[:cut], compound[:cut].removesuffix("s").removesuffix("e")):
            if len(start) >= _SHORTEST_PART and (first := find(start)) is not None:
                return [first, last]
    return []


def likeness(tables: Tables, rows: Sequence[int]) -> NDArray[np.float32]:
    """The cosine between each clue and each answer."""
    clues = tables.clue_vectors[list(rows)].astype(np.float32) * np.float32(VECTOR_STEP**2)
    answers = tables.answer_vectors
    blocks = (answers[at : at + _ROWS_AT_ONCE] for at in range(0, len(answers), _ROWS_AT_ONCE))
    return np.hstack([clues @ block.astype(np.float32).T for block in blocks])


def evidence_of(cosines: NDArray[np.float32]) -> NDArray[np.float32]:
    """Likeness as log odds."""
    evidence = LIKENESS_WEIGHT * np.minimum(cosines, LIKENESS_KNEE)
    evidence += WEIGHT_PAST_KNEE * np.maximum(cosines - LIKENESS_KNEE, 0)
    return np.asarray(evidence, dtype=np.float32)


def shares(clues: Mapping[str, Sequence[int]]) -> tuple[list[int], NDArray[np.float32]]:
    """The rows of the words understood in the clues, and how much each one counts."""
    return [row for rows in clues.values() for row in rows], _counts_for(list(clues.values()))


def _counts_for(clues: Sequence[Sized]) -> NDArray[np.float32]:
    of_clue = np.array([1 / len(clue) for clue in clues for _ in range(len(clue))], np.float32)
    return of_clue / np.float32(len(clues) ** OVERLAP)


def _evidence(tables: Tables, rows: Sequence[int]) -> NDArray[np.float32]:
    """The log odds that each word, as a clue, adds to each answer."""
    evidence = evidence_of(likeness(tables, rows))
    for of_clue, row in zip(evidence, rows, strict=True):
        links = slice(tables.link_starts[row], tables.link_starts[row + 1])
        of_clue[tables.link_answers[links]] += tables.link_strengths[links]
    return evidence


def _odds(log_odds: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(np.exp(log_odds - log_odds.max()), dtype=np.float32)


def chances(tables: Tables, clues: Mapping[str, Sequence[int]]) -> NDArray[np.float32]:
    """Each answer's probability. Each clue comes with the rows of the words understood in it."""
    rows, counts_for = shares(clues)
    odds = _odds(counts_for @ _evidence(tables, rows) + tables.priors)
    for clue, its_rows in clues.items():
        # A legal clue never spells the word, but 007 may well stand for "spy".
        if clue.replace("-", "").replace("'", "").isalpha():
            odds[[row for row in its_rows if row < len(odds)]] = 0
    return np.asarray(odds / odds.sum(), dtype=np.float32)


def chances_by_meanings(
    tables: Tables, clues: Sequence[Sequence[Mapping[int, float]]]
) -> NDArray[np.float32]:
    """The same for translated clues, where a word may mean any of some rows, each with a chance."""
    words = [meanings for clue in clues for meanings in clue]
    rows = sorted({row for meanings in words for row in meanings})
    evidence = _evidence(tables, rows)
    for of_clue, row in zip(evidence, rows, strict=True):
        # The answer may be another word for the same thing, but seldom is.
        of_clue[row : row + 1] = _SYNONYM
    means = np.array([[meanings.get(row, 0) for row in rows] for meanings in words], np.float32)
    odds = _odds(_counts_for(clues) @ np.log(means @ np.exp(evidence)) + tables.priors)
    return np.asarray(odds / odds.sum(), dtype=np.float32)


def likeliest(chance: NDArray[np.float32], count: int) -> list[tuple[int, float]]:
    """The rows with the best chances, in order."""
    rows = (-chance).argpartition(count)[:count].tolist()
    return sorted(((row, float(chance[row])) for row in rows), key=lambda pair: -pair[1])
