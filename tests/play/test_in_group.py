"""The whole game in the group, by ephemeral messages, and what stands in when they fail."""

from itertools import pairwise
from random import Random

import pytest

from service.game.state import Phase
from service.sandbox import CannotDo, Fault
from tests.play.test_voice import clues_in, scripted_ear
from tests.world import Party, code_in, news

WORD = "Show me the word"


async def strangers(world, *names, forum=False):
    """A lobby of people who have never opened the private chat."""
    people = [world.telegram.person(name) for name in names or ("Ana", "Ben", "Cleo", "Dev")]
    group = world.telegram.group("Family", *people, forum=forum)
    await group.add_bot()
    await people[0].tap("New game", group)
    party = Party(world, code_in(group.last.text), people, group)
    for person in people[1:]:
        await person.tap("Join", group, follow=False)
    return party


async def to_the_word(party, word="banana"):
    party.load_dice(party.players[0])
    await party.players[0].tap("Begin", party.group)
    party.stack_deck(word)
    await party.players[0].tap("3", party.group)
    return party


@pytest.fixture
async def party(world):
    world.start_speech(scripted_ear)
    return await to_the_word(await strangers(world))


async def whisper(party, person, clue):
    await person.tap(WORD, party.group)
    await person.reply(clue, party.group)


def public(group):
    return " ".join(f"{event.text} {event.buttons}" for event in group.log).lower()


def own(party, person):
    return party.group.seen_by(person).ephemeral[-1].text


async def test_a_round_is_played_with_no_private_chat(world, party):
    ana, ben, cleo, dev = party
    group = party.group
    assert set(group.last.mentioned) == {ben.id, cleo.id, dev.id}
    await ben.tap(WORD, group)
    assert "The word is BANANA" in group.seen_by(ben).reply_box.text
    await ben.reply("yellow", group)
    assert "Your clue: yellow" in own(party, ben)
    await whisper(party, cleo, "Yellow")
    await whisper(party, dev, "it's monkey")

    clues = group.last
    assert (list(clues.mentioned), "• monkey" in clues.text) == ([ana.id], True)
    assert not any(secret in public(group) for secret in ("banana", "yellow"))
    await ana.reply("is it banana?", clues)
    assert "Ana got it" in group.last.text
    assert (list(group.last.mentioned), group.last.labels) == ([ben.id], list("12345"))
    assert all(request.status in (200, None) for request in world.telegram.traffic.log)


async def test_the_guesser_and_a_bystander_learn_nothing_from_the_button(world, party):
    gus = world.telegram.person("Gus")
    await party.group.join(gus)
    for person in (party.guesser, gus):
        tap = await person.tap(WORD, party.group)
        assert tap.text
        assert "banana" not in f"{tap.text} {party.group.seen_by(person).log}".lower()


async def test_only_the_guessers_reply_to_the_clues_is_the_guess(party):
    ana, *givers = party
    board = party.group.last
    for number, giver in enumerate(givers):
        await whisper(party, giver, f"{number}07")
    clues = party.group.last
    await ana.reply("apple", board)
    await givers[0].reply("apple", clues)
    await ana.reply("this is a hard one", clues)
    await ana.reply("wait", clues)
    assert party.state.phase is Phase.GUESSING
    await ana.reply(b"banana", party.group.last)
    await ana.reply("yes", party.group.last)
    assert party.state.won == 1


async def test_a_spoken_reply_a_warning_and_a_review_are_for_one_member_too(world, party):
    ana, ben, cleo, dev = party
    await ana.say("/settings@JustOneBot review always", party.group)
    await whisper(party, ben, b"fellow|yellow")
    await ben.tap("yellow", party.group)
    await whisper(party, cleo, "bananas")
    await world.wait(1)
    assert "will be cancelled" in own(party, cleo)
    await cleo.reply("peel", party.group)
    await whisper(party, dev, "monkey")
    await world.wait(9)

    assert not any("Waiting for clues" in each.text for each in party.group.received)
    await ben.tap("Check the clues", party.group)
    await ben.tap("OK", party.group)
    await cleo.tap("Cancel “monkey”", party.group)
    assert "cancelled by Cleo" in own(party, ben)
    for giver in (cleo, dev):
        await giver.tap("OK", party.group)
    assert party.state.phase is Phase.REVIEW, "Ben's OK was for other rulings"
    await ben.tap("OK", party.group)
    assert not any(secret in public(party.group) for secret in ("banana", "monkey", "fellow"))
    await ana.tap("Pass", party.group)
    assert "monkey (cancelled by Cleo)" in party.group.last.text


async def test_a_reply_about_a_word_that_was_refused_is_not_taken_for_the_next(party):
    ana, ben, cleo, _ = party
    await ben.tap(WORD, party.group)
    await cleo.tap(WORD, party.group)
    await cleo.tap("don’t know", party.group)
    party.stack_deck("tiger")
    await ana.tap("2", party.group)
    await ben.reply("yellow", party.group)
    assert (clues_in(party), "TIGER" in own(party, ben)) == ([], True)


