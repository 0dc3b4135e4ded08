"""A thousand pages on one web process: how soon a move reaches the others at its table."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable
from random import Random
from statistics import median

import aiohttp
import psutil

from benchmarks.pages import Page, View, new_id, session
from benchmarks.speed.deployment import UNHURRIED, Deployment, cpu_seconds, deploy
from benchmarks.speed.load import Spoiled
from benchmarks.speed.report import Line, Size, ms, percentile

NAMES = ("Ana", "Ben", "Cleo", "Dev")
PAGES_A_TABLE = len(NAMES) + 1  # and the screen
HUMAN, ALONE = (2.0, 10.0), (0.02, 0.15)
"""Seconds between a table's moves. At the first, a round takes half a minute."""
_OPENED_AT_ONCE = 20
_PATIENCE_SECONDS = 60


class _Watched:
    """A page, and when it came to show what is being waited for."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.view: View = {}
        self._waits: list[tuple[Callable[[View], object], asyncio.Future[float]]] = []

    async def follow(self, path: str) -> None:
        async for view, _ in self.page.views(path):
            self.view = view
            now, waits, self._waits = time.perf_counter(), self._waits, []
            for shows, arrival in waits:
                if not shows(self.view):
                    self._waits.append((shows, arrival))
                elif not arrival.done():
                    arrival.set_result(now)

    def when(self, shows: Callable[[View], object]) -> "asyncio.Future[float]":
        arrival: asyncio.Future[float] = asyncio.get_running_loop().create_future()
        if self.view and shows(self.view):
            arrival.set_result(time.perf_counter())
        else:
            self._waits.append((shows, arrival))
        return arrival


class _Table:
    def __init__(self, http: aiohttp.ClientSession, url: str, seed: int) -> None:
        self.seats = {name: _Watched(Page(http, url)) for name in NAMES}
        self.screen = _Watched(Page(http, url))
        self._dice = Random(seed)

    async def open(self, tasks: asyncio.TaskGroup) -> list[asyncio.Task[None]]:
        code = ""
        for name, seat in self.seats.items():
            await seat.page.sit(name, code)
            code = seat.page.code
        await self.seats[NAMES[0]].page.post("actions", {"id": "1", "text": "/settings review off"})
        streams = [tasks.create_task(seat.follow("events")) for seat in self.seats.values()]
        streams.append(tasks.create_task(self.screen.follow(f"tables/{code}/events")))
        await asyncio.gather(*(each.when(bool) for each in (*self.seats.values(), self.screen)))
        await self.move()
        return streams

    async def play(self, thinks: tuple[float, float], delays: list[float]) -> None:
        while True:
            await asyncio.sleep(self._dice.uniform(*thinks))
            delays += await self.move()

    async def move(self) -> list[float]:
        """From before its request is sent, until each other page shows it."""
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await self.screen.when(lambda view: not view["phase"].startswith("ruling"))
            view = self.screen.view
            name, step = (view["awaited"] or NAMES)[0], view["step"]
            text = {
                "lobby": "/begin",
                "picking": "/pick 1",
                "cluing": f"/clue {NAMES.index(name) + 1}07",
                "guessing": "/pass",
                "finished": "/again",
            }[view["phase"]]

            def shows_it(later: View) -> bool:
                has_given = view["phase"] == "cluing" and name not in later["awaited"]
                return bool(later["step"] > step or (later["step"] == step and has_given))

            mover = self.seats[name]
            others = [each for each in (*self.seats.values(), self.screen) if each is not mover]
            arrivals, sent = [each.when(shows_it) for each in others], time.perf_counter()
            answer = await mover.page.post("actions", {"id": new_id(), "text": text})
            if answer != {"ok": True}:
                raise Spoiled(f"{text} was answered with {answer}")
            return [arrival - sent for arrival in await asyncio.gather(*arrivals)]


@contextlib.asynccontextmanager
async def _playing(
    http: aiohttp.ClientSession, url: str, count: int, thinks: tuple[float, float]
) -> AsyncIterator[list[float]]:
    """Yields the delays, as they come."""
    delays: list[float] = []
    tables, running = [_Table(http, url, seed) for seed in range(count)], []
    try:
        async with asyncio.TaskGroup() as tasks:
            for start in range(0, count, _OPENED_AT_ONCE):
                batch = tables[start : start + _OPENED_AT_ONCE]
                for streams in await asyncio.gather(*(table.open(tasks) for table in batch)):
                    running += streams
            running += [tasks.create_task(table.play(thinks, delays)) for table in tables]
            yield delays
            for task in running:
                task.cancel()
    except* (Spoiled, TimeoutError) as errors:
        raise Spoiled(str(errors.exceptions[0]) or "a move never reached a page") from None


def _connections(deployment: Deployment) -> int:
    web, port = psutil.Process(deployment.cluster.webs[0].pid), deployment.cluster.redis.port
    return sum(bool(each.raddr and each.raddr.port == port) for each in web.net_connections())


async def pages(size: Size) -> list[Line]:
    settings = UNHURRIED | {"JUSTONE_BROWSER": "open"}
    async with deploy(settings) as deployment, session() as http:
        web, without = deployment.cluster.webs[0], _connections(deployment)
        async with _playing(http, web.url, 1, ALONE) as alone:
            while len(alone) < size.idle_rounds * 5 * len(NAMES):  # noqa: ASYNC110 (a slow poll)
                await asyncio.sleep(0.2)
        count = size.pages // PAGES_A_TABLE
        async with _playing(http, web.url, count, HUMAN) as delays:
            await asyncio.sleep(HUMAN[1])
            delays.clear()
            before = cpu_seconds(web.family())
            await asyncio.sleep(size.playing_seconds)
            share = (cpu_seconds(web.family()) - before) / size.playing_seconds
            megabytes, more = web.resident_bytes() / 1e6, _connections(deployment) - without

    idle, slow, opened = median(alone), percentile(delays, 99), count * PAGES_A_TABLE
    return [
        Line(
            f"A move to the table's other pages, {opened:,} pages open",
            f"p99 {ms(slow)}, median {ms(median(delays))}, of {len(delays):,}",
            f"one idle table's median, {ms(idle)}: {slow / idle:.1f} times",
            "p99 within 5",
            slow <= 5 * idle,
        ),
        Line(
            "Web with those pages",
            f"{megabytes:.0f} MB",
            f"{share:.0%} of one core",
            "under 200 MB",
            megabytes < 200,
        ),
        Line("Its Redis connections for them", f"{more} more", "", "at most one more", more <= 1),
    ]
