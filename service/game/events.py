"""What happened. An event that holds a secret names the one player who may be told of it."""

from msgspec import Struct

from service.game.state import PauseReason
from service.game.views import Reveal


class Event(Struct, frozen=True):
    pass


class Joined(Event, frozen=True):
    player: str
    name: str


class Left(Event, frozen=True):
    player: str
    name: str
    why: str


class Renamed(Event, frozen=True):
    player: str
    was: str
    name: str


class HostChanged(Event, frozen=True):
    name: str


class WentAway(Event, frozen=True):
    player: str
    name: str
    why: str


class CameBack(Event, frozen=True):
    player: str


class Began(Event, frozen=True):
    pass


class Reopened(Event, frozen=True):
    name: str


class Paused(Event, frozen=True):
    reason: PauseReason
    name: str = ""


class Resumed(Event, frozen=True):
    pass


class Picked(Event, frozen=True):
    player: str
    number: int
    timed_out: bool


class Dealt(Event, frozen=True):
    """A word was opened with no number picked."""

    guesser: str


class WordRefused(Event, frozen=True):
    name: str
    fresh_card: bool


class CluesTaken(Event, frozen=True):
    player: str
    clues: list[str]
    replaced: bool
    owed: int


class ClueWarned(Event, frozen=True):
    player: str
    clue: str
    reason: str


class Reminded(Event, frozen=True):
    player: str


class Overruled(Event, frozen=True):
    player: str


class Revealed(Event, frozen=True):
    reveal: Reveal


class Abandoned(Event, frozen=True):
    """A round that ended before its guess, at no cost. Its word is no longer a secret."""

    word: str
    clues: list[tuple[str, str]]


class Accepted(Event, frozen=True):
    name: str
    guess: str
    score: int
    cards_left: int


class AcceptProposed(Event, frozen=True):
    name: str
    guess: str


class Finished(Event, frozen=True):
    pass


class Closed(Event, frozen=True):
    why: str
    was_playing: bool
    was_finished: bool
