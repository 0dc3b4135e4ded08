"""The way in: every change goes through `Play.transact`, and every player's through `Play.act`."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from service.play.actions import Action, Answer
from service.play.commit import wind_up
from service.play.core.work import Services, Work
from service.play.input import dispatch
from service.play.view import SeatView, seat_view
from service.store.connection import Connection, StoreUnavailable
from service.store.records import R
from service.store.transaction import Quota, Receipt, Transaction

log = logging.getLogger(__name__)

T = TypeVar("T")

_ATTEMPTS = 25
_BACKOFF_SECONDS = 0.002


class Play:
    def __init__(
        self, connection: Connection, services: Services, clock: Callable[[], float] | None = None
    ) -> None:
        self.connection = connection
        self.services = services
        self.settings = services.settings
        self.clock = clock or connection.time

    async def now(self) -> float:
        await self.connection.set_clock()
        return self.clock()

    async def act(self, action: Action, receipt: Receipt) -> Answer:
        answer = await self.transact(
            lambda work: dispatch.handle(work, action),
            receipt,
            action.sender.id,
            dispatch.action_quota(self.settings, action.sender.id),
        )
        return answer or Answer()

    async def read(self, kind: type[R], name: str | None) -> R | None:
        return await Transaction(self.connection, self.clock()).get(kind, name)

    async def view(self, code: str, player: str | None = None) -> SeatView | None:
        """What a seat, or anyone else, may see now. None if the table is not open."""
        tx = Transaction(self.connection, await self.now())
        table, version = await tx.versioned_table(code)
        return seat_view(table, player, version, tx.wall_time - tx.now) if table else None

    async def transact(
        self,
        change: Callable[[Work], Awaitable[T]],
        receipt: Receipt | None = None,
        person: str = "",
        quota: Quota | None = None,
        table: str = "",
    ) -> T | None:
        """Run `change` and commit what it did, again after each conflict. None for a repeat.

        `person`, `quota` and `table` are only fetched early, to save round trips.
        """
        for attempt in range(_ATTEMPTS):
            tx = Transaction(self.connection, await self.now())
            if not await tx.begin(receipt, person, quota, table):
                return None
            work = Work(self.services, tx)
            result = await change(work)
            await wind_up(work)
            if await tx.commit():
                for level, line, game in work.log_lines:
                    log.log(level, line, extra={"game": game})
                return result
            await asyncio.sleep(random.uniform(0, attempt * _BACKOFF_SECONDS))
        raise StoreUnavailable("too many changes to one table at once")
