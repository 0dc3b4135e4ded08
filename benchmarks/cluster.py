"""The real processes over a real Redis, with the stand-ins served in the caller's event loop.

    async with open_cluster(webs=2, workers=2, settings={"JUSTONE_CLUE_SECONDS": 5}) as cluster:
        ana = cluster.telegram.person("Ana")
        await ana.start()
        await cluster.workers[0].kill()
        await cluster.workers[0].start()

With `webs=0, workers=0` nothing but Redis is started, and `cluster.start("run")` takes it on.
With a `round_trip`, the processes reach Redis through `cluster.proxy`.
"""

import asyncio
import contextlib
import itertools
import os
import tempfile
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import redis
import redis.asyncio

from benchmarks.credentials import ACCOUNT, AUTH, OUR_NUMBER, TOKEN
from benchmarks.process import PATIENCE_SECONDS, Process, until
from benchmarks.proxy import LOOPBACK, Proxy
from service.sandbox import NO_LIMITS, TelegramStandIn, TwilioStandIn, serve
from service.sandbox.traffic import Courier, Reply
from service.store.local import LocalRedis, find_server, free_port

__all__ = ["LOOPBACK", "PATIENCE_SECONDS", "Cluster", "Process", "open_cluster", "until"]

UNLIMITED = dict.fromkeys(
    (
        "JUSTONE_TELEGRAM_PER_SECOND",
        "JUSTONE_TELEGRAM_CHAT_PER_SECOND",
        "JUSTONE_TELEGRAM_GROUP_PER_MINUTE",
        "JUSTONE_SMS_PER_SECOND",
        "JUSTONE_SMS_DAILY_LIMIT",
        "JUSTONE_SMS_DAILY_LIMIT_PER_NUMBER",
        "JUSTONE_CALL_DAILY_MINUTES",
        "JUSTONE_CALL_DAILY_MINUTES_PER_NUMBER",
        "JUSTONE_ACTIONS_PER_MINUTE",
    ),
    10**9,
)
"""Scripted players are faster than any platform allows."""

_INHERITED = ("PATH", "HOME", "LANG", "TMPDIR", "XDG_", "HF_", "SSL_", "JUSTONE_MODELS_DIR")
_CHECKOUT = Path(__file__).resolve().parent.parent