@pytest.mark.parametrize("trouble", ["off", "unknown", "late", "flood"])
async def test_without_a_whisper_the_word_is_in_an_alert(make_world, trouble):
    world = await make_world(telegram_ephemeral=trouble != "off")
    world.telegram.ephemeral.known = trouble != "unknown"
    party = await world.game(word="banana")
    ben = party.players[1]
    if trouble == "flood":
        world.telegram.ephemeral.flooded_until = world.now + 60
    if trouble == "late":
        world.telegram.traffic.fail_next(Fault(400), "sendMessage")
    for _ in range(1 if trouble == "late" else 2):
        tap = await ben.tap(WORD, party.group)
        assert tap.alert
        assert tap.text.startswith("The word is BANANA")
    assert "banana" not in public(party.group)
    refused = [each for each in world.telegram.traffic.log if each.status == 429]
    assert len(refused) == (trouble == "flood")
    await ben.say("yellow")
    assert clues_in(party) == ["yellow"]


async def test_nothing_that_is_stored_addresses_a_secret_to_the_group(world, party):
    """Release 1.0.0 would send whatever it found there."""
    ben = party.players[1]
    await ben.tap(WORD, party.group)
    world.telegram.traffic.fail_next(Fault(429, retry_after=30), "sendMessage")
    world.telegram.traffic.fail_next(Fault(429, retry_after=30), "sendMessage")
    await ben.reply("bananas", party.group)
    await world.wait(1)
    assert world.store.keys("letters:*") == [f"letters:tg:{ben.id}".encode()]


async def test_private_prompts_carry_the_reveal_until_a_player_stays_in_the_group(world):
    party = await world.game()
    ana, ben, cleo, dev = party
    word = await party.round()
    assert f"got it: {word.upper()}" in ben.chat.last.text
    await party.pick()
    for part in (word.upper(), "Score: 1", "\nThe word is"):
        assert part in cleo.chat.last.text
    assert "Back to the group" in cleo.chat.last.labels[-1]

    await whisper(party, dev, "107")
    await ana.say("207")
    await cleo.say("307")
    await ben.say("/pass")
    party.forget_news()
    await party.pick()
    assert (news(dev), list(party.group.last.mentioned)) == ("", [dev.id])
    await dev.say("407")
    await party.clues("507", "607")
    await cleo.say("/pass")
    assert "Pick a number" in dev.chat.last.text


async def test_someone_who_blocks_the_bot_plays_on_in_the_group(world):
    party = await world.game()
    cleo = party.players[2]
    await cleo.block(send=False)
    await party.pick("banana")
    await whisper(party, cleo, "yellow")
    assert clues_in(party) == ["yellow"]


async def test_the_late_are_reminded_by_name_and_a_held_up_board_stops_their_clock(world):
    party = await strangers(world)
    await party.players[0].tap("Begin", party.group)
    world.telegram.traffic.fail_next(Fault(429, retry_after=25), chat_id=party.group.id)
    await party.guesser.tap("3", party.group)
    await world.wait(100)
    assert party.state.phase is Phase.CLUING
    assert "left!" in party.group.last.text
    assert len(party.group.last.mentioned) == 3


@pytest.mark.parametrize("seed", range(3))
async def test_no_failure_puts_a_secret_in_the_group(make_world, tmp_path, seed):
    words = [f"zq{a}{b}zq" for a in "bcdfghjklm" for b in "bcdfghjklmnpr"]
    (tmp_path / "odd.txt").write_text("\n".join(words))
    world, dice = await make_world(decks_dir=tmp_path, deck="odd"), Random(seed)
    world.telegram.ephemeral.known = seed != 0
    party = await strangers(world)
    group, checked = party.group, set()
    for person in party.players[:2]:
        await person.start()
    await party.players[0].tap("Begin", group)
    for number in range(150):
        person = dice.choice(party.players)
        view = group.seen_by(person)
        try:
            match dice.choice(["tap"] * 5 + ["reply"] * 3 + ["fault", "wait", "vanish"]):
                case "tap":
                    message = dice.choice([each for each in view.received if each.buttons][-3:])
                    button = dice.choice(dice.choice(message.buttons))
                    await person.tap(button, message, follow=False)
                case "reply":
                    await person.reply(dice.choice([f"hint{number}x", "wait", "/status"]), group)
                case "fault":
                    fault = dice.choice([Fault(400), Fault(500), Fault(429, retry_after=3)])
                    world.telegram.traffic.fail_next(fault, "sendMessage")
                case "wait":
                    await world.wait(dice.choice([2, 16, 40]))
                case _:
                    view.vanish()
        except CannotDo:
            continue
        if (current := party.state.round) and current.word and "cpu" not in current.guesser:
            checked.add(current.word)
            guesser = group.seen_by(party.guesser)
            shown = public(group) + f"{guesser.log} {[tap.text for tap in guesser.answers]}".lower()
            is_ruled = party.state.phase is Phase.GUESSING
            hidden = [clue.text for clue in current.clues if not (is_ruled and clue.survives)]
            hidden = [each for each in hidden if each.startswith("hint")]
            assert [secret for secret in (current.word, *hidden) if secret in shown] == []
    assert checked


