"""Clues, reviews and guesses."""

import asyncio
import re

import pytest

from service.game.state import Phase
from tests.world import news


def clues_shown(guesser):
    return re.findall(r"• (.+)", guesser.chat.last.text)


async def reviewed_game(world, word, review="always"):
    party = await world.lobby()
    await party.players[0].say(f"/settings review {review}")
    await party.begin()
    await party.pick(word)
    party.forget_news()
    return party


async def test_a_round_from_pick_to_reveal(world):
    party = await world.game()
    ana, ben, cleo, dev = party
    party.stack_deck("banana")
    await ana.tap("4")
    assert all("BANANA" in news(giver) for giver in (ben, cleo, dev))

    await ben.say(' "Yellow." ')
    assert "Your clue: Yellow" in news(ben)
    await cleo.say("yellow")
    await dev.say("/clue monkey")
    assert clues_shown(ana) == ["monkey"]

    await ana.say("/guess@JustOneBot Banana!", party.group)
    reveal = next(each.text for each in party.group.received if "Score" in each.text)
    assert "Ben: Yellow (the same as another clue)" in reveal
    assert "Dev: monkey" in reveal
    assert "Score: 1 · 12 cards left" in reveal


async def test_a_clue_can_be_replaced_until_the_phase_ends(world):
    party = await world.game(word="banana")
    await party.players[1].say("fruit")
    await party.clues("yellow", "monkey", "peel")
    assert clues_shown(party.guesser) == ["monkey", "peel", "yellow"]


@pytest.mark.parametrize(
    "messages", [["a1, b2"], ["a1 b2"], ["a1\nb2"], ["a1", "b2"], ["c3", "a1", "b2"]]
)
async def test_with_three_players_each_gives_two_clues(world, messages):
    party = await world.game("Ana", "Ben", "Cleo", word="banana")
    ana, ben, cleo = party
    await ana.say("/settings review off")
    assert "two clues" in ben.chat.last.text
    for message in messages:
        await ben.say(message)
    await cleo.say("yellow")
    await cleo.say("Yellow")
    assert "must be different" in cleo.chat.last.text
    await cleo.say("1,000, yellow")
    assert clues_shown(ana) == ["1,000", "a1", "b2", "yellow"]


async def test_an_unknown_word_is_picked_again_and_five_give_a_fresh_card(world):
    party = await world.game()
    ana, ben, cleo, _ = party
    words = set()
    for number in "31245":
        assert number in ana.chat.last.labels
        await ana.tap(number)
        words.add(party.word)
        await cleo.say("77")
        await ben.tap("don’t know")
        assert number == "5" or number not in ana.chat.last.labels
    assert len(words) == 5
    assert ana.chat.last.labels[:-1] == list("12345")
    assert (party.state.cards_left, party.state.round.clues) == (13, [])


async def test_two_taps_on_cancel_do_not_undo_each_other(world):
    party = await reviewed_game(world, "star")
    ana, ben, cleo, dev = party
    await party.clues("moon", "sky", "night")
    taps = [await each.tap("Cancel “moon”", send=False) for each in (ben, cleo)]
    await asyncio.gather(*(tap.send() for tap in taps))
    assert "❌ moon" in dev.chat.last.text

    await dev.tap("Restore “moon”")
    assert news(ana) == ""
    for giver in (ben, cleo, dev):
        await giver.tap("OK")
    assert "moon" in clues_shown(ana)


async def test_a_review_has_typed_forms_and_its_rulings_stand_at_the_deadline(world):
    party = await reviewed_game(world, "star")
    ana, ben, *_ = party
    await party.clues("moon", "sky", "night")
    await ben.say("drop 9")
    assert "from 1 to 3" in ben.chat.last.text
    await ben.say("/drop 2")
    await ana.say("/keep 2")
    assert "guesser" in news(ana)
    await world.wait(20.1)
    assert clues_shown(ana) == ["moon", "night"]
    assert [seat.misses for seat in party.state.seats] == [0] * 4


@pytest.mark.parametrize(
    ("clues", "review", "expected"),
    [
        (("cat", "cat", "dog"), "auto", Phase.GUESSING),
        (("cat", "cats", "dog"), "auto", Phase.GUESSING),
        (("hunt", "hunter", "dog"), "auto", Phase.REVIEW),
        (("cat", "blorptang", "dog"), "auto", Phase.REVIEW),
        (("cat", "cats", "dog"), "off", Phase.GUESSING),
        (("cat", "bird", "dog"), "always", Phase.REVIEW),
    ],
)
async def test_a_review_is_held_only_when_there_is_something_to_discuss(
    world, clues, review, expected
):
    party = await reviewed_game(world, "tiger", review)
    await party.clues(*clues)
    assert party.state.phase is expected


@pytest.mark.parametrize(
    "clues",
    [("Café", " cafe ", "milk"), ("Straße", "STRASSE", "milk"), ("o’clock", "o'clock", "milk")],
)
async def test_spelling_variants_cancel(world, clues):
    party = await reviewed_game(world, "banana")
    await party.clues(*clues)
    await party.clues("ok", "ok", "ok")
    assert clues_shown(party.guesser) == ["milk"]


