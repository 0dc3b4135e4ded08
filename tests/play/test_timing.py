"""Deadlines, outages and races."""

import asyncio

import pytest

from service.game.state import Phase
from service.sandbox import Fault
from tests.world import news


@pytest.mark.parametrize("timer_first", [True, False])
async def test_clues_that_race_the_deadline_count_or_are_answered_as_late(world, timer_first):
    party = await world.game(word="banana")
    ana, ben, cleo, dev = party
    await ben.say("yellow")
    await world.wait(89.9)
    party.forget_news()
    world.now += 0.1
    racers = [world.settle(), cleo.say("monkey"), dev.say("peel")]
    await asyncio.gather(*(racers if timer_first else reversed(racers)))

    [shown] = ana.chat.unread()
    for giver, clue in ((cleo, "monkey"), (dev, "peel")):
        answer = news(giver)
        assert (clue in shown.text) == (clue in answer) != ("too late" in answer)


async def test_the_late_get_one_reminder_that_does_not_move_the_deadline(world):
    party = await world.game(word="banana")
    ana, ben, cleo, _ = party
    await ben.say("yellow")
    party.forget_news()
    await world.wait(89.9)
    assert news(cleo).count("left!") == 1
    assert news(ben) == news(ana) == ""
    await world.wait(0.2)
    assert "yellow" in news(ana)


async def test_two_missed_turns_mark_a_player_away_until_any_action(world):
    party = await world.game("Ana", "Ben", "Cleo", "Eli", "Dev")
    dev = party.players[-1]
    for missed in (1, 2):
        await party.pick()
        await party.clues("11", "22", "33")
        await world.wait(91)
        assert ("Dev seems to be away" in news(party.group)) == (missed == 2)
        await party.guesser.say("/pass")

    await party.pick()
    assert dev not in party.givers
    await dev.say("/status")
    assert "Welcome back" in news(dev)
    assert dev not in party.givers
    await party.harmless_clues()
    await party.guesser.say("/pass")
    assert dev in party.givers


async def test_an_away_player_is_not_made_guesser(make_world):
    world = await make_world(telegram_ephemeral=False)
    party = await world.game()
    _, ben, cleo, _ = party
    await ben.block()
    await party.round()
    assert party.guesser is cleo


async def test_an_outage_extends_the_deadline_and_charges_nobody(world):
    party = await world.game(word="banana")
    ana, ben, cleo, _ = party
    await ben.say("yellow")
    await world.wait(30)

    world.worker_is_alive = False
    world.now += 300
    await cleo.say("monkey")
    world.now += 300
    await world.revive_worker()
    assert "monkey" in news(cleo)

    await world.wait(59.9)
    assert party.state.phase is Phase.CLUING
    assert [seat.misses for seat in party.state.seats] == [0] * 4
    await world.wait(0.2)
    assert "monkey\n• yellow" in news(ana)


async def test_a_phase_that_begins_in_an_outage_gets_its_whole_time(world):
    party = await world.game()
    world.worker_is_alive = False
    world.now += 100
    await party.pick()
    world.now += 500
    await world.revive_worker()
    await world.wait(89.9)
    assert party.state.phase is Phase.CLUING
    await world.wait(0.2)
    assert party.state.phase is Phase.PICKING


async def test_the_clock_starts_only_when_the_prompt_has_left(world):
    party = await world.game()
    dev = party.players[3]
    world.telegram.traffic.fail_next(Fault(429, retry_after=25), "sendMessage", chat_id=dev.id)
    await party.pick()
    await world.wait(25 + 89.9)
    assert party.state.phase is Phase.CLUING
    await world.wait(0.2)
    assert party.state.phase is Phase.PICKING


async def test_a_button_from_an_earlier_round_or_game_has_expired(world):
    party = await world.game()
    ana = party.players[0]
    first_prompt = ana.chat.last
    for _ in range(4):
        await party.round()
    before = party.state
    assert party.guesser is ana
    assert "expired" in (await ana.tap("3", first_prompt)).text
    assert party.state == before

    await party.play_out()
    await ana.tap("Play again", party.group)
    await party.begin()
    assert "expired" in (await ana.tap("3", first_prompt)).text
    assert party.state.phase is Phase.PICKING


async def test_no_pick_means_a_random_number(world):
    party = await world.game()
    await world.wait(29.9)
    assert party.state.phase is Phase.PICKING
    await world.wait(0.2)
    assert party.word.upper() in news(party.players[1])
    assert party.state.seats[0].misses == 1


async def test_no_guess_means_a_pass(world):
    party = await world.game(word="banana")
    await party.harmless_clues()
    await world.wait(90.1)
    assert "ran out of time" in news(party.group)
    assert (party.state.cards_left, party.state.seats[0].misses) == (12, 1)


async def test_a_table_that_everyone_has_forgotten_pauses_and_later_closes(world):
    party = await world.game()
    await world.wait(1800)
    assert party.state.paused == "too-few"
    assert party.state.cards_left >= 10
    await world.wait(3 * 3600)
    assert "closed the table" in party.group.last.text


async def test_a_pause_stops_the_clock_and_resuming_asks_again(world):
    party = await world.game(word="banana")
    ana, ben, cleo, dev = party
    await ben.say("yellow")
    await cleo.say("/pause")
    await world.wait(3600)
    await dev.say("monkey")
    assert "paused" in dev.chat.last.text
    party.forget_news()

    await dev.tap("Resume", party.group)
    assert "BANANA" in news(cleo)
    await world.wait(89)
    await cleo.say("peel")
    await dev.say("monkey")
    assert "yellow" in news(ana)


@pytest.mark.parametrize(("pace", "seconds"), [("quick", 45), ("slow", 180), ("post", 12 * 3600)])
async def test_the_pace_sets_the_deadlines(world, pace, seconds):
    party = await world.lobby()
    await party.players[0].say(f"/settings pace {pace}")
    await party.players[0].say("/settings pick number")
    await party.begin()
    await party.pick()
    await world.wait(seconds - 1)
    assert party.state.phase is Phase.CLUING
    await world.wait(2)
    assert party.state.phase is Phase.PICKING


async def test_a_message_that_was_held_up_is_late_rather_than_a_later_move(world):
    party = await world.game(word="banana")
    ana, ben, cleo, dev = party
    held_up = [await giver.say("yellow", send=False) for giver in (ben, cleo)]
    await dev.say("monkey")
    await world.wait(91)
    await ana.say("banana")
    await party.pick()

    await held_up[1].send()
    assert party.state.round.clues == []
    await party.harmless_clues()
    await held_up[0].send()
    assert party.state.phase is Phase.GUESSING
    assert all("did not count" in news(giver) for giver in (ben, cleo))


async def test_a_message_that_was_held_up_within_its_phase_counts(world):
    party = await world.game(word="banana")
    held_up = await party.players[1].say("yellow", send=False)
    await world.wait(80)
    await held_up.send()
    assert len(party.state.round.clues) == 1


async def test_a_quicker_pace_does_not_end_the_phase_on_the_spot(world):
    party = await world.game(word="banana")
    await world.wait(50)
    await party.players[0].say("/settings quick")
    await world.wait(44)
    assert party.state.phase is Phase.CLUING


async def test_a_pause_for_someone_away_says_who_and_any_message_ends_it(world):
    [ana] = await world.people("Ana")
    await ana.say("/solo")
    await world.wait(600)
    assert "Away: Ana" in ana.chat.last.text
    news(ana)
    await ana.say("sorry, I was making tea")
    told = news(ana)
    assert "Welcome back" in told
    assert "goes on" in told
    assert "not in this round" not in told
