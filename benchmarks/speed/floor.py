"""The least that a durable webhook can do: read the JSON, and one Redis SET."""

import os

import redis.asyncio
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route


def main() -> None:
    store = redis.asyncio.Redis.from_url(os.environ["REDIS_URL"], protocol=2, socket_timeout=None)

    async def webhook(request: Request) -> Response:
        message = (await request.json())["message"]
        await store.set(f"floor:{message['from']['id']}", message["text"])
        return Response()

    uvicorn.run(
        Starlette(routes=[Route("/telegram", webhook, methods=["POST"])]),
        host="127.0.0.1",
        port=int(os.environ["PORT"]),
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        ws="none",
        timeout_keep_alive=95,
    )


if __name__ == "__main__":
    main()
