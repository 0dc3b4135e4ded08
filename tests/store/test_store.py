"""The commit, the leases, and what happens to records that cannot be read."""

import asyncio

import pytest

from service.game.state import Phase
from service.sandbox import Fault
from service.store import agenda, keys, records
from service.store.connection import StoreUnavailable
from service.store.letters import Letter
from service.store.outbox import LEASE_SECONDS, Limits, Outbox
from service.store.records import Person
from service.store.transaction import Quota, Receipt, Transaction
from tests.store.dumping import fill
from tests.world import news

QUEUES = (keys.outbox, keys.courtesies)


async def begun(world, receipt=None):
    tx = Transaction(world.play.connection, world.now)
    await tx.begin(receipt)
    return tx


async def test_a_commit_that_conflicts_writes_nothing(world):
    first, second = await begun(world), await begun(world, Receipt("test", "1", 60))
    for tx, name in ((first, "Ana"), (second, "Ben")):
        await tx.get(Person, "tg:1")
        tx.add(Person(id="tg:1", name=name))
    second.post(Letter("telegram", "tg:1", "hello"))
    second.schedule("timer-X-1", 5)

    assert await first.commit()
    before = set(world.store.keys())
    assert not await second.commit()
    assert set(world.store.keys()) == before
    assert (await world.play.read(Person, "tg:1")).name == "Ana"


async def test_a_quota_holds_when_many_spend_it_at_once(world):
    quota = Quota("test", "all", 5, 60)

    async def spend(work):
        if has_room := await work.tx.left(quota) > 0:
            work.tx.spend(quota)
        return has_room

    assert sum(await asyncio.gather(*(world.play.transact(spend) for _ in range(12)))) == 5


async def test_a_letter_whose_sender_died_is_claimed_again_but_not_while_it_lives(world):
    tx = await begun(world)
    tx.post(Letter("test", "tg:1", "first"))
    tx.post(Letter("test", "tg:1", "second"))
    await tx.commit()
    one, other = (Outbox(world.play.connection, "test", Limits(100), world.clock) for _ in "12")

    [claim], _ = await one.claim(10)
    world.now += LEASE_SECONDS - 1
    await one.renew([claim.lane])
    world.now += LEASE_SECONDS - 1
    assert (await other.claim(10))[0] == []
    world.now += 1
    [again], _ = await other.claim(10)
    assert again.letter.text == "first"

    await one.finish(claim, None, {})
    await other.finish(again, None, {})
    world.now += 1
    assert [each.letter.text for each in (await one.claim(10))[0]] == ["second"]


async def test_a_job_that_was_lost_comes_round_again_and_a_repeat_does_nothing(world):
    party = await world.game(word="banana")
    referee = world.jobs.pop("referee")
    await party.harmless_clues()
    entry = agenda.Entry("referee", party.code, party.state.step)
    world.jobs["referee"] = referee
    await world.wait(agenda.LEASE_SECONDS + 0.1)
    assert party.state.phase is Phase.GUESSING

    party.forget_news()
    await referee(world.play, entry)
    await world.settle()
    assert news(party.guesser) == ""


async def test_a_failing_job_is_put_off_and_harms_no_other_game(world):
    world.expects_errors = True
    broken, sound = await world.game(word="banana"), await world.game("Eli", "Fay", "Gus")
    referee = world.jobs["referee"]

    async def failing(play, entry):
        if entry.subject == broken.code:
            raise RuntimeError
        await referee(play, entry)

    world.jobs["referee"] = failing
    await broken.harmless_clues()
    await sound.round()
    assert sound.state.won == 1
    world.jobs["referee"] = referee
    await world.wait(16)
    assert broken.state.phase is Phase.GUESSING


@pytest.mark.parametrize("found_by", ["a player", "a job"])
@pytest.mark.parametrize("damage", [b"\xff{", b'{"format": 1}', b'{"format": 0}'])
async def test_an_unreadable_table_is_set_aside_and_its_players_are_told(world, found_by, damage):
    world.expects_errors = True
    broken, sound = await world.game(word="banana"), await world.game("Eli", "Fay", "Gus")
    world.store.set(f"table:{broken.code}", damage)
    await world.wait(61 if found_by == "a job" else 0)
    ana, ben, *_ = broken
    await ben.say("yellow")
    assert "could not be read" in ben.chat.last.text
    assert world.store.get(f"damaged:table:{broken.code}") == damage
    await ana.say("/newgame@JustOneBot", broken.group)
    assert "Seated (1 of 7): Ana" in broken.group.last.text
    assert sound.state.round


async def test_an_emptied_redis_gets_a_clear_answer(world):
    party = await world.game(word="banana")
    world.store.flushall()
    await party.players[1].say("yellow")
    assert "not at a table" in party.players[1].chat.last.text


async def test_a_record_from_a_newer_release_is_left_for_that_release(world):
    world.store.set("person:tg:1", b'{"format": %d, "id": "tg:1"}' % (records.FORMAT + 1))
    with pytest.raises(StoreUnavailable, match="newer release"):
        await world.play.read(Person, "tg:1")


def test_an_old_format_goes_through_its_migration(monkeypatch):
    monkeypatch.setattr(records, "FORMAT", 2)
    monkeypatch.setitem(records.MIGRATIONS, 1, lambda kind, old: old | {"name": old["alias"]})
    person = records.decode(Person, b'{"format": 1, "id": "tg:1", "alias": "Ana"}')
    assert (person.name, person.format) == ("Ana", 2)


async def test_every_key_expires_or_is_bounded(world):
    await fill(world)
    lasting = {key.decode() for key in world.store.scan_iter() if world.store.ttl(key) < 0}
    # A queue loses an entry when its work is done; the others have a fixed set of fields.
    queues = {"agenda", *(queue(name) for name in world.couriers for queue in QUEUES)}
    assert lasting <= queues | {"heartbeat", "metrics"}

    await world.revive_worker()
    world.telegram.traffic.fail_next(Fault(500), times=3)
    await world.wait(86_400)
    assert world.store.exists(*queues) == 0
    assert world.store.keys("table:*") == world.store.keys("prompts:*") == []


async def test_what_names_a_language_or_deck_unknown_to_the_first_release_is_in_format_2(world):
    english, famous = await world.lobby("Ana"), await world.lobby("Ben")
    await famous.players[0].say("/settings deck famous")
    german = await world.lobby("Hans", language="de")
    assert [each.table.format for each in (english, famous, german)] == [1, 2, 2]
    hans = await world.play.read(Person, german.id_of(german.players[0]))
    assert hans.format == 2
