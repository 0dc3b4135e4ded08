"""The processes under test, and the two baselines, pointed at the benchmark's stand-in."""

import asyncio
import contextlib
import sys
from collections.abc import AsyncIterator, Iterable, Mapping
from dataclasses import dataclass

import psutil
import redis

from benchmarks.cluster import LOOPBACK, Cluster, open_cluster, until
from benchmarks.speed.load import SECRET, Spoiled, Webhook
from benchmarks.speed.players import Room
from benchmarks.speed.standin import StandIn, serve_standin
from service.store import keys
from service.store.local import end_with_parent, free_port
from workers.queues import GAME_QUEUES

UNHURRIED = {f"JUSTONE_{phase}_SECONDS": 3600 for phase in ("PICK", "CLUE", "REVIEW", "GUESS")}


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


@dataclass
class Deployment:
    cluster: Cluster
    standin: StandIn
    room: Room
    store: redis.Redis

    @property
    def redis_process(self) -> psutil.Process:
        assert self.cluster.redis.process
        return psutil.Process(self.cluster.redis.process.pid)

    def parts(self) -> dict[str, list[psutil.Process]]:
        return {
            "web": self.cluster.webs[0].family(),
            "worker": self.cluster.workers[0].family(),
            "Redis": [self.redis_process],
        }

    async def settle(self) -> None:
        """Wait until every letter has left, and only deadlines are on the agenda."""

        def is_settled() -> bool:
            soonest = self.store.zrange(keys.AGENDA, 0, 0)
            waiting = [
                keys.outbox("telegram"),
                keys.courtesies("telegram"),
                *(f"rq:queue:{name}" for name in GAME_QUEUES),
            ]
            only_timers = all(str(entry).startswith("timer") for entry in soonest)
            return only_timers and not self.store.exists(*waiting)

        await until(is_settled, "the worker to catch up")

    def require_clean_logs(self) -> None:
        for process in self.cluster.processes:
            for line in process.log.splitlines():
                if '"level": "error"' in line:
                    raise Spoiled(f"{process.log_file.stem} logged {line}")


@contextlib.asynccontextmanager
async def deploy(
    settings: Mapping[str, object] = UNHURRIED, commands: Iterable[str] = ("web", "worker")
) -> AsyncIterator[Deployment]:
    """Both channels are set up, so that each process carries the libraries of both."""
    async with contextlib.AsyncExitStack() as stack:
        standin = await stack.enter_async_context(serve_standin())
        ours = {"TELEGRAM_API_URL": standin.url, "TELEGRAM_WEBHOOK_SECRET": SECRET, **settings}
        cluster = await stack.enter_async_context(open_cluster(webs=0, workers=0, settings=ours))
        await cluster.ready(*[await cluster.start(command) for command in commands])
        webhooks = [
            stack.enter_context(contextlib.closing(Webhook(web.port))) for web in cluster.webs
        ]
        store = stack.enter_context(
            redis.Redis.from_url(cluster.redis.url, decode_responses=True, client_name="benchmark")
        )
        deployment = Deployment(cluster, standin, Room(standin, *webhooks), store)
        yield deployment
        await deployment.room.fall_silent()
        deployment.require_clean_logs()


@contextlib.asynccontextmanager
async def baseline(
    beside: Deployment, module: str, *arguments: object
) -> AsyncIterator[tuple[Webhook, psutil.Process]]:
    """Run `floor` or `rival` with the same settings, Redis and stand-in as a deployment."""
    port = free_port()
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", f"benchmarks.speed.{module}", *map(str, arguments)),
        cwd=beside.cluster.folder,
        env=beside.cluster.webs[0].environment | {"PORT": str(port)},
        start_new_session=True,  # as ours are, since Linux may share the cores out by session
        preexec_fn=end_with_parent,
    )

    async def listens() -> bool:
        if child.returncode is not None:
            raise Spoiled(f"the {module} did not start: is the `dev` extra installed?")
        return bool((await beside.cluster.get(f"http://{LOOPBACK}:{port}/telegram")).status)

    try:
        await until(listens, f"the {module} to listen")
        with contextlib.closing(Webhook(port)) as webhook:
            yield webhook, psutil.Process(child.pid)
    finally:
        if child.returncode is None:
            child.kill()
        await child.wait()
