"""What speaks for an answer, kind by kind, and how much each kind weighs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from scripts.mind_tables.encoders import Vectors

# Log odds, as printed by fit.py.
LINK_WEIGHTS = {
    "on a list": 2.06,
    "high on the answer's list": 2.51,
    "high on the clue's list": 0.75,
    "defines a listed answer": 0.1,
    "defines another answer": 1.43,
    "near an unlisted answer": 1.4,
    "makes a phrase": 1.23,
}
TRAIT_WEIGHTS = {
    "everyday": 0.29,
    "listed": 0.14,
    "frequency": 0.14,
    "unusual frequency": -0.44,
    "noun": 0.42,
    "variant": -2.57,
}

# How far a word's expected clues are moved towards its own list, and towards the word itself.
OWN_LIST_PULL = 0.15
OWN_VECTOR_PULL = 0.3

_LIST_FADE = 0.25  # the fifth word of a list counts half as much as the first
_NEAREST = 14
_FAMILIAR_ZIPF = 3.0
_ITSELF = 7.0  # log odds; more than any link between two different words
_FAINTEST = 0.15  # log odds; weaker links are not worth their bytes


@dataclass(frozen=True)
class Evidence:
    """Everything has a row for each word as an answer. Links have a column for each as a clue."""

    vectors: Vectors  # where the clues for a word are expected to lie
    written: sparse.csr_array  # the written lists: 1 for a list's first word, then less
    defined: sparse.csr_array  # the clue is in the answer's definition, or the other way round
    phrases: sparse.csr_array  # "traffic" and "jam", or "sun" and "flower"
    nearest: sparse.csr_array  # they stand in for the list that an answer lacks
    measures: Mapping[str, NDArray[np.float64]]  # of the answer alone

    @property
    def listed(self) -> NDArray[np.bool_]:
        """The words with a list, and not just a few links carried over by translation."""
        return np.asarray(self.written.sum(axis=1) > 1)

    def links(self) -> dict[str, sparse.csr_array]:
        either_way = self.written.maximum(self.written.T)
        kinds = {
            # In full however far down it is, but less for a link that translation has thinned.
            "on a list": (either_way / _faded(20)).minimum(1),
            "high on the answer's list": self.written,
            "high on the clue's list": self.written.T,
            "defines a listed answer": self.defined * self.listed[:, None],
            "defines another answer": self.defined * ~self.listed[:, None],
            "near an unlisted answer": self.nearest * ~self.listed[:, None],
            "makes a phrase": self.phrases,
        }
        return {kind: sparse.csr_array(links) for kind, links in kinds.items()}

    def traits(self) -> dict[str, NDArray[np.float64]]:
        return {**self.measures, "listed": self.listed * 1.0}

    def strengths(self) -> sparse.csr_array:
        """All the links together, in log odds."""
        total = sum(LINK_WEIGHTS[kind] * links for kind, links in self.links().items())
        # For 007, which is read as "spy". A clue that spells the word rules it out instead.
        total += _ITSELF * sparse.eye_array(len(self.vectors))
        return sparse.csr_array(total * (total > _FAINTEST))

    def priors(self) -> NDArray[np.float64]:
        return np.sum([TRAIT_WEIGHTS[name] * trait for name, trait in self.traits().items()], 0)


def _faded(rank: int) -> float:
    return 1 / (1 + _LIST_FADE * rank)


def strongest(
    links: Iterable[tuple[str, str, float]], rows: Mapping[str, int], size: int
) -> sparse.csr_array:
    """A matrix of (answer, clue, strength), keeping the strongest of repeats. Any form will do."""
    cells: dict[tuple[int, int], float] = {}
    for answer, clue, strength in links:
        if answer in rows and clue in rows and rows[answer] != rows[clue]:
            cell = rows[answer], rows[clue]
            cells[cell] = max(strength, cells.get(cell, 0))
    where = tuple(np.array(list(cells), dtype=int).reshape(-1, 2).T)
    return sparse.csr_array((list(cells.values()), where), (size, size), dtype=np.float32)


def nearest_links(vectors: Vectors, zipf: NDArray[np.float64]) -> sparse.csr_array:
    """Links to each word from the familiar words most like it."""
    size, familiar = len(vectors), np.flatnonzero(zipf >= _FAMILIAR_ZIPF)
    blocks = []
    for block in np.array_split(np.arange(size), size // 500 + 1):
        cosines = np.where(familiar == block[:, None], -1, vectors[block] @ vectors[familiar].T)
        blocks.append(familiar[np.argpartition(-cosines, _NEAREST, axis=1)[:, :_NEAREST]])
    answers, clues = np.repeat(np.arange(size), _NEAREST), np.vstack(blocks).ravel()
    return sparse.csr_array((np.ones(len(clues), np.float32), (answers, clues)), (size, size))


def written_links(
    collections: Iterable[Mapping[str, list[str]]], rows: Mapping[str, int], size: int
) -> sparse.csr_array:
    links = (
        (word, clue, _faded(rank))
        for lists in collections
        for word, clues in lists.items()
        for rank, clue in enumerate(clues)
    )
    return strongest(links, rows, size)
