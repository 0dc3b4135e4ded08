"""How computer players choose their clues and guesses."""

from workers.mind.levels import LEVELS, Level
from workers.mind.mind import Mind, mind_for

__all__ = ["LEVELS", "Level", "Mind", "mind_for"]
