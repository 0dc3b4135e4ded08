"""Which of a player's clues their new words take the place of, however those words came."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from config.words import fold
from service.play.core.expected import open_offer
from service.play.core.work import OpenTable
from service.talk import Reading

IN_PLACE_OF = " < "
"""In a button's or a call's argument, between a word and the clue that it would correct."""

_A_SLIP = 0.8


def corrected(table: OpenTable, player: str, reading: Reading) -> tuple[str, ...]:
    """With none, the rules add the words, or replace a warned clue or the older one."""
    game, words = table.game, reading.words
    offer = open_offer(table, player)
    if game.round is None or (game.round.clues_each == 1 and offer is None):
        return ()  # there is nothing to choose between
    clues = game.round.clues_by(player)
    held = [clue.text for clue in clues]
    if named := [clue for clue in held if fold(clue) == fold(reading.instead_of)]:
        return tuple(named)
    if offer and fold(" ".join(words)) in map(fold, offer.words):
        return tuple(offer.taken)
    if player in game.awaited and not reading.corrects:
        return ()

    if reading.corrects or not any(clue.reason for clue in clues):
        slips = [clue for clue in held if clue.isalpha() and _likeness(clue, words) >= _A_SLIP]
        if slips:
            return _closest(slips, words)
    if offer:
        return _closest(offer.taken, words)
    return tuple(held[-len(words) :]) if reading.corrects else ()


def _closest(clues: Sequence[str], words: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(clues, key=lambda clue: -_likeness(clue, words))[: len(words)])


def _likeness(clue: str, words: Sequence[str]) -> float:
    return max(SequenceMatcher(None, fold(clue), fold(word)).ratio() for word in words)
