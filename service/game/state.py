"""A game as it is stored. Times are seconds on whatever clock the caller keeps."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

MIN_PLAYERS = 3
MAX_PLAYERS = 7
MOST_SEATS = 12
"""By a house rule."""
CARDS = 13
NUMBERS = (1, 2, 3, 4, 5)
MISSES_TO_BE_AWAY = 2
NOBODY = "?"

Verdict = Literal["stands", "doubt", "duplicate", "invalid", "dropped"]
ReviewMode = Literal["auto", "always", "off"]
PauseReason = Literal["asked", "too-few", "sms-limit", "cut-off"]
Penalty = Literal["pile", "won", "none"]


class Phase(StrEnum):
    LOBBY = "lobby"
    PICKING = "picking"
    CLUING = "cluing"
    RULING_CLUES = "ruling-clues"
    REVIEW = "review"
    GUESSING = "guessing"
    RULING_GUESS = "ruling-guess"
    LAST_CALL = "last-call"
    """A wrong guess has used up the cards, and may yet be accepted."""
    FINISHED = "finished"
    CLOSED = "closed"


class Outcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    PASSED = "passed"
    CANCELLED = "cancelled"


class Rules(Struct, frozen=True, array_like=True, omit_defaults=True):
    """Stored as an array. New fields go last."""

    cards: int = CARDS
    review: ReviewMode = "auto"
    pick_seconds: float = 30
    clue_seconds: float = 90
    review_seconds: float = 20
    guess_seconds: float = 90
    idle_seconds: float = 3 * 3600
    seats: int = MAX_PLAYERS
    strict: bool = False


class Seat(Struct, omit_defaults=True):
    player: str
    name: str
    computer: bool = False
    away: bool = False
    misses: int = 0


class Clue(Struct, omit_defaults=True):
    author: str
    text: str
    verdict: Verdict = "stands"
    reason: str = ""
    checked: bool = False
    ruled_by: str = ""
    """Who overruled the referee."""
    disputed_by: str = ""
    """At a strict table: who wants to, and needs a second."""

    @property
    def survives(self) -> bool:
        return self.verdict in ("stands", "doubt")

    @property
    def is_the_word(self) -> bool:
        return self.verdict == "invalid" and self.reason in ("identical", "spelling")


class Round(Struct, omit_defaults=True):
    number: int
    first_step: int
    guesser: str
    givers: list[str]
    clues_each: int
    tried: list[int] = []
    word: str = ""
    clues: list[Clue] = []
    done: list[str] = []
    """Who has nothing more to add in this phase: an OK in review, a computer with no clue."""
    holds: dict[str, float] = {}
    """Until when the phase stays open for someone whose spoken move is not settled."""
    guess: str = ""
    exposed: list[str] = []
    """Clues that the guesser may have seen, folded."""
    refusers: list[str] = []
    """At a strict table: who has had their one other word."""

    def clues_by(self, player: str) -> list[Clue]:
        return [clue for clue in self.clues if clue.author == player]


class Played(Struct, array_like=True):
    """A round that has been revealed, and so holds no secret.

    Past rounds are most of a game's bytes, so they are stored as arrays. New fields go last.
    """

    step: int
    guesser: str
    word: str
    outcome: Outcome
    guess: str = ""
    penalty: Penalty = "none"
    rows: list[list[str]] = []
    """Each clue's author and text; for one that fell, its verdict and reason; and who overruled."""

    @property
    def clues(self) -> list[Clue]:
        return [Clue(*row[:4], ruled_by="".join(row[4:])) for row in self.rows]  # type: ignore[arg-type, misc]

    def keep(self, clues: list[Clue]) -> None:
        self.rows = [
            [clue.author, clue.text, clue.verdict, clue.reason, clue.ruled_by][
                : 5 if clue.ruled_by else 2 if clue.survives else 4
            ]
            for clue in clues
        ]


class Bookmark(Struct, frozen=True):
    """How far a chat has come through its own shuffle of a deck."""

    shuffle: int
    rank: int = -1


class Game(Struct, omit_defaults=True):
    seed: int
    rules: Rules
    last_action: float
    phase: Phase = Phase.LOBBY
    step: int = 0
    """Rises whenever play moves on. Buttons and timers carry it, so stale ones do nothing."""
    paused: PauseReason | None = None
    seats: list[Seat] = []
    host: str = ""
    names: dict[str, str] = {}
    """The names of those who have left but still appear in this game's rounds."""
    won: int = 0
    lost: int = 0
    pile: int = 0
    round: Round | None = None
    played: list[Played] = []
    may_accept: list[str] = []
    clock_started: float = 0
    reminded: bool = False
    bookmark: Bookmark | None = None
    accepted_by: str = ""
    """At a strict table: who would accept the last guess, and needs a second."""

    def seat(self, player: str) -> Seat | None:
        for seat in self.seats:
            if seat.player == player:
                return seat
        return None

    def name(self, player: str) -> str:
        seat = self.seat(player)
        return seat.name if seat else self.names.get(player, NOBODY)

    @property
    def active(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.away]

    @property
    def has_enough_players(self) -> bool:
        active = self.active
        return len(active) >= MIN_PLAYERS and not all(seat.computer for seat in active)

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.FINISHED, Phase.CLOSED)

    @property
    def cards_left(self) -> int:
        return self.pile + (self.round is not None)

    @property
    def reviewers(self) -> list[str]:
        """The clue-givers who are people: computers never hold up a review."""
        givers = self.round.givers if self.round else []
        return [seat.player for seat in self.seats if seat.player in givers and not seat.computer]

    @property
    def awaited(self) -> list[str]:
        current = self.round
        if self.phase is Phase.LAST_CALL:
            return list(self.may_accept)
        if current is None or self.paused:
            return []
        if self.phase in (Phase.PICKING, Phase.GUESSING):
            return [current.guesser]
        if self.phase is Phase.CLUING:
            authors = [clue.author for clue in current.clues]
            owed, done = current.clues_each, current.done
            return [who for who in current.givers if authors.count(who) < owed and who not in done]
        if self.phase is Phase.REVIEW:
            return [giver for giver in self.reviewers if giver not in current.done]
        return []
