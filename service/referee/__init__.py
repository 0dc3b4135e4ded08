"""Are two words the same, is a clue valid, is a guess right; always with a reason."""

from service.referee.referee import Referee, referee_for
from service.referee.rulings import Reason, Ruling, Verdict

__all__ = ["Reason", "Referee", "Ruling", "Verdict", "referee_for"]
