"""How computer players choose their clues and guesses."""

from workers.mind.mind import LEVELS, Level, Mind, mind_for

__all__ = ["LEVELS", "Level", "Mind", "mind_for"]
