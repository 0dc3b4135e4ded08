"""A job that always fails is tried a few times, and then its table goes on without it."""

import asyncio

import pytest

from service.game.state import Phase
from service.store import agenda
from service.store.connection import StoreUnavailable
from tests.world import news
from workers import makeshifts
from workers.jobs import MOST_TRIES, Jobs


@pytest.fixture
def spoil(world):
    world.expects_errors = True

    def spoil(kind):
        tries = []

        async def failing(play, entry):
            tries.append(entry)
            raise RuntimeError

        world.jobs[kind] = failing
        return tries

    return spoil


async def test_without_a_referee_identical_clues_cancel(world, spoil, caplog):
    party = await world.game("Ana", "Ben", "Cleo", "Dev", "Eli", word="banana")
    tries = spoil("referee")
    await party.clues("Yellow", "yellow", "Banana", "peel")
    await world.wait(16)
    assert len(tries) == MOST_TRIES
    assert [clue.text for clue in party.state.round.clues if clue.survives] == ["peel"]
    assert any("is given up" in line for line in caplog.messages)

    await party.guesser.say("apple")
    await world.wait(16)
    assert "The word was BANANA" in news(party.group)


async def hang(play, entry):
    await asyncio.Event().wait()


async def read_the_wrong_type(play, entry):
    await play.connection.call("GET", "agenda")


async def break_a_script(play, entry):
    await play.connection.call("EVAL", "return 1 + {}", 0)


@pytest.mark.parametrize("job", [read_the_wrong_type, break_a_script])
async def test_a_command_that_redis_always_refuses_is_no_outage(world, job):
    world.expects_errors = True
    party = await world.game(word="banana")
    world.jobs["referee"] = job
    await party.harmless_clues()
    await world.wait(16)
    assert party.state.phase is Phase.GUESSING


async def test_an_outage_costs_a_job_none_of_its_tries(world):
    party = await world.game(word="banana")
    rule, outages = world.jobs["referee"], iter(range(MOST_TRIES + 2))

    async def once_redis_is_back(play, entry):
        if next(outages, None) is not None:
            raise StoreUnavailable
        await rule(play, entry)

    world.jobs["referee"] = once_redis_is_back
    await party.clues("monkeys", "monkey", "peel")
    await world.wait(agenda.LEASE_SECONDS * (MOST_TRIES + 2) + 1)
    assert [clue.text for clue in party.state.round.clues if clue.survives] == ["peel"]


async def test_a_job_that_waits_for_ever_has_failed(world, caplog):
    world.expects_errors = True
    party = await world.game(word="banana")
    del world.jobs["referee"]
    await party.harmless_clues()
    entry = f"referee-{party.code}-{party.state.step}"
    for _ in range(MOST_TRIES):
        await Jobs(world.play, {"referee": hang}, most_seconds=0).perform(entry)
    assert caplog.messages.count(f"job {entry} failed") == MOST_TRIES
    world.jobs["referee"] = hang
    await world.wait(6)
    assert party.state.phase is Phase.GUESSING


async def test_computers_that_fail_pick_abstain_and_pass(world, spoil):
    spoil("computer")
    [ana] = await world.people("Ana")
    await ana.say("/settings length 3")
    await ana.say("/solo")
    for _ in range(20):
        await world.wait(25)
        if "Reply with two clues" in ana.chat.last.text:
            await ana.say("107 207")
        elif "Pick a number" in ana.chat.last.text:
            await ana.say("1")
    assert "Game over" in (heard := news(ana))
    assert " passed." in heard
    assert "ran out of time" not in heard


async def test_a_job_that_kills_its_process_is_given_up_too(world):
    world.expects_errors = True
    party = await world.game(word="banana")
    del world.jobs["referee"]
    await party.harmless_clues()
    for _ in range(MOST_TRIES):  # all that a try leaves behind if it never returns
        await agenda.count_try(world.play.connection, f"referee-{party.code}-{party.state.step}")
    world.jobs["referee"] = lambda play, entry: pytest.fail("it was tried again")
    await world.wait(agenda.LEASE_SECONDS + 0.1)
    assert party.state.phase is Phase.GUESSING


async def test_a_table_whose_clock_fails_is_closed_and_told(world, spoil):
    party = await world.game()
    spoil("timer")
    await world.wait(50)
    assert not party.table
    assert "something went wrong on my side" in news(party.group)


async def test_a_table_that_even_the_makeshift_fails_on_is_set_aside(world, spoil, monkeypatch):
    party = await world.game(word="banana")
    monkeypatch.setitem(makeshifts.FOR_TABLES, "referee", spoil("referee").pop)
    await party.harmless_clues()
    await world.wait(4 * 3600)
    assert "that game is over" in news(party.group)
    assert world.store.exists(f"damaged:table:{party.code}")
    assert not world.store.exists("agenda", f"table:{party.code}")


async def test_a_list_that_cannot_be_read_gets_an_answer(world, spoil):
    [ana] = await world.people("Ana")
    spoil("deck")
    await ana.send_document("words.txt", b"words")
    await world.wait(16)
    assert "The old deck stays" in news(ana)
    assert not world.store.exists("agenda")
