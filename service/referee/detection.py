"""Which language a list of words is in."""

import math
from collections.abc import Sequence

from config.words import fold
from service.referee.table import TABLES, Table

SAMPLE = 500  # words; more would tell no more
LEAST_SHARE = 0.2  # of a deck's words are among its language's commonest
LEAST_LEAD = 1.7  # standard deviations, by a sign test against each other language


def language_of(words: Sequence[str]) -> str | None:
    """The language that a deck seems to be in; None when it is short, mixed or mostly names."""
    common = Table(TABLES / "common.marisa")
    sample = {fold(word) for word in words[:: len(words) // SAMPLE + 1]}
    known: dict[str, set[str]] = {}
    for word in sample:
        for language in common[word]:
            known.setdefault(language, set()).add(word)
    if not known:
        return None
    best = max(known, key=lambda language: len(known[language]))
    ours = known.pop(best)
    is_clear = all(_leads(ours, theirs) for theirs in (set(), *known.values()))
    return best if is_clear and len(ours) >= LEAST_SHARE * len(sample) else None


def _leads(ours: set[str], theirs: set[str]) -> bool:
    """Only the words that one of the two has can tell Danish from Norwegian."""
    lead = len(ours) - len(theirs)
    return lead > 0 and lead >= LEAST_LEAD * math.sqrt(len(ours ^ theirs))
