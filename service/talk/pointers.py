"""The parts of a message that its form points at, whatever words stand around them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile, takewhile
from typing import NamedTuple

from service.talk.clauses import LEADS
from service.talk.phrasebook import Phrasebook
from service.talk.tokens import COMMA, QUESTION, STOP, Token, clauses_of, keys_of


class Part(NamedTuple):
    tokens: list[Token]
    is_plain: bool  # nobody writes so by chance


def pointers(tokens: list[Token], book: Phrasebook, most: int) -> Iterator[Part]:
    """The likeliest first."""
    is_a_question = any(token.mark == QUESTION for token in tokens)
    if most == 2 and (pair := _first_and_second(tokens, book)):
        yield Part(pair, not is_a_question)
    if 0 < len(quoted := [token for token in tokens if token.is_quoted]) < len(tokens):
        yield Part(_as_a_list(quoted), False)
    if len(labels := [at for at, token in enumerate(tokens[:-1]) if token.is_label]) == 1:
        label, rest = tokens[: labels[0] + 1], tokens[labels[0] + 1 :]
        if any(_may_announce(token.key, book) for token in label):  # unlike "Auto reply:"
            yield Part(rest, not is_a_question)
    for clause in reversed(clauses_of(tokens)):
        for words in _after_each_cue(clause, book):
            if len(words) == most:
                yield Part(_as_a_list(words), False)


def _may_announce(key: str, book: Phrasebook) -> bool:
    return key in book.cues or key in book.numbers or book.classes.get(key) == "topics"


def _as_a_list(words: list[Token]) -> list[Token]:
    return [replace(token, mark=COMMA) for token in words]


def _after_each_cue(clause: list[Token], book: Phrasebook) -> Iterator[list[Token]]:
    """All that names anything after "I'll say". After "my clue is", the first of it will do."""
    keys = keys_of(clause)
    is_glue = [book.is_glue(key) for key in keys]
    for at in reversed(range(len(keys))):
        role, end = book.frames.at(keys, at)
        if role in LEADS or keys[at] in book.cues:
            rest = list(dropwhile(is_glue.__getitem__, range(end, len(keys))))
            yield [clause[n] for n in rest if not is_glue[n]]
            if role == "naming" and not book.is_one_thing(keys[end:]):
                yield [clause[n] for n in takewhile(lambda n: not is_glue[n], rest)]


def _first_and_second(tokens: list[Token], book: Phrasebook) -> list[Token]:
    """The first is crown, and the second is castle."""
    numbers = [book.numbers.get(token.key) for token in tokens]
    if ("ordinal", 1) not in numbers or ("ordinal", 2) not in numbers:
        return []
    first, second = numbers.index(("ordinal", 1)), numbers.index(("ordinal", 2))
    stops = (at + 1 for at in range(second + 1, len(tokens)) if tokens[at].mark == STOP)
    halves = (tokens[first + 1 : second], tokens[second + 1 : next(stops, None)])
    words = [[token for token in half if not book.is_glue(token.key)] for half in halves]
    is_a_pair = all(len(half) == 1 for half in words)
    return _as_a_list([half[0] for half in words]) if is_a_pair else []
