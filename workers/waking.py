"""How a worker's loops sleep: until their next time, or until a commit wakes them."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Mapping

import redis.asyncio

from config.settings import Settings
from service.store import keys
from service.store.connection import SUSPECT_SECONDS, StoreUnavailable, connection_options

log = logging.getLogger(__name__)

LONGEST_SLEEP_SECONDS = 0.5
"""So a wake-up that was lost while Redis was away costs little."""


async def keep_at_it(step: Callable[[], Awaitable[float | None]], bell: asyncio.Event) -> None:
    """Run `step` for ever. It returns the seconds until it has more to do, if it knows."""
    loop, was_failing = asyncio.get_running_loop(), False
    while True:
        bell.clear()
        try:
            wait, was_failing = await step(), False
        except (StoreUnavailable, redis.RedisError) as error:
            if not was_failing:
                log.warning("Redis is unavailable: %s", error)
            wait, was_failing = None, True
        seconds = LONGEST_SLEEP_SECONDS if wait is None else min(wait, LONGEST_SLEEP_SECONDS)
        timer = loop.call_later(seconds, bell.set)
        await bell.wait()
        timer.cancel()


async def ring_bells(settings: Settings, bells: Mapping[str, asyncio.Event]) -> None:
    client = redis.asyncio.Redis.from_url(**connection_options(settings))
    try:
        while True:
            with contextlib.suppress(redis.RedisError, OSError):
                await _listen(client, bells)
            await asyncio.sleep(LONGEST_SLEEP_SECONDS)
    finally:
        await client.aclose()


async def _listen(client: redis.asyncio.Redis, bells: Mapping[str, asyncio.Event]) -> None:
    """Returns once the connection has fallen silent, as a half-open one does."""
    async with client.pubsub() as commits:
        await commits.subscribe(keys.WAKE)
        has_pinged = False
        while (message := await commits.get_message(timeout=SUSPECT_SECONDS)) or not has_pinged:
            if has_pinged := message is None:
                await commits.ping()
            elif message["type"] == "message":
                for name in message["data"].decode(errors="replace").split():
                    if name in bells:
                        bells[name].set()
