"""The three questions: clue against clue, clue against the word, guess against the word."""

from collections.abc import Sequence
from itertools import combinations

from config.words import fold
from service.referee.rulings import Reason, Ruling, Verdict


class Referee:
    """Rules by the letters alone, in any language. Subclasses know words."""

    def knows(self, word: str) -> bool:
        """Whether the word passes without a doubt. With nothing to look in, every word does."""
        return True

    def same_clue(self, a: str, b: str) -> Reason | None:
        """Why two clues cancel each other, in either order; None when they do not."""
        return self._same(fold(a), fold(b))

    def rule_guess(self, word: str, guess: str) -> Reason | None:
        """Why the guess is right; None when it is wrong."""
        word, guess = fold(word), fold(guess)
        return Reason.IDENTICAL if word == guess else self._right(word, guess)

    def rule_clue(self, word: str, clue: str) -> Ruling:
        """The ruling on one clue against the mystery word alone."""
        ours, theirs = fold(word), fold(clue)
        if reason := Reason.IDENTICAL if ours == theirs else self._invalid(ours, theirs):
            return Ruling(Verdict.INVALID, reason)
        if reason := self._doubt(ours, theirs):
            return Ruling(Verdict.DOUBT, reason)
        if not self.knows(clue):
            return Ruling(Verdict.DOUBT, Reason.UNKNOWN)
        return Ruling(Verdict.STANDS)

    def rule_clues(self, word: str, clues: Sequence[str]) -> list[Ruling]:
        """One ruling a clue, in order. A duplicate names the clue that is most like it."""
        twins: list[list[tuple[Reason, str]]] = [[] for _ in clues]
        for (first, a), (second, b) in combinations(enumerate(map(fold, clues)), 2):
            if reason := self._same(a, b):
                twins[first].append((reason, clues[second]))
                twins[second].append((reason, clues[first]))
        rulings = [self.rule_clue(word, clue) for clue in clues]
        for index, found in enumerate(twins):
            if found and rulings[index].verdict is not Verdict.INVALID:
                closest = min(found, key=lambda twin: list(Reason).index(twin[0]))
                rulings[index] = Ruling(Verdict.DUPLICATE, *closest)
        return rulings

    def _same(self, a: str, b: str) -> Reason | None:
        return Reason.IDENTICAL if a == b else self._duplicate(a, b)

    # Each of these gets two folded words that differ.

    def _duplicate(self, a: str, b: str) -> Reason | None:
        return None

    def _invalid(self, word: str, clue: str) -> Reason | None:
        return self._duplicate(word, clue)

    def _right(self, word: str, guess: str) -> Reason | None:
        return self._duplicate(word, guess)

    def _doubt(self, word: str, clue: str) -> Reason | None:
        return None
