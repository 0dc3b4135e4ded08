"""The blows to Redis's connections are what they claim to be."""

import asyncio
import time

import pytest
from redis.asyncio import Redis
from redis.exceptions import ReadOnlyError


@pytest.fixture
async def cluster(make_cluster):
    return await make_cluster(webs=0, workers=0, round_trip=0.02)


def connect(cluster):
    return Redis.from_url(cluster.settings["REDIS_URL"], protocol=2)


async def test_an_answer_takes_at_least_the_round_trip_and_arrives_whole(cluster):
    value = bytes(range(256)) * 4000
    async with connect(cluster) as client:
        await client.set("key", value)
        asked = time.monotonic()
        assert await client.get("key") == value
        assert time.monotonic() - asked > 0.018


async def test_after_a_failover_old_connections_reach_a_replica_and_new_ones_the_primary(cluster):
    for count in (1, 3):
        async with connect(cluster) as old, connect(cluster) as new:
            assert await old.incr("key") == count
            await cluster.fail_over()
            with pytest.raises(ReadOnlyError):
                await old.incr("key")
            assert await new.incr("key") == count + 1


async def test_a_half_open_connection_neither_answers_nor_closes(cluster):
    async with connect(cluster) as old, connect(cluster) as new:
        await old.ping()
        await cluster.half_open()
        unanswered = asyncio.create_task(old.incr("key"))
        await asyncio.wait([unanswered], timeout=0.2)
        assert (await new.get("key"), unanswered.done()) == (None, False)
        unanswered.cancel()
