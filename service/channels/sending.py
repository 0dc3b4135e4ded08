"""What sending a letter can come to: one exception for each reaction."""

from typing import Protocol

from service.store.letters import Letter


class SendError(Exception):
    """`code` is short and safe to log. A platform's own words may quote a phone number."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class Wait(SendError):
    """The platform asks us to slow down. It has not taken the letter."""

    def __init__(self, seconds: float) -> None:
        super().__init__("flood")
        self.seconds = seconds


class TryAgain(SendError):
    """A passing fault. The letter may have arrived all the same."""

    def __init__(self, code: str, *, may_have_cost: bool = False) -> None:
        super().__init__(code)
        self.may_have_cost = may_have_cost


class Moved(SendError):
    def __init__(self, address: str) -> None:
        super().__init__("moved")
        self.address = address


class Unreachable(SendError):
    """Nothing reaches this recipient. The code says why."""


class Undeliverable(SendError):
    """This one letter will never be taken."""


class NotFetched(Exception):
    """A player's file could not be had."""


class TooBig(NotFetched):
    pass


class Courier(Protocol):
    async def send(self, letter: Letter, message_id: int | None) -> int | None:
        """Send, or edit `message_id`. Returns the id by which it can be edited later."""

    async def fetch(self, file: str, most_bytes: int) -> bytes: ...

    async def discard(self, file: str) -> None:
        """Remove a player's file from the platform, where that is up to us."""

    async def close(self) -> None: ...
