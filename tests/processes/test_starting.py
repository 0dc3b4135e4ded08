import pytest

from benchmarks.players import Crowd
from tests.processes.watching import played_faultlessly

COMMANDS = ("run", "release", "web", "worker", "speech")


@pytest.mark.parametrize(("platform", "seat"), [("telegram", "telegram"), ("twilio", "sms")])
async def test_either_platform_plays_without_the_other(make_cluster, platform, seat):
    cluster = await make_cluster(channels=[platform])
    await played_faultlessly(Crowd(cluster.telegram, cluster.twilio).table(*[seat] * 3).play())

    other = cluster.twilio if platform == "telegram" else cluster.telegram
    assert other.traffic.log == []


@pytest.mark.parametrize(
    ("name", "value", "commands"),
    [
        ("TELEGRAM_BOT_TOKEN", "hunter2", COMMANDS),
        ("JUSTONE_DECK", "nowhere", COMMANDS),
        ("REDIS_URL", None, ("web", "worker", "speech")),
        ("PUBLIC_URL", None, ("run", "web")),
    ],
)
async def test_a_bad_setting_stops_each_process_with_one_line(make_cluster, name, value, commands):
    cluster = await make_cluster(webs=0, workers=0, settings={name: value})
    for process in [await cluster.start(command) for command in commands]:
        assert await process.wait() == 1
        [line] = process.log.splitlines()
        assert name in line
        assert "hunter2" not in line


async def test_a_port_in_use_is_named_in_one_line(make_cluster):
    cluster = await make_cluster(
        webs=0, workers=0, channels=["telegram"], settings={"PUBLIC_URL": None}
    )
    for command in ("web", "run"):
        process = await cluster.start(command, PORT=cluster.redis.port)
        assert await process.wait() == 1
        [line] = process.log.splitlines()
        assert f"PORT {cluster.redis.port}" in line
