"""Hands agenda entries to RQ as they fall due.

RQ's own scheduler is off by up to half a second, and can stall for minutes after a kill.
"""

import asyncio
import logging

import redis

from service.play.play import Play
from service.store import agenda, keys
from service.store.agenda import Entry
from workers.jobs import Jobs
from workers.queues import QUEUE_OF, Feeder

log = logging.getLogger(__name__)

_BATCH = 200


class Clock:
    def __init__(self, play: Play, client: redis.Redis, chores: Jobs) -> None:
        """`chores` are the kinds with no queue: they mostly wait, so they run on this loop."""
        self._play = play
        self._chores = chores
        self._running: dict[str, asyncio.Task[None]] = {}
        self._feeder = Feeder(play.connection, client)

    async def step(self) -> float | None:
        due, wait = await agenda.take_due(self._play.connection, await self._play.now(), _BATCH)
        queued = []
        for entry in due:
            kind = entry.partition("-")[0]
            if not Entry.is_well_formed(entry):
                log.error("an unreadable agenda entry is dropped")
                await self._play.connection.call("ZREM", keys.AGENDA, entry)
            elif kind in QUEUE_OF:
                queued.append(entry)
            elif kind in self._chores.kinds:
                self._start_chore(entry)
        if queued:
            await self._feeder.enqueue(queued)
        return wait

    async def renew_leases(self) -> None:
        if self._running:
            await agenda.renew(self._play.connection, self._play.clock(), list(self._running))

    def _start_chore(self, entry: str) -> None:
        if entry not in self._running:
            self._running[entry] = asyncio.create_task(self._chores.perform(entry))
            self._running[entry].add_done_callback(lambda _: self._running.pop(entry))
