"""Which word the game expects of a player, and what a word that they have chosen means."""

from service.game.state import Game, Phase
from service.play.core import vocabulary

Meaning = tuple[str, str]
"""A verb and its text."""


def wanted_word(game: Game, player: str) -> str | None:
    """`clue` or `guess`, if this player may send one now."""
    if game.round is None or game.paused:
        return None
    if game.phase is Phase.CLUING and player in game.round.givers:
        return "clue"
    return "guess" if game.phase is Phase.GUESSING and player == game.round.guesser else None


def meaning_of_choice(game: Game, word: str, language: str) -> Meaning:
    if game.phase is Phase.CLUING:
        return "correct", word
    return ("pass", "") if vocabulary.command_in(word, language) == "pass" else ("guess", word)
