"""Serving on loopback inside the running event loop, for tests and benchmarks."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from starlette.routing import Router
from starlette.types import ASGIApp

from service.sandbox.telegram.standin import TelegramStandIn
from service.sandbox.twilio.standin import TwilioStandIn


@asynccontextmanager
async def serve(*stand_ins: TelegramStandIn | TwilioStandIn, port: int = 0) -> AsyncIterator[str]:
    """Serve the stand-ins on one port, yield its URL, and close them afterwards."""
    routes = [route for stand_in in stand_ins for route in stand_in.routes]
    try:
        async with serve_app(Router(routes), port=port) as url:
            for stand_in in stand_ins:
                if isinstance(stand_in, TwilioStandIn):
                    stand_in.url = url
            yield url
    finally:
        for stand_in in stand_ins:
            await stand_in.courier.close()


@asynccontextmanager
async def serve_app(app: ASGIApp, *, port: int = 0) -> AsyncIterator[str]:
    """Serve any ASGI application, lifespan included, and yield its URL.

    `Server.serve` would take over the signal handlers and spend 0.2 s on stopping.
    """
    config = uvicorn.Config(
        app, log_config=None, access_log=False, ws="none", proxy_headers=False,
        timeout_keep_alive=3600,
    )  # fmt: skip
    config.load()
    server = uvicorn.Server(config)
    server.lifespan = config.lifespan_class(config)
    listener = socket.create_server(("127.0.0.1", port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    await server.startup([listener])
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    finally:
        for listening in server.servers:
            listening.close()
        for connection in list(server.server_state.connections):
            connection.transport.close()
        if server.server_state.tasks:
            await asyncio.wait(server.server_state.tasks, timeout=5)
        await server.lifespan.shutdown()
