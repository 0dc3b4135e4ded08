"""python -m benchmarks.distance: what a distant or failing Redis costs.

docs/durability.md gives the method.
"""

import asyncio
import os
import sys
import time
from collections.abc import Awaitable, Callable

import click

from benchmarks.cluster import Cluster, open_cluster, until
from benchmarks.speed.report import Line, table
from service.sandbox import Limits, Person

ROUND_TRIPS_MS = (0, 20, 80)
USUAL_MS, LEAST_RATE, RESUME_SECONDS = 20, 27, 10
WARM_UP = 60  # messages, which leaves out any opening burst
GIVE_UP_SECONDS = 90
_REAL_LIMIT = {"JUSTONE_TELEGRAM_PER_SECOND": None}


async def sending_rate(round_trip: float, messages: int) -> tuple[float, int]:
    """Messages a second from a backlog, and how often Telegram's limit was overstepped."""
    async with open_cluster(
        workers=0, channels=["telegram"], settings=_REAL_LIMIT, round_trip=round_trip
    ) as cluster:
        telegram = cluster.telegram
        people = [telegram.person("Ana") for _ in range(WARM_UP + messages)]
        await asyncio.gather(*(person.start() for person in people))
        telegram.limits = Limits()
        await cluster.start("worker")
        await until(lambda: all(each.chat.log for each in people), "the backlog", messages)
        times = sorted(event.at for each in people for event in each.chat.log)[WARM_UP:]
        return (len(times) - 1) / (times[-1] - times[0]), telegram.floods.breaches


async def game_at_its_last_clue(cluster: Cluster) -> tuple[Person, Person]:
    """The guesser, and the one whose clues are missing."""
    people = [cluster.telegram.person(name) for name in ("Ana", "Ben", "Cleo")]
    group = cluster.telegram.group("Family", *people)
    await group.add_bot()
    for person in people:
        await person.start()
        await person.say(f"/{'newgame' if person is people[0] else 'join'}@JustOneBot", group)
    await people[0].say("/begin")
    [guesser] = await until(lambda: [p for p in people if _heard(p, "Your turn")], "a guesser")
    first, last = (person for person in people if person is not guesser)
    await guesser.say("3")
    await until(lambda: _heard(first, "The word is") and _heard(last, "The word is"), "the word")
    await first.say("117 227")
    await until(lambda: _heard(first, "227"), "a receipt")
    return guesser, last


async def play_on(cluster: Cluster, guesser: Person, last: Person, seconds: float) -> None:
    """Send the last clues and wait for the guesser to have them.

    That takes the web process, a job for the referee, and the sender.
    """
    feed = cluster.telegram.feed
    feed.attempts, feed.retry_delay, feed.longest_delay = 10**6, 0.25, 0.25
    async with asyncio.timeout(seconds):
        await last.say("337 447")
        await until(lambda: _heard(guesser, "447"), "the clues", seconds)


async def recovery(blow: Callable[[Cluster], Awaitable[object]]) -> float | None:
    """Seconds from the blow until play has gone on, or None if it never did."""
    async with open_cluster(channels=["telegram"], round_trip=USUAL_MS / 1000) as cluster:
        guesser, last = await game_at_its_last_clue(cluster)
        await blow(cluster)
        struck = time.monotonic()
        try:
            await play_on(cluster, guesser, last, GIVE_UP_SECONDS)
        except TimeoutError:
            return None
        return time.monotonic() - struck


async def measure(messages: int, repeats: int) -> list[Line]:
    lines = []
    for distance in ROUND_TRIPS_MS:
        rate, breaches = await sending_rate(distance / 1000, messages)
        line = Line(
            f"Messages a second, {distance} ms to Redis",
            f"{rate:.1f}, with {breaches} held back by Telegram",
            "a limit of 30",
        )
        if distance == USUAL_MS:
            line = line._replace(target=f"at least {LEAST_RATE}", is_met=rate >= LEAST_RATE)
        lines.append(line)
    for name, blow in (
        ("a failover", Cluster.fail_over),
        ("half-open connections", Cluster.half_open),
    ):
        times = [await recovery(blow) for _ in range(repeats)]
        shown = [f"over {GIVE_UP_SECONDS} s" if each is None else f"{each:.1f} s" for each in times]
        is_met = all(each is not None and each <= RESUME_SECONDS for each in times)
        target = f"within {RESUME_SECONDS} s"
        lines.append(Line(f"Play goes on after {name}", ", ".join(shown), "", target, is_met))
    return lines


def _heard(person: Person, words: str) -> bool:
    return any(words in event.text for event in person.chat.log)


@click.command(context_settings={"show_default": True})
@click.option("--messages", default=450, type=click.IntRange(100), help="Timed at each distance.")
@click.option("--repeats", default=3, type=click.IntRange(1), help="Of each blow.")
def main(messages: int, repeats: int) -> None:
    """Measure sending and recovery with Redis far away. Exits with 1 if a target is missed."""
    lines = asyncio.run(measure(messages, repeats))
    print(table(lines))
    print(f"\nLoad {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")
    sys.exit(any(line.is_met is False for line in lines))


if __name__ == "__main__":
    main()
