"""A page's view, once or as server-sent events. Each event is the whole view, so none is missed."""

import asyncio
import contextlib
from dataclasses import dataclass
from functools import partial

import msgspec
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from service.channels.browser.hub import Hub, Reading, Watcher
from service.channels.browser.replies import HEADERS, Refused
from service.channels.browser.scene import Scene, scene_of
from service.channels.browser.visitors import Token
from service.play.handlers import links
from service.play.output.page import page_view
from service.play.play import Play
from service.store import pages
from service.store.connection import StoreUnavailable
from service.store.records import Person, Table

PING_SECONDS = 15
"""Routers close a silent stream, and a page takes silence for a dead network."""
_HOLD_SECONDS = links.OPEN_SECONDS * 0.4


@dataclass
class Viewer:
    """A seat, or with no player the shared screen."""

    play: Play
    hub: Hub
    code: str
    player: str | None = None
    token: Token | None = None

    @property
    def is_linked(self) -> bool:
        return bool(self.token and self.token.linked_table)

    def _is_shut_out(self, table: Table | None) -> bool:
        """A newer link has taken this one's place."""
        if not (table and self.token and self.is_linked and self.player in table.members):
            return False
        return links.holder(table, self.token.text) != self.player

    def scene(self, reading: Reading) -> Scene:
        table, version, downtime = reading
        is_shown = table and not self._is_shut_out(table)
        page = page_view(table, self.player, version, downtime) if table and is_shown else None
        return scene_of(page, self.play.settings, is_screen=self.player is None)

    async def notices(self, reading: Reading) -> list[pages.Notice]:
        table = reading.table
        if self.player is None or self._is_shut_out(table):
            return []
        step = table.game.step if table else None
        notices = await pages.notices_for(self.play.connection, self.player)
        return [each for each in notices if not each.perishable or each.step == step]

    async def once(self) -> Scene:
        reading = await self.hub.read(self.code)
        notices = await self.notices(reading)
        return self.scene(reading) | {"notices": notices, "now": self.play.clock()}


class Stream(Response):
    media_type = "text/event-stream"

    def __init__(self, viewer: Viewer, origin: str) -> None:
        self._viewer, self._origin = viewer, origin
        self._shown: Scene | None = None
        self._told: set[str] = set()
        self.init_headers(HEADERS | {"X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        hub, settings = self._viewer.hub, self._viewer.play.settings
        is_crowded = hub.streams[self._origin] >= settings.browser_pages_per_address
        if is_crowded or hub.streams.total() >= settings.browser_pages:
            why = f"too many pages are open {'from this address' if is_crowded else 'just now'}"
            await Refused(429, "too-many-pages", why).response(scope, receive, send)
            return

        if scope["method"] == "HEAD":  # its connection is wanted for the next request
            await Response(headers=self.headers)(scope, receive, send)
            return

        with hub.watching(self._origin) as watcher:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            tasks = [
                asyncio.create_task(self._send_changes(watcher, send)),
                asyncio.create_task(_until_closed(receive)),
                *([asyncio.create_task(self._hold_open())] if self._viewer.is_linked else []),
            ]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
            with contextlib.suppress(StoreUnavailable):  # the page connects again
                done.pop().result()
            await send({"type": "http.response.body"})

    async def _send_changes(self, watcher: Watcher, send: Send) -> None:
        """It ends when there is nothing left to follow."""
        viewer = self._viewer
        while True:
            watcher.bell.clear()
            has_mail, watcher.has_mail = watcher.has_mail, False
            viewer.hub.follow(watcher, *filter(None, (viewer.code, viewer.player)))
            reading = await viewer.hub.read(viewer.code)
            scene = viewer.scene(reading)
            if scene["standing"] != "seated" and await self._has_moved():
                watcher.has_mail = True
                continue
            notices = []
            if (is_last := scene["standing"] == "out") or has_mail:
                known = set() if is_last else self._told  # the last event says why it is the last
                notices = await viewer.notices(reading)
                self._told = {each.id for each in notices}
                notices = [each for each in notices if each.id not in known]
            if notices or scene != self._shown:
                self._shown = scene
                event = scene | {"notices": notices, "now": viewer.play.clock()}
                await _write(send, b"data: " + msgspec.json.encode(event))
            if is_last:
                return
            while not watcher.bell.is_set():
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(PING_SECONDS):
                        await watcher.bell.wait()
                        break
                await _write(send, b": ping")

    async def _has_moved(self) -> bool:
        """A typed command can take a browser's own seat to another table."""
        viewer = self._viewer
        person = None if viewer.is_linked else await viewer.play.read(Person, viewer.player)
        if person is None or person.table in (None, viewer.code):
            return False
        viewer.code = person.table or ""
        return True

    async def _hold_open(self) -> None:
        viewer = self._viewer
        assert viewer.token
        hold = partial(links.hold_open, code=viewer.code, token=viewer.token.text)
        while True:
            await viewer.play.transact(hold, table=viewer.code)
            await asyncio.sleep(_HOLD_SECONDS)


async def _write(send: Send, line: bytes) -> None:
    await send({"type": "http.response.body", "body": line + b"\n\n", "more_body": True})


async def _until_closed(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
