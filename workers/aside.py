"""The rare heavy work, done on the side: drawing a recap, reading a deck.

On the event loop or in the RQ worker, either would hold up every other table. Each has a process
of its own, so neither holds up the other.
"""

import asyncio
import logging
import multiprocessing
import threading
from collections.abc import Callable
from typing import Any

import msgspec

from config.decks import DeckRefused, Reading
from config.decks.model import unreadable
from workers import side_work
from workers.side_process import Crashed, Limits, OverLimit, SideProcess

log = logging.getLogger(__name__)

PICTURE_LIMITS = Limits(cpu_seconds=5, megabytes=150)
DECK_LIMITS = Limits(cpu_seconds=10, megabytes=150)
PICTURE_LATE_SECONDS = 5
PICTURES_KEPT = 16  # a game's recipients are all sent theirs within seconds


def when_parent_dies(action: Callable[[], object]) -> None:
    """A child outlives a parent that is killed outright, unless it keeps watch."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            action()

    threading.Thread(target=watch, daemon=True).start()


class Aside:
    def __init__(
        self,
        *,
        painter: SideProcess | None = None,
        reader: SideProcess | None = None,
        late_seconds: float | None = PICTURE_LATE_SECONDS,
    ) -> None:
        self._painter = painter or SideProcess(side_work.draw, PICTURE_LIMITS)
        self._reader = reader or SideProcess(side_work.read, DECK_LIMITS)
        self._late_seconds = late_seconds
        self._painting, self._reading = asyncio.Lock(), asyncio.Lock()
        self._drawings: dict[bytes, asyncio.Task[None]] = {}
        self._pictures: dict[bytes, bytes | None] = {}

    async def paint(self, recap: dict[str, Any]) -> bytes | None:
        """None if the picture is late or cannot be drawn. However many ask, it is drawn once."""
        key = msgspec.msgpack.encode(recap)
        if key not in self._pictures:
            if key not in self._drawings:
                self._drawings[key] = asyncio.create_task(self._draw(key))
            await asyncio.wait([self._drawings[key]], timeout=self._late_seconds)
            if key in self._drawings:
                log.warning("a recap's picture is late, so its caption goes alone")
        return self._pictures.get(key)

    async def _draw(self, recap: bytes) -> None:
        picture = None
        try:
            # One that is late before it is begun is dropped, so the line cannot grow without end.
            await asyncio.wait_for(self._painting.acquire(), self._late_seconds)
            try:
                picture = await self._painter.run(recap)
            finally:
                self._painting.release()
        except TimeoutError:
            log.warning("too many recaps are waiting to be drawn, so one is left out")
        except Exception:
            log.exception("a recap could not be drawn, so its caption goes alone")
        finally:
            del self._drawings[recap]
        self._pictures[recap] = picture
        if len(self._pictures) > PICTURES_KEPT:
            del self._pictures[next(iter(self._pictures))]

    async def read_deck(self, data: bytes) -> Reading | DeckRefused:
        async with self._reading:
            try:
                packed = await self._reader.run(data)
            except OverLimit as limit:
                log.warning("reading a deck was stopped at its limit of %s", limit)
                return unreadable(f"reading it takes too much {limit}")
            except Crashed as crash:
                log.error("the reader of decks crashed: %s", crash)
                return unreadable("reading it failed")
            finally:
                self._reader.stop()  # decks are rare, and each gets a clean start
        answer: side_work.DeckAnswer = msgspec.msgpack.decode(packed, type=side_work.DeckAnswer)
        return answer if isinstance(answer, Reading) else DeckRefused(*answer)

    def close(self) -> None:
        """It waits for no work. A deck's job stays on the agenda, for the next worker."""
        self._painter.close()
        self._reader.close()
