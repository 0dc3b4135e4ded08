"""What reading a deck gives: its words and what was skipped, or a refusal."""

from dataclasses import dataclass
from enum import StrEnum

from config.words import MAX_WORD_LENGTH as MAX_WORD_LENGTH

MIN_WORDS = 65  # 13 cards of five words
MAX_WORDS = 20_000
MAX_BYTES = 1024 * 1024
MAX_ENTRY_LENGTH = 120  # a word with its number, quotes and loose accents; no more is looked at


class SkipReason(StrEnum):
    HEADING = "heading"
    OTHER_COLUMN = "other-column"
    OTHER_SHEET = "other-sheet"
    SEVERAL_WORDS = "several-words"
    NOT_A_WORD = "not-a-word"
    TOO_LONG = "too-long"
    REPEAT = "repeat"
    RESERVED = "reserved"


@dataclass(frozen=True, slots=True)
class Skipped:
    place: str  # a line's number, "12"; a spreadsheet's cell, "B12"; or a list's "item 12"
    text: str
    reason: SkipReason


@dataclass(frozen=True, slots=True)
class Reading:
    words: list[str]
    skipped: list[Skipped]
    language: str | None = None
    """The one that its words seem to be in, where that has been looked into."""


class RefusalReason(StrEnum):
    TOO_FEW = "too-few"
    TOO_MANY = "too-many"
    TOO_BIG = "too-big"
    UNREADABLE = "unreadable"


class DeckRefused(Exception):
    """The data makes no deck. `str()` is for operators; players get `reason` and `count`."""

    def __init__(self, reason: RefusalReason, message: str, count: int = 0) -> None:
        super().__init__(message)
        self.reason = reason
        self.count = count


def unreadable(cause: str) -> DeckRefused:
    advice = "save the list as plain text, CSV or XLSX"
    return DeckRefused(RefusalReason.UNREADABLE, f"{cause}; {advice}")


def too_big(cause: str) -> DeckRefused:
    return DeckRefused(RefusalReason.TOO_BIG, f"too big: {cause}")


def too_many(count: int, what: str = "words") -> DeckRefused:
    message = f"too many words: found {count:,} {what}, and a deck holds at most {MAX_WORDS:,}"
    return DeckRefused(RefusalReason.TOO_MANY, message, count)
