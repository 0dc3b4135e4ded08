"""Hands agenda entries to RQ as they fall due.

RQ's own scheduler is off by up to half a second, and can stall for minutes after a kill.
"""

import asyncio
import logging

import redis
from rq import Queue
from rq.queue import EnqueueData

from service.play.play import Play
from service.store import agenda, keys
from service.store.agenda import Entry
from workers.jobs import Jobs
from workers.queues import QUEUE_OF, open_queue

log = logging.getLogger(__name__)

_BATCH = 200
_OLDEST_REDIS = (6, 2, 0)
_QUEUED_KEPT_SECONDS = 600


class Clock:
    def __init__(self, play: Play, client: redis.Redis, chores: Jobs) -> None:
        """`chores` are the kinds with no queue: they mostly wait, so they run on this loop."""
        self._play = play
        self._client = client
        self._chores = chores
        self._running: dict[str, asyncio.Task[None]] = {}
        self._queues = {name: open_queue(name, client) for name in set(QUEUE_OF.values())}
        for queue in self._queues.values():
            queue.redis_server_version = _OLDEST_REDIS  # or RQ would connect to ask

    async def step(self) -> float | None:
        due, wait = await agenda.take_due(self._play.connection, await self._play.now(), _BATCH)
        queued = []
        for entry in due:
            kind = entry.partition("-")[0]
            if not Entry.is_well_formed(entry):
                log.error("an unreadable agenda entry is dropped")
                await self._play.connection.call("ZREM", keys.AGENDA, entry)
            elif kind in QUEUE_OF:
                queued.append((self._queues[QUEUE_OF[kind]], entry))
            elif kind in self._chores.kinds:
                self._start_chore(entry)
        if queued:
            await self._enqueue(queued)
        return wait

    async def renew_leases(self) -> None:
        if self._running:
            await agenda.renew(self._play.connection, self._play.clock(), list(self._running))

    def _start_chore(self, entry: str) -> None:
        if entry not in self._running:
            self._running[entry] = asyncio.create_task(self._chores.perform(entry))
            self._running[entry].add_done_callback(lambda _: self._running.pop(entry))

    async def _enqueue(self, queued: list[tuple[Queue, str]]) -> None:
        # A lease may run out while its job still waits its turn. One copy is enough.
        call = self._play.connection.call
        places = await asyncio.gather(*(call("LPOS", queue.key, entry) for queue, entry in queued))
        # RQ can write only to a blocking client. So its pipeline is filled but never run, and the
        # commands go by our connection: a thread would spend milliseconds waiting for the GIL.
        pipeline = self._client.pipeline()
        for (queue, entry), place in zip(queued, places, strict=True):
            if place is None:
                queue.enqueue_many([_job(entry)], pipeline=pipeline)
        await asyncio.gather(*(call(*command) for command, _ in pipeline.command_stack))


def _job(entry: str) -> EnqueueData:
    return Queue.prepare_data(
        "workers.queues.perform",
        args=(entry,),
        job_id=entry,
        description=entry,
        ttl=_QUEUED_KEPT_SECONDS,
    )
