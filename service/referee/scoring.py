"""How often the referee is right on labelled pairs, beside two simpler ways to rule."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import snowballstemmer

from service.referee.pairs import MATCH, Pair
from service.referee.stems import SNOWBALL_NAMES


@dataclass(frozen=True)
class Score:
    """Percent right on one kind of pair in one language."""

    language: str
    kind: str
    pairs: int
    referee: float
    equality: float
    stemmer: float | None  # None where Snowball is not set up for the language


def scores(ruled: Iterable[tuple[Pair, bool]]) -> list[Score]:
    """Takes each pair with whether the referee cancelled it. Unlabelled pairs are left out."""
    groups = defaultdict(list)
    for pair, cancelled in ruled:
        if pair.kind and pair.expected:
            groups[pair.language, pair.kind].append((pair, cancelled))
    return [_score(language, kind, group) for (language, kind), group in sorted(groups.items())]


def _score(language: str, kind: str, group: list[tuple[Pair, bool]]) -> Score:
    def percent_right(matches: Iterable[bool]) -> float:
        both = zip(group, matches, strict=True)
        return 100 * sum(got == (pair.expected == MATCH) for (pair, _), got in both) / len(group)

    words = [(pair.word.casefold(), pair.clue.casefold()) for pair, _ in group]
    stemmer = None
    if language in SNOWBALL_NAMES:
        stem = snowballstemmer.stemmer(SNOWBALL_NAMES[language]).stemWord
        stemmer = percent_right(stem(a) == stem(b) for a, b in words)
    referee = percent_right(cancelled for _, cancelled in group)
    equality = percent_right(a == b for a, b in words)
    return Score(language, kind, len(group), referee, equality, stemmer)
