"""What people really send: talk, reactions and long pastes."""

from random import Random

import pytest

from service.game.state import Phase
from tests.play.test_voice import clues_in, scripted_ear
from tests.world import news, say

TALK = (
    "wait",
    "one sec",
    "too hard",
    "hang on",
    "lol",
    "this is a tough one",
    "whose turn is it?",
)


@pytest.mark.parametrize("talk", TALK)
async def test_talk_is_neither_two_clues_nor_a_guess(three, talk):
    await three.players[1].say(talk)
    assert clues_in(three) == []
    await three.harmless_clues()
    await three.guesser.say(talk)
    assert three.state.phase is Phase.GUESSING


async def test_a_word_inside_a_sentence_is_a_move_and_a_phrase_is_asked_about(three):
    ana, ben, cleo = three
    await ben.say("ice cream")
    assert clues_in(three) == []
    await ben.say("yes")
    await cleo.say("my clues are monkey and peel")
    await ana.say("Is it a banana?")
    assert [row[1] for row in three.state.played[0].rows] == ["ice", "cream", "monkey", "peel"]
    assert three.state.won == 1


@pytest.mark.parametrize(
    "said",
    [
        *(["wait", "ok"], ["wait", "👍"], [b"wait", b"okay"], ["guess what"], ["hint"]),
        *(["Ben?"], ["@ben"], ["❤️"], ["lolol"], ["nice nice"], ["is it plural?"]),
        *(["Grandma!"], ["Mum?"]),
        ["guess who is learning to say goodnight"],
    ],
)
async def test_what_costs_the_guesser_nothing(three, said):
    await three.harmless_clues()
    ana = three.guesser
    for each in said:
        await (ana.send_voice(each) if isinstance(each, bytes) else ana.say(each))
    assert three.state.phase is Phase.GUESSING


async def test_a_word_picked_out_of_a_long_sentence_counts_after_a_yes(three):
    await three.harmless_clues()
    await three.guesser.say("after much thought I have settled on banana for you all")
    assert "Is “banana” your guess?" in three.guesser.chat.last.text
    await three.guesser.say("yes")
    assert three.state.won == 1


async def test_a_command_is_not_picked_out_of_a_sentence(world):
    party = await world.lobby("Ana", "Ben", "Cleo")
    await party.players[0].say("we are not ready so do not say begin")
    assert party.state.phase is Phase.LOBBY


@pytest.mark.parametrize("quotes", ["''", '""', "“”"])
async def test_a_text_with_quoted_words_is_no_reaction(world, quotes):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.begin()
    await party.pick("banana")
    await party.players[1].text("cat")
    await party.players[1].text("use {0}dog{1} instead of {0}cat{1}".format(*quotes))
    assert clues_in(party) == ["dog"]


async def test_words_are_read_and_heard_in_their_own_language(world):
    party = await world.lobby("Ana", "Ben", "Cleo")
    call = await (await party.seat_phone("Dev")).call()
    await party.players[0].say("/settings words norsk")
    await party.begin()
    await party.pick("skip")
    await call.wait()
    assert (call.gather["language"], call.transcript[-1].language) == ("no-NO", "en-US")
    await party.harmless_clues()
    await party.guesser.say("er det skip?")
    assert party.state.won == 1


async def test_a_list_that_the_app_cuts_in_two_is_one_deck(world):
    party = await world.lobby()
    letters = "bcdfghjklm"
    words = [f"zq{a}{b}{c}a" for a in letters for b in letters for c in letters[:8]]
    assert len(await party.players[0].paste("\n".join(words))) == 2
    await world.wait(5)
    assert news(party.players[0]).count("a deck of 800 words") == 1


@pytest.mark.parametrize(
    "reaction", ["Gefällt: „{}“", "A aimé « {} »", "Synes godt om '{}'", 'Liked "{}"']
)
async def test_a_reaction_in_any_language_gets_no_answer(world, reaction):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.begin()
    await party.pick("banana")
    ben = party.players[1]
    await ben.text(reaction.format(ben.unread()[-1].body))
    assert (news(ben), clues_in(party)) == ("", [])


