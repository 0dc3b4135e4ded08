"""The referee for a language that has lemmas but no tables."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA
from simplemma import Lemmatizer
from simplemma.strategies import DefaultStrategy, DictionaryLookupStrategy
from simplemma.strategies.dictionaries import StreamDictionaryFactory

from service.referee.languages import bare
from service.referee.lexicon import REMEMBERED_WORDS
from service.referee.likeness import SHORT_WORD
from service.referee.referee import Referee
from service.referee.rulings import Reason
from service.referee.stems import same_stem

# These dictionaries are not mapped but unpacked, so only the last two that were used are kept.
_DICTIONARIES = StreamDictionaryFactory(cache_max_size=2)
_LOOKUP = DictionaryLookupStrategy(_DICTIONARIES)
_LEMMATIZER = Lemmatizer(
    cache_max_size=REMEMBERED_WORDS,
    lemmatization_strategy=DefaultStrategy(dictionary_factory=_DICTIONARIES),
)


class LemmaReferee(Referee):
    """Some of simplemma's dictionaries are thin, so a word that one lacks is no doubt by itself."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._is_listed = lru_cache(REMEMBERED_WORDS)(self._look_up)

    def _duplicate(self, a: str, b: str) -> Reason | None:
        if not self._lemmas(a).isdisjoint(self._lemmas(b)):
            return Reason.INFLECTION
        if self._is_listed(a) and self._is_listed(b):
            return None
        if bare(a) == bare(b):
            return Reason.SPELLING
        return Reason.INFLECTION if same_stem(self._language, a, b) else None

    def _right(self, word: str, guess: str) -> Reason | None:
        is_slip = self._may_be_slip(word, guess)
        return self._duplicate(word, guess) or (Reason.MISSPELLING if is_slip else None)

    def _doubt(self, word: str, clue: str) -> Reason | None:
        if self._may_be_slip(word, clue):
            return Reason.UNKNOWN
        part, whole = sorted((word, clue), key=len)
        holds = len(part) >= SHORT_WORD and (whole.startswith(part) or whole.endswith(part))
        return Reason.COMPOUND if holds else None

    def _may_be_slip(self, word: str, typo: str) -> bool:
        is_near = len(word) > SHORT_WORD and OSA.distance(word, typo, score_cutoff=1) == 1
        return is_near and typo.isalpha() and not self._is_listed(typo)

    def _look_up(self, word: str) -> bool:
        return any(_LOOKUP.get_lemma(form, self._language) for form in _unfolded(word))

    def _lemmas(self, word: str) -> set[str]:
        lemmas = (_LEMMATIZER.lemmatize(form, self._language) for form in _unfolded(word))
        return {word, *map(str.casefold, lemmas)}


def _unfolded(word: str) -> tuple[str, ...]:
    """Folding took Greek's final sigma, and the capital by which some languages tell nouns."""
    word = re.sub("σ$", "ς", word)
    return (word, word.capitalize()) if word else ()