async def test_a_clue_in_public_is_answered_with_the_way_to_give_a_secret_one(party):
    ben = party.players[1]
    await ben.reply("yellow", party.group.last)
    await ben.tap(WORD, party.group.last)
    await ben.reply("yellow", party.group)
    assert "where the guesser could see it" in own(party, ben)
    await ben.reply("monkey", party.group)
    assert clues_in(party) == ["monkey"]


async def test_a_reply_box_that_outlasts_a_seat_is_answered(party):
    ben = party.players[1]
    await ben.tap(WORD, party.group)
    await ben.say("/leave@JustOneBot", party.group)
    await ben.reply("yellow", party.group)
    assert "Only players" in own(party, ben)


@pytest.mark.parametrize("said", ["monkey", "monkey peel", "monkey or ape"])
async def test_no_word_of_a_public_reply_can_be_a_clue(party, said):
    ben = party.players[1]
    await ben.reply(said, party.group.last)
    await whisper(party, ben, "monkey")
    assert clues_in(party) == []


async def test_a_secret_clue_that_is_repeated_in_public_is_dropped(party):
    ben, board = party.players[1], party.group.last
    await whisper(party, ben, "monkey")
    await ben.reply("Monkey", board)
    assert clues_in(party) == []


async def test_a_refused_word_calls_on_the_guesser_and_then_the_others(party):
    ana, ben, *_ = party
    await ben.tap(WORD, party.group)
    await ben.tap("don’t know", party.group)
    assert list(party.group.last.mentioned) == [ana.id]
    await ana.tap("2", party.group)
    assert len(party.group.last.mentioned) == 3


async def test_the_boards_link_brings_the_open_prompt_to_the_private_chat(party):
    ben = party.players[1]
    await ben.tap("Open my private chat", party.group)
    assert "The word is BANANA" in ben.chat.last.text


async def test_a_private_player_who_reviews_in_the_group_sees_their_change_there(world):
    party = await world.game(word="banana")
    ben = party.players[1]
    await ben.say("/settings review always")
    await party.clues("yellow", "monkey", "peel")
    await ben.tap("Check the clues", party.group)
    await ben.tap("Cancel “monkey”", party.group)
    assert "cancelled by Ben" in own(party, ben)


async def test_a_table_too_quick_for_the_groups_limit_is_slowed_evenly(world):
    party = await world.game()
    await world.enforce_limits()
    party.forget_news()
    for _ in range(12):
        await party.round()
        await world.wait(6)
    times = [event.at for event in party.group.unread()]
    assert max(later - earlier for earlier, later in pairwise(times)) < 10


async def test_a_burst_after_a_lull_is_slowed_evenly_too(world):
    party = await world.game()
    await world.enforce_limits()
    await party.round()
    await world.wait(40)
    party.forget_news()
    for _ in range(12):
        await party.pick()
        await world.wait(1.1)
        await party.harmless_clues()
        await world.wait(1.1)
        await party.guesser.say(party.word)
        await world.wait(1.1)
    await world.wait(60)
    times = [event.at for event in party.group.unread()]
    assert max(later - earlier for earlier, later in pairwise(times)) < 10


async def test_one_groups_flood_wait_leaves_other_groups_their_whispers(world, party):
    other = await world.game("Eli", "Fay", "Gus", "Hal", word="apple")
    world.telegram.traffic.fail_next(Fault(429, retry_after=600), chat_id=party.group.id)
    assert (await party.players[1].tap(WORD, party.group)).alert
    assert not (await other.players[1].tap(WORD, other.group)).alert


async def test_a_clue_that_might_be_talk_is_withdrawn_too_when_it_is_said_in_public(party):
    ben, board = party.players[1], party.group.last
    await whisper(party, ben, "cool")
    await ben.reply("cool", board)
    assert clues_in(party) == []


async def test_a_guesser_whose_reply_is_no_guess_is_told_so_once(party):
    ana, *givers = party
    for person, clue in zip(givers, ("yellow", "monkey", "peel"), strict=True):
        await whisper(party, person, clue)
    clues = party.group.last
    party.forget_news()
    for _ in range(3):
        await ana.reply("this is a tough one", clues)
    assert news(party.group).count("send one word as your guess") == 1


async def test_a_review_is_called_as_one_and_can_be_agreed_to_in_the_group(party):
    _, *givers = party
    await party.players[0].say("/settings review always", party.group)
    for person, clue in zip(givers, ("yellow", "monkey", "peel"), strict=True):
        await whisper(party, person, clue)
    call = party.group.last
    assert "tap below to check them" in call.text
    for person in givers:
        await person.reply("looks fine", call)
    assert party.state.phase is Phase.GUESSING


async def test_the_group_asks_no_reply_of_a_guesser_who_is_not_in_it(world):
    party = await world.lobby("Ana", "Ben")
    cleo = await party.seat_phone("Cleo")
    party.load_dice(cleo)
    await party.players[0].tap("Begin", party.group)
    await party.pick("banana")
    await party.harmless_clues()
    assert party.group.last.text.startswith("Waiting for Cleo to guess from")
