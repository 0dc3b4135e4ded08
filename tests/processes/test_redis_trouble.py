import asyncio

import pytest
import redis

from benchmarks.cluster import until
from benchmarks.players import Crowd
from tests.processes.watching import complaints, game_of_three, hears, played_faultlessly, reaches

LONG_ENOUGH_TO_CRASH_SECONDS = 2.5  # every loop of the worker has come round by then


@pytest.fixture
async def cluster(make_cluster):
    cluster = await make_cluster()
    yield cluster
    for process in (*cluster.webs, *cluster.workers):
        assert process.is_running
        assert complaints(process) == []


@pytest.fixture
def client(cluster):
    with redis.Redis.from_url(cluster.redis.url) as client:
        yield client


async def test_a_full_redis_answers_503_and_play_goes_on_once_there_is_room(cluster, client):
    refused, has_room = [], asyncio.Event()

    async def carry(webhook):
        if not has_room.is_set() and any("Round 3" in ln.text for ln in table.transcript.lines):
            client.config_set("maxmemory", 1)
        await webhook.send()
        if not webhook.ok:
            refused.append(webhook.status)
            await has_room.wait()
            await webhook.send()

    table = Crowd(cluster.telegram, cluster.twilio, carry=carry).table("telegram", "sms", "sms")
    playing = asyncio.create_task(table.play())
    await reaches(table, "Round 3")
    await until(lambda: refused, "a refusal")
    assert (await cluster.twilio.phone("+12025550142").text("NEW Liv")).status == 503
    assert (await cluster.telegram.person("Mia").start()).status == 503

    await cluster.workers[0].restart()
    await until(lambda: cluster.workers[0].log.count("is running") == 2, "the worker's start")
    await asyncio.sleep(LONG_ENOUGH_TO_CRASH_SECONDS)
    client.config_set("maxmemory", 0)
    has_room.set()
    await played_faultlessly(playing)
    assert set(refused) == {503}


async def test_after_redis_is_emptied_players_are_told_and_can_start_again(cluster, client):
    group, guesser, [giver, _] = await game_of_three(cluster)
    await guesser.say("3")
    await hears(giver.chat, "The word is")
    client.flushall()
    client.script_flush()

    assert (await giver.say("/clue yellow")).ok
    await hears(giver.chat, "not at a table")
    await guesser.say("/score@JustOneBot", group)
    await hears(group, "There is no game here")
    await played_faultlessly(
        Crowd(cluster.telegram, cluster.twilio).table("telegram", "sms", "call").play()
    )
