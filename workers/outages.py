"""Noticing that a platform, or every web process, is down: for the log, and for the clocks."""

import logging
from collections.abc import Awaitable, Callable

from service.channels.sending import SendError, TryAgain
from service.play.play import Play
from service.store import keys, outages
from service.store.agenda import ALIVE_SECONDS
from service.store.transaction import Transaction

log = logging.getLogger(__name__)

CHECK_SECONDS = 5
_SECOND_OPINION_SECONDS = 1
_AHEAD_SECONDS = 15
"""An outage is taken to last this long past its latest check, which may itself take time."""
_TELEGRAM_BACKS_OFF_SECONDS = 120


class Lookout:
    def __init__(
        self, play: Play, source: str, probe: Callable[[], Awaitable[None]], backlog: float = 0
    ) -> None:
        """`backlog` is the longest that players' moves may take to arrive after an outage."""
        self._play, self._source, self._probe, self._backlog = play, source, probe, backlog
        self._next_check = 0.0
        self._failing_since: float | None = None
        self.is_down = False

    async def watch(self) -> None:
        """Check, unless no table is open to be held up."""
        if self._play.clock() < self._next_check:
            return
        if self.is_down or await self._play.connection.call("EXISTS", keys.AGENDA):
            await self.check()

    async def check(self) -> None:
        if await self._play.now() < self._next_check:
            return
        self._next_check = self._play.clock() + CHECK_SECONDS
        asked_at = await self._game_time()
        try:
            await self._probe()
        except SendError as error:
            await self._failed(asked_at, error.code)
        else:
            await self.saw_it_work()

    async def _failed(self, asked_at: float, code: str) -> None:
        if self._failing_since is None:
            self._failing_since = asked_at - CHECK_SECONDS
            self._next_check = self._play.clock() + _SECOND_OPINION_SECONDS
            return
        if not self.is_down:
            log.warning("%s is down (%s), so no deadline runs for its players", self._source, code)
        self.is_down = True
        await self._record(self._failing_since, await self._game_time() + _AHEAD_SECONDS)

    async def saw_it_work(self) -> None:
        was_down, since = self.is_down, self._failing_since
        self.is_down, self._failing_since = False, None
        self._next_check = self._play.clock() + CHECK_SECONDS
        if was_down and since is not None:
            now = await self._game_time()
            log.warning("%s is back after %.0f s", self._source, now - since)
            await self._record(since, now + min(now - since, self._backlog))

    async def _record(self, began: float, ended: float) -> None:
        await outages.record(self._play.connection, outages.Outage(self._source, began, ended))

    async def _game_time(self) -> float:
        tx = Transaction(self._play.connection, self._play.clock())
        await tx.begin()
        return tx.now


def web_lookout(play: Play) -> Lookout:
    async def probe() -> None:
        last = await play.connection.call("HGET", keys.HEARTBEAT, outages.WEB)
        if last is not None and play.clock() - float(last) > ALIVE_SECONDS:
            raise TryAgain("no process is alive")

    return Lookout(play, outages.WEB, probe, _TELEGRAM_BACKS_OFF_SECONDS)
