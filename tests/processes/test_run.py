"""`justone run`, with a token and with nothing."""

import asyncio
import re
import shutil

import pytest
import redis
from playwright.async_api import async_playwright, expect

from benchmarks import pages
from benchmarks.cluster import PATIENCE_SECONDS, until
from benchmarks.players import Crowd
from tests.processes.watching import all_gone, pester, played_faultlessly, reaches

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
NO_SPEECH = ("--speech-command", "true")
A_LAPTOP = {"REDIS_URL": None, "PUBLIC_URL": None}


async def test_a_polled_game_survives_a_stop_and_a_start(make_cluster, tmp_path):
    cluster = await make_cluster(webs=0, workers=0, channels=["telegram"], settings=A_LAPTOP)
    run = await cluster.start("run", *NO_SPEECH)
    await cluster.ready(run)
    may_speak = asyncio.Event()

    async def carry(update):
        if any("Round 4" in line.text for line in table.transcript.lines):
            await may_speak.wait()
        await update.send()

    table = Crowd(cluster.telegram, cluster.twilio, carry=carry).table(*["telegram"] * 3)
    playing = asyncio.create_task(table.play())
    await reaches(table, "Round 4")
    family = run.family()
    [server] = [each for each in family if "-server" in each.name()]
    with redis.Redis(*server.net_connections()[0].laddr) as client:
        assert client.config_get("appendfsync") == {"appendfsync": "always"}
    assert await pester(run) == 0
    await all_gone(family)
    assert any(file.stat().st_size for file in (tmp_path / ".justone").rglob("*.aof"))

    may_speak.set()
    await run.start()
    assert (await played_faultlessly(playing)).repeats == 0
    assert cluster.telegram.feed.url == ""


async def test_polling_takes_over_from_a_webhook_only_when_asked(make_cluster):
    cluster = await make_cluster(webs=0, workers=0, channels=["telegram"])
    await cluster.release()
    webhook = cluster.telegram.feed.url

    refused = await cluster.start("run", *NO_SPEECH, **A_LAPTOP)
    assert await refused.wait() == 1
    assert "--replace-webhook" in refused.log
    assert cluster.telegram.feed.url == webhook == f"{cluster.url}/telegram"

    run = await cluster.start("run", "--replace-webhook", *NO_SPEECH, **A_LAPTOP)
    await until(lambda: "polling" in run.log, "the banner")
    assert cluster.telegram.feed.url == ""

    family = run.family()
    await run.kill()
    await all_gone(family)


@pytest.fixture
async def sandbox(make_cluster):
    shipped_deck = {"JUSTONE_DECK": None, "JUSTONE_DECKS_DIR": None}
    cluster = await make_cluster(webs=0, workers=0, channels=[], settings=A_LAPTOP | shipped_deck)
    run = await cluster.start("run", *NO_SPEECH)
    await until(lambda: f"The sandbox is at {cluster.url}" in run.log, "the banner")
    return cluster


async def test_beside_the_sandbox_there_is_a_real_game(sandbox):
    url = re.search(r"Play at (\S+)", sandbox.processes[-1].log)[1]
    async with pages.session() as http:
        page = pages.Page(http, url)
        await page.sit("Ana")
        assert await page.post("actions", {"id": "1", "text": "/solo"}) == {"ok": True}
    assert (await sandbox.get(f"{url}/t/{page.code}")).ok


async def test_the_sandbox_answers_health_checks_and_plays_a_round_in_a_browser(sandbox):
    for path in ("/healthz", "/readyz"):
        assert (await sandbox.get(sandbox.url + path)).ok
    if not CHROMIUM:
        pytest.skip("the health checks pass, but there is no Chromium on PATH for the round")

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page, errors = await browser.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        await page.goto(sandbox.url)
        await page.click("#demo")
        await expect(page.locator("#status")).to_contain_text(
            "That was one round", timeout=PATIENCE_SECONDS * 1000
        )
        await expect(page.get_by_role("region", name="Group chat")).to_contain_text("Score: ")
        await browser.close()
    assert errors == []
