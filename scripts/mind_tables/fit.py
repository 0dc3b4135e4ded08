"""Fit the guesser's weights to ASSOCIATIONS, and test them on words that they were not fitted to.

Prints the weights, to be copied into evidence.py and workers/mind/guessing.py, and totals only.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from benchmarks.computers import Association, parts_of, read_associations
from config.words import fold
from scripts.mind_tables.assemble import Lexicon, assemble, rows_of
from scripts.mind_tables.english import english
from scripts.mind_tables.sources import Sources
from service.referee import referee_for
from workers.mind import guessing
from workers.mind.mind import SURE_ENOUGH

FOLDS = 5
CLUE_COUNTS = (2, 3, 4, 6)  # tables differ in size, and clues cancel
_CANDIDATES = 300  # the rest have next to no chance under any sensible weights
_STEPS = 15

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Rounds:
    """For each row of associations, the likeliest answers and the evidence for each."""

    evidence: Floats  # round, answer, kind
    right: NDArray[np.bool_]  # round, answer
    possible: NDArray[np.bool_]  # those that would have cancelled no clue


def rounds(
    lexicon: Lexicon, associations: Sequence[Association]
) -> tuple[list[str], dict[int, Rounds]]:
    """The kinds of evidence, and the rounds for each number of clues."""
    tables, referee = assemble(lexicon), referee_for(lexicon.language)
    words = [tables.word(row).lower() for row in range(len(tables.words))]
    rows = rows_of(lexicon.words)
    order = np.array([rows[word] for word in words])
    links = {kind: m[order][:, order].T.tocsr() for kind, m in lexicon.evidence.links().items()}
    traits = {name: trait[order] for name, trait in lexicon.evidence.traits().items()}

    def one(word: str, clues: list[str]) -> tuple[Floats, list[bool], list[bool]]:
        known = {clue: parts for clue in clues if (parts := guessing.understood(tables, clue))}
        if not known:
            nothing = np.zeros((_CANDIDATES, 2 + len(links) + len(traits)), np.float32)
            return nothing, [False] * _CANDIDATES, [True] * _CANDIDATES
        best = np.argsort(-guessing.chances(tables, known))[:_CANDIDATES]
        parts, shares = guessing.shares(known)
        cosines = guessing.likeness(tables, parts)[:, best]
        by_clue = [
            np.minimum(cosines, guessing.LIKENESS_KNEE),
            np.maximum(cosines - guessing.LIKENESS_KNEE, 0),
            *(kind[parts].toarray()[:, best] for kind in links.values()),
        ]
        evidence = [*(shares @ kind for kind in by_clue), *(t[best] for t in traits.values())]
        # Only the leaders are put to the referee, as in a game.
        leaders = [words[row] for row in best[:12]]
        right = [bool(referee.rule_guess(word, leader)) for leader in leaders]
        legal = [not any(referee.rule_clue(w, clue).cancels for clue in clues) for w in leaders]
        right += [words[row] == word for row in best[len(leaders) :]]
        legal += [True] * (_CANDIDATES - len(leaders))
        return np.array(evidence, np.float32).T, right, legal

    def with_clues(count: int) -> Rounds:
        made = (one(fold(row.word), list(map(fold, row.clues[:count]))) for row in associations)
        return Rounds(*map(np.array, zip(*made, strict=True)))

    kinds = ["LIKENESS_WEIGHT", "WEIGHT_PAST_KNEE", *links, *traits]
    return kinds, {count: with_clues(count) for count in CLUE_COUNTS}


def _chances(evidence: Floats, allowed: NDArray[np.bool_], weights: Floats) -> Floats:
    return np.asarray(softmax(np.where(allowed, evidence @ weights, -np.inf), axis=1))


def fitted(played: Sequence[Rounds], chosen: NDArray[np.bool_]) -> Floats:
    """The weights that make the chosen rows' words likeliest, by Newton's method."""
    usable = [(each, chosen & (each.right & each.possible).any(axis=1)) for each in played]
    evidence = np.concatenate([each.evidence[rows] for each, rows in usable])
    right = np.concatenate([each.right[rows] for each, rows in usable])
    possible = np.concatenate([each.possible[rows] for each, rows in usable])
    spread = evidence.std(axis=(0, 1)) + 1e-6
    evidence = (evidence - evidence.mean(axis=(0, 1))) / spread
    weights = np.zeros(len(spread), np.float32)
    for _ in range(_STEPS):
        chance = _chances(evidence, possible, weights)
        expected = np.einsum("ra,rak->rk", chance, evidence)
        wanted = np.einsum("ra,rak->k", _chances(evidence, right & possible, weights), evidence)
        weighted = (evidence * np.sqrt(chance)[..., None]).reshape(-1, len(weights))
        curvature = weighted.T @ weighted - expected.T @ expected + np.eye(len(weights))
        step = np.linalg.solve(curvature, wanted - expected.sum(axis=0) - weights)
        # A full step from far away overshoots.
        weights += step / max(1, 2 * np.abs(step).max())
    return np.asarray(weights / spread)


def cross_validated(played: dict[int, Rounds], associations: Sequence[Association]) -> Floats:
    """The chances from four clues, by weights fitted without the row's word."""
    folds = np.array([zlib.crc32(fold(row.word).encode()) % FOLDS for row in associations])
    four = played[4]
    chances = np.zeros(four.right.shape, np.float32)
    for held in (folds == number for number in range(FOLDS)):
        weights = fitted(list(played.values()), ~held)
        chances[held] = _chances(four.evidence[held], four.possible[held], weights)
    return chances


@click.command(help=__doc__)
@click.argument("folder", metavar="SOURCES", type=click.Path(exists=True, path_type=Path))
@click.argument("path", metavar="ASSOCIATIONS", type=click.Path(exists=True, path_type=Path))
def main(folder: Path, path: Path) -> None:
    associations = read_associations(path)
    kinds, played = rounds(english(Sources(folder)), associations)
    weights = fitted(list(played.values()), np.ones(len(associations), bool))
    for kind, weight in zip(kinds, weights, strict=True):
        print(f"{kind}: {weight:.2f}")
    chances = cross_validated(played, associations)
    right = played[4].right[np.arange(len(chances)), chances.argmax(axis=1)]
    guesses = chances.max(axis=1) >= SURE_ENOUGH
    for name, rows in parts_of(associations).items():
        print(
            f"{name} ({len(rows)}): made to guess {right[rows].mean():.1%}; free to pass:"
            f" {(guesses & right)[rows].mean():.1%} right,"
            f" {(guesses & ~right)[rows].mean():.1%} wrong"
        )


if __name__ == "__main__":
    main()
