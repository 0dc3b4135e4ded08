"""How computer players choose their clues and guesses."""

from workers.mind.mind import Mind, mind_for

__all__ = ["Mind", "mind_for"]