@pytest.mark.parametrize(
    ("word", "guess"), [("UFO", "U.F.O."), ("banana", "bananas"), ("flower", "flour")]
)
async def test_a_form_of_the_word_is_a_right_guess(world, word, guess):
    party = await world.game(word="banana")
    party.rig(lambda game: setattr(game.round, "word", word))
    await party.harmless_clues()
    await party.guesser.say(guess)
    assert party.state.won == 1


async def test_two_words_are_refused_and_the_word_itself_cannot_be_restored(world):
    party = await reviewed_game(world, "piano")
    ana, ben, cleo, dev = party
    await ben.say("grand thing")
    assert "one word" in news(ben)
    await ben.say("x" * 41)
    assert "40 characters" in news(ben)
    await party.clues("keys", "Piano", "music")

    assert not any("Piano" in label for label in dev.chat.last.labels)
    await cleo.say("/keep 2")
    assert "can’t be restored" in cleo.chat.last.text
    await party.clues("ok", "ok", "ok")
    assert clues_shown(ana) == ["keys", "music"]


async def test_when_every_clue_falls_the_card_is_lost_with_no_guess(world):
    party = await reviewed_game(world, "mouse")
    await party.clues("cheese", "cheese", "cheese")
    await party.clues("ok", "ok", "ok")
    told = news(party.group)
    assert "MOUSE" in told
    assert told.count("cheese") == 3
    assert "Score: 0 · 12 cards left" in told


async def test_a_doomed_clue_earns_a_private_warning_and_a_duplicate_does_not(world):
    party = await world.game("Ana", "Ben", "Cleo", "Dev", "Eli", word="king")
    _, ben, cleo, dev, _ = party
    await party.clues("kingdom", "crown", "crown")
    party.forget_news()
    await world.wait(5)
    assert news(ben).count("will be cancelled") == 1
    assert news(cleo) == news(dev) == news(party.group) == ""


async def test_a_clue_giver_can_accept_a_wrong_guess_until_the_next_reveal(world):
    party = await world.game()
    ana, ben, cleo, _ = party
    await party.round(guess="zzz")
    assert party.state.cards_left == 11
    assert "Only someone who gave clues" in (await ana.tap("Accept", party.group)).text
    await ben.tap("Accept", party.group)
    assert "Score: 1 · 12 cards left" in party.group.last.text

    await party.round(guess="zzz")
    await party.pick()
    await cleo.say("/accept")
    assert party.state.won == 2
    await party.harmless_clues()
    await party.guesser.say("/pass")
    await cleo.say("/accept")
    assert "no guess to accept" in cleo.chat.last.text


@pytest.mark.parametrize(("after", "score"), [(19, 13), (21, 11)])
async def test_the_last_guess_can_be_accepted_for_a_short_while(world, after, score):
    party = await world.game()
    for _ in range(12):
        await party.round()
    await party.round(guess="zzz")
    assert "Game over" not in news(party.group)
    await world.wait(after)
    await party.players[1].say("/accept")
    assert news(party.group).count("Game over") == 1
    assert f"Score: {score} of 13" in party.group.last.text
    await party.players[1].say("/stats@JustOneBot", party.group)
    assert f"1 game\nBest: {score}/13" in party.group.last.text


async def test_accepting_gives_back_the_last_card_if_the_penalty_took_it(world):
    party = await world.game()
    for _ in range(11):
        await party.round()
    await party.round(guess="zzz")
    assert party.state.phase is Phase.LAST_CALL
    await party.players[1].say("/accept")
    await party.round()
    assert "Score: 13 of 13" in party.group.last.text


@pytest.mark.parametrize("talk", ["ok", "Thanks!", "hmmmm", "status", "Leave"])
async def test_small_talk_is_asked_back_before_it_replaces_a_clue_or_spends_the_guess(world, talk):
    party = await world.game(word="banana")
    ana, ben, cleo, dev = party
    await ben.say("yellow")
    await ben.say(talk)
    assert "your clue?" in ben.chat.last.text
    await cleo.say("monkey")
    await dev.say("peel")
    assert "yellow" in clues_shown(ana)

    await ana.say(talk)
    assert party.state.phase is Phase.GUESSING
    await ana.tap("Yes")
    assert party.state.played[0].guess == talk.rstrip("!")


async def test_a_clue_typed_in_the_group_is_not_taken(world):
    party = await world.game(word="banana")
    ben = party.players[1]
    party.forget_news()
    await ben.say("/clue@JustOneBot yellow", party.group)
    assert "Give a different one" in news(ben)
    assert (party.state.round.clues, news(party.group)) == ([], "")


async def test_a_sticker_where_a_word_is_wanted_gets_a_hint(world):
    party = await world.game(word="banana")
    ben = party.players[1]
    for send in (ben.send_sticker, ben.send_photo):
        news(ben)
        await send()
        assert "I need a word" in news(ben)


