"""Everything that one table's players sent and received."""

from dataclasses import dataclass, field
from typing import Literal

Channel = Literal["telegram", "sms", "call"]
Move = Literal["pick", "clue", "ok", "guess", "pass", "other"]

GROUP = "the group"


@dataclass(frozen=True, slots=True)
class Line:
    """A message or an edit that `who` received, or a move that they sent."""

    at: float
    who: str
    kind: Literal["message", "edit"] | Move
    text: str

    @property
    def is_received(self) -> bool:
        return self.kind in ("message", "edit")


@dataclass
class Transcript:
    table: int
    seats: dict[str, Channel]
    """By name, the host first."""
    lines: list[Line] = field(default_factory=list)
