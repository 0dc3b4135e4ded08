"""The web process's routes."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from service.channels.connector import connectors, warm_up
from service.play.play import Play
from service.store import keys
from service.store.agenda import is_alive
from service.store.connection import StoreUnavailable
from service.store.outages import WEB
from service.web.metrics import metrics_route

log = logging.getLogger(__name__)

_BEAT_SECONDS = 1


def create_app(
    play: Play, *, polling: bool = False, on_failure: Callable[[], object] = lambda: None
) -> Starlette:
    """`on_failure` is called if a background task dies, and should end the process."""
    channels = connectors(play.services.channels)
    warm_up(play.services.channels, play.settings.language)
    failed: list[asyncio.Task[None]] = []

    def check_ending(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            log.error("a background task has died", exc_info=error)
            failed.append(task)
            on_failure()

    async def healthz(request: Request) -> Response:
        return (
            PlainTextResponse("a background task has died", 503)
            if failed
            else PlainTextResponse("ok")
        )

    async def readyz(request: Request) -> Response:
        if failed:
            return await healthz(request)
        if await is_alive(play.connection, "worker", await play.now()):
            return PlainTextResponse("ready")
        return PlainTextResponse("no worker is alive", 503)

    @contextlib.asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(_beat(play))]
        for channel in channels:
            if channel.is_set_up and (work := channel.background(play, polling=polling)):
                tasks.append(asyncio.create_task(work))
        for task in tasks:
            task.add_done_callback(check_ending)
        yield
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await play.connection.close()

    return Starlette(
        routes=[
            *(route for channel in channels for route in channel.routes(play)),
            Route("/healthz", healthz),
            Route("/readyz", readyz),
            metrics_route(play),
        ],
        exception_handlers={
            StoreUnavailable: _unavailable,
            ClientDisconnect: _unavailable,
        },
        lifespan=lifespan,
    )


async def _beat(play: Play) -> None:
    """While no web process is alive, nobody can move, and so no deadline runs."""
    while True:
        with contextlib.suppress(StoreUnavailable):
            await play.connection.call("HSET", keys.HEARTBEAT, WEB, await play.now())
        await asyncio.sleep(_BEAT_SECONDS)


async def _unavailable(request: Request, error: Exception) -> Response:
    """Nothing was committed, and a 503 makes the platform send it again."""
    if isinstance(error, StoreUnavailable):
        log.warning("Redis is unavailable: %s", error)
    return PlainTextResponse("unavailable just now, try again", 503, {"Retry-After": "2"})