async def test_status_repeats_the_prompt_in_private_and_keeps_it_from_the_group(world):
    party = await world.game(word="banana")
    ben = party.players[1]
    await ben.say("yellow")
    await ben.say("/status")
    assert "BANANA" in ben.chat.last.text
    assert "yellow" in ben.chat.last.text
    await ben.say("/status@JustOneBot", party.group)
    assert "Cleo and Dev" in party.group.last.text
    assert not re.search("banana|yellow", party.group.last.text, re.IGNORECASE)


async def test_a_game_ends_with_its_rating_and_one_tap_opens_a_rematch(world):
    party = await world.game()
    words = await party.play_out()
    *_, reveal, ending = party.group.received
    assert words[-1].upper() in reveal.text
    assert "Score: 13 of 13\nPerfect" in ending.text

    await party.players[2].tap("Play again", party.group)
    assert "Ana, Ben, Cleo and Dev" in party.group.last.text
    await party.begin()
    assert (party.state.won, party.state.cards_left) == (0, 13)


async def test_no_word_repeats_in_a_chat_until_its_deck_is_used_up(make_world, tmp_path):
    deck = [f"word{first}{second}" for first in "abcdefghijklm" for second in "abcde"]
    (tmp_path / "party.txt").write_text("\n".join(deck))
    world = await make_world(decks_dir=tmp_path, deck="party")
    party = await world.lobby("Ana", "Ben", "Cleo")
    ana, played = party.players[0], []
    for game in range(6):
        await party.begin()
        played += await party.play_out()
        if game == 2:
            await world.wait(86_400)
        await ana.say("/again@JustOneBot" if game % 2 else "/newgame@JustOneBot", party.group)
        party.code = re.search(r"JOIN (\w+)", party.group.last.text)[1]
        for player in party.players[1:]:
            await player.tap("Join", party.group)
    assert sorted(played[:65]) == deck
    assert len(set(played[65:])) == 13


async def test_of_two_clues_the_one_that_was_warned_of_is_replaced_first(world):
    party = await world.game("Ana", "Ben", "Cleo", word="banana")
    ben = party.players[1]
    await ben.say("yellow bananas")
    await world.wait(1)
    await ben.say("monkey")
    assert "yellow, monkey" in ben.chat.last.text


@pytest.mark.parametrize("clues", ["kick jungle", "voice fruit", "settings gear"])
async def test_two_clues_that_look_like_a_command_are_clues(world, clues):
    party = await world.game("Ana", "Ben", "Cleo", word="banana")
    await party.players[1].say(clues)
    assert [clue.text for clue in party.state.round.clues] == clues.split()


async def test_a_late_clue_that_is_a_commands_name_does_not_run_it(world):
    party = await world.game(word="banana")
    await party.clues("yellow", "monkey")
    await world.wait(91)
    await party.players[3].say("leave")
    assert "/leave" in party.players[3].chat.last.text
    assert len(party.state.seats) == 4


@pytest.mark.parametrize("talk", ["?", "wait", "no idea"])
async def test_a_shrug_does_not_spend_the_guess_and_no_takes_it_back(world, talk):
    party = await world.game(word="banana")
    await party.harmless_clues()
    await party.guesser.say(talk)
    await party.guesser.say("no")
    assert "doesn’t count" in party.guesser.chat.last.text
    assert party.state.phase is Phase.GUESSING


@pytest.mark.parametrize("clue", ["banana🍌", "(banana)", "#banana"])
async def test_the_word_cannot_be_restored_however_it_is_decorated(world, clue):
    party = await reviewed_game(world, "banana")
    await party.clues(clue, "yellow", "monkey")
    await party.players[1].say("/keep 1")
    assert "can’t be restored" in party.players[1].chat.last.text


async def test_a_word_in_reply_to_the_board_is_no_move_but_gets_a_private_hint(world):
    party = await world.game(word="banana")
    ben = party.players[1]
    party.forget_news()
    await ben.say("nice one", party.group, reply_to=party.group.last)
    assert news(ben) == ""
    await ben.say("yellow", party.group, reply_to=party.group.last)
    assert "Give a different one" in news(ben)
    assert news(party.group) == ""
    await ben.say("Yellow")
    assert "where the guesser could see it" in ben.chat.last.text
    assert party.state.round.clues == []


async def test_an_onlooker_who_taps_play_again_joins_the_rematch(world):
    party = await world.game()
    await party.play_out()
    [eli] = await world.people("Eli")
    await party.group.join(eli)
    await eli.tap("Play again", party.group)
    assert "Ana, Ben, Cleo, Dev and Eli" in party.group.last.text


async def test_after_a_game_a_friends_code_takes_you_to_their_table(world):
    party, other = await world.game(), await world.lobby("Eli")
    await party.play_out()
    await party.players[1].say(other.code)
    assert "Eli and Ben" in other.group.last.text


async def test_a_game_ended_early_has_a_recap_that_adds_up(world):
    party = await world.game()
    await party.round()
    await party.round(guess="zzz")
    await party.players[0].say("/endgame")
    recap = party.group.last.text
    for part in ("Score: 1 of 3", "one more card", "10 cards unplayed"):
        assert part in recap
