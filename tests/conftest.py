import json
import logging
import os
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
import redis
from hypothesis import settings as hypothesis_settings

from service.store.local import LocalRedis, find_server
from tests.sandbox.aiogram_spec import brought_up_to_date
from tests.sandbox.conformance import watch_telegram
from tests.world import open_world

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--specs",
        type=Path,
        metavar="FOLDER",
        help="check every request against telegram-bot-api.json and twilio-api.json in FOLDER",
    )


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch):
    """A developer's own credentials must never reach a test."""
    for name in os.environ:
        is_ours = name.startswith(("TELEGRAM_", "TWILIO_", "JUSTONE_"))
        if (is_ours and name != "JUSTONE_MODELS_DIR") or name in (
            "REDIS_URL",
            "PUBLIC_URL",
            "PORT",
        ):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def specs(request):
    if folder := request.config.getoption("--specs"):
        names = {"telegram": "telegram-bot-api.json", "twilio": "twilio-api.json"}
        read = {name: json.loads((folder / file).read_bytes()) for name, file in names.items()}
        return read | {"telegram": brought_up_to_date(read["telegram"])}
    return None


@pytest.fixture(autouse=True)
def telegram_departures(monkeypatch):
    """Whatever passes through a Telegram stand-in must fit aiogram's types."""
    departures = watch_telegram(monkeypatch)
    yield departures
    assert departures == []


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    server = LocalRedis(find_server(), tmp_path_factory.mktemp("redis"), ["--appendonly", "no"])
    server.start()
    yield server
    server.stop()


@pytest.fixture
def store(redis_server):
    with redis.Redis.from_url(redis_server.url) as client:
        client.flushall()
        yield client


@pytest.fixture
async def make_world(redis_server, store, specs, caplog):
    """A world with the given settings. An unexpected error in the log fails the test."""
    async with AsyncExitStack() as stack:
        worlds = []

        async def make(**settings):
            worlds.append(
                await stack.enter_async_context(open_world(redis_server, store, settings))
            )
            return worlds[-1]

        yield make

    for world in worlds:
        if specs:
            assert world.departures_from(specs) == []
        if not world.expects_errors:
            errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
            assert errors == []


@pytest.fixture
async def world(make_world):
    return await make_world()
