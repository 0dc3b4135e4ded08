import asyncio
import time

import pytest
import redis
from click.testing import CliRunner

from benchmarks.cluster import open_cluster
from config.settings import load_settings
from justone.cli import main
from justone.release import release
from service.store import keys

PASSWORD = "redis-password"
SOON = 3600  # a heartbeat from the future stays fresh on the slowest machine


@pytest.fixture(autouse=True)
def away_from_any_dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def set_env(monkeypatch):
    """A value of None unsets the name."""

    def set_env(**values):
        for name, value in values.items():
            if value is None:
                monkeypatch.delenv(name, raising=False)
            else:
                monkeypatch.setenv(name, str(value))

    return set_env


@pytest.fixture
def justone():
    """Runs a command, off the loop that serves the stand-ins, and checks how it exits."""

    async def justone(*words, status=0, stdin=None):
        result = await asyncio.to_thread(CliRunner().invoke, main, list(map(str, words)), stdin)
        assert result.exception is None or isinstance(result.exception, SystemExit)
        assert result.exit_code == status, result.output
        return result.output

    return justone


@pytest.fixture
async def cluster(tmp_path, set_env):
    """Its Redis wants a password and, like a hosted one, refuses CONFIG to our user."""
    user = ["--user", "bot", "on", f">{PASSWORD}", "~*", "&*", "+@all", "-config"]
    async with open_cluster(tmp_path, webs=0, workers=0, redis_options=user) as cluster:
        url = cluster.redis.url.replace("//", f"//bot:{PASSWORD}@")
        set_env(**cluster.settings | {"REDIS_URL": url, "JUSTONE_MODELS_DIR": tmp_path})
        await release(load_settings())
        with redis.Redis.from_url(cluster.redis.url) as cluster.admin:
            cluster.admin.hset(keys.HEARTBEAT, "worker", time.time() + SOON)
            yield cluster
