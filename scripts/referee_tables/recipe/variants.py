"""Other ways to write a noun, found among the words that mean the same."""

from collections import Counter
from collections.abc import Container
from itertools import permutations

from rapidfuzz.distance import OSA

from scripts.referee_tables.tables import Links, Pairs, links
from service.referee.languages import Language

SHORTEST_CLIP = 3
SHORTEST_CUT = 4  # less is an ending
RECURRING = 3  # families that make it a suffix
SHORTEST_RESPELT = 6


def clipped(language: Language, synsets: Links, bases: Links, words: Container[str]) -> Pairs:
    """Tele for televisión. What lost a suffix, or half of a compound, is another word."""
    added = Counter(word.removeprefix(base) for word in bases for base in bases[word])
    joints = language.joints if language.coins_compounds else ()
    for short, long in _synonyms(synsets):
        rest = long.removeprefix(short)
        if rest == long or len(short) < SHORTEST_CLIP or len(rest) < SHORTEST_CUT:
            continue
        is_derived = short in bases.get(long, ()) or added[rest] >= RECURRING
        is_half = not long.isalpha() or any(rest.removeprefix(each) in words for each in joints)
        means_little_else = 2 * len(synsets[short] & synsets[long]) > len(synsets[short])
        if means_little_else and not (is_derived or is_half):
            yield short, long


def respelt(language: Language, synsets: Links, meanings: Links) -> Pairs:
    """Delfin for Delphin. A loan may be further from its English spelling: keczup, ketchup."""
    for a, b in _synonyms(synsets):
        if a < b and a[-1] == b[-1] and synsets[a] == synsets[b]:
            ours, theirs = (language.sketch(language.plain(each)) for each in (a, b))
            has_same_affixes = ours[:2] == theirs[:2] and ours[-2:] == theirs[-2:]
            is_loan = (a in meanings.get(b, ())) != (b in meanings.get(a, ()))
            is_long = min(len(ours), len(theirs)) >= SHORTEST_RESPELT
            if is_long and has_same_affixes and OSA.distance(ours, theirs) <= 1 + is_loan:
                yield a, b


def _synonyms(synsets: Links) -> set[tuple[str, str]]:
    nouns = links((key, word) for word in synsets for key in synsets[word] if key.endswith("n"))
    return {pair for alike in nouns.values() for pair in permutations(alike, 2)}
