"""What people really send: talk, corrections, edits and long pastes."""

from random import Random

import pytest

from service.game.state import Phase
from service.play.core.codes import in_digits
from tests.play.test_voice import clues_in, scripted_ear
from tests.world import Party, code_in, news, say

TALK = (
    "wait",
    "one sec",
    "too hard",
    "hang on",
    "lol",
    "this is a tough one",
    "whose turn is it?",
)


@pytest.fixture
async def three(world):
    world.start_speech(scripted_ear)
    return await world.game("Ana", "Ben", "Cleo", word="banana")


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


@pytest.mark.parametrize(
    "said",
    [
        *(["wait", "ok"], ["wait", "👍"], [b"wait", b"okay"], ["guess what"], ["hint"]),
        *(["Ben?"], ["@ben"], ["❤️"], ["lolol"], ["nice nice"], ["is it plural?"]),
    ],
)
async def test_what_costs_the_guesser_nothing(three, said):
    await three.harmless_clues()
    ana = three.guesser
    for each in said:
        await (ana.send_voice(each) if isinstance(each, bytes) else ana.say(each))
    assert three.state.phase is Phase.GUESSING


@pytest.mark.parametrize(
    ("answer", "score"),
    [("Okay", 0), ("ok thanks", 0), ("no", 0), ("yes", 1), ("close enough", 1), ("accept it", 1)],
)
async def test_only_a_clear_yes_accepts_the_last_guess(world, answer, score):
    party = await world.sms_lobby("Ada", "Ben", "Cleo")
    await party.players[0].text("1 card")
    await party.begin()
    await party.round(guess="zzz")
    for phone in party.players[1:]:
        await phone.text(answer)
    assert (party.state.phase, party.state.won) == (Phase.FINISHED, score)


