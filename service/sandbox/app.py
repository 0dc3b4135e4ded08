"""The sandbox as one application: the page, both stand-ins, and the bot's health routes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from service.sandbox.page.api import PageApi
from service.sandbox.page.demo import Demo
from service.sandbox.page.guard import LocalOnly
from service.sandbox.page.saving import Keeper
from service.sandbox.page.scene import Scene
from service.sandbox.traffic import Courier

STATIC = Path(__file__).parent / "page" / "static"
PASSED_ON = ("/healthz", "/readyz", "/metrics")


def create_sandbox(
    *,
    bot_url: str,
    token: str,
    account_sid: str,
    auth_token: str,
    phone_number: str,
    segment_price: float,
    suggest_clues: Callable[[str, int], list[str]],
    demo_pace: float = 1.1,
    folder: Path | None = None,
) -> Starlette:
    """Serve this on loopback. `demo_pace` is the seconds between the demo's moves.

    The players and their chats are kept in `folder`, if there is one.
    """
    scene = Scene(token, account_sid, auth_token, phone_number, segment_price)
    keeper = Keeper(scene, folder) if folder else None
    if keeper:
        keeper.restore()
    demo = Demo(scene, suggest_clues, demo_pace)
    courier = Courier(timeout=5)
    bot_url = bot_url.rstrip("/")

    async def page(request: Request) -> Response:
        return FileResponse(STATIC / "index.html")

    async def pass_on(request: Request) -> Response:
        headers = {
            name: value for name, value in request.headers.items() if name == "authorization"
        }
        reply = await courier.send("GET", bot_url + request.scope["path"], headers=headers)
        if not reply.status:
            return PlainTextResponse("The web process is not answering.", 503)
        return Response(reply.body, reply.status, media_type=reply.content_type)

    async def bot_is_up() -> bool:
        has_webhook = bool(scene.telegram.feed.url)
        return has_webhook and (await courier.send("GET", f"{bot_url}/healthz")).ok

    async def add_bot_once_it_is_up() -> None:
        while not await bot_is_up():  # noqa: ASYNC110 (it is another process)
            await asyncio.sleep(0.1)
        await scene.welcome_bot()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        courier.in_background(add_bot_once_it_is_up())
        if keeper:
            courier.in_background(keeper.keep_saving())
        try:
            yield
        finally:
            demo.stop()
            if keeper:
                keeper.save()
            for owner in (courier, scene.telegram.courier, scene.twilio.courier):
                await owner.close()

    app = Starlette(
        routes=[
            *scene.telegram.routes,
            *scene.twilio.routes,
            *PageApi(scene, demo).routes,
            *(Route(path, pass_on) for path in PASSED_ON),
            Route("/", page),
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        middleware=[Middleware(LocalOnly)],
        lifespan=lifespan,
    )
    app.state.scene = scene
    return app
