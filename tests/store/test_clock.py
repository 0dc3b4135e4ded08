"""Every process keeps Redis's time, and paces its sends by it however far away Redis is."""

import time
from types import SimpleNamespace

import pytest

from justone import wiring
from service.store import connection
from service.store.letters import Letter
from service.store.outbox import Limits, Outbox


@pytest.mark.parametrize("skew", [-3600, 3600])
async def test_a_process_whose_clock_is_wrong_keeps_rediss_time(world, monkeypatch, skew):
    monkeypatch.setattr(connection, "time", SimpleNamespace(time=lambda: time.time() + skew))
    play = wiring.build_play(world.settings)

    async def post(work):
        work.tx.post(Letter("test", "tg:1", "hello"))

    await play.transact(post)
    await play.connection.close()
    assert world.store.zscore("outbox:test", "tg:1") == pytest.approx(
        world.store.time()[0], abs=600
    )


@pytest.mark.parametrize("round_trip", [0.001, 0.02, 0.08])
async def test_distance_to_redis_does_not_set_the_pace(world, monkeypatch, round_trip):
    async def post(work):
        for chat in range(400):
            work.tx.post(Letter("test", f"tg:{chat}", "hello"))

    await world.play.transact(post)
    link, run = world.play.connection, world.play.connection.run

    async def far_away(*arguments):
        world.now += round_trip
        return await run(*arguments)

    outbox, began, sent = Outbox(link, "test", Limits(30), world.clock), world.now, set()
    monkeypatch.setattr(link, "run", far_away)
    while world.now < began + 2.9:
        claims, wait = await outbox.claim(100)
        sent.update(claim.lane for claim in claims)
        world.now += wait + 0.001
    assert 27 <= len(sent) / (world.now - began) <= 30


async def test_a_letter_in_a_newer_format_is_left_for_the_release_that_wrote_it(world):
    [ana] = await world.people("Ana")

    async def post(work):
        work.tx.post(Letter("telegram", f"tg:{ana.id}", "for other eyes", format=2))

    await world.play.transact(post)
    await world.wait(20)
    assert ana.chat.unread() == []
    assert world.store.llen(f"letters:tg:{ana.id}") == 1
