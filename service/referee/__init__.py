"""Are two words the same, is a clue valid, is a guess right; always with a reason."""

from functools import cache

from config.languages import word_languages
from service.referee.detection import language_of
from service.referee.languages import LANGUAGES
from service.referee.referee import Referee
from service.referee.rulings import Reason, Ruling, Verdict

__all__ = ["Reason", "Referee", "Ruling", "Verdict", "language_of", "referee_for", "word_languages"]

NON_COMMERCIAL = frozenset({"grc", "la"})  # simplemma's terms for these, so they go by letters


@cache
def referee_for(language: str) -> Referee:
    """The best referee there is for a language code. Tables load here, never on import."""
    if language in LANGUAGES:
        from service.referee.by_tables import TableReferee

        return TableReferee(language)

    if language in word_languages() - NON_COMMERCIAL:
        from service.referee.by_lemmas import LemmaReferee

        return LemmaReferee(language)
    return Referee()
