"""`justone backup` and `justone restore`."""

import io
import json
import os
from pathlib import Path

import msgspec
import pytest

from service.play.handlers import operating
from service.store import backup, backup_file, records
from service.store.backup_file import BackupRefused, Header, Row
from service.store.keys import DAY
from service.store.records import Person, decode, encode
from tests.store import dumping
from tests.store.dumping import DUMPS, OWN_WORDS
from tests.world import ACCOUNT, AUTH, OUR_NUMBER, Party, code_in, news

FILE = Path("games.backup")


@pytest.fixture(autouse=True)
def settings(set_env, redis_server, store):
    set_env(
        REDIS_URL=redis_server.url,
        PUBLIC_URL="http://127.0.0.1",
        TWILIO_ACCOUNT_SID=ACCOUNT,
        TWILIO_AUTH_TOKEN=AUTH,
        TWILIO_PHONE_NUMBER=OUR_NUMBER,
    )


def put(store, name, /, seconds=DAY, **fields):
    store.set(f"person:{name}", encode(Person(id=name, format=1, **fields)), ex=seconds)


def person(store, name):
    return decode(Person, store.get(f"person:{name}"))


def everything(store):
    return {key: store.get(key) for key in store.scan_iter()}


def file_of(*rows, version=backup_file.FORMAT):
    file = io.BytesIO()
    rows = [Row(kind, 5000, msgspec.Raw(json.dumps(record).encode())) for kind, record in rows]
    backup_file.write(file, Header(version), rows)
    return file.getvalue()


@pytest.fixture
async def saved(store, justone):
    """The bytes of a backup of 250 people, and an empty Redis."""
    for number in range(250):
        put(store, f"tg:{number}", name=f"Åse {number}")
    await justone("backup", FILE)
    store.flushall()
    return FILE.read_bytes()


async def test_an_empty_redis_gets_back_every_statistic_setting_and_deck(world, justone):
    party = await world.lobby("Ana", "Ben", "Cleo")
    ana, ben, _ = party
    group, dev = party.group, await party.seat_phone("Dev")
    await ana.say("\n".join(OWN_WORDS))
    for setting in ("length 3", "pace slow", "review off"):
        await ana.say(f"/settings {setting}")
    await party.begin()
    seen = await party.play_out()
    [eva, troll] = await world.people("Eva", "Troll")
    await eva.say("/settings language nb")
    await world.play.transact(lambda work: operating.ban(work, f"tg:{troll.id}"))
    gone = world.phone()
    await gone.text("NEW Gus")
    await gone.text("OPT OUT")
    await ana.say("/endgame")

    async def ask_about_everything():
        party.forget_news()
        news(eva)
        for command in ("/stats", "/settings"):
            await ana.say(f"{command}@JustOneBot", group)
            for player in (ana, ben, eva):
                await player.say(command)
        await dev.text("/stats")
        return [news(listener) for listener in (group, ana, ben, dev, eva)]

    before = await ask_about_everything()
    assert all("3/3" in told for told in before[:4])
    assert "Innstillinger" in before[4]
    assert "decks 1, bans 1, opt-outs 1" in await justone("backup", FILE)
    world.store.flushall()
    await justone("restore", FILE)
    await world.revive_worker()
    assert await ask_about_everything() == before

    await ana.say("/newgame@JustOneBot", group)
    again = Party(world, code_in(group.last.text), party.players[:3], group)
    for player in again.players[1:]:
        await player.say("/join@JustOneBot", group)
    await again.seat_phone("Dev", dev)
    await again.begin()
    words = await again.play_out()
    assert len(words) == 3
    assert set(words) <= set(OWN_WORDS) - set(seen)

    await troll.say("/newgame")
    assert "barred" in news(troll)
    news(gone)
    await gone.text("NEW Gus")
    assert news(gone) == ""


async def test_what_the_first_release_stored_comes_back_without_its_tables(world, justone):
    dumping.restore(world.store, json.loads((DUMPS / "format-1.json").read_text())["keys"])
    lasting = {key for kind in ("person", "home", "deck") for key in world.store.keys(f"{kind}:*")}
    await justone("backup", FILE)
    world.store.flushall()
    await justone("restore", FILE)
    restored = everything(world.store)
    assert restored.keys() == lasting
    for raw in restored.values():
        assert json.loads(raw)["format"] == 1
        assert not {"table", "call"} & json.loads(raw).keys()


