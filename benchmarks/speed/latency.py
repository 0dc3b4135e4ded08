"""Hundreds of tables at human speed: how soon the guesser hears, and how late deadlines are."""

import asyncio
import time
from statistics import median

from benchmarks.speed.deployment import Deployment, cpu_seconds, deploy
from benchmarks.speed.load import Spoiled
from benchmarks.speed.players import Manner, Observed, Room, Table
from benchmarks.speed.report import Line, Size, ms, percentile
from service.game.state import CARDS

DEADLINES = {"pick": 10.0, "clue": 30.0, "guess": 20.0}
HUMAN = Manner(
    thinks={"pick": (2, 6), "clue": (4, 22), "review": (1, 5), "guess": (3, 12), "recap": (3, 10)},
    deadlines=DEADLINES,
    lapses=0.25,
    clashes=0.2,
    misses=0.3,
)
ROUND_SECONDS = 30
_ALONE = Manner(thinks={"clue": (0.02, 0.15)})
_SEATS = (4, 4, 5, 5, 6, 7)
_OPENED_AT_ONCE = 25
_TICK_SECONDS = 0.01


async def playing(size: Size) -> list[Line]:
    settings = {f"JUSTONE_{ask.upper()}_SECONDS": seconds for ask, seconds in DEADLINES.items()}
    async with deploy(settings) as deployment:
        room, turns = deployment.room, asyncio.Semaphore(_OPENED_AT_ONCE)
        await (await room.open(4)).play_until("recap")  # starts the process that draws
        idle = await _idle_handovers(room, size.idle_rounds)
        tables = await asyncio.gather(*(_midgame(room, turns) for _ in range(size.playing_tables)))
        await deployment.settle()
        for table in tables:
            room.start(_resume(table))
        await asyncio.sleep(ROUND_SECONDS)
        seen, stalls, cpu = await _watch(deployment, size.playing_seconds)

    if not (seen.handovers and seen.lateness):
        raise Spoiled("the run was too short for a round to end and a deadline to pass")
    slow, late = percentile(seen.handovers, 99), percentile(seen.lateness, 99)
    shares = ", ".join(f"{name} {share:.0%}" for name, share in cpu.items())
    return [
        Line(
            f"Last clue in to guesser's message out, {len(tables)} tables playing",
            _spread(seen.handovers),
            f"one idle table's median, {ms(idle)}: {slow / idle:.1f} times",
            "p99 within 5",
            slow <= 5 * idle,
        ),
        Line(
            "Deadline lateness in that run",
            _spread(seen.lateness),
            "",
            "p99 under 250 ms",
            late < 0.25,
        ),
        Line(
            f"Its load, in {size.playing_seconds:g} s",
            f"{seen.rounds:,} rounds, {seen.actions:,} actions, {seen.messages:,} messages, "
            f"{seen.pictures} recap pictures, {seen.stale_prompts} late or repeated prompts",
            f"of one core: {shares}",
        ),
        Line("The generator's own delay, not subtracted", _spread(stalls)),
    ]


async def _idle_handovers(room: Room, rounds: int) -> float:
    table = await room.open(5)
    table.manner, room.observed = _ALONE, Observed()
    await table.play("/begin")
    async with asyncio.timeout(rounds * ROUND_SECONDS):
        while len(room.observed.handovers) < rounds:  # noqa: ASYNC110 (a slow poll is all it needs)
            await asyncio.sleep(0.2)
    await room.fall_silent()
    await table.say(table.host, "/endgame", in_group=True)
    return median(room.observed.handovers)


async def _midgame(room: Room, turns: asyncio.Semaphore) -> Table:
    """A table that has hurried through some of its game, and is paused."""
    async with turns:
        table = await room.open(_SEATS[len(room.tables) % len(_SEATS)])
        await table.play_until("pick", table.dice.randint(1, CARDS))
        await table.say(table.host, "/pause", in_group=True)
    return table


async def _resume(table: Table) -> None:
    await asyncio.sleep(table.dice.uniform(0, ROUND_SECONDS))
    table.manner = HUMAN
    await table.play("/resume")


async def _watch(
    deployment: Deployment, seconds: float
) -> tuple[Observed, list[float], dict[str, float]]:
    """What the players saw, how late this loop's timers were, and each part's share of a core."""
    parts, stalls = deployment.parts(), []
    before = {name: cpu_seconds(part) for name, part in parts.items()}
    seen = deployment.room.observed = Observed()
    end = time.perf_counter() + seconds
    while (now := time.perf_counter()) < end:
        await asyncio.sleep(_TICK_SECONDS)
        stalls.append(max(0, time.perf_counter() - now - _TICK_SECONDS))
    deployment.room.observed = Observed()
    return (
        seen,
        stalls,
        {name: (cpu_seconds(parts[name]) - before[name]) / seconds for name in parts},
    )


def _spread(seconds: list[float]) -> str:
    return f"p99 {ms(percentile(seconds, 99))}, median {ms(median(seconds))}, of {len(seconds):,}"
