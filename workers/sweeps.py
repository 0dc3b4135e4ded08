"""Going through all of Redis for traces of people who have been forgotten, or have expired."""

from functools import partial

from service.play.core.work import Work
from service.play.handlers import privacy
from service.play.output import statistics
from service.play.play import Play
from service.store import keys
from service.store.agenda import Entry
from service.store.records import Errand, Home, Person
from service.store.search import records_holding
from service.store.transaction import Quota
from workers.jobs import run_errand

_SPOKEN = ('"reply":', '"last_news":', '"unheard":')
_ANYONE = '"stats":'


async def sweep(play: Play, entry: Entry) -> None:
    async def search(errand: Errand) -> None:
        wanted = f'"{errand.address}"' if errand.address else _ANYONE
        async for kind, name in records_holding(play.connection, wanted, *_SPOKEN):
            if kind == "damaged":
                await _drop_if_it_holds(play, keys.damaged(name), wanted if errand.address else "")
            else:
                await play.transact(partial(_clean, errand=errand, kind=kind, name=name))

    async def finish(work: Work, errand: Errand, result: None) -> None:
        pass

    await run_errand(play, entry, search, finish)


async def _drop_if_it_holds(play: Play, key: str, text: str) -> None:
    if text and text.encode() in (await play.connection.call("GET", key) or b""):
        await play.connection.call("DEL", key)


async def _clean(work: Work, errand: Errand, kind: str, name: str) -> None:
    tx, forgotten = work.tx, errand.address
    if kind == "person":
        privacy.clear_if_ended(await tx.get(Person, name), tx.wall_time)
    elif kind == "home" and (home := await tx.get(Home, name)):
        for player in statistics.named_in(home.stats):
            if player == forgotten or not (forgotten or await tx.get(Person, player)):
                await statistics.erase_from(work, name, player)
    elif kind == "table" and forgotten:
        table = await work.table(name)
        if table and not table.game.seat(forgotten):  # they may have come back already
            await privacy.erase_from_table(work, table, forgotten)
    elif kind == "errand" and forgotten and name < errand.id:
        earlier = await tx.get(Errand, name)
        if earlier and forgotten in (earlier.address, earlier.home):
            tx.delete(earlier)


class Tidier:
    """Starts one sweep a day, however many workers there are."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._next_try = 0.0

    async def step(self) -> None:
        async def start(work: Work) -> None:
            if await work.tx.try_to_spend(Quota("sweeps", "all", 1, keys.DAY)):
                privacy.start_sweep(work)

        if self._play.clock() >= self._next_try:
            await self._play.transact(start)
            self._next_try = self._play.clock() + keys.HOUR
