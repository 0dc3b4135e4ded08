"""`justone tables`, `ban` and `unban`, beside real processes."""

import json
import re
from pathlib import Path

import click
import pytest

from benchmarks.cluster import ACCOUNT, AUTH, OUR_NUMBER, TOKEN, open_cluster, until
from config.settings import Settings
from justone.identities import readings
from justone.operating import open_tables
from service.channels.twilio.numbers import Numbers
from service.play.core.codes import in_digits
from service.play.handlers import operating
from service.store.local import free_port
from tests.store import dumping
from tests.world import code_in, news

BOTH = Settings(
    _env_file=None,
    telegram_bot_token=TOKEN,
    twilio_account_sid=ACCOUNT,
    twilio_auth_token=AUTH,
    twilio_phone_number=OUR_NUMBER,
    public_url="https://bot.example",
)


async def hears(listener, words):
    told = []
    await until(lambda: told.append(news(listener)) or words in "\n".join(told), repr(words))
    return "\n".join(told)


async def open_table(cluster, name="Ana"):
    host = cluster.telegram.person(name)
    await host.start()
    await host.say("/newgame")
    return host, code_in(await hears(host, "JOIN "))


async def test_an_operator_finds_a_table_bans_a_player_and_ends_it(tmp_path, set_env, justone):
    async with open_cluster(tmp_path) as cluster:
        set_env(**cluster.settings)
        assert await justone("tables") == "No table is open.\n"
        ana, code = await open_table(cluster)
        liv = cluster.twilio.phone("+12025550123")
        await liv.text(f"JOIN {code} Liv")
        _, row = (await justone("tables")).splitlines()
        pattern = rf"{code} +lobby +2 +0h\d\dm +\w{{8}} +Ana tg:{ana.id}, Liv ph:\w{{16}}"
        assert re.fullmatch(pattern, row)
        assert b"\njustone_open_tables 1.0\n" in (await cluster.get(f"{cluster.url}/metrics")).body

        assert f"has left table {code}" in await justone("ban", "(202)", "555-0123")
        assert "Liv" not in await justone("tables")
        await liv.text(f"JOIN {code} Liv")
        await hears(liv, "barred")
        assert "may play again" in await justone("unban", "2025550123")
        assert "was not banned" in await justone("unban", "+1 202 555 0123")
        await liv.text(f"JOIN {code} Liv")
        assert "Liv" in await justone("tables")

        await justone("tables", "end", in_digits(code))
        for player in (ana, liv):
            await hears(player, "Whoever runs this bot has closed the table")
        assert "No open table" in await justone("tables", "end", code, status=1)
        assert b"\njustone_open_tables 0.0\n" in (await cluster.get(f"{cluster.url}/metrics")).body


async def test_a_laptops_own_redis_is_reached_running_or_not(tmp_path, set_env, justone):
    laptop = {"REDIS_URL": None, "PUBLIC_URL": None}
    bare = {"webs": 0, "workers": 0, "channels": ["telegram"], "settings": laptop}
    async with open_cluster(tmp_path, **bare) as cluster:
        set_env(**cluster.settings)
        assert "holds no games" in await justone("backup", "file", status=1)
        run = await cluster.start("run", "--speech-command", "true")
        await cluster.ready(run)
        ana, code = await open_table(cluster)
        assert code in await justone("tables")
        assert re.search(r"OK +worker", await justone("doctor"))

        await run.stop()
        assert code in await justone("tables")
        await justone("tables", "end", code)
        await justone("ban", ana.id)
        assert "bans 1" in await justone("backup", "file")
        await run.start()
        await hears(ana, "has closed the table")

        await run.stop()
        Path(".justone").rename("lost")
        await justone("restore", "file")
        await run.start()
        await ana.say("/newgame")
        await hears(ana, "barred")


async def test_tables_that_the_first_release_left_are_listed_and_can_be_ended(world):
    dumping.restore(world.store, json.loads((dumping.DUMPS / "format-1.json").read_text())["keys"])
    stored = {key.decode().removeprefix("table:") for key in world.store.keys("table:*")}
    assert stored
    assert {table.id for table in await open_tables(world.play)} == stored
    for code in stored:
        assert await world.play.transact(lambda work, code=code: operating.end_table(work, code))
    assert await open_tables(world.play) == []


async def test_a_game_goes_on_without_a_banned_guesser(world):
    party = await world.game(word="banana")
    ana = party.id_of(party.guesser)
    assert await world.play.transact(lambda work: operating.ban(work, ana)) == party.code
    await world.settle()
    assert [seat.name for seat in party.state.seats] == ["Ben", "Cleo", "Dev"]
    assert await party.round()


async def test_someone_never_seen_can_be_banned_and_leaves_no_record_when_unbanned(world):
    stranger = world.phone()
    player = world.numbers.person_id(stranger.number)
    await world.play.transact(lambda work: operating.ban(work, player))
    assert await world.play.transact(lambda work: operating.unban(work, player))
    assert world.store.keys("person:*") == []

    await world.play.transact(lambda work: operating.ban(work, player))
    await stranger.text("NEW Gus")
    assert "barred" in news(stranger)
    assert await open_tables(world.play) == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("123456789", ["tg:123456789"]),
        ("TG:2025550123", ["tg:2025550123"]),
        ("2025550123", ["tg:2025550123", "+12025550123"]),
        ("4791234567", ["tg:4791234567", "+4791234567"]),
        ("(202) 555-0123", ["+12025550123"]),
        ("1.202.555.0123", ["+12025550123"]),
        ("tel:+1-202-555-0123", ["+12025550123"]),
        ("\u202a+1\xa0(202)\xa0555\u20110123\u202c", ["+12025550123"]),
        ("0047 912 34 567", ["+4791234567"]),
        ("011 47 91234567", ["+4791234567"]),
        ("(+47) 91234567", ["+4791234567"]),
        ("+44 (0)20 7946 0018", ["+442079460018"]),
    ],
)
def test_an_id_or_number_is_read_however_it_is_written(typed, meant):
    ids = [Numbers(BOTH).person_id(each) if "+" in each else each for each in meant]
    assert list(readings(typed, BOTH).items()) == list(zip(ids, meant, strict=True))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("-1001234", "a group"),
        ("@ana", "usernames"),
        ("Ana", "nobody's"),
        ("+1 202 555", "nobody's"),
        ("+1 800 FLOWERS", "nobody's"),
        ("", "nobody's"),
    ],
)
async def test_what_names_nobody_bans_nobody(store, redis_server, set_env, justone, typed, cause):
    set_env(REDIS_URL=redis_server.url)
    assert cause in await justone("ban", typed, status=1)
    assert store.dbsize() == 0


def test_a_phone_cannot_be_banned_without_the_account_that_its_id_comes_from():
    with pytest.raises(click.ClickException, match="TWILIO_ACCOUNT_SID"):
        readings("+12025550123", Settings(_env_file=None, telegram_bot_token=TOKEN))


@pytest.mark.parametrize("words", ["tables", "tables end K7QX4", "ban 1", "unban 1", "backup file"])
async def test_a_redis_that_is_down_is_named_in_one_line(set_env, justone, words):
    set_env(REDIS_URL=f"redis://:hunter2@127.0.0.1:{free_port()}")
    [line] = (await justone(*words.split(), status=1)).splitlines()
    assert "Redis could not be used" in line
    assert "hunter2" not in line
    assert list(Path().iterdir()) == []
