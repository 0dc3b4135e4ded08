"""Whether two words are related in meaning, judged by what WordNet says of their senses."""

from enum import Enum, auto
from functools import cache

from scripts.referee_tables.tables import Links, Tables
from scripts.referee_tables.wordnet import WordNet

EMPTY_ZIPF = 5.5  # an English word this common says nothing in a definition


class Link(Enum):
    FAMILY = auto()  # their English words are of one family
    DEFINITION = auto()  # one is used to define the other
    NONE = auto()
    UNKNOWN = auto()  # no meaning is listed for one of them

    @property
    def holds(self) -> bool:
        return self in (Link.FAMILY, Link.DEFINITION)


class Senses:
    def __init__(self, synsets: Links, meanings: Links, wordnet: WordNet, en: Tables) -> None:
        self._synsets, self._meanings, self._wordnet, self._en = synsets, meanings, wordnet, en
        self._named, self._defined = cache(self._named_by), cache(self._defined_by)
        self._family = cache(self._english_family)

    def __contains__(self, word: str) -> bool:
        return word in self._synsets

    def parts(self, word: str) -> set[str]:
        return {key[-1] for key in self._synsets.get(word, ())}

    def is_creature(self, word: str) -> bool:
        return any(self._wordnet.synsets[key].is_creature for key in self._synsets.get(word, ()))

    def link(self, a: str, b: str) -> Link:
        if not all(word in self._synsets or word in self._meanings for word in (a, b)):
            return Link.UNKNOWN
        ours, theirs = self._named(a), self._named(b)
        if not ours.isdisjoint(theirs):
            return Link.FAMILY
        if ours.isdisjoint(self._defined(b)) and theirs.isdisjoint(self._defined(a)):
            return Link.NONE
        return Link.DEFINITION

    def _named_by(self, word: str) -> set[str]:
        families = map(self._family, self._meanings.get(word, ()))
        return self._synsets.get(word, set()).union(*families)

    def _defined_by(self, word: str) -> set[str]:
        found: set[str] = set()
        foremost = (self._wordnet.foremost(english) for english in self._meanings.get(word, ()))
        for key in self._synsets.get(word) or set().union(*foremost):
            synset = self._wordnet.synsets[key]
            found |= self._wordnet.related(key)
            for english in synset.definition.union(*(each.split("_") for each in synset.lemmas)):
                if english in self._en.words and self._en.words[english].zipf <= EMPTY_ZIPF:
                    found |= self._family(english)
        return found

    def _english_family(self, english: str) -> set[str]:
        entry = self._en.words.get(english)
        lemmas = {english, *(entry.lemmas if entry and not entry.stands_alone else ())}
        return lemmas.union(*(self._en.roots.get(lemma, ()) for lemma in lemmas))
