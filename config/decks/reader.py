"""Bytes in, words out."""

from pathlib import Path

from config.decks.model import MAX_BYTES, MIN_WORDS, DeckRefused, Reading, RefusalReason


def read_deck(data: bytes) -> Reading:
    words = list(dict.fromkeys(data.decode("utf-8-sig", "replace").split()))
    if len(words) < MIN_WORDS:
        message = f"only {len(words)} words; a deck needs at least {MIN_WORDS}"
        raise DeckRefused(RefusalReason.TOO_FEW, message, len(words))
    return Reading(words, [])


def read_deck_file(path: Path) -> Reading:
    """Read a deck from disk, without loading more of a huge file than it takes to refuse it."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DeckRefused(
            RefusalReason.UNREADABLE, f"cannot be opened: {error.strerror}"
        ) from error
    return read_deck(data)
