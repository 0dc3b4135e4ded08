"""What web shares with the workers when it sends an ephemeral message itself."""

import asyncio

from service.store import keys
from service.store.connection import Connection, Script

SLOT = "whisper"
"""A person's latest one, which a worker may edit."""

_TAKE_TURN = Script("turn")


async def take_turn(redis: Connection, channel: str, now: float, gap: float) -> float | None:
    """The seconds to wait, within the channel's pace. None if it cannot be sent in time."""
    wait = await redis.run(_TAKE_TURN, channel, now, gap)
    return None if wait is None else float(wait)


async def remember(redis: Connection, person: str, tag: str, message_id: int) -> None:
    await asyncio.gather(
        redis.call("HSET", keys.recipient(person), f"slot:{SLOT}", f"{tag} {message_id}"),
        redis.call("EXPIRE", keys.recipient(person), 2 * keys.DAY),
    )


async def suspend(redis: Connection, now: float, seconds: float) -> None:
    await redis.call("SET", keys.NO_WHISPERS, now + seconds, "EX", int(seconds) + 1)


async def are_suspended(redis: Connection, now: float) -> bool:
    return float(await redis.call("GET", keys.NO_WHISPERS) or 0) > now
