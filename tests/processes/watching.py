"""Waiting on real processes. Limits are generous, and nothing here measures speed."""

import asyncio
import json
import signal
from contextlib import asynccontextmanager, suppress

import psutil

from benchmarks.chaos.checker import check
from benchmarks.cluster import PATIENCE_SECONDS, open_cluster, until
from benchmarks.players import deck_settings
from tests.sandbox.specs import check_telegram, check_twilio

NO_DEADLINES = {f"JUSTONE_{phase}_SECONDS": 3000 for phase in ("PICK", "CLUE", "REVIEW", "GUESS")}


@asynccontextmanager
async def checked_cluster(folder, specs, settings=None, **options):
    """A cluster with the players' deck, whose requests must keep to the specifications."""
    settings = NO_DEADLINES | deck_settings(folder) | (settings or {})
    async with open_cluster(folder, settings=settings, **options) as cluster:
        yield cluster
    for request in cluster.telegram.traffic.log if specs else ():
        assert check_telegram(specs["telegram"], request.method, request.params) == []
    for request in cluster.twilio.traffic.log if specs else ():
        sent = (request.http_method, request.path, request.params)
        assert check_twilio(specs["twilio"], *sent) == []


async def hears(chat, words):
    """The first message in a Telegram chat that holds these words."""
    return await until(
        lambda: next((event for event in chat.log if words in event.text), None),
        f"{words!r} in {chat}",
    )


async def played_faultlessly(playing):
    transcript = await asyncio.wait_for(playing, 2 * PATIENCE_SECONDS)
    verdict = check(transcript)
    assert (verdict.faults, verdict.missed_turns) == ([], 0)
    return verdict


async def reaches(table, words):
    await until(lambda: any(words in line.text for line in table.transcript.lines), repr(words))


async def game_of_three(cluster):
    """Returns the group, the guesser who has been asked to pick, and the two clue-givers."""
    people = [cluster.telegram.person(name) for name in ("Ana", "Ben", "Cleo")]
    group = cluster.telegram.group("Family", *people)
    await group.add_bot()
    for person in people:
        await person.start()
        await person.say(f"/{'newgame' if person is people[0] else 'join'}@JustOneBot", group)
    await people[0].say("/begin")
    [guesser] = await until(
        lambda: [each for each in people if any("Your turn" in ev.text for ev in each.chat.log)],
        "the first prompt",
    )
    return group, guesser, [each for each in people if each is not guesser]


def complaints(process):
    """Errors in the log, and anything there that is not a line of ours, such as a traceback."""
    lines = process.log.splitlines()
    return [line for line in lines if line[:1] != "{" or json.loads(line)["level"] == "error"]


async def all_gone(family):
    def is_alive(member):
        with suppress(psutil.NoSuchProcess):
            return member.is_running() and member.status() != psutil.STATUS_ZOMBIE

    await until(lambda: not any(map(is_alive, family)), "every child process to end")


async def pester(process):
    """SIGTERM to the whole group, again and again until it has ended. Returns the exit status."""
    await until(
        lambda: process.send(signal.SIGTERM, group=True) or not process.is_running, "the end"
    )
    return await process.wait()
