"""What is done to the processes, one thing at a time."""

import asyncio
import signal
import time
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from benchmarks.cluster import Cluster, Process


class Blow(NamedTuple):
    signal: signal.Signals
    target: Literal["a web", "a worker", "both webs", "both workers", "Redis", "everything"]

    def __str__(self) -> str:
        return f"{self.signal.name}, {self.target}"


KILL, TERM = signal.SIGKILL, signal.SIGTERM
BLOWS = (
    *(Blow(each, "a web") for each in (KILL, TERM)),
    *(Blow(each, "a worker") for each in (KILL, TERM)),
    *(Blow(each, "Redis") for each in (KILL, TERM)),
    Blow(KILL, "both webs"),
    Blow(KILL, "both workers"),
    Blow(KILL, "everything"),
)


@dataclass
class Incident:
    """Times are on the transcripts' clock."""

    blow: Blow
    struck: float
    stopped: float
    launched: float
    back: float
    exit_statuses: list[int]


async def strike(cluster: Cluster, blow: Blow, dice: Random, seconds_down: float) -> Incident:
    victims: list[Process] = {
        "a web": [dice.choice(cluster.webs)],
        "a worker": [dice.choice(cluster.workers)],
        "both webs": cluster.webs,
        "both workers": cluster.workers,
        "Redis": [],
        "everything": [*cluster.webs, *cluster.workers],
    }[blow.target]
    redis = cluster.redis.process if blow.target in ("Redis", "everything") else None

    struck = time.time()
    for victim in victims:
        victim.send(blow.signal, group=True)
    if redis:
        redis.send_signal(blow.signal)
    statuses = [await victim.wait() for victim in victims]
    if redis:
        statuses.append(await asyncio.to_thread(redis.wait))
    stopped = time.time()

    await asyncio.sleep(seconds_down)
    launched = time.time()
    if redis:
        await asyncio.to_thread(cluster.redis.start)
    for victim in victims:
        await victim.start()
    if victims:
        await cluster.ready(*victims)
    return Incident(blow, struck, stopped, launched, time.time(), statuses)
