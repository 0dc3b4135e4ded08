"""One Redis connection a process, shared by every task on its event loop.

Commands that are issued together go out as one pipeline. That is faster under load than a pool,
and a small Redis plan allows only 20 connections in all.
"""

import asyncio
from hashlib import sha1
from pathlib import Path
from typing import Any

import redis
import redis.asyncio
from redis.exceptions import NoScriptError, ResponseError

from config.settings import Settings, SettingsError

TIMEOUT_SECONDS = 5
_LUA = Path(__file__).parent / "lua"

Argument = str | bytes | int | float


class StoreUnavailable(Exception):
    """Redis cannot take this now: it is down, full or busy. Trying later may work."""


class Script:
    def __init__(self, name: str) -> None:
        self.source = (_LUA / "shared.lua").read_text() + (_LUA / f"{name}.lua").read_text()
        self.sha = sha1(self.source.encode(), usedforsecurity=False).hexdigest()


def connection_options(settings: Settings) -> dict[str, Any]:
    """What every client of ours passes to `from_url`."""
    if settings.redis_url is None:
        raise SettingsError("REDIS_URL is missing: set it, or let `justone run` start a Redis")
    options: dict[str, Any] = {
        "url": settings.redis_url,
        "protocol": 2,
        "socket_connect_timeout": TIMEOUT_SECONDS,
        "health_check_interval": 60,  # Heroku closes a connection that has idled for 300 s
    }
    if settings.redis_self_signed and settings.redis_url.startswith("rediss:"):
        options |= {"ssl_cert_reqs": "none", "ssl_check_hostname": False}
    return options


def blocking_client(settings: Settings) -> redis.Redis:
    """For RQ, which has no asyncio form."""
    pool = redis.BlockingConnectionPool.from_url(
        **connection_options(settings), socket_timeout=TIMEOUT_SECONDS, max_connections=2
    )
    return redis.Redis(connection_pool=pool)


class Connection:
    def __init__(self, settings: Settings) -> None:
        pool = redis.asyncio.ConnectionPool.from_url(
            **connection_options(settings), socket_timeout=None
        )
        self._socket = pool.make_connection()  # type: ignore[no-untyped-call]
        self._waiting: list[tuple[tuple[Argument, ...], asyncio.Future[Any]]] = []
        self._flusher: asyncio.Task[None] | None = None

    def call(self, *command: Argument) -> "asyncio.Future[Any]":
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((command, future))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        return future

    async def run(self, script: Script, *arguments: Argument) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, 0, *arguments)
        except NoScriptError:
            return await self.call("EVAL", script.source, 0, *arguments)

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        await self._socket.disconnect()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                replies = await self._exchange([command for command, _ in batch])
            except Exception as error:  # every waiting caller must hear of it
                replies = [StoreUnavailable(str(error) or "Redis did not answer")] * len(batch)
            for (_, future), reply in zip(batch, replies, strict=True):
                if future.done():
                    continue
                if isinstance(reply, Exception):
                    future.set_exception(reply)
                else:
                    future.set_result(reply)

    async def _exchange(self, commands: list[tuple[Argument, ...]]) -> list[Any]:
        # An old connection may have died while idle, so it gets a second try. Every script of
        # ours is safe to run twice.
        if self._socket.is_connected:
            try:
                return await self._send(commands)
            except redis.ConnectionError:
                pass
        return await self._send(commands)

    async def _send(self, commands: list[tuple[Argument, ...]]) -> list[Any]:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._socket.send_packed_command(self._socket.pack_commands(commands))
                return [await self._read() for _ in commands]
        except BaseException:  # replies that are left unread would answer the next batch
            await self._socket.disconnect(nowait=True)
            raise

    async def _read(self) -> Any:
        try:
            return await self._socket.read_response()
        except NoScriptError as error:
            return error
        except ResponseError as error:
            return StoreUnavailable(str(error))
