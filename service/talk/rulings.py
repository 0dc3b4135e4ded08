"""What a reviewer says of one clue: "2", "cancel 2", "peel stays"."""

from collections.abc import Sequence
from typing import NamedTuple

from config.words import fold
from service.talk.answers import number_in, spans
from service.talk.clauses import FILLERS
from service.talk.phrasebook import phrasebook
from service.talk.tokens import MOST_TOKENS, QUESTION, keys_of, tokens_of

_BY_ANSWER = {"yes": "keep", "mild-yes": "keep", "no": "drop"}


class Ruling(NamedTuple):
    number: int
    verb: str
    """`drop` or `keep`. Empty if they gave only the number."""


def ruling_in(text: str, language: str, clues: Sequence[str]) -> Ruling | None:
    book = phrasebook(language)
    tokens = tokens_of(text, book)
    if not tokens or len(tokens) > MOST_TOKENS or tokens[-1].mark == QUESTION:
        return None
    folded = [fold(clue) for clue in clues]
    verbs, answers, rest = set(), set(), []
    is_negated = False
    for role, span in spans(tokens, book.rulings, book):
        if role in ("drop", "keep"):
            if is_negated:
                return None  # "don't drop 2", but not "no, drop 2"
            verbs.add(role)
        elif (answer := book.answers.role(*keys_of(span))) in _BY_ANSWER:
            answers.add(_BY_ANSWER[answer])
            is_negated = answer == "no" and not span[-1].mark
        elif role not in FILLERS or span[0].key in folded:
            rest += span
    if len(verbs := verbs or answers) > 1:
        return None
    verb, said = "".join(verbs), " ".join(token.text for token in rest)
    if verb and fold(said) in folded and not said.isdecimal():
        return Ruling(folded.index(fold(said)) + 1, verb)
    is_misheard = any(book.numbers.get(token.key, ("",))[0] == "misheard" for token in rest)
    number = None if answers and is_misheard else number_in(said, language)  # "OK too"
    return None if number is None else Ruling(number, verb)
