"""Are two words the same, is a clue valid, is a guess right; always with a reason."""

from functools import cache

from service.referee.languages import LANGUAGES
from service.referee.referee import Referee
from service.referee.rulings import Reason, Ruling, Verdict

__all__ = ["Reason", "Referee", "Ruling", "Verdict", "referee_for"]


@cache
def referee_for(language: str) -> Referee:
    """The best referee there is for a language code. Tables load here, never on import."""
    if language in LANGUAGES:
        from service.referee.by_tables import TableReferee

        return TableReferee(language)

    from service.referee.by_lemmas import LemmaReferee, has_lemmas

    return LemmaReferee(language) if has_lemmas(language) else Referee()
