"""The referee for a language that has lemmas but no tables."""

import simplemma

from service.referee.referee import Referee
from service.referee.rulings import Reason


class LemmaReferee(Referee):
    def __init__(self, language: str) -> None:
        self._language = language

    def _duplicate(self, a: str, b: str) -> Reason | None:
        return None if self._lemmas(a).isdisjoint(self._lemmas(b)) else Reason.INFLECTION

    def _lemmas(self, word: str) -> set[str]:
        # Folding took the capital by which some languages tell their nouns.
        forms = (word, word.capitalize()) if word else ()
        return {word} | {
            simplemma.lemmatize(form, self._language, low_memory=True).casefold() for form in forms
        }
