"""A process on the side, for the rare heavy work: drawing a recap, reading a deck.

On the event loop or in the RQ worker, either would hold up every other table.
"""

import asyncio
import contextlib
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

import msgspec

from config.decks import DeckRefused, Reading, RefusalReason, read_deck
from service.recap import Recap, draw_recap

log = logging.getLogger(__name__)

T = TypeVar("T")


def when_parent_dies(action: Callable[[], object]) -> None:
    """A child outlives a parent that is killed outright, unless it keeps watch."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            action()

    threading.Thread(target=watch, daemon=True).start()


class Aside:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def paint(self, recap: dict[str, Any]) -> bytes | None:
        try:
            return await self._run(draw_recap, msgspec.convert(recap, Recap))
        except Exception:
            log.exception("a recap could not be drawn, so its caption goes alone")
            return None

    async def read_deck(self, data: bytes) -> Reading | DeckRefused:
        try:
            result = await self._run(_read_deck, data)
        except BrokenProcessPool:
            result = (RefusalReason.UNREADABLE, 0)
        return result if isinstance(result, Reading) else DeckRefused(result[0], "", result[1])

    async def _run(self, function: Callable[[Any], T], argument: object) -> T:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        try:
            return await asyncio.wrap_future(self._pool.submit(function, argument))
        except BrokenProcessPool:
            self._pool = None
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _settle_in() -> None:
    os.nice(19)
    if sys.platform == "linux":  # so that any other process takes its core at once
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)  # the parent may need one last picture
    when_parent_dies(lambda: os._exit(0))


def _read_deck(data: bytes) -> Reading | tuple[RefusalReason, int]:
    try:
        return read_deck(data)
    except DeckRefused as refusal:
        return refusal.reason, refusal.count
