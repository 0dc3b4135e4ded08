"""Word families, with no list of suffixes: a language's own are learnt from its meanings.

Two headwords that differ only at one end show a pattern, such as -en beside -ung. A pattern is as
trustworthy as the share of its pairs that are related in meaning. It takes a sure pattern to join
two words whose meanings are not known to be related.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from scripts.referee_tables.recipe.senses import Link, Senses
from service.referee.languages import bare

SHORTEST_STEM = 3
LONG_STEM = 6  # so many letters are seldom shared by chance
LONGEST_CUT = 3  # from the base
LONGEST_SUFFIX = 7
LONGEST_PREFIX = 4
LONG_SUFFIX = 4  # few words end in so many letters by chance
ENDINGS = set("aeioаеиіоья")  # a base drops one of these before a suffix

RECURRING = 3  # related pairs that make a pattern more than an accident
RECURRING_PREFIX = 12
UNTRIED = 8  # with fewer pairs, a pattern may have none related by bad luck
# Shares of a pattern's pairs that are related. The wordnets miss about a third of true kinships.
FAINT, PLAUSIBLE, FAIR, LIKELY, SURE, NEVER = 0.17, 0.25, 0.35, 0.5, 0.6, math.inf
# By the length of the stem, from the shortest. The last serves for all that are longer.
NEEDED = {
    Link.FAMILY: (FAINT, FAINT, 0),
    Link.DEFINITION: (FAIR, PLAUSIBLE, FAINT, 0),
    Link.UNKNOWN: (NEVER, LIKELY, LIKELY, PLAUSIBLE),
    Link.NONE: (NEVER, NEVER, NEVER, SURE, FAIR),
}


class Pattern(NamedTuple):
    prefix: str
    cut: str
    suffix: str


class Candidate(NamedTuple):
    word: str
    base: str
    pattern: Pattern
    stem: int  # its length


class Families:
    """`kin` holds (word, base) for what is cancelled, and `maybe` for what is only doubted."""

    def __init__(
        self, headwords: Collection[str], senses: Senses, is_word: Callable[[str], bool]
    ) -> None:
        """`is_word` tells the half of a compound from an affix."""
        found = [
            (each, senses.link(each.word, each.base))
            for each in _candidates(headwords)
            if not (is_word(each.pattern.prefix or each.pattern.suffix) or _are_twins(each, senses))
        ]
        self._related: Counter[tuple[Pattern, int]] = Counter()
        self._tried: Counter[tuple[Pattern, int]] = Counter()
        for each, link in found:
            if link is not Link.UNKNOWN:
                for key in ((each.pattern, 0), (each.pattern, min(each.stem, LONG_STEM))):
                    self._tried[key] += 1
                    self._related[key] += link.holds
        self.kin: set[tuple[str, str]] = set()
        self.maybe: set[tuple[str, str]] = set()
        for each, link in found:
            trust = self._trust(each)
            if trust >= _needed(each, link):
                self.kin.add((each.word, each.base))
            elif (
                trust >= (LIKELY if link is Link.NONE else PLAUSIBLE) and each.stem > SHORTEST_STEM
            ):
                self.maybe.add((each.word, each.base))

    def _trust(self, each: Candidate) -> float:
        """The share among stems of this length, drawn towards the pattern's where they are few."""
        pattern = each.pattern
        is_untried = self._related[pattern, 0] < RECURRING and self._tried[pattern, 0] < UNTRIED
        if is_untried and pattern.cut in ENDINGS and len(pattern.suffix) >= LONG_SUFFIX:
            pattern = pattern._replace(cut="")  # гроза takes -овой as год does
        overall, alike = (pattern, 0), (pattern, min(each.stem, LONG_STEM))
        if self._related[overall] < (RECURRING_PREFIX if each.pattern.prefix else RECURRING):
            return 0
        share = self._related[overall] / (self._tried[overall] + 2)
        return (self._related[alike] + 4 * share) / (self._tried[alike] + 4)


def _are_twins(each: Candidate, senses: Senses) -> bool:
    """Two nouns apart by their last letter alone are two things: plato and plata."""
    is_one_letter = len(each.pattern.cut) == len(each.pattern.suffix) == 1
    return is_one_letter and "n" in senses.parts(each.word) & senses.parts(each.base)


def _needed(each: Candidate, link: Link) -> float:
    """The shorter the stem and the less their meanings say for it, the surer the pattern."""
    if each.pattern.prefix:
        return PLAUSIBLE if link is Link.FAMILY else NEVER
    keeps_accents = each.word[: each.stem] == each.base[: each.stem]
    if not (keeps_accents or link.holds or each.stem > LONG_STEM):
        return NEVER
    by_stem = NEEDED[link]
    needed = by_stem[min(each.stem - SHORTEST_STEM, len(by_stem) - 1)]
    is_plain = not each.pattern.cut and len(each.pattern.suffix) >= LONG_SUFFIX  # ліс, лісовий
    return min(needed, SURE) if is_plain and link is Link.UNKNOWN else needed


def _candidates(headwords: Collection[str]) -> Iterator[Candidate]:
    """Accents are set aside, since a suffix often moves them: Kraft, kräftig."""
    plain = {word: bare(word) for word in headwords}
    by_stem = defaultdict(list)
    for base, letters in plain.items():
        for end in range(max(SHORTEST_STEM, len(letters) - LONGEST_CUT), len(letters) + 1):
            by_stem[letters[:end]].append(base)
    for word, letters in plain.items():
        for end in range(max(SHORTEST_STEM, len(letters) - LONGEST_SUFFIX), len(letters)):
            for base in by_stem.get(letters[:end], ()):
                other = plain[base]
                is_shorter = (len(other), other) < (len(letters), letters)
                if is_shorter and other[end : end + 1] != letters[end]:
                    yield Candidate(word, base, Pattern("", other[end:], letters[end:]), end)
        for start in range(1, min(LONGEST_PREFIX, len(letters) - SHORTEST_STEM - 1) + 1):
            if (base := word[start:]) in plain:
                yield Candidate(word, base, Pattern(word[:start], "", ""), len(base))
