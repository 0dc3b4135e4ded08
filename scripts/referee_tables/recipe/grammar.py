"""Every way to read a form, by Apertium. simplemma gives only one, so køer has kø and not ko."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from scripts.referee_tables.apertium import Reading, analyse
from scripts.referee_tables.recipe.dictionary import REGULAR, Dictionary, change
from scripts.referee_tables.recipe.sources import SOURCES
from scripts.referee_tables.tables import Links, folded, links

Pair = tuple[str, str]

ASKED_ZIPF = 1.8  # the analysers know few rarer forms
SHORTEST_STEM = 4
SHORTEST_ENDING = 3
SURE = 0.85  # the share of its pairs in which an ending must be confirmed

_PARTS = {"n": "n", "adj": "a"} | dict.fromkeys(("vblex", "vbser", "vbmod", "vbhaver"), "v")
_HALF = re.compile("<cmp|<compound-|<cpd>")  # of a compound
_PLURAL = re.compile("<pl>(?:<ind>|<nom>)?$")
_GRADE = re.compile("<(?:pp|pprs|comp|sup)>")


class Grammar:
    """Pairs are (form, headword). A language with no analyser has none."""

    def __init__(self, code: str, dictionary: Dictionary, share: Path) -> None:
        readings = set(_read(code, dictionary, share))
        own = [each for each in readings if each.form == each.lemma]
        self.parts: Links = links((each.form, _PARTS.get(each.part, "")) for each in own)
        self.lemmas: Links = defaultdict(set)
        self.plurals: set[Pair] = set()
        self.grades: set[Pair] = set()  # participles, comparatives and superlatives
        feminine = {each.form for each in own if each.part == "n" and "<f>" in each.tags}
        for form, lemma, part, tags in readings:
            if form == lemma or part not in _PARTS or lemma not in dictionary.words:
                continue
            if part == "n" and "<f>" in tags and lemma not in feminine:
                continue  # reine is filed under roi
            self.lemmas[form].add(lemma)
            if part == "n" and _PLURAL.search(tags):
                self.plurals.add((form, lemma))
            elif _GRADE.search(tags):
                self.grades.add((form, lemma))
        for form, lemma in list(self._more_grades(dictionary, {each.form for each in readings})):
            self.lemmas[form].add(lemma)
            self.grades.add((form, lemma))

    def is_noun(self, form: str) -> bool:
        return "n" in self.parts.get(form, ())

    def _more_grades(self, dictionary: Dictionary, known: set[str]) -> Iterator[Pair]:
        """Those that the analyser lacks, by the endings that it always reads one way: -issimo."""
        replaced = defaultdict(list)
        for (ending, its_lemma), count in Counter(change(*pair) for pair in self.grades).items():
            if count >= REGULAR and len(ending) >= SHORTEST_ENDING:
                replaced[ending].append(its_lemma)
        used, alike = dictionary.headwords & dictionary.zipf.keys(), defaultdict(list)
        for form in used:
            for cut in range(SHORTEST_STEM, len(form)):
                for its_lemma in replaced.get(form[cut:], ()):
                    if (lemma := form[:cut] + its_lemma) in used:
                        alike[form[cut:], its_lemma].append((form, lemma))
        for pairs in alike.values():
            checked = [pair in self.grades for pair in pairs if pair[0] in known]
            if sum(checked) >= max(REGULAR, SURE * len(checked)):
                yield from (pair for pair in pairs if pair[0] not in known)


def _read(code: str, dictionary: Dictionary, share: Path) -> Iterator[Reading]:
    forms = dictionary.words
    if not dictionary.has_short_list:
        forms = {form for form, zipf in dictionary.zipf.items() if zipf >= ASKED_ZIPF} & forms
    spellings = {dictionary.spelt.get(form, form) for form in forms if form.isalpha()}
    for name in SOURCES[code].analysers:
        for each in analyse(share, name, spellings):
            if each.form in spellings and not _HALF.search(each.tags):
                yield each._replace(form=folded(each.form), lemma=folded(each.lemma))
