"""Decks: the word lists we ship, and the reader for anybody else's."""

from config.decks.library import DeckLibrary
from config.decks.model import (
    MAX_BYTES,
    MAX_WORD_LENGTH,
    MAX_WORDS,
    MIN_WORDS,
    DeckRefused,
    Reading,
    RefusalReason,
    Skipped,
    SkipReason,
)
from config.decks.reader import read_deck, read_deck_file
from config.decks.reserved import TWILIO_HELP, TWILIO_OPT_IN, TWILIO_OPT_OUT, TWILIO_RESERVED

__all__ = [
    "MAX_BYTES",
    "MAX_WORDS",
    "MAX_WORD_LENGTH",
    "MIN_WORDS",
    "TWILIO_HELP",
    "TWILIO_OPT_IN",
    "TWILIO_OPT_OUT",
    "TWILIO_RESERVED",
    "DeckLibrary",
    "DeckRefused",
    "Reading",
    "RefusalReason",
    "SkipReason",
    "Skipped",
    "read_deck",
    "read_deck_file",
]