class Cluster:
    def __init__(self, folder: Path, redis_options: Sequence[str], *, keep_log: bool) -> None:
        self.folder = folder
        self.telegram = TelegramStandIn(TOKEN, limits=NO_LIMITS, keep_log=keep_log)
        self.twilio = TwilioStandIn(ACCOUNT, AUTH, OUR_NUMBER, keep_log=keep_log)
        self.redis = LocalRedis(find_server(), folder / "redis", redis_options)
        self.replica = LocalRedis(find_server(), folder / "replica", redis_options)
        self.proxy = Proxy(self.redis.port)
        self.port = free_port()
        self.url = f"http://{LOOPBACK}:{self.port}"
        self.settings: dict[str, object] = {}
        self.processes: list[Process] = []
        self.has_router = False
        self._http = Courier(timeout=10)
        self._turns = itertools.count()

    @property
    def webs(self) -> list[Process]:
        return [each for each in self.processes if each.arguments[0] == "web"]

    @property
    def workers(self) -> list[Process]:
        return [each for each in self.processes if each.arguments[0] == "worker"]

    async def start(self, command: str, *options: str, **settings: object) -> Process:
        """Start `justone COMMAND`, without waiting for it. A setting of None is left out."""
        if command == "web":
            options = ("--host", LOOPBACK, *options)
        port = free_port() if command == "web" and (self.has_router or self.webs) else self.port
        chosen = {"PORT": port, "PYTHONPATH": _CHECKOUT} | self.settings | settings
        assert chosen["TELEGRAM_API_URL"], "without it, the real Telegram would be called"
        assert chosen["TWILIO_API_URL"], "without it, the real Twilio would be called"
        environment = {
            name: value for name, value in os.environ.items() if name.startswith(_INHERITED)
        } | {name: str(value) for name, value in chosen.items() if value is not None}
        log = self.folder / f"{command}-{len(self.processes)}.log"
        process = Process([command, *options], environment, log)
        self.processes.append(process)
        await process.start()
        return process

    async def release(self) -> None:
        process = await self.start("release")
        if await process.wait():
            raise RuntimeError(f"`justone release` failed: {process.log}")

    async def get(self, url: str) -> Reply:
        """The status is 0 if nothing answers."""
        return await self._http.send("GET", url)

    async def ready(self, *processes: Process) -> None:
        """Wait until these serve; by default, every web and worker process."""
        for process in processes or (*self.webs, *self.workers):
            await self._until_serving(process)

    async def _until_serving(self, process: Process) -> None:
        async def serves() -> bool:
            if not process.is_running:
                raise RuntimeError(f"{process.log_file.stem} has ended: {process.log}")
            if process.arguments[0] in ("worker", "speech"):
                return self._takes_jobs(process)
            needs_worker = process.arguments[0] == "run" or self.workers
            return (await self.get(process.url + ("/readyz" if needs_worker else "/healthz"))).ok

        await until(serves, f"{process.log_file.stem} to serve")

    def _takes_jobs(self, process: Process) -> bool:
        with redis.Redis.from_url(self.redis.url) as client:
            pids = [client.hget(key, "pid") for key in client.smembers("rq:workers")]
        return any(b"%d" % member.pid in pids for member in process.family())

    async def replicate(self) -> None:
        """Start the replica, and wait until it has everything, on disk too."""
        if not self.replica.process:
            await asyncio.to_thread(self.replica.start)
        await _command(self.redis, "CONFIG", "SET", "repl-diskless-sync-delay", 0)
        await _command(self.replica, "REPLICAOF", LOOPBACK, self.redis.port)

        async def has_caught_up() -> bool:
            theirs, ours = await _command(self.replica, "INFO"), await _command(self.redis, "INFO")
            is_saving = theirs["aof_rewrite_in_progress"] or theirs["aof_rewrite_scheduled"]
            is_online = ours.get("slave0", {}).get("state") == "online"
            return theirs["master_link_status"] == "up" and is_online and not is_saving

        await until(has_caught_up, "the replica")

    async def fail_over(self) -> None:
        """The primary becomes a replica and keeps its connections. New ones reach its successor."""
        assert self.proxy.port, "it takes a cluster with a round_trip"
        await self.replicate()
        await _command(self.redis, "FAILOVER", "TO", LOOPBACK, self.replica.port)

        async def has_stepped_down() -> bool:
            state = await _command(self.redis, "INFO")
            return (state["role"], state["master_failover_state"]) == ("slave", "no-failover")

        await until(has_stepped_down, "the failover")
        self.redis, self.replica = self.replica, self.redis
        self.proxy.target = self.redis.port

    async def half_open(self) -> None:
        """Every open connection to Redis falls silent, and neither end is told."""
        silenced = self.proxy.half_open()
        assert silenced, "it takes a cluster with a round_trip"

    async def route(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Stands in for Heroku's router: each connection goes to the next web that takes it."""
        webs, first = self.webs, next(self._turns)
        with contextlib.closing(writer), contextlib.suppress(asyncio.CancelledError):
            for turn in range(first, first + len(webs)):
                with contextlib.suppress(OSError):
                    back = await asyncio.open_connection(LOOPBACK, webs[turn % len(webs)].port)
                    await asyncio.gather(_pipe(reader, back[1]), _pipe(back[0], writer))
                    return

    async def close(self) -> None:
        for process in self.processes:
            # `justone run` gives its children groups of their own, so it must stop them itself.
            await (process.stop() if process.arguments[0] == "run" else process.kill())
        self.replica.stop()
        self.redis.stop()
        await self._http.close()


async def _command(server: LocalRedis, *words: object) -> Any:
    async with redis.asyncio.Redis.from_url(server.url, protocol=2) as client:
        return await client.execute_command(*words)  # type: ignore[no-untyped-call]


async def _pipe(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with contextlib.closing(writer), contextlib.suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)


@contextlib.asynccontextmanager
async def open_cluster(
    folder: Path | None = None,
    *,
    webs: int = 1,
    workers: int = 1,
    speech: int = 0,
    channels: Collection[str] = ("telegram", "twilio"),
    settings: Mapping[str, object] = {},
    redis_options: Sequence[str] = (),
    round_trip: float | None = None,
    keep_log: bool = True,
) -> AsyncIterator[Cluster]:
    """A cluster that is released and ready. Logs and data go in `folder`, or a temporary one."""
    async with contextlib.AsyncExitStack() as stack:
        folder = folder or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = Cluster(folder, redis_options, keep_log=keep_log)
        platforms = await stack.enter_async_context(serve(cluster.telegram, cluster.twilio))
        if round_trip is not None:
            cluster.proxy.round_trip = round_trip
            await stack.enter_async_context(cluster.proxy.serving())
        stack.push_async_callback(cluster.close)
        cluster.redis.start()
        credentials = {
            "telegram": {"TELEGRAM_BOT_TOKEN": TOKEN},
            "twilio": {
                "TWILIO_ACCOUNT_SID": ACCOUNT,
                "TWILIO_AUTH_TOKEN": AUTH,
                "TWILIO_PHONE_NUMBER": OUR_NUMBER,
            },
        }
        cluster.settings = {
            "REDIS_URL": (cluster.redis if round_trip is None else cluster.proxy).url,
            "PUBLIC_URL": cluster.url,
            "TELEGRAM_API_URL": platforms,
            "TWILIO_API_URL": platforms,
            **{name: value for each in channels for name, value in credentials[each].items()},
            **UNLIMITED,
            **settings,
        }
        if webs > 1:
            cluster.has_router = True
            stack.callback(
                (await asyncio.start_server(cluster.route, LOOPBACK, cluster.port)).close
            )
        commands = ["web"] * webs + ["worker"] * workers + ["speech"] * speech
        if started := [await cluster.start(command) for command in commands]:
            await cluster.release()
            await cluster.ready(*started)
        yield cluster
