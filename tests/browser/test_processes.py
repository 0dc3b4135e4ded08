"""Pages on the real processes, with no credentials."""

import asyncio
from contextlib import aclosing

from benchmarks.cluster import PATIENCE_SECONDS, open_cluster
from benchmarks.pages import Page, session


async def test_a_move_on_one_web_process_reaches_a_page_on_another_even_after_a_restart(tmp_path):
    async def sees(players):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while len((await anext(views))[0]["players"]) != players:
                pass

    async with open_cluster(tmp_path, webs=2, channels=[]) as cluster, session() as http:
        ana, ben = (Page(http, web.url) for web in cluster.webs)
        await ana.sit("Ana")
        await ben.sit("Ben", ana.code)
        async with aclosing(ben.views()) as views:
            await sees(2)
            await ana.post("actions", {"id": "1", "text": "/addbot"})
            await sees(3)

            assert await cluster.webs[1].stop() == 0
            assert '"error"' not in cluster.webs[1].log  # as there would be, had a stream held it
            await ana.post("actions", {"id": "2", "text": "/addbot"})
            await cluster.webs[1].start()
            await sees(4)
