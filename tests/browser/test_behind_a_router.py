"""What Heroku's router asks of the pages' routes."""

import asyncio

import aiohttp

from service.channels.browser import streams


async def test_a_quiet_stream_is_never_silent_for_long(world, monkeypatch):
    assert streams.PING_SECONDS < 55
    monkeypatch.setattr(streams, "PING_SECONDS", 0.01)
    party = await world.lobby("Ana")
    url = f"{world.url}/api/tables/{party.code}/events"
    async with aiohttp.ClientSession() as http, http.get(url) as stream, asyncio.timeout(60):
        assert (await stream.content.readuntil(b": ping")).count(b"data: ") == 1


async def test_only_the_routers_own_entry_says_who_is_asking(world):
    async def guess(http, claimed, seen):
        headers = {"X-Forwarded-For": f"{claimed}, {seen}"}
        async with http.get(f"{world.url}/api/tables/22222/view", headers=headers) as answer:
            return answer.status

    async with aiohttp.ClientSession() as http:
        answers = [await guess(http, f"198.18.1.{n}", "198.18.0.1") for n in range(6)]
        assert answers == [404] * 5 + [429]
        assert await guess(http, "198.18.0.1", "198.18.0.2") == 404
