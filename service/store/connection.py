"""One Redis connection a process, shared by every task on its event loop.

Commands that are issued together go out as one pipeline. That is faster under load than a pool,
and a small Redis plan allows only 20 connections in all.

All that we use of redis-py's internals is here, which is why its minor version is pinned.
"""

import asyncio
import contextlib
import re
import time
from hashlib import sha1
from pathlib import Path
from typing import Any

import redis
import redis.asyncio
from hiredis import pack_command
from redis.exceptions import NoScriptError, ReadOnlyError, ResponseError

from config.settings import Settings, SettingsError

TIMEOUT_SECONDS = 5
SUSPECT_SECONDS = 2.5
"""A connection that has been silent for so long may be half open, and a new one is tried."""
_CLOCK_CHECK_SECONDS = 1
_OUR_FAULT = re.compile(r"WRONGTYPE|user_script:\d+: (?:attempt to|bad argument|too many)")
_LUA = Path(__file__).parent / "lua"

Argument = str | bytes | int | float


class StoreUnavailable(Exception):
    """Redis cannot take this now: it is down, full or busy. Trying later may work."""


class CommandFailed(StoreUnavailable):
    """Redis is well, but what it holds or was sent broke this command, and will again."""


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
        **connection_options(settings), socket_timeout=SUSPECT_SECONDS, max_connections=2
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
        self._clock_ahead = 0.0
        self._clock_checked: float | None = None

    def time(self) -> float:
        """Redis's clock, the one that every process shares. Await `set_clock` first."""
        return time.time() + self._clock_ahead

    async def set_clock(self) -> None:
        if self._clock_checked is None:
            await self.call("PING")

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

    async def run_instead(self, pipeline: redis.client.Pipeline) -> None:
        """Send what a blocking client's pipeline holds."""
        await asyncio.gather(*(self.call(*command) for command, _ in pipeline.command_stack))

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
        # An old connection may have died while idle, or lead to a primary that has been demoted,
        # so a new one gets a second try. Every script of ours is safe to run twice.
        if self._socket.is_connected:
            with contextlib.suppress(redis.ConnectionError, ReadOnlyError, TimeoutError):
                return await self._send(commands, SUSPECT_SECONDS)
        return await self._send(commands, TIMEOUT_SECONDS)

    async def _send(self, commands: list[tuple[Argument, ...]], seconds: float) -> list[Any]:
        sent = time.time()
        checked = self._clock_checked
        asks_time = checked is None or abs(sent - checked) > _CLOCK_CHECK_SECONDS
        batch = [("TIME",), *commands] if asks_time else commands
        try:
            packed = b"".join(map(pack_command, batch))  # type: ignore[arg-type]
            async with asyncio.timeout(seconds):
                await self._socket.send_packed_command(packed)
                if asks_time:
                    self._check_clock(await self._read(), sent)
                return [await self._read() for _ in commands]
        except BaseException:  # replies that are left unread would answer the next batch
            await self._socket.disconnect(nowait=True)
            raise

    def _check_clock(self, reply: Any, sent: float) -> None:
        """Redis read its clock between our asking and now. Ours moves no more than that proves."""
        self._clock_checked = received = time.time()
        if isinstance(reply, list):
            theirs = int(reply[0]) + int(reply[1]) / 1e6
            self._clock_ahead = min(max(self._clock_ahead, theirs - received), theirs - sent)

    async def _read(self) -> Any:
        try:
            return await self._socket.read_response()
        except NoScriptError as error:
            return error
        except ReadOnlyError:
            raise
        except ResponseError as error:
            why = str(error)  # searched, as a script wraps the errors that it meets before Redis 7
            if "READONLY" in why:
                raise ReadOnlyError(why) from None
            return CommandFailed(why) if _OUR_FAULT.search(why) else StoreUnavailable(why)
