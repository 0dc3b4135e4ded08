"""People who have only the group, when it will not take our messages."""

import pytest

from service.game.state import Phase
from service.sandbox import Fault
from tests.play.test_in_group import WORD, own, strangers, to_the_word, whisper
from tests.play.test_voice import clues_in
from tests.world import news


@pytest.fixture
async def party(world):
    return await to_the_word(await strangers(world))


async def give_clues(party, *clues):
    for giver, clue in zip(party.givers, clues or ("107", "207", "307"), strict=False):
        await whisper(party, giver, clue)


def is_whole(party):
    return not (any(seat.away for seat in party.state.seats) or party.state.lost)


@pytest.mark.parametrize("seconds", [35, 400])
async def test_a_long_flood_wait_only_holds_the_clock(world, seconds):
    party = await strangers(world)
    party.load_dice(party.players[0])
    await party.players[0].tap("Begin", party.group)
    world.telegram.traffic.fail_next(Fault(429, retry_after=seconds), chat_id=party.group.id)
    await party.guesser.tap("3", party.group)
    await world.wait(seconds + 30)
    assert (party.state.phase, party.state.paused, is_whole(party)) == (Phase.CLUING, None, True)
    assert any(WORD in label for label in party.group.last.labels)


async def test_a_mute_pauses_the_round_and_it_goes_on_with_its_clues(world, party):
    await give_clues(party, "yellow")
    await party.group.mute_bot()
    await world.wait(600)
    assert (party.state.paused, party.table.oldest_format) == ("cut-off", 2)
    await party.group.unmute_bot()
    await party.players[2].tap("Resume", party.group)
    assert (party.word, clues_in(party), is_whole(party)) == ("banana", ["yellow"], True)
    assert len(party.state.awaited) == 2


async def test_a_reveal_that_a_mute_refused_is_shown_after_it(world, party):
    await give_clues(party)
    clues = party.group.last
    await party.group.mute_bot(tell=False)
    await party.guesser.reply("banana", clues)
    await party.group.unmute_bot()
    assert "Ana got it" in news(party.group)


async def test_one_player_with_no_private_chat_sits_out_a_mute(world):
    party = await strangers(world, "Ana", "Ben", "Cleo", "Dev", "Eli")
    for person in party.players[:4]:
        await person.start()
    await to_the_word(party)
    await party.group.mute_bot()
    assert ([seat.name for seat in party.state.seats if seat.away], party.state.paused) == (
        ["Eli"],
        None,
    )
    await party.group.unmute_bot()
    assert is_whole(party)


@pytest.mark.parametrize("status", [502, 400])
async def test_clues_that_do_not_reach_the_group_cost_no_card(world, party, status):
    await give_clues(party, "107", "207")
    await party.players[3].tap(WORD, party.group)
    world.worker_is_alive = False
    await party.players[3].reply("307", party.group)
    for _ in range(40):
        world.telegram.traffic.fail_next(Fault(status), "sendMessage", chat_id=party.group.id)
    await world.revive_worker()
    await world.wait(220)
    assert (party.state.phase, is_whole(party)) == (Phase.GUESSING, True)


async def test_a_group_that_moves_gets_its_board_again(party):
    await party.group.migrate()
    await whisper(party, party.players[1], "yellow")
    assert clues_in(party) == ["yellow"]


async def test_an_answer_that_comes_too_late_takes_the_place_of_the_prompt(world, party):
    ben = party.players[1]
    await ben.tap(WORD, party.group)
    late = await ben.reply("wait", party.group, send=False)
    await world.wait(20)
    await late.send()
    assert "Is “wait” your clue?" in own(party, ben)


async def test_bystanders_do_not_use_up_the_guessers_answers(world, party):
    await party.players[0].say("/settings@JustOneBot pace slow", party.group)
    await give_clues(party)
    clues = next(each for each in reversed(party.group.received) if "your clues" in each.text)
    await world.enforce_limits()
    for name in ("Gus", "Hal"):
        await party.group.join(person := world.telegram.person(name))
        for _ in range(4):
            await person.say("/score@JustOneBot", party.group)
    await party.guesser.reply("wait", clues)
    await world.wait(70)
    assert "Is “wait” your guess?" in news(party.group)


async def test_reviewers_are_called_by_name_and_no_ruling_is_said_aloud(party):
    await party.players[0].say("/settings@JustOneBot review always", party.group)
    await give_clues(party, "banana", "207", "307")
    assert len(party.group.last.mentioned) == 3
    await party.players[1].say("/keep@JustOneBot 1", party.group)
    assert "word itself" not in news(party.group)


async def test_someone_in_line_can_be_removed(world):
    party = await strangers(world, *"ABCDEFG", "Hal", "Ida")
    ana, hal = party.players[0], party.players[7]
    await party.group.remove(hal, by=ana)
    await ana.say("/kick@JustOneBot Ida", party.group)
    assert (party.table.line, len(party.table.kicked)) == ([], 2)
