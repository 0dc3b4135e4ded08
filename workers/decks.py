"""The job that reads a list a host has sent."""

from collections.abc import Mapping

from config.decks import MAX_BYTES, DeckRefused, Reading, RefusalReason
from service.channels.sending import Courier, NotFetched, TooBig
from service.play.own_decks import finish_deck
from service.play.play import Play
from service.store.agenda import Entry
from service.store.records import Errand
from workers.aside import Aside
from workers.jobs import Job, run_errand


def deck_job(couriers: Mapping[str, Courier], aside: Aside) -> Job:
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

    async def job(play: Play, entry: Entry) -> None:
        await run_errand(play, entry, read, finish_deck)

    return job
