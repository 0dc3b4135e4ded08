"""Jobs on players' files, other than hearing them: reading a list, and deleting a refused one."""

import asyncio
from collections.abc import Mapping
from functools import partial
from weakref import WeakValueDictionary

from config.decks import MAX_BYTES, DeckRefused, Reading, RefusalReason
from service.channels.sending import Courier, NotFetched, TooBig
from service.play.core.work import Work
from service.play.handlers.deck_upload import finish_deck
from service.store.records import Errand
from workers.aside import Aside
from workers.jobs import Job, run_errand

FILES_AT_ONCE = 3
"""Being fetched, or held for reading. More than one, so that a slow download stops nobody."""


def file_jobs(couriers: Mapping[str, Courier], aside: Aside) -> dict[str, Job]:
    room = asyncio.Semaphore(FILES_AT_ONCE)
    turns = WeakValueDictionary[str, asyncio.Lock]()

    async def read_in_turn(errand: Errand) -> Reading | DeckRefused | None:
        """A chat has one place in the line however much it sends, and its lists keep in order."""
        turn = turns.setdefault(errand.address, asyncio.Lock())
        async with turn, room:
            return await read(errand)

    async def read(errand: Errand) -> Reading | DeckRefused | None:
        if not errand.file:
            return await aside.read_deck(errand.text.encode())
        try:
            data = await couriers[errand.channel].fetch(errand.file, MAX_BYTES)
        except TooBig:
            return DeckRefused(RefusalReason.TOO_BIG, "")
        except NotFetched:
            return None
        return await aside.read_deck(data)

    async def discard(errand: Errand) -> None:
        await couriers[errand.channel].discard(errand.file)

    return {
        "deck": partial(run_errand, do=read_in_turn, finish=finish_deck),
        "discard": partial(run_errand, do=discard, finish=_say_nothing),
    }


async def _say_nothing(work: Work, errand: Errand, result: None) -> None:
    pass
