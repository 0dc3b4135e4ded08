"""The referee for a language with tables: which likenesses count for which question."""

import re
from collections.abc import Callable, Mapping

from config.words import fold, tidy
from service.referee.lexicon import Lexicon, Word
from service.referee.likeness import Likeness
from service.referee.referee import Referee
from service.referee.rulings import Reason

_ACRONYM = re.compile(r"(?:[A-ZÆØÅÄÖÜА-ЯЄІЇ][.&]?){2,5}")

Tests = Mapping[Reason, Callable[[Word, Word], bool]]


class TableReferee(Referee):
    def __init__(self, language: str) -> None:
        self._lexicon = Lexicon(language)
        self._like = like = Likeness(self._lexicon)
        # In the order tried: the first likeness found is the reason that players see.
        self._against_word = {
            Reason.SPELLING: like.spelling,
            Reason.INFLECTION: like.inflection,
            Reason.GENDER: like.gender,
            Reason.FAMILY: like.family,
            Reason.TRANSLATION: like.translation,
            Reason.MISSPELLING: like.misspelling,
            Reason.HOMOPHONE: like.homophone,
        }
        self._between_clues = {
            Reason.SPELLING: like.spelling,
            Reason.INFLECTION: self._forms_of_one,
            Reason.GENDER: like.gender,
            Reason.FAMILY: like.family,
            Reason.MISSPELLING: self._either_misspelt,
        }
        self._for_guess = {
            Reason.SPELLING: self._spelt_so,
            Reason.INFLECTION: like.inflection,
            Reason.MISSPELLING: like.mistyped,
            Reason.HOMOPHONE: like.homophone,
        }
        self._doubts = {Reason.UNKNOWN: like.mistyped, Reason.COMPOUND: self._may_hold}

    def knows(self, word: str) -> bool:
        looked_up = self._lexicon.word(fold(word))
        return self._lexicon.knows(looked_up) or bool(_ACRONYM.fullmatch(tidy(word)))

    def _duplicate(self, a: str, b: str) -> Reason | None:
        return self._first(self._between_clues, a, b)

    def _invalid(self, word: str, clue: str) -> Reason | None:
        return self._first(self._against_word, word, clue)

    def _right(self, word: str, guess: str) -> Reason | None:
        return self._first(self._for_guess, word, guess)

    def _doubt(self, word: str, clue: str) -> Reason | None:
        return self._first(self._doubts, word, clue)

    def _may_hold(self, word: Word, clue: Word) -> bool:
        like = self._like
        is_compound = like.compound(word, clue) or like.compound(clue, word)
        return is_compound or like.faint(word, clue) or like.unaccented(word, clue)

    def _spelt_so(self, word: Word, guess: Word) -> bool:
        """Nobody who has had the clues for PAPÁ means a potato."""
        return self._like.spelling(word, guess) or self._like.unaccented(word, guess)

    def _first(self, tests: Tests, a: str, b: str) -> Reason | None:
        typed = self._lexicon.word(a), self._lexicon.word(b)
        meant = tuple(map(self._lexicon.as_meant, typed))
        if meant != typed and meant[0] == meant[1]:
            return Reason.SPELLING
        for pair in (typed,) if meant == typed else (typed, meant):
            if reason := next((each for each, alike in tests.items() if alike(*pair)), None):
                return reason
        return None

    def _forms_of_one(self, a: Word, b: Word) -> bool:
        """Saw cancels see, but rose does not cancel rising: that takes two stretches."""
        forward, backward = self._like.inflection(a, b), self._like.inflection(b, a)
        return (forward and backward) or self._is_form_of(a, b) or self._is_form_of(b, a)

    def _is_form_of(self, headword: Word, form: Word) -> bool:
        keeps_accents = self._lexicon.language.accents_matter and headword.entry.listed
        return (headword.folded if keeps_accents else headword.plain) in form.lemmas

    def _either_misspelt(self, a: Word, b: Word) -> bool:
        """Unlike the mystery word, a clue must be known to count as the right spelling."""
        return any(
            (right.entry.listed or right.entry.zipf > 0) and self._like.misspelling(right, wrong)
            for right, wrong in ((a, b), (b, a))
        )
