"""What sending a letter can come to: one exception for each reaction."""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from service.store.letters import Letter

Painter = Callable[[dict[str, Any]], Awaitable[bytes | None]]
"""Draws a recap."""


class SendError(Exception):
    """`code` is for the log and the metrics: a platform's own words may quote a phone number.

    `why` is what the table is told.
    """

    def __init__(self, code: str, why: str | None = None) -> None:
        super().__init__(code)
        self.code = code
        self.why = why or code


class Wait(SendError):
    """The platform asks us to slow down. It has not taken the letter."""

    def __init__(self, seconds: float, code: str = "flood") -> None:
        super().__init__(code, "stalled")
        self.seconds = seconds


class TryAgain(SendError):
    """A passing fault. The letter may have arrived all the same."""

    def __init__(self, code: str, *, may_have_cost: bool = False, why: str = "stalled") -> None:
        super().__init__(code, why)
        self.may_have_cost = may_have_cost


class Moved(SendError):
    def __init__(self, address: str) -> None:
        super().__init__("moved")
        self.address = address


class Unreachable(SendError):
    """Nothing reaches this recipient."""


class Undeliverable(SendError):
    """This one letter will never be taken."""


class NotAllowed(Undeliverable):
    """The chat does not let us send this kind of message just now."""


class NotFetched(Exception):
    """A player's file could not be had."""


class TooBig(NotFetched):
    pass


class Courier(Protocol):
    async def send(self, letter: Letter, message_id: int | None) -> int | None:
        """Send, or edit `message_id`. Returns the id by which it can be edited later."""

    async def probe(self) -> None:
        """Raises SendError if the platform is down for everyone."""

    async def fetch(self, file: str, most_bytes: int) -> bytes: ...

    async def discard(self, file: str) -> None:
        """Remove a player's file from the platform, where that is up to us."""

    async def close(self) -> None: ...
