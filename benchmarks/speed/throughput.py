"""Clues a second against the floor and the rival, and the cost of one among many tables."""

import asyncio
import contextlib
import signal
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median

import psutil

from benchmarks.speed.deployment import Deployment, baseline, cpu_seconds, deploy
from benchmarks.speed.flood import Flood, OpenTables
from benchmarks.speed.footprint import resident
from benchmarks.speed.load import Spoiled, Webhook
from benchmarks.speed.report import Line, Size

RIVAL_SETTINGS = (2, 4, 8, 32, 256)  # the last is the library's own default
_TRIALS, _TRIAL_TABLES = 3, 60
_HOPELESS = 3  # a setting that is so many times slower than the best gets no more trials
_FLOOR_PASSES = 3  # one would be over too soon to time well


@dataclass
class Contender:
    parts: Mapping[str, Sequence[psutil.Process]]
    rates: list[float] = field(default_factory=list)
    _cpu: Counter[str] = field(default_factory=Counter)
    _clues: int = 0

    @contextlib.contextmanager
    def charged_for(self, clues: int) -> Iterator[None]:
        before = {name: cpu_seconds(part) for name, part in self.parts.items()}
        yield
        self._cpu.update({name: cpu_seconds(self.parts[name]) - before[name] for name in before})
        self._clues += clues

    @property
    def cpu_each(self) -> float:
        return self._cpu.total() / self._clues

    def speed(self) -> str:
        return f"{median(self.rates):,.0f} ({min(self.rates):,.0f} to {max(self.rates):,.0f})"

    def cost(self) -> str:
        shares = (f"{name} {cpu * 1000 / self._clues:.2f}" for name, cpu in self._cpu.items())
        return f"{self.cpu_each * 1000:.2f} ms" + (
            f" ({', '.join(shares)})" if len(self.parts) > 1 else ""
        )

    def times(self, other: "Contender") -> float:
        """Each turn is set against the other's turn beside it, which met much the same noise."""
        return median(ours / theirs for ours, theirs in zip(self.rates, other.rates, strict=True))


async def committed(size: Size) -> list[Line]:
    async with deploy() as deployment, baseline(deployment, "floor") as (to_floor, process):
        tables = await OpenTables.open(deployment, size.flooded_tables)
        standin, worker, parts = (
            deployment.standin,
            deployment.cluster.workers[0],
            deployment.parts(),
        )
        ours = Contender({"web": parts["web"], "Redis": parts["Redis"]})
        floor = Contender({"web": [process], "Redis": parts["Redis"]})
        await tables.flood(size.few_tables).send(to_floor, standin)
        await _take_clues(tables, tables.flood(size.few_tables), Contender({}))

        for _ in range(size.repeats):
            flood = tables.flood(size.flooded_tables)
            worker.send(signal.SIGSTOP, group=True)
            with floor.charged_for(len(flood) * _FLOOR_PASSES):
                passes = [await flood.send(to_floor, standin) for _ in range(_FLOOR_PASSES)]
            floor.rates.append(len(flood) * _FLOOR_PASSES / sum(passes))
            with ours.charged_for(len(flood)):
                ours.rates.append(len(flood) / await flood.send(tables.webhook, standin))
            worker.send(signal.SIGCONT, group=True)
            await flood.answered()
            await deployment.settle()
            tables.require_stored(flood)
            kept = deployment.store.mget([f"floor:{user}" for user in flood.clues])
            if kept != list(flood.clues.values()):
                raise Spoiled("the floor did not store its clues")
        memory = resident("after those floods", deployment.cluster.webs[0])

    share = ours.times(floor)
    return [
        Line(
            "Clues committed a second, one web process",
            ours.speed(),
            f"the floor, {floor.speed()}: {share:.2f} of it",
            "at least 0.28",
            share >= 0.28,
        ),
        Line("CPU to commit a clue", ours.cost(), f"the floor, {floor.cost()}"),
        memory,
    ]


