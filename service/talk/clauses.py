"""Peels the talk from both ends of each clause, and leaves the words that may be a move."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from service.talk.phrasebook import GIVEN_NAME, Phrasebook
from service.talk.tokens import COMMA, Token, clauses_of, keys_of

# The lists under `frames` in lists.ftl, by what they do.
NAMING = frozenset({"naming", "renaming"})
LEADS = NAMING | {"leads", "hedges"}
CORRECTING = frozenset({"renaming", "corrections"})
FILLERS = frozenset({"sounds", "fillers", "greetings", "corrections"})
GIVING_UP = frozenset({"shrugs", "passes", "unknowns"})
TALK = FILLERS | GIVING_UP | {"remarks", "waits"}
_BEFORE = TALK | LEADS | {"articles"}
_AFTER_A_LEAD = LEADS | {"sounds", "fillers", "articles"}
_AFTER = TALK | {"hedges", "tails"}
_LONGEST_SIGNATURE = 3


@dataclass
class Clause:
    words: list[Token]
    before: set[str] = field(default_factory=set)  # the roles of what was peeled off
    after: set[str] = field(default_factory=set)
    mark: str = ""

    @property
    def is_led(self) -> bool:
        return bool(self.before & LEADS or self.after & {"hedges", "tails"})

    @property
    def is_named(self) -> bool:
        """Whether the sender has said outright that this is the word."""
        return "naming" in self.before or (len(self.words) == 1 and self.words[0].is_quoted)


def peeled(tokens: list[Token], book: Phrasebook) -> list[Clause]:
    clauses: list[Clause] = []
    for whole in clauses_of(tokens):
        for part in _parts(whole, book):
            role = book.frames.role(*keys_of(part))
            if role in ("hedges", "tails") and clauses and clauses[-1].words:
                clauses[-1].after.add(role)  # "Goblin. Am I right?"
                continue
            # "My clue is... elf": a lead with no word yet reaches across the pause.
            waiting = clauses[-1] if clauses and not clauses[-1].words else Clause([])
            clauses.append(_peel(part, waiting.before & LEADS, book))
    return clauses


def _parts(tokens: list[Token], book: Phrasebook) -> Iterator[list[Token]]:
    """Speech has no commas, so "my clue is" and "because" start a clause wherever they stand."""
    keys, start, at = keys_of(tokens), 0, 0
    while at < len(keys):
        role, end = book.frames.at(keys, at)
        if role == "reasons" and at and end < len(keys):
            yield tokens[start:at]
            return
        if role in NAMING | CORRECTING and at > start and at + 1 < end < len(keys):
            joined = book.classes.get(keys[at - 1]) == "and"
            yield tokens[start : at - joined]
            start = at
        at = end
    yield tokens[start:]


def _peel(tokens: list[Token], leads: set[str], book: Phrasebook) -> Clause:
    clause = Clause([], set(leads), mark=tokens[-1].mark if tokens else "")
    keys, start, end = keys_of(tokens), 0, len(tokens)
    is_listed = end == 1 and clause.mark in ("", COMMA) and not tokens[0].is_label
    if is_listed and book.frames.role(keys[0]) == "leads":
        clause.words = tokens  # in "question, answer", neither leads up to anything
        return clause
    while start < end and not tokens[start].is_quoted:
        role, stop = book.frames.at(keys, start)
        if role == "reasons" and stop < end and not clause.before:
            return Clause([], {"remarks"})
        if clause.is_led and book.frames.role(keys[start]) == "articles":
            role, stop = "articles", start + 1  # "is it a minute?" asks for no time
        if clause.before & (LEADS | {"articles"}):
            is_last = stop == end == start + 1 and not (role == "sounds" and clause.mark == COMMA)
            if is_last or (role not in _AFTER_A_LEAD and stop == start + 1):
                break
        if role not in _BEFORE:
            # "Well" is a word in "well water", but not in "well I think".
            following, stop = book.frames.at(keys, start + 1) if start + 1 < end else ("", end)
            goes_on = following in LEADS and (stop < end or following != "hedges")
            if not (goes_on and book.classes.get(keys[start]) in ("padding", "opinions")):
                break
            role, stop = "fillers", start + 1
        clause.before.add(role)
        start = stop
    while tail := _tail(keys, start, end, book):
        clause.after.add(tail[0])
        end = tail[1]
    clause.words = tokens[start:end]
    return clause


def _tail(keys: list[str], start: int, end: int, book: Phrasebook) -> tuple[str, int] | None:
    for at in range(start + 1, end):
        if (role := book.frames.role(*keys[at:end])) in _AFTER:
            return role, at
    return None


def without_signature(tokens: list[Token], book: Phrasebook) -> list[Token]:
    """Cuts "Love Grandma" from the end."""
    keys = keys_of(tokens)
    for at in range(1, len(tokens)):
        role, end = book.introductions.at(keys, at)
        name = tokens[end:]
        if role != "sign-offs" or not 1 <= len(name) <= _LONGEST_SIGNATURE:
            continue
        if any(book.frames.at(keys, each)[0] in LEADS for each in range(end, len(keys))):
            continue
        stands_apart = tokens[at - 1].mark not in ("", COMMA)
        is_signed = name[0].is_capitalised or is_person(name[0], book)
        if stands_apart or (is_signed and not tokens[end - 1].mark):
            return tokens[:at]
    return tokens


def is_person(token: Token, book: Phrasebook) -> bool:
    return book.classes.get(token.key) == "people" or book.has(token.key, GIVEN_NAME)
