"""Everything that one table's players sent and received."""

import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Channel = Literal["telegram", "sms", "call", "browser"]
Move = Literal["pick", "clue", "ok", "guess", "pass", "other"]

GROUP = "the group"
STRANGERS = "the strangers"


@dataclass(frozen=True, slots=True)
class Line:
    """A message or an edit that `who` received, or a move that they sent."""

    at: float
    who: str
    kind: Literal["message", "edit"] | Move
    text: str
    about: str = ""
    """The mystery word that a move was meant for."""

    @property
    def is_received(self) -> bool:
        return self.kind in ("message", "edit")


class Spell(NamedTuple):
    began: float
    ended: float


@dataclass
class Transcript:
    table: int
    seats: dict[str, Channel]
    """By name, the host first."""
    lines: list[Line] = field(default_factory=list)
    traffic: list[Line] = field(default_factory=list)
    """All that pages were sent, as it came. What they showed of it is among the lines."""
    reveals: dict[str, float] = field(default_factory=dict)
    """When a shared screen first showed each word as revealed."""
    troll: str = ""
    deadline: float = math.inf
    """The seconds that each phase may take."""
    given_up: float | None = None
    """When the players stopped waiting for a game that did not end."""
    downtime: list[Spell] = field(default_factory=list)
    """When a blow or an outage was in force."""
    capped: list[Spell] = field(default_factory=list)
    """When Twilio refused every text. That is no reason to stand still."""
    unanswered: list[float] = field(default_factory=list)
    """When a send to this table was left without an answer."""
