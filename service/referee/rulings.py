"""What the referee can say about a clue or a guess."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    STANDS = "stands"
    DOUBT = "doubt"  # it stands unless the table decides otherwise
    DUPLICATE = "duplicate"  # cancelled against another clue
    INVALID = "invalid"  # cancelled against the mystery word


class Reason(StrEnum):
    IDENTICAL = "identical"
    SPELLING = "spelling"
    INFLECTION = "inflection"
    GENDER = "gender"
    FAMILY = "family"
    MISSPELLING = "misspelling"
    HOMOPHONE = "homophone"
    TRANSLATION = "translation"
    COMPOUND = "compound"  # a doubt: the clue may hold the word
    UNKNOWN = "unknown"  # a doubt: the clue is in no dictionary


@dataclass(frozen=True, slots=True)
class Ruling:
    verdict: Verdict
    reason: Reason | None = None
    other: str | None = None  # the clue that a duplicate fell against

    @property
    def cancels(self) -> bool:
        return self.verdict in (Verdict.DUPLICATE, Verdict.INVALID)
