"""Doing an agenda entry's work. Any job can be repeated: the entry goes only with its commit."""

import contextlib
import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

from service.play.play import Play
from service.play.work import OpenTable, Work
from service.store.agenda import Entry
from service.store.connection import StoreUnavailable
from service.store.records import Errand

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[Play, Entry], Awaitable[object]]

RETRY_FAILED_AFTER_SECONDS = 15
_ROUNDING = 0.001


class Jobs:
    def __init__(self, play: Play, kinds: Mapping[str, Job]) -> None:
        self._play = play
        self.kinds = kinds

    async def perform(self, text: str) -> None:
        with contextlib.suppress(StoreUnavailable):  # the lease runs out, and it comes round again
            try:
                entry = Entry.parse(text)
                await self.kinds[entry.kind](self._play, entry)
            except StoreUnavailable:
                raise
            except Exception:
                log.exception("job %s failed", text)
                await self._put_off(text)

    async def _put_off(self, text: str) -> None:
        async def put_off(work: Work) -> None:
            work.tx.count(f"job_failures {text.partition('-')[0]}")
            work.tx.schedule(text, work.tx.now + RETRY_FAILED_AFTER_SECONDS)

        await self._play.transact(put_off)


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
