"""Everything that can be done to a game."""

from collections.abc import Sequence

from msgspec import Struct

from service.game.state import PauseReason, Rules, Verdict


class Command(Struct, frozen=True):
    pass


class PlayerCommand(Command, frozen=True):
    player: str


class Join(PlayerCommand, frozen=True):
    name: str
    computer: bool = False


class Leave(PlayerCommand, frozen=True):
    why: str = "left"


class Forget(Command, frozen=True):
    """Take every trace of someone who has left out of the rounds they played."""

    player: str


class Rename(PlayerCommand, frozen=True):
    name: str


class Kick(PlayerCommand, frozen=True):
    target: str
    is_admin: bool = False


class Appear(PlayerCommand, frozen=True):
    """Any sign of life, which brings an away player back."""


class LoseTouch(PlayerCommand, frozen=True):
    why: str


class Begin(PlayerCommand, frozen=True):
    is_admin: bool = False


class Rematch(PlayerCommand, frozen=True):
    pass


class Pause(PlayerCommand, frozen=True):
    is_admin: bool = False


class Resume(PlayerCommand, frozen=True):
    is_admin: bool = False


class Stop(PlayerCommand, frozen=True):
    is_admin: bool = False


class Pick(PlayerCommand, frozen=True):
    number: int


class Deal(Command, frozen=True):
    """Open a word with no number picked."""


class GiveClues(PlayerCommand, frozen=True):
    text: str
    instead_of: tuple[str, ...] = ()
    """The clues that these correct."""


class Withdraw(PlayerCommand, frozen=True):
    clues: tuple[str, ...]


class Expose(PlayerCommand, frozen=True):
    """A clue-giver has written these where the guesser can read them."""

    words: Sequence[str]


class Abstain(PlayerCommand, frozen=True):
    """No more clues from this player this round."""


class DontKnow(PlayerCommand, frozen=True):
    pass


class Overrule(PlayerCommand, frozen=True):
    number: int
    keep: bool


class Approve(PlayerCommand, frozen=True):
    pass


class Guess(PlayerCommand, frozen=True):
    text: str


class Pass(PlayerCommand, frozen=True):
    pass


class Accept(PlayerCommand, frozen=True):
    pass


class Hold(PlayerCommand, frozen=True):
    """Keep the phase open for a spoken move. Zero seconds lets go."""

    seconds: float


class Configure(Command, frozen=True):
    rules: Rules


class Suspend(Command, frozen=True):
    reason: PauseReason


class Close(Command, frozen=True):
    why: str


class RuleClues(Command, frozen=True):
    rulings: Sequence[tuple[Verdict, str]]
    """A verdict and its reason for each clue, in order."""


class CheckClues(Command, frozen=True):
    invalid: dict[str, str]
    """The reason why each of these clues is going to be ruled invalid."""


class RuleGuess(Command, frozen=True):
    right: bool


class Tick(Command, frozen=True):
    """Do whatever has fallen due."""

    prompted_at: float = 0
    """When the last awaited player's prompt left; now, if one is still waiting."""
