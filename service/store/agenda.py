"""Work that falls due, and the heartbeat by which its time is kept."""

import asyncio
import re
from collections.abc import Iterable
from typing import NamedTuple

from service.store import keys
from service.store.connection import Connection, Script

LEASE_SECONDS = 3
ALIVE_SECONDS = 5
_BEAT, _TAKE_DUE, _HOLD = Script("beat"), Script("take_due"), Script("hold")


class Entry(NamedTuple):
    """`subject` is a table's code or an errand's id. The text form is also a valid RQ job id."""

    kind: str
    subject: str
    step: int = 0

    def __str__(self) -> str:
        return f"{self.kind}-{self.subject}-{self.step}"

    @staticmethod
    def is_well_formed(text: str) -> bool:
        return re.fullmatch(r"[a-z]+-\w+-[0-9]+", text, re.ASCII) is not None

    @classmethod
    def parse(cls, text: str) -> "Entry":
        kind, subject, step = text.split("-")
        return cls(kind, subject, int(step))


async def beat(connection: Connection, now: float) -> None:
    await connection.run(_BEAT, now)


async def is_alive(connection: Connection, process: str, now: float) -> bool:
    last = await connection.call("HGET", keys.HEARTBEAT, process)
    return last is not None and now - float(last) < ALIVE_SECONDS


async def take_due(connection: Connection, now: float, most: int) -> tuple[list[str], float | None]:
    """Lease what is due. An entry that no commit deals with comes due again when that runs out."""
    due, wait = await connection.run(_TAKE_DUE, now, most, LEASE_SECONDS)
    return [entry.decode() for entry in due], None if wait is None else max(0, float(wait))


async def renew(connection: Connection, now: float, entries: Iterable[str]) -> None:
    await connection.run(_HOLD, now, LEASE_SECONDS, *entries)


async def count_try(connection: Connection, entry: str) -> int:
    """Counted before the work begins, so that a try which kills its process counts too."""
    key = keys.tries(entry)
    tries, _ = await asyncio.gather(
        connection.call("INCR", key), connection.call("EXPIRE", key, keys.HOUR)
    )
    return int(tries)


async def forget_tries(connection: Connection, entry: str) -> None:
    await connection.call("DEL", keys.tries(entry))