async def test_records_are_migrated_on_the_way_in(store, justone, monkeypatch):
    monkeypatch.setitem(records.MIGRATIONS, 1, lambda kind, old: old | {"name": old["called"]})
    old = file_of(("person", {"id": "tg:1", "format": 1, "called": "Ana"}))
    await justone("restore", "-", stdin=old)
    assert json.loads(store.get("person:tg:1"))["name"] == "Ana"


async def test_each_record_keeps_the_time_that_it_had_left(store, justone):
    lives = {"tg:1": 3 * DAY, "tg:2": 170 * DAY, "tg:3": None}
    for name, seconds in lives.items():
        put(store, name, seconds)
    await justone("backup", FILE)
    store.flushall()
    await justone("restore", FILE)
    left = [store.ttl(f"person:{name}") for name in lives]
    assert [round(left[0] / DAY), round(left[1] / DAY), left[2]] == [3, 170, -1]


async def test_a_pipe_carries_the_backup_alone_and_may_change_line_endings(store, saved, justone):
    await justone("restore", FILE)
    before = everything(store)
    piped = await justone("backup", "-")
    store.flushall()
    await justone("restore", "-", stdin=piped.replace("\n", "\r\n"))
    assert everything(store) == before
    assert len(before) == 250


DAMAGE = {
    "it is empty": lambda whole: b"",
    "does not begin as a backup": lambda whole: b"\x89PNG\xff" + whole,
    "cut short, or damaged, at line": lambda whole: whole[:-20],
    "its last line is missing": lambda whole: whole[: whole.rindex(b'{"is":"end"')],
    "damaged at line": lambda whole: whole.replace(b'"tg:249"', b'"tg:249'),
    "checksum": lambda whole: whole.replace(b"se 249", b"sa 249"),
    "250 records, not 249": lambda whole: b"\n".join(
        line for line in whole.split(b"\n") if b'"tg:7"' not in line
    ),
    "goes on after its end": lambda whole: whole + whole,
    "format 2, from a newer release": lambda whole: file_of(version=2),
    "records from a newer release": lambda whole: file_of(
        ("person", {"id": "tg:1", "format": 1}),
        ("person", {"id": "tg:2", "format": records.FORMAT + 1}),
    ),
    "a newer release": lambda whole: file_of(("league", {"id": "1", "format": 1})),
    "deck records cannot be read": lambda whole: file_of(
        ("person", {"id": "tg:1", "format": 1}), ("deck", {"id": "1", "format": 1})
    ),
}


@pytest.mark.parametrize("cause", DAMAGE)
async def test_a_bad_file_is_refused_whole_with_its_cause(store, saved, justone, cause):
    FILE.write_bytes(DAMAGE[cause](saved))
    [line] = (await justone("restore", FILE, status=1)).splitlines()
    assert cause in line
    assert store.dbsize() == 0


def test_no_changed_or_missing_byte_goes_unnoticed():
    whole = file_of(("person", {"id": "tg:1", "format": 1, "name": "Ana"})).rstrip()
    assert backup.check(io.BytesIO(whole)).counts["person"] == 1
    for at in range(len(whole)):
        flips = (whole[:at] + bytes([whole[at] ^ 1 << bit]) + whole[at + 1 :] for bit in range(8))
        for damaged in (whole[:at], whole[:at] + whole[at + 1 :], *flips):
            with pytest.raises(BackupRefused):
                backup.check(io.BytesIO(damaged))


async def test_a_file_can_be_checked_with_no_redis(saved, justone, set_env):
    set_env(REDIS_URL=None)
    assert "people 250" in await justone("restore", "--check", FILE)
    assert not Path(".justone").exists()