async def test_another_languages_word_for_stop_is_only_a_clue(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.begin()
    await party.pick("banana")
    await party.players[1].text("stopp")
    assert clues_in(party) == ["stopp"]


@pytest.mark.parametrize("seed", range(3))
async def test_in_random_conversations_the_guesser_gets_what_we_said_we_held(world, seed):
    dice = Random(seed)
    world.start_speech(scripted_ear)
    party = await world.lobby("Ana", "Ben", "Cleo")
    await party.players[0].say("/settings review off")
    await party.begin()
    numbers = iter(range(100, 10_000, 7))
    for _ in range(3):
        await party.pick()
        writer, slowest = party.givers
        sent = []
        for _ in range(12):
            word, before = str(next(numbers)), clues_in(party)
            match dice.choice(["talk", "talk", "word", "correct", "edit", "speak"]):
                case "talk":
                    await writer.say(dice.choice(TALK))
                    assert clues_in(party) == before
                case "correct":
                    await writer.say(f"no wait, I meant {word}")
                case "edit" if sent:
                    await writer.edit(dice.choice(sent), word)
                case "speak":
                    await writer.send_voice(word.encode())
                case _:
                    sent.append(await writer.say(word))
        await writer.say(str(next(numbers)))
        while len(clues_in(party)) < 2:
            await writer.say(str(next(numbers)))
        held = writer.chat.last.text.partition("Your clues: ")[2].split("\n")[0].split(", ")
        await slowest.say("11 22")
        await world.wait(9)
        shown = [line[2:] for line in party.guesser.chat.last.text.split("\n") if line[:1] == "•"]
        assert sorted(shown) == sorted([*held, "11", "22"])
        await party.guesser.say(dice.choice(TALK))
        assert party.state.phase is Phase.GUESSING
        await say(party.guesser, party.word)


async def test_a_stranger_who_names_a_language_is_answered_in_it(world):
    phone = world.phone()
    for text in ("Hei, hva er dette?", "norsk"):
        await phone.text(text)
    assert "Dette er ordspillet" in phone.last.body


async def test_a_host_who_asks_in_a_sentence_is_shown_how_and_hears_of_changes(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo")
    ada, ben, _ = party
    await ada.text("can we do a short game, just 4 cards")
    assert "SETTINGS 5 cards" in ada.last.body
    await ben.text("SETTINGS 20 cards")
    assert "Ben set the length: 20 cards" in ada.last.body
    await party.begin()
    await party.pick()
    await ada.text("kick Ben")
    assert not party.state.seat(party.id_of(ben))


@pytest.mark.parametrize("text", ["sorry all, I have to go", "can we stop?", "end the game"])
async def test_whoever_wants_to_stop_is_told_how_and_loses_nothing(three, text):
    ana, ben, _ = three
    before = three.state
    for person in (ana, ben):
        await person.say(text)
        assert all(each in person.chat.last.text for each in ("/pause", "/leave", "/endgame"))
    assert three.state == before


async def test_a_command_of_two_words_is_not_taken_as_two_clues(three):
    ben = three.players[1]
    await ben.say("play again")
    await ben.say("add bot")
    assert clues_in(three) == []
    assert "/addbot" in ben.chat.last.text


async def test_a_friends_code_is_neither_a_clue_nor_a_guess(three):
    ana, ben, _ = three
    await ben.say("3qw9w")
    await ben.say("1000000")
    assert clues_in(three) == ["1000000"]
    await three.harmless_clues()
    await ana.say("3QW9W")
    assert three.state.phase is Phase.GUESSING


@pytest.mark.parametrize("plea", ["that's close enough", "close enough"])
async def test_a_plea_for_the_last_guess_counts_while_the_next_word_is_open(three, plea):
    await three.harmless_clues()
    await three.guesser.say("plantain")
    await three.pick()
    await three.players[2].say(plea)
    assert (three.state.won, clues_in(three)) == (1, [])


async def test_a_wish_that_begins_like_a_command_is_not_taken_for_a_code(world):
    kasia = world.telegram.person("Kasia", language="pl")
    await kasia.say("gram sama")
    assert news(kasia).startswith("Zaczynamy!")


async def test_whoever_chats_at_a_paused_table_is_told_how_to_go_on(three):
    ana, ben, _ = three
    await ana.say("/pause")
    three.forget_news()
    await ben.say("we are all back now")
    assert "/resume" in news(ben)


async def test_a_stranger_can_open_a_table_from_the_welcome(world):
    ana = world.telegram.person("Ana")
    await ana.start()
    await ana.tap("New game")
    assert "Seated (1 of 7)" in ana.chat.last.text
