"""The times, in game time, when a platform or every web process was down."""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple

from service.store import keys
from service.store.connection import Connection

WEB = "web"
"""A source like the channels' names, and the web processes' field of the heartbeat."""
_MOST_KEPT = 200


class Outage(NamedTuple):
    source: str
    began: float
    ended: float
    """A little ahead of now, while it lasts."""


async def record(connection: Connection, outage: Outage) -> None:
    await asyncio.gather(
        connection.call("ZADD", keys.OUTAGES, outage.ended, f"{outage.source} {outage.began}"),
        connection.call("ZREMRANGEBYRANK", keys.OUTAGES, 0, -_MOST_KEPT - 1),
        connection.call("EXPIRE", keys.OUTAGES, 2 * keys.DAY),
    )


async def ended_after(connection: Connection, time: float) -> list[Outage]:
    stored = await connection.call("ZRANGEBYSCORE", keys.OUTAGES, f"({time}", "+inf", "WITHSCORES")
    named = (member.decode().split() for member in stored[::2])
    return [
        Outage(source, float(began), float(ended))
        for (source, began), ended in zip(named, stored[1::2], strict=True)
    ]


def seconds_lost(outages: Iterable[Outage], since: float) -> float:
    """Time in which several were down counts once."""
    lost = 0.0
    for outage in sorted(outages, key=lambda each: each.began):
        lost += max(0, outage.ended - max(outage.began, since))
        since = max(since, outage.ended)
    return lost
