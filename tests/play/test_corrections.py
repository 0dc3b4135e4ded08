"""A correction or an edit replaces the clue that it is about."""

import pytest

from tests.play.test_voice import clues_in
from tests.world import news


async def test_a_correction_replaces_the_clue_that_it_is_about(three):
    ben = three.players[1]
    await ben.say("window")
    await ben.send_voice(b"sew|saw")
    await ben.say("saw")
    assert clues_in(three) == ["window", "saw"]
    await ben.say("change window to door")
    assert sorted(clues_in(three)) == ["door", "saw"]


@pytest.mark.parametrize(
    ("said", "held"),
    [
        (["window", b"so", "no, saw"], "saw window"),
        (["window", b"so", "I said saw"], "saw window"),
        (["window", b"sew", "oops", "saw"], "saw window"),
        (["monkey", "peel", "change peel to hard", "yes"], "hard monkey"),
        (["window", "door", b"change door to saw"], "saw window"),
        (["window", b"no I meant widow"], "widow"),
        ([b"window sew", "saw"], "saw window"),
        (["yelow monkey", "yellow*"], "monkey yellow"),
        (["monkey", "yelow", "yellow"], "monkey yellow"),
        (["monkey", "yellow", "peel"], "peel yellow"),
        (["monkey", "donkey"], "donkey monkey"),
        (["yellow peel", "great"], "peel yellow"),
        (["yellow peel", "Cleo?"], "peel yellow"),
        (["yellow peel", "❤️"], "peel yellow"),
        (["yellow peel", "thanks", "ok"], "peel yellow"),
        (["yes", "yes"], "yes"),
        (["read aloud"], ""),
        (["wait", "cool", "cool"], "cool"),
    ],
)
async def test_what_is_held_after(three, said, held):
    ben = three.players[1]
    for each in said:
        await (ben.send_voice(each) if isinstance(each, bytes) else ben.say(each))
    assert sorted(clues_in(three)) == held.split()


async def test_a_callers_correction_replaces_the_clue_that_it_names(world):
    party = await world.lobby("Ana", "Ben")
    call = await (await party.seat_phone("Cleo")).call()
    await party.begin()
    await party.pick("banana")
    await call.wait()
    for words in ("monkey", "yes", "change monkey to ape"):
        heard = await call.say(words)
    assert heard.startswith("I heard: ape. Press 1")
    await call.say("yes")
    assert clues_in(party) == ["ape"]


async def test_an_edit_of_what_was_refused_or_asked_about_counts(world):
    party = await world.game(word="banana")
    _, ben, cleo, _ = party
    first = await ben.say("monkey")
    await ben.edit(await ben.say("grand thing"), "grand")
    await ben.edit(first, "ape")
    assert "too late" in ben.chat.last.text
    asked = await cleo.say("wait")
    await cleo.say("yes")
    await cleo.edit(asked, "weight")
    assert clues_in(party) == ["grand", "weight"]


async def test_a_message_that_gave_no_clue_can_be_edited_into_one(three):
    ben = three.players[1]
    asked = await ben.say("wait")
    await ben.say("no")
    await ben.edit(asked, "yellow")
    assert clues_in(three) == ["yellow"]


async def test_no_takes_back_a_spoken_clue(three):
    ben = three.players[1]
    await ben.send_voice(b"fellow")
    await ben.say("no")
    assert clues_in(three) == []
    assert "taken back" in ben.chat.last.text


async def test_a_warned_clue_is_the_one_replaced_and_a_phone_is_told_what_it_owes(world):
    party = await world.lobby("Ana", "Ben")
    cleo = await party.seat_phone("Cleo")
    await party.begin()
    await party.pick("banana")
    await cleo.text("bananas")
    assert "one more" in news(cleo)
    await world.wait(1)
    await cleo.text("monkey")
    assert clues_in(party) == ["monkey"]
    assert "one more" in cleo.last.body


async def test_an_edit_counts_while_clues_are_open_and_is_answered_later(three):
    _, ben, cleo = three
    first = await ben.say("yelow")
    await ben.say("monkey")
    await ben.edit(first, "yellow")
    assert sorted(clues_in(three)) == ["monkey", "yellow"]
    await cleo.say("107 207")
    await ben.edit(first, "green")
    assert "too late" in ben.chat.last.text
    assert "green" not in clues_in(three)


async def test_an_edit_that_changes_no_guess_gets_no_answer(world, three):
    await three.harmless_clues()
    ana = three.guesser
    guess = await ana.say("banana")
    await world.wait(10)
    three.forget_news()
    await ana.edit(guess, "banana")
    assert news(ana) == ""


async def test_a_correction_that_comes_in_the_review_is_said_to_be_late(world):
    party = await world.lobby()
    await party.players[0].say("/settings review always")
    await party.begin()
    await party.pick("banana")
    _, ben, cleo, dev = party
    await ben.say("yellow")
    await cleo.say("monky")
    last = await dev.say("pele")
    await dev.edit(last, "peel")
    await cleo.say("oops I meant monkey")
    assert "too late" in dev.chat.last.text
    assert "too late" in cleo.chat.last.text
    assert clues_in(party) == ["yellow", "monky", "pele"]


@pytest.mark.parametrize("call", ["Grandpa?", "mum", "dinner?"])
async def test_calling_out_replaces_no_clue(world, call):
    party = await world.game(word="banana")
    await party.players[1].say("yellow")
    await party.players[1].say(call)
    assert clues_in(party) == ["yellow"]
