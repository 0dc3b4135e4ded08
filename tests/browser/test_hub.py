import asyncio
import copy

from service.channels.browser import hub
from service.store.local import LocalRedis, find_server


async def test_a_subscription_left_on_a_demoted_primary_is_made_anew(world, tmp_path, monkeypatch):
    """It answers pings there, but hears of no commit."""
    monkeypatch.setattr(hub, "SUSPECT_SECONDS", 0.05)
    demoted = LocalRedis(await asyncio.to_thread(find_server), tmp_path, ["--appendonly", "no"])
    await asyncio.to_thread(demoted.start)
    play = copy.copy(world.play)
    play.settings = play.settings.model_copy(update={"redis_url": demoted.url})
    pages = hub.Hub(play)
    listening = asyncio.create_task(pages.listen())
    try:
        with pages.watching("here") as watcher:
            pages.follow(watcher, "K7QX4")
            for _ in range(4):  # each subscription rings twice, once for each of its channels
                await asyncio.wait_for(watcher.bell.wait(), 60)
                watcher.bell.clear()
        assert not listening.done()
    finally:
        listening.cancel()
        await asyncio.wait([listening])
        demoted.stop()
