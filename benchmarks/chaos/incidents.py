"""What is done to the processes and their surroundings, one thing at a time."""

import asyncio
import signal
import time
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from benchmarks.cluster import Cluster, Process
from service.sandbox import Fault


class Blow(NamedTuple):
    """A signal to some processes; or, with none, something that befalls the world around them."""

    signal: signal.Signals | None
    target: str

    def __str__(self) -> str:
        return f"{self.signal.name}, {self.target}" if self.signal else self.target


KILL, TERM = signal.SIGKILL, signal.SIGTERM
BLACKOUT = Blow(KILL, "everything")
FAILOVER = Blow(None, "Redis fails over")
HALF_OPEN = Blow(None, "Half-open connections")
OUTAGE = Blow(None, "Telegram is down")
CAP = Blow(None, "Twilio is capped")
BLOWS = (
    *(Blow(each, "a web") for each in (KILL, TERM)),
    *(Blow(each, "a worker") for each in (KILL, TERM)),
    *(Blow(each, "Redis") for each in (KILL, TERM)),
    Blow(KILL, "both webs"),
    Blow(KILL, "both workers"),
    *(BLACKOUT, FAILOVER, HALF_OPEN, OUTAGE, CAP),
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
    if blow.signal:
        return await _send_signal(cluster, blow, dice, seconds_down)
    if blow in (FAILOVER, HALF_OPEN):
        await (cluster.fail_over() if blow == FAILOVER else cluster.half_open())
        struck = back = time.time()  # Redis takes new connections at once
        return Incident(blow, struck, struck, back, back, [])
    struck = time.time()
    if blow == OUTAGE:
        cluster.telegram.traffic.outage = Fault(502)
    else:
        cluster.twilio.daily_cap = 0
    await asyncio.sleep(seconds_down)
    cluster.telegram.traffic.outage = cluster.twilio.daily_cap = None
    back = time.time()
    return Incident(blow, struck, struck, back, back, [])


async def _send_signal(cluster: Cluster, blow: Blow, dice: Random, seconds_down: float) -> Incident:
    assert blow.signal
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
