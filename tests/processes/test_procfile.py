"""The Procfile itself under honcho, with the settings that app.json gives a new app."""

import asyncio
import json
import os
import signal
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest

from benchmarks.cluster import PATIENCE_SECONDS, until
from benchmarks.players import Crowd
from service.store.local import end_with_parent
from tests.processes.watching import played_faultlessly

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
async def cluster(make_cluster):
    """The folder is the app's root, so that a developer's own .env is not read."""
    variables = json.loads((CHECKOUT / "app.json").read_bytes())["env"]
    preset = {name: each["value"] for name, each in variables.items() if "value" in each}
    cluster = await make_cluster(
        webs=0, workers=0, channels=["telegram"], settings=preset | {"PUBLIC_URL": ""}
    )
    (cluster.folder / "Procfile").symlink_to(CHECKOUT / "Procfile")
    return cluster


@asynccontextmanager
async def honcho(cluster, *processes):
    environment = {name: str(value) for name, value in cluster.settings.items()} | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PORT": str(cluster.port),
        "WEB_CONCURRENCY": "2",
    }
    with (cluster.folder / "honcho.log").open("w") as log:
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "honcho", "start", *processes),
            cwd=cluster.folder,
            env=environment,
            stdout=log,
            stderr=log,
            preexec_fn=end_with_parent,
        )
    try:
        yield child
    finally:
        with suppress(ProcessLookupError):
            child.send_signal(signal.SIGTERM)
        await child.wait()


async def release_phase(cluster):
    async with honcho(cluster, "release") as child:
        status = await asyncio.wait_for(child.wait(), PATIENCE_SECONDS)
    return status, (cluster.folder / "honcho.log").read_text()


async def deploy_and_play(cluster, seed):
    status, log = await release_phase(cluster)
    assert status == 0, log

    async def is_ready():
        return (await cluster.get(f"{cluster.url}/readyz")).ok

    async with honcho(cluster, "web", "worker"):  # web is first, so honcho gives it PORT
        await until(is_ready, "the dynos to serve")
        table = Crowd(cluster.telegram, cluster.twilio, seed).table(*["telegram"] * 3)
        await played_faultlessly(table.play())
    methods = {request.method for request in cluster.telegram.traffic.log}
    assert "setMyCommands" in methods
    return methods


async def test_the_first_deploy_polls_since_its_address_is_not_known(cluster):
    assert "getUpdates" in await deploy_and_play(cluster, seed=1)
    assert cluster.telegram.feed.url == ""


async def test_with_an_address_the_deploy_takes_webhooks(cluster):
    cluster.settings["PUBLIC_URL"] = cluster.url
    assert "getUpdates" not in await deploy_and_play(cluster, seed=2)
    assert cluster.telegram.feed.url == f"{cluster.url}/telegram"


async def test_a_wrong_token_blocks_the_release(cluster):
    cluster.settings["TELEGRAM_BOT_TOKEN"] = "4242:hunter2"
    status, log = await release_phase(cluster)
    assert status == 1
    assert "TELEGRAM_BOT_TOKEN was refused" in log
    assert "hunter2" not in log


async def test_a_first_deploy_leaves_a_bot_that_serves_elsewhere_alone(cluster):
    cluster.telegram.feed.url = elsewhere = f"{cluster.url}/elsewhere"
    status, log = await release_phase(cluster)
    assert status == 1
    assert "--replace-webhook" in log
    assert cluster.telegram.feed.url == elsewhere
