"""Release 1.0.0's own processes, before an upgrade and after a rollback."""

import json
import signal
import subprocess
import sys

import msgspec
import pytest
import redis

from benchmarks.cluster import until
from service.sandbox import Fault
from service.store import keys, records
from tests.processes.watching import checked_cluster, complaints, game_of_three, hears

FIELDS = """
import json, msgspec
from service.store import records
schema = msgspec.json.schema_components(records.Record.__subclasses__())[1]
fields = {name: each.get("properties", ()) for name, each in schema.items()}
print(json.dumps([f"{name}.{field}" for name in fields for field in fields[name]]))
"""


@pytest.fixture
async def cluster(tmp_path):
    async with checked_cluster(tmp_path, None, webs=0, workers=0) as cluster:
        yield cluster


async def deploy(cluster, source=None):
    """Kill whatever runs, and start this source; by default, today's."""
    for process in cluster.processes:
        await process.kill()
    cluster.processes.clear()
    settings = {"PYTHONPATH": source} if source else {}
    started = [await cluster.start(command, **settings) for command in ("web", "worker")]
    assert await (await cluster.start("release", **settings)).wait() == 0
    await cluster.ready(*started)
    return started


async def test_games_letters_jobs_and_buttons_left_by_the_first_release_play_on(
    cluster, first_release
):
    _, worker = await deploy(cluster, first_release)
    group, guesser, givers = await game_of_three(cluster)
    other_group, picker, [other_giver, _] = await game_of_three(cluster)
    await guesser.tap("3")
    for giver in givers:
        await hears(giver.chat, "The word is")

    cluster.telegram.traffic.faults = lambda request: Fault(500)
    for child in worker.family()[1:]:
        child.send_signal(signal.SIGSTOP)
    for number, giver in enumerate(givers, 1):
        await giver.say(f"{number}07 {number}17")
    with redis.Redis.from_url(cluster.redis.url) as store:
        await until(lambda: store.llen("rq:queue:rounds") or store.keys("rq:job:ref*"), "a job")
        assert store.exists(keys.letters(f"tg:{givers[1].id}"))
    await worker.kill()
    cluster.telegram.traffic.faults = None

    today = await deploy(cluster)
    await hears(givers[1].chat, "Your clues: 207, 217")
    assert "107" in (await hears(guesser.chat, "What is the word?")).text
    await guesser.tap("Pass")
    await hears(group, "passed")
    await picker.tap("4")
    await hears(other_giver.chat, "The word is")
    assert (await hears(other_group, "Waiting for clues")).kind == "edit"
    assert [complaints(process) for process in today] == [[], []]


async def test_a_rollback_neither_misdelivers_nor_destroys(cluster, first_release):
    _, worker = await deploy(cluster)
    plain_group, picker, [giver, _] = await game_of_three(cluster)
    group, *_ = await game_of_three(cluster)
    ana, _, cleo = group.members
    await ana.say("/kick Cleo")
    await hears(group, "paused")
    await worker.stop()
    await cleo.say("/rules")

    with redis.Redis.from_url(cluster.redis.url) as store:
        [key] = [key for key in store.keys("table:*") if b"kicked" in store.get(key)]
        stored = store.get(key)
        await deploy(cluster, first_release)
        await picker.tap("2")
        await hears(giver.chat, "The word is")
        await hears(plain_group, "Waiting for clues")
        refused = await ana.say("/addbot")
        assert (refused.status, store.get(key)) == (503, stored)
    assert not any("How to play" in event.text for event in (*group.log, *cleo.chat.log))

    await deploy(cluster)
    await hears(cleo.chat, "How to play")
    await cleo.say("/join@JustOneBot", group)
    await hears(cleo.chat, "You were removed from that table")


NEW_FIELDS = {
    **dict.fromkeys(["Table.muted", "Options.strict", "Rules.strict"], True),
    **dict.fromkeys(["Person.banned", "Person.chose_name"], True),
    **dict.fromkeys(["Table.kicked", "Table.knocks"], {"tg:1": "Ana"}),  # noqa: RUF024
    **dict.fromkeys(["Round.exposed", "Round.refusers", "Home.others"], ("x",)),
    **dict.fromkeys(["Clue.ruled_by", "Clue.disputed_by", "Game.accepted_by"], "tg:1"),
    **dict.fromkeys(["Options.seats", "Rules.seats", "Member.last_whisper"], 12),
    "Table.excused_until": 1.0,
    "Table.line": [records.Waiter("tg:1", "Ana", records.Member())],
    "Member.link": records.Link("digest"),
    "Member.shown": "banana",
    "Call.recognition": "off",
    "Options.pick": "auto",
    "Options.level": "sly",
    "Options.words": "ru",
}


def fields_known_to(source):
    return set(json.loads(subprocess.check_output([sys.executable, "-c", FIELDS], cwd=source)))


def test_a_record_that_uses_a_field_unknown_to_the_first_release_is_in_a_newer_format(
    first_release, request
):
    added = fields_known_to(request.config.rootpath) - fields_known_to(first_release)
    within_new_fields = {path for path in added if path.startswith(("Link.", "Waiter."))}
    assert added - within_new_fields - {"Member.username"} <= set(NEW_FIELDS)

    dump = json.loads((request.config.rootpath / "tests/store/dumps/format-1.json").read_text())

    def old(kind, holding=""):
        stored = (raw for key, (_, raw) in dump["keys"].items() if key.startswith(f"{kind.KIND}:"))
        return records.decode(kind, next(raw for raw in stored if holding in raw).encode())

    for path, value in NEW_FIELDS.items():
        name, field = path.split(".")
        table, home, person = (
            old(records.Table, '"phase":"review"'),
            old(records.Home),
            old(records.Person, '"call":'),
        )
        game = table.game
        parts = [table, table.options, game, game.rules, game.round, game.round.clues[0]]
        owners = [(table, part) for part in (*parts, *table.members.values())]
        owners += [(home, home), (home, home.options), (person, person), (person, person.call)]
        for record, part in owners:
            if type(part).__name__ == name:
                was = getattr(part, field)
                assert record.oldest_format == 1
                msgspec.structs.force_setattr(part, field, value)
                assert record.oldest_format == 2, path
                msgspec.structs.force_setattr(part, field, was)
