"""One chaos run: tables play while blows fall."""

import asyncio
import contextlib
import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from benchmarks.chaos.incidents import BLOWS, Blow, Incident, strike
from benchmarks.chaos.transcript import Channel, Transcript
from benchmarks.chaos.webhooks import UnreliablePost
from benchmarks.cluster import Cluster, open_cluster
from benchmarks.players import Crowd, deck_settings
from service.sandbox import NEVER, ApiRequest, Fault, random_faults

_SENDS = ("sendMessage", "editMessageText", "sendPhoto", "CreateMessage")
_PHASES = ("PICK", "CLUE", "REVIEW", "GUESS")


@dataclass(frozen=True)
class Plan:
    """The seed fixes the tables, the players' choices and the blows; timing does the rest."""

    seed: int = 1
    games: int = 200
    """At least: games are begun until every blow has fallen once."""
    at_once: int = 30
    blows: Sequence[Blow] = BLOWS
    fault_rate: float = 0.02
    appendfsync: str = "always"
    pause: float = 0.5
    calm_seconds: float = 12
    longest_downtime: float = 3
    deadline_seconds: float = 30
    """Twice this at a table with a phone."""
    blackout_seconds: float = 70
    """How long everything stays down the first time: longer than any deadline."""
    give_up_seconds: float = 900


@dataclass
class Run:
    transcripts: list[Transcript] = field(default_factory=list)
    incidents: list[Incident] = field(default_factory=list)
    webhooks: Counter[str] = field(default_factory=Counter)
    answers: Counter[str] = field(default_factory=Counter)
    deaths: list[str] = field(default_factory=list)
    """Processes that ended unasked."""
    errors: list[str] = field(default_factory=list)
    """Log lines that are errors, or not ours at all."""


async def run_chaos(plan: Plan, folder: Path) -> Run:
    settings = deck_settings(folder) | {
        f"JUSTONE_{phase}_SECONDS": plan.deadline_seconds for phase in _PHASES
    }
    async with open_cluster(
        folder,
        webs=2,
        workers=2,
        settings=settings,
        redis_options=("--appendfsync", plan.appendfsync),
        keep_log=False,
    ) as cluster:
        return await _Chaos(plan, cluster).run()


class _Chaos:
    def __init__(self, plan: Plan, cluster: Cluster) -> None:
        self.plan, self.cluster = plan, cluster
        post = UnreliablePost(cluster, plan.seed, longest_hold=2 * plan.pause)
        self.result = Run(webhooks=post.counts)
        self.crowd = Crowd(
            cluster.telegram, cluster.twilio, plan.seed, pause=plan.pause, carry=post.carry
        )
        self._faults = random_faults(plan.seed, plan.fault_rate, methods=_SENDS)
        self._is_over = asyncio.Event()
        cluster.telegram.traffic.faults = cluster.twilio.traffic.faults = self._spoil

    async def run(self) -> Run:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._rain_blows())
            await asyncio.wait([tasks.create_task(self._play()) for _ in range(self.plan.at_once)])
            self._is_over.set()
        self.result.errors = [
            line
            for process in (*self.cluster.webs, *self.cluster.workers)
            for line in process.log.splitlines()
            if not ('"level": "info"' in line or '"level": "warning"' in line)
        ]
        return self.result

    async def _play(self) -> None:
        plan, result = self.plan, self.result
        while len(result.transcripts) < plan.games or len(result.incidents) < len(plan.blows):
            table = self.crowd.table(*_seats(Random(f"{plan.seed} {len(result.transcripts)}")))
            result.transcripts.append(table.transcript)
            with contextlib.suppress(TimeoutError):  # the checker will call it unfinished
                await asyncio.wait_for(table.play(), plan.give_up_seconds)

    async def _rain_blows(self) -> None:
        plan, dice = self.plan, Random(f"{self.plan.seed} blows")
        for cycle in itertools.count():
            for blow in dice.sample(plan.blows, len(plan.blows)):
                with contextlib.suppress(TimeoutError):
                    calm = plan.calm_seconds * dice.uniform(1, 1.25)
                    await asyncio.wait_for(self._is_over.wait(), calm)
                await self._revive_the_dead()
                if self._is_over.is_set():
                    return
                is_blackout = blow.target == "everything" and cycle == 0
                down = (
                    plan.blackout_seconds if is_blackout else dice.uniform(0, plan.longest_downtime)
                )
                self.result.incidents.append(await strike(self.cluster, blow, dice, down))

    async def _revive_the_dead(self) -> None:
        for process in (*self.cluster.webs, *self.cluster.workers):
            if not process.is_running:
                self.result.deaths.append(process.log_file.stem)
                await process.start()

    def _spoil(self, request: ApiRequest) -> Fault | None:
        fault = self._faults(request)
        self.result.answers["in all"] += 1
        if fault:
            self.result.answers[
                str(fault.status or ("never" if fault.delay == NEVER else "late"))
            ] += 1
        return fault


def _seats(dice: Random) -> list[Channel]:
    """Three to six seats, on at least two channels."""
    hosts: tuple[Channel, ...] = ("telegram", "sms")
    guests: tuple[Channel, ...] = (*hosts, "call")
    while True:
        seats = [
            *dice.choices(hosts, (3, 1)),
            *dice.choices(guests, (5, 3, 2), k=dice.randint(2, 5)),
        ]
        if len(set(seats)) > 1:
            return seats