async def answered(size: Size) -> list[Line]:
    async with deploy() as deployment, contextlib.AsyncExitStack() as stack:
        tables = await OpenTables.open(deployment, size.flooded_tables)
        ours = Contender(deployment.parts())
        await _take_clues(tables, tables.flood(size.few_tables), Contender({}))
        trial = tables.flood(min(_TRIAL_TABLES, size.flooded_tables))
        rivals = [
            await _best_rival(deployment, each, trial, stack) for each in ("httpx", "aiohttp")
        ]

        for _ in range(size.repeats):
            flood = tables.flood(size.flooded_tables)
            await _take_clues(tables, flood, ours)
            for rival, webhook, _ in rivals:
                with rival.charged_for(len(flood)):
                    rival.rates.append(
                        len(flood) / await flood.exchange(webhook, deployment.standin)
                    )

    (usual, _, at_once), (helped, _, helped_at_once) = rivals
    return [
        Line(
            "Clues answered a second",
            ours.speed(),
            f"the rival, {at_once} at once, {usual.speed()}: {ours.times(usual):.2f} times",
            "at least 1.5",
            ours.times(usual) >= 1.5,
        ),
        Line(
            "The same, with the rival on our aiohttp transport",
            "",
            f"{helped_at_once} at once, {helped.speed()}: {ours.times(helped):.2f} times",
        ),
        Line(
            "CPU to answer a clue, and check it",
            ours.cost(),
            f"the rival, {usual.cost()}; on aiohttp, {helped.cost()}",
        ),
    ]


async def _best_rival(
    deployment: Deployment, transport: str, trial: Flood, stack: contextlib.AsyncExitStack
) -> tuple[Contender, Webhook, int]:
    """Each setting gets short trials, in turns, and is judged by its best."""
    starting = (baseline(deployment, "rival", transport, at_once) for at_once in RIVAL_SETTINGS)
    running = await asyncio.gather(*map(stack.enter_async_context, starting))
    started = dict(zip(RIVAL_SETTINGS, running, strict=True))
    seconds: dict[int, float] = {}
    for _ in range(_TRIALS):
        for at_once, (webhook, _) in started.items():
            if at_once not in seconds or seconds[at_once] < _HOPELESS * min(seconds.values()):
                took = await trial.exchange(webhook, deployment.standin)
                seconds[at_once] = min(took, seconds.get(at_once, took))
    best = min(seconds, key=seconds.__getitem__)
    webhook, process = started[best]
    return Contender({"bot": [process]}), webhook, best


async def scale(size: Size) -> list[Line]:
    async with deploy() as small, deploy() as large:
        sides = [
            (await OpenTables.open(deployment, count), Contender(deployment.parts()))
            for deployment, count in ((small, size.few_tables), (large, size.many_tables))
        ]
        used = [each.store.info("memory")["used_memory"] for each in (small, large)]
        for turn in range(2 * size.repeats + 1):
            for tables, contender in sides:
                flood = tables.flood(size.few_tables)
                await _take_clues(tables, flood, contender if turn else Contender({}))

    (_, few), (_, many) = sides
    ratio = many.cpu_each / few.cpu_each
    growth = (used[1] - used[0]) / (size.many_tables - size.few_tables)
    return [
        Line(
            f"CPU for a clue with {size.many_tables:,} open tables",
            many.cost(),
            f"with {size.few_tables}, {few.cost()}: {ratio:.2f} times",
            "within 1.2",
            ratio <= 1.2,
        ),
        Line("Growth of Redis's `used_memory` for each of those tables", f"{growth / 1000:.1f} KB"),
    ]


async def _take_clues(tables: OpenTables, flood: Flood, ours: Contender) -> None:
    """The rate runs to the last reply; the CPU also covers the referee's checks after it."""
    with ours.charged_for(len(flood)):
        seconds = await flood.exchange(tables.webhook, tables.deployment.standin)
        await tables.deployment.settle()
    ours.rates.append(len(flood) / seconds)
    tables.require_stored(flood)
