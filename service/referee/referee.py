"""The three questions: clue against clue, clue against the word, guess against the word."""

from collections.abc import Sequence
from functools import cache

from service.game.words import fold
from service.referee.rulings import Reason, Ruling, Verdict


class Referee:
    def __init__(self, language: str) -> None:
        self.language = language

    def knows(self, word: str) -> bool:
        import simplemma

        return simplemma.is_known(fold(word), self.language)

    def same_clue(self, a: str, b: str) -> Reason | None:
        import simplemma

        a, b = fold(a), fold(b)
        if a == b:
            return Reason.IDENTICAL
        if simplemma.lemmatize(a, self.language) == simplemma.lemmatize(b, self.language):
            return Reason.INFLECTION
        return None

    def rule_guess(self, word: str, guess: str) -> Reason | None:
        return self.same_clue(word, guess)

    def rule_clue(self, word: str, clue: str) -> Ruling:
        reason = self.same_clue(word, clue)
        return Ruling(Verdict.INVALID if reason else Verdict.STANDS, reason)

    def rule_clues(self, word: str, clues: Sequence[str]) -> list[Ruling]:
        rulings = [self.rule_clue(word, clue) for clue in clues]
        for i, clue in enumerate(clues):
            for j, other in enumerate(clues):
                if i != j and not rulings[i].cancels and (reason := self.same_clue(clue, other)):
                    rulings[i] = Ruling(Verdict.DUPLICATE, reason, other)
        return rulings


@cache
def referee_for(language: str) -> Referee:
    return Referee(language)