@pytest.mark.parametrize(("side", "name"), [("backup", "Old"), ("redis", "New")])
async def test_a_clash_stops_it_until_a_side_is_chosen(store, justone, side, name):
    put(store, "tg:1", name="Old", opted_out=True)
    put(store, "tg:2", name="Lost")
    await justone("backup", FILE)
    store.flushall()
    put(store, "tg:1", name="New", banned=True, table="K7QX4")
    put(store, "tg:3", name="Newcomer")
    before = everything(store)

    assert "has 1 of these" in await justone("restore", FILE, status=1)
    assert everything(store) == before

    assert "1 added, 1 " in await justone("restore", FILE, "--prefer", side)
    assert [person(store, f"tg:{n}").name for n in (1, 2, 3)] == [name, "Lost", "Newcomer"]
    both = person(store, "tg:1")
    assert (both.banned, both.opted_out, both.table, both.format) == (True, True, "K7QX4", 2)
    assert store.ttl("person:tg:1") > records.KEPT_DAYS * DAY


async def test_a_restore_that_redis_cuts_off_can_be_repeated(store, saved, justone):
    await justone("restore", FILE)
    store.delete(*(f"person:tg:{number}" for number in range(100)))
    store.config_set("maxmemory", 1)
    try:
        told = await justone("restore", FILE, status=1)
    finally:
        store.config_set("maxmemory", 0)
    assert "maxmemory" in told
    assert "safe to restore again" in told
    assert "100 added, 150 already there" in await justone("restore", FILE)


async def test_a_move_made_during_a_restore_is_not_overwritten(store, justone, monkeypatch):
    queue, moves = backup._queue, ["Newer"]

    def with_a_move_between(*arguments):
        if moves:
            put(store, "tg:1", name=moves.pop())
        return queue(*arguments)

    monkeypatch.setattr(backup, "_queue", with_a_move_between)
    file = file_of(("person", {"id": "tg:1", "format": 1, "name": "Older"}))
    assert "1 kept" in await justone("restore", "-", stdin=file)
    assert person(store, "tg:1").name == "Newer"


async def test_an_unreadable_record_is_named_and_spoils_no_other(store, justone):
    put(store, "tg:1")
    store.set("home:tg:-5", b"\xff{")
    assert "home:tg:-5" in await justone("backup", FILE)
    store.flushall()
    assert "home:tg:-5" in await justone("restore", FILE)
    assert store.keys() == [b"person:tg:1"]


async def test_another_twilio_account_earns_a_warning(store, justone, set_env):
    put(store, "ph:0123456789abcdef", opted_out=True)
    await justone("backup", FILE)
    assert "Warning" not in await justone("restore", FILE)
    set_env(TWILIO_ACCOUNT_SID="ACother")
    assert "TWILIO_ACCOUNT_SID" in await justone("restore", FILE)


async def test_the_file_is_private_and_a_failure_leaves_the_last_one(store, saved, justone):
    FILE.chmod(0o644)
    put(store, "tg:1")
    store.set("deck:1", json.dumps({"id": "1", "format": records.FORMAT + 1}))
    assert "newer release" in await justone("backup", FILE, status=1)
    assert (list(Path().iterdir()), FILE.read_bytes()) == ([FILE], saved)

    store.delete("deck:1")
    await justone("backup", FILE)
    assert FILE.stat().st_mode & 0o777 == 0o600


async def test_a_place_that_cannot_take_the_file_is_named(justone):
    assert "No such file" in await justone("backup", "nowhere/file", status=1)
    os.mkfifo("pipe")
    assert "not a plain file" in await justone("backup", "pipe", status=1)


async def test_plain_commands_are_enough(store, saved, justone, set_env, redis_server):
    allowed = "+get +mget +set +pttl +scan +watch +unwatch +multi +exec +ping"
    store.execute_command("ACL", "SETUSER", "plain", "on", ">pw", "~*", *allowed.split())
    try:
        set_env(REDIS_URL=redis_server.url.replace("//", "//plain:pw@"))
        await justone("restore", FILE)
        assert "people 250" in await justone("backup", FILE)
    finally:
        store.acl_deluser("plain")


async def test_neither_another_file_nor_a_good_backup_is_lost_to_a_backup(store, saved, justone):
    notes = Path("notes.env")
    notes.write_text("TOKEN=1")
    assert "something else" in (await justone("backup", "notes.env", status=1))
    assert notes.read_text() == "TOKEN=1"

    Path("nightly").write_bytes(saved)
    store.flushall()
    assert "Redis is empty" in (await justone("backup", "nightly", status=1))
    assert Path("nightly").read_bytes() == saved
