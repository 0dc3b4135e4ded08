"""Doing an agenda entry's work. Any job can be repeated: the entry goes only with its commit."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import TypeVar

from service.play.core.work import OpenTable, Work
from service.play.play import Play
from service.store import agenda
from service.store.agenda import Entry
from service.store.connection import CommandFailed, StoreUnavailable
from service.store.records import Errand
from workers import makeshifts

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[Play, Entry], Awaitable[object]]

MOST_TRIES = 3
RETRY_FAILED_AFTER_SECONDS = 5
_ROUNDING = 0.001


class Jobs:
    def __init__(
        self, play: Play, kinds: Mapping[str, Job], most_seconds: float | None = None
    ) -> None:
        """A try that is still waiting for something after `most_seconds` has failed."""
        self._play = play
        self._most_seconds = most_seconds
        self.kinds = kinds

    async def perform(self, text: str) -> None:
        connection = self._play.connection
        with contextlib.suppress(StoreUnavailable):  # the lease runs out, and it comes round again
            tries = await agenda.count_try(connection, text)
            try:
                entry = Entry.parse(text)
                async with asyncio.timeout(self._most_seconds):
                    await self._way_to_do(entry, tries)(self._play, entry)
            except Exception as error:
                if isinstance(error, CommandFailed) or not isinstance(error, StoreUnavailable):
                    log.exception("job %s failed", text)
                    await self._put_off(text)
                    return
            await agenda.forget_tries(connection, text)  # an outage is no fault of the job's

    def _way_to_do(self, entry: Entry, tries: int) -> Job:
        if tries <= MOST_TRIES:
            return self.kinds[entry.kind]
        log.error("job %s is given up after %d tries", entry, MOST_TRIES)
        if tries > MOST_TRIES + 1:
            return _abandon
        makeshift = makeshifts.FOR_TABLES.get(entry.kind)
        return on_table(makeshift) if makeshift else _drop_errand

    async def _put_off(self, text: str) -> None:
        async def put_off(work: Work) -> None:
            work.tx.count(f"job_failures {text.partition('-')[0]}")
            work.tx.schedule(text, work.tx.now + RETRY_FAILED_AFTER_SECONDS)

        await self._play.transact(put_off)


async def _drop_errand(play: Play, entry: Entry) -> None:
    async def nothing(errand: Errand) -> str:
        return entry.kind

    await run_errand(play, entry, nothing, makeshifts.apologise)


async def _abandon(play: Play, entry: Entry) -> None:
    """Even the makeshift has failed."""
    await play.transact(partial(makeshifts.set_aside, entry=entry))


def on_table(handle: Callable[[Work, OpenTable], Awaitable[None]]) -> Job:
    """A job that runs only if its table is still waiting for just this entry."""

    async def job(play: Play, entry: Entry) -> None:
        async def change(work: Work) -> None:
            table = await work.table(entry.subject)
            work.tx.unschedule(str(entry))  # the commit puts it back if it is still wanted
            due = table.agenda_before.pop(entry, None) if table else None
            if table and due is not None and due <= work.tx.now + _ROUNDING:
                await handle(work, table)

        await play.transact(change, table=entry.subject)

    return job


async def run_errand(
    play: Play,
    entry: Entry,
    do: Callable[[Errand], Awaitable[T]],
    finish: Callable[[Work, Errand, T], Awaitable[None]],
) -> Errand | None:
    """The slow part runs outside any commit, so that a conflict does not repeat it."""
    errand = await play.read(Errand, entry.subject)
    results = [await do(errand)] if errand else []

    async def change(work: Work) -> None:
        work.tx.unschedule(str(entry))
        if (current := await work.tx.get(Errand, entry.subject)) and results:
            work.tx.delete(current)
            await finish(work, current, results[0])

    await play.transact(change)
    return errand
