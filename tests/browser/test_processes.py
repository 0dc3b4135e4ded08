"""Pages on the real processes, with no credentials."""

import asyncio
import os
import re
import subprocess
import sys
from contextlib import aclosing
from pathlib import Path

import pytest

from benchmarks.cluster import PATIENCE_SECONDS, open_cluster
from benchmarks.pages import Page, session
from justone import local_network
from service.store.local import free_port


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


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux answers at 127.0.0.2 by default")
async def test_with_lan_the_network_reaches_the_pages_and_never_the_sandbox(tmp_path):
    port, elsewhere = free_port(), "127.0.0.2"  # it stands in for this machine's address
    start = (
        f"from justone import cli, local_network; local_network.address = lambda: '{elsewhere}'\n"
        "cli.main(['run', '--lan', '--speech-command', 'true'])"
    )
    settings = {"PORT": str(port), "PYTHONPATH": str(Path(__file__).parents[2])}
    run = await asyncio.create_subprocess_exec(
        sys.executable, "-c", start, cwd=tmp_path, env=os.environ | settings, stdout=subprocess.PIPE
    )
    try:
        async with asyncio.timeout(PATIENCE_SECONDS), session() as http:
            banner = (await run.stdout.readuntil(b"The sandbox is at")).decode()
            url = re.search(r"Play at (\S+)", banner)[1]
            assert url.startswith(f"http://{elsewhere}:")
            assert local_network.qr_code(url) in banner
            ana = Page(http, url)
            await ana.sit("Ana")
            async with aclosing(ana.views()) as views:
                assert (await anext(views))[0]["address"] == url
            with pytest.raises(ConnectionRefusedError):
                await asyncio.open_connection(elsewhere, port)
    finally:
        run.terminate()
        await run.communicate()
