"""One subscription to Redis wakes every stream in this process, and one read serves a table's."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import redis.asyncio

from service.play.play import Play
from service.store import keys
from service.store.connection import SUSPECT_SECONDS, StoreUnavailable, connection_options
from service.store.records import Table
from service.store.transaction import Transaction

_RETRY_SECONDS = 0.5


class Reading(NamedTuple):
    table: Table | None
    version: int
    downtime: float


async def read_table(play: Play, code: str) -> Reading:
    tx = Transaction(play.connection, await play.now())
    table, version = await tx.versioned_table(code)
    return Reading(table, version, tx.wall_time - tx.now)


class Watcher:
    """One stream's interest in a table and a player."""

    def __init__(self) -> None:
        self.bell = asyncio.Event()
        self.subjects: tuple[str, ...] = ()
        self.has_mail = True


class Hub:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._watchers: dict[str, set[Watcher]] = {}
        self._readings: dict[str, asyncio.Task[Reading]] = {}
        self._is_wanted = asyncio.Event()
        self.streams: Counter[str] = Counter()
        """How many are open, by address."""

    @contextlib.contextmanager
    def watching(self, origin: str) -> Iterator[Watcher]:
        watcher = Watcher()
        self._is_wanted.set()
        self.streams[origin] += 1
        try:
            yield watcher
        finally:
            self.follow(watcher)
            self.streams[origin] -= 1
            if not self.streams[origin]:
                del self.streams[origin]

    def follow(self, watcher: Watcher, *subjects: str) -> None:
        """Each is a table's code or a player's id."""
        for subject in set(watcher.subjects) - set(subjects):
            self._watchers[subject].discard(watcher)
            if not self._watchers[subject]:
                del self._watchers[subject]
        for subject in subjects:
            self._watchers.setdefault(subject, set()).add(watcher)
        watcher.subjects = subjects

    async def read(self, code: str) -> Reading:
        """Streams that ask together share a read, unless the table has changed since it began."""

        def forget(done: asyncio.Task[Reading]) -> None:
            if self._readings.get(code) is done:
                del self._readings[code]
            if not done.cancelled():
                done.exception()  # its streams may all have gone

        if code not in self._readings:
            self._readings[code] = asyncio.create_task(read_table(self._play, code))
            self._readings[code].add_done_callback(forget)
        return await asyncio.shield(self._readings[code])

    async def listen(self) -> None:
        """A process that nobody browses spends no connection on this."""
        await self._is_wanted.wait()
        client = redis.asyncio.Redis.from_url(**connection_options(self._play.settings))
        try:
            while True:
                with contextlib.suppress(redis.RedisError, OSError, StoreUnavailable):
                    await self._listen_until_silent(client)
                await client.connection_pool.disconnect()
                await asyncio.sleep(_RETRY_SECONDS)
        finally:
            await client.aclose()

    async def _listen_until_silent(self, client: redis.asyncio.Redis) -> None:
        async with client.pubsub() as news:
            await news.subscribe(keys.CHANGES, keys.NOTICES)
            has_pinged = False
            while (message := await news.get_message(timeout=SUSPECT_SECONDS)) or not has_pinged:
                if has_pinged := message is None:
                    # Not a ping, which a demoted primary would answer too.
                    await self._play.connection.call("PUBLISH", keys.NOTICES, "")
                elif message["type"] == "subscribe":  # what came before it is lost
                    for subject in self._watchers:
                        self._ring(subject, has_mail=True)
                elif message["type"] == "message":
                    subject = message["data"].partition(b" ")[0].decode(errors="replace")
                    self._ring(subject, has_mail=message["channel"] == keys.NOTICES.encode())

    def _ring(self, subject: str, *, has_mail: bool) -> None:
        self._readings.pop(subject, None)
        for watcher in self._watchers.get(subject, ()):
            watcher.has_mail |= has_mail
            watcher.bell.set()