@pytest.fixture
async def review(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.players[0].text("SETTINGS review always")
    await party.begin()
    await party.pick("banana")
    await party.clues("yellow", "monkey", "peel")
    return party


@pytest.mark.parametrize(
    ("text", "is_cancelled"),
    [
        *(
            (each, False)
            for each in ("2 ok", "ok 2", "2?", "ok too", "keep monkey", "don't drop 2", "monkey")
        ),
        *(
            (each, True)
            for each in (
                "2",
                "cancel 2",
                "cancel clue 2",
                "drop monkey please",
                "/drop monkey",
                "2 is out",
            )
        ),
    ],
)
async def test_what_cancels_a_clue_in_a_review(review, text, is_cancelled):
    await review.players[1].text(text)
    assert [clue.survives for clue in review.state.round.clues] == [True, not is_cancelled, True]


async def test_two_who_text_the_same_number_do_not_undo_each_other(review):
    _, ben, cleo, dev = review
    await ben.text("2")
    assert "cancelled by Ben" in dev.last.body
    await cleo.text("2")
    assert "KEEP 2" in cleo.last.body
    assert not review.state.round.clues[1].survives
    await cleo.text("KEEP 2")
    assert review.state.round.clues[1].survives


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


async def test_a_clue_is_cancelled_by_its_text_though_it_sounds_like_a_number(world):
    party = await world.lobby()
    await party.players[0].say("/settings review always")
    await party.begin()
    await party.pick("banana")
    await party.clues("tree", "yellow", "peel")
    await party.players[1].say("/drop tree")
    assert [clue.survives for clue in party.state.round.clues] == [False, True, True]


@pytest.mark.parametrize("quotes", ["''", '""', "“”"])
async def test_a_text_with_quoted_words_is_no_reaction(world, quotes):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.begin()
    await party.pick("banana")
    await party.players[1].text("cat")
    await party.players[1].text("use {0}dog{1} instead of {0}cat{1}".format(*quotes))
    assert clues_in(party) == ["dog"]


@pytest.mark.parametrize(
    "said", [[b"swimsuit", b"swimsuit"], [b"swim suit", b"yes"], [b"bikini no swimsuit", b"yes"]]
)
async def test_how_a_spoken_guess_gets_through(world, said):
    world.start_speech(scripted_ear)
    party = await world.game(word="swimsuit")
    await party.harmless_clues()
    ana = party.guesser
    for each in said:
        await ana.send_voice(each)
    assert party.state.won == 1


async def test_a_caller_hears_a_changed_ruling_before_their_key_counts(world):
    party = await world.lobby("Ana", "Ben", "Cleo")
    await party.players[0].say("/settings review always")
    dev = await party.seat_phone("Dev")
    await party.begin()
    await party.pick("banana")
    await party.clues("yellow", "monkey", "peel")
    call = await dev.call()
    await party.players[1].say("/drop 2")
    assert "cancelled by Ben" in await call.press("2")
    assert not party.state.round.clues[1].survives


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


@pytest.mark.parametrize(
    "text",
    [
        *("JOIN\n{code} Sam", "JOIN {spaced} Sam", "bli med {code} Sam", "Hi, {code}. I'm Sam"),
        *("join game {code} Sam", "Join Sam {code}"),
    ],
)
async def test_joining_is_understood_as_people_write_it(world, text):
    party = await world.lobby()
    digits = in_digits(party.code)
    await world.phone().text(text.format(code=party.code, spaced=f"{digits[:3]} {digits[3:]}"))
    assert party.state.seats[-1].name == "Sam"


async def test_a_name_is_found_in_a_sentence_and_can_be_changed(world):
    party, phone = await world.lobby(), world.phone()
    for text in (f"JOIN {party.code}", "It is Grandma Rose", "SETTINGS 4 cards"):
        await phone.text(text)
    assert (party.state.seats[-1].name, party.state.rules.cards) == ("Grandma Rose", 4)
    await phone.text("NAME it is Rose A")
    assert "Dev and Rose A" in party.group.received[1].text


async def test_a_blank_name_shows_and_skin_tones_cancel(world):
    party = await world.game("Ana", "\u3164", "Cleo", "Dev", word="queen")
    assert party.state.seats[1].name == "Player"
    await party.clues("👸", "👸🏽", "crown")
    assert [clue.survives for clue in party.state.round.clues] == [False, False, True]


async def test_a_review_by_text_takes_agreement_and_a_bare_number(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    ada, ben, cleo, dev = party
    await ada.text("SETTINGS review always")
    await party.begin()
    await party.pick("banana")
    await party.clues("yellow", "monkey", "peel")
    await cleo.text("2")
    for phone, text in ((ben, "Looks fine dear"), (cleo, "ok"), (dev, "yes please")):
        await phone.text(text)
    assert "peel\nyellow\n(1 cancelled)" in ada.last.body


async def test_another_languages_word_for_stop_is_only_a_clue(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.begin()
    await party.pick("banana")
    await party.players[1].text("stopp")
    assert clues_in(party) == ["stopp"]


@pytest.mark.parametrize("command", ["/solo", "/stop"])
async def test_nothing_sent_in_private_touches_the_groups_game_unasked(world, command):
    party = await world.lobby("Ana", "Ben")
    before = party.state
    await party.players[0].say(command)
    assert party.state == before
    assert "/leave" in party.players[0].chat.last.text


async def test_alone_with_computers_words_are_dealt_and_the_guesser_may_accept(world):
    [ana] = await world.people("Ana")
    await ana.say("/newgame")
    party = Party(world, code_in(ana.chat.last.text), [ana])
    await ana.say("/addbot")
    await ana.say("/addbot")
    await party.begin()
    assert party.state.phase is Phase.GUESSING
    await ana.say("zzz")
    await world.wait(30)
    await ana.say("/accept")
    assert party.state.won == 1


async def test_with_pick_auto_the_reveal_and_the_next_word_are_one_text(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    ada, _, cleo, _ = party
    assert "PICK AUTO" in news(ada)
    await ada.text("SETTINGS pick auto")
    await party.begin()
    await party.harmless_clues()
    party.forget_news()
    await ada.text(f"guess {party.word}")
    [text] = cleo.unread()
    assert "Score: 1" in text.body
    assert f"The word is {party.word.upper()}" in text.body


async def test_by_post_the_guesser_is_reminded_too(world):
    party = await world.lobby()
    await party.players[0].say("/settings pace post")
    await party.begin()
    await party.harmless_clues()
    await world.wait(9 * 3600)
    assert "still waiting for you" in party.guesser.chat.last.text


async def test_a_game_ended_early_has_a_recap_that_adds_up(world):
    party = await world.game()
    await party.round()
    await party.round(guess="zzz")
    await party.players[0].say("/endgame")
    recap = party.group.last.text
    for part in ("Score: 1 of 3", "one more card", "10 cards unplayed"):
        assert part in recap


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


async def test_a_whole_game_is_played_by_ear(world):
    world.start_speech(scripted_ear)
    [ana] = await world.people("Ana")
    await ana.say("/voice")

    async def answer_to(words):
        ana.chat.unread()
        await ana.send_voice(words.encode())
        await world.wait(3)
        return " ".join(e.message.media.data.decode() for e in ana.chat.unread() if e.message.media)

    assert "Say solo" in await answer_to("good morning")
    assert "Say add bot" in await answer_to("new game")
    party = Party(world, code_in(ana.chat.received[-2].text), [ana])
    assert "1 card" in await answer_to("settings one card please")
    for _ in range(2):
        await answer_to("add bot")
    party.load_dice(ana)
    clues = await answer_to("Okay, begin")
    assert clues[clues.index("Your clues") : clues.index("within")] in await answer_to(
        "slash repeat"
    )
    assert "Say yes" in await answer_to(party.word)
    assert "Game over! Score: 1 of 1" in await answer_to("yes")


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
