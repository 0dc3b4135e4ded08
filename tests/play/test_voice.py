"""Voice notes and read-aloud. The recogniser is scripted; tests/processes has the real one."""

import pytest

from service.game.state import Phase
from service.sandbox import Media
from service.speech.limits import AudioRefused, RefusalReason
from tests.world import Party, code_in, news


def scripted_ear(audio, language):
    """A recording here is the candidates that will be heard in it."""
    if audio == b"a picture":
        raise AudioRefused(RefusalReason.NOT_AUDIO)
    return [word for word in audio.decode().strip().split("|") if word]


@pytest.fixture
async def party(world):
    world.start_speech(scripted_ear)
    return await world.game(word="banana")


def clues_in(party):
    return [clue.text for clue in party.state.round.clues]


async def test_a_spoken_clue_counts_at_once_and_can_be_corrected(party):
    ben = party.players[1]
    await ben.send_voice(b"fellow|yellow|mellow")
    assert "I heard fellow" in ben.chat.last.text
    assert clues_in(party) == ["fellow"]
    await ben.tap("yellow")
    assert clues_in(party) == ["yellow"]


async def test_the_last_spoken_clue_leaves_a_moment_to_correct_it(world, party):
    ana, _, _, dev = party
    await party.clues("monkey", "peel")
    await dev.send_voice(b"fellow|yellow")
    await world.wait(7)
    await dev.say("2")
    assert "yellow" in news(ana)


async def test_an_uncorrected_last_clue_goes_on_by_itself(world, party):
    await party.clues("monkey", "peel")
    await party.players[3].send_voice(b"yellow")
    await world.wait(8.1)
    assert "yellow" in news(party.guesser)


async def test_a_correction_replaces_the_misheard_one_of_two_clues(world):
    world.start_speech(scripted_ear)
    party = await world.game("Ana", "Ben", "Cleo", word="banana")
    ben = party.players[1]
    await ben.say("monkey")
    await ben.send_voice(b"fellow|yellow")
    await ben.tap("yellow")
    assert clues_in(party) == ["monkey", "yellow"]


@pytest.mark.parametrize(
    ("note", "answer", "outcome"),
    [(b"bandana|banana", "2", "right"), (b"banana", "yes", "right"), (b"pass", "1", "passed")],
)
async def test_a_spoken_guess_waits_for_confirmation(party, note, answer, outcome):
    await party.harmless_clues()
    ana = party.guesser
    await ana.send_voice(note)
    assert party.state.phase is Phase.GUESSING
    await ana.say(answer)
    assert party.state.played[0].outcome == outcome


async def test_a_whole_round_can_be_played_without_typing(world):
    world.start_speech(scripted_ear)
    party = await world.game()
    ana = party.guesser
    await ana.send_voice(b"free|three")
    for giver, clue in zip(party.givers, (b"11", b"22", b"33"), strict=True):
        await giver.send_voice(clue)
        await giver.send_voice(b"yes")
    await ana.send_voice(party.word.encode())
    await ana.send_voice(b"yes")
    assert party.state.won == 1


async def test_a_note_that_came_before_the_deadline_counts(world, party):
    ana, ben, *_ = party
    await world.wait(89)
    hear = world.jobs.pop("hear")
    await ben.send_voice(b"yellow")
    await world.wait(15)
    world.jobs["hear"] = hear
    await world.wait(15)
    assert "yellow" in news(ana)
    assert party.state.seats[1].misses == 0


async def test_a_typed_clue_is_not_replaced_by_an_earlier_note(world, party):
    ben = party.players[1]
    hear = world.jobs.pop("hear")
    await ben.send_voice(b"fellow")
    await party.clues("yellow", "monkey")
    world.jobs["hear"] = hear
    await world.wait(6)
    assert clues_in(party) == ["yellow", "monkey"]


async def test_a_dead_speech_process_holds_a_round_up_only_for_a_while(world, party):
    del world.jobs["hear"]
    await party.clues("11", "22")
    await world.wait(89)
    await party.players[3].send_voice(b"yellow")
    await world.wait(46)
    assert party.state.phase is Phase.GUESSING


@pytest.mark.parametrize(
    ("note", "seconds", "why"),
    [
        (b" ", 1, "I heard no word"),
        (b"long and bent", 1, "just one word"),
        (b"a picture", 1, "not audio"),
        (b"yellow", 11, "longer than 10 seconds"),
        (b" " * (2**20 + 1), 1, "bigger than 1 MB"),
    ],
    ids=["silence", "sentence", "not audio", "long", "big"],
)
async def test_a_note_that_is_no_clue_is_refused_with_the_reason(party, note, seconds, why):
    ben = party.players[1]
    await ben.send_voice(note, duration=seconds)
    assert why in ben.chat.last.text
    assert (clues_in(party), party.state.round.holds) == ([], {})


async def test_without_a_speech_process_the_bot_says_to_type(world):
    party = await world.game(word="banana")
    await party.players[1].send_voice(b"yellow")
    assert "type it instead" in party.players[1].chat.last.text


async def test_audio_by_mms_gets_a_numbered_reply_and_is_not_kept(world):
    world.start_speech(scripted_ear)
    party = await world.lobby("Ana", "Ben", "Cleo")
    dev = await party.seat_phone("Dev")
    await party.begin()
    await party.pick("banana")
    await dev.text(media=Media(b"fellow|yellow", "audio/amr"))
    assert "1 fellow, 2 yellow" in dev.last.body
    await dev.text("2")
    assert clues_in(party) == ["yellow"]
    assert world.twilio.media == {}
    assert world.store.keys("errand:*") == []


async def test_media_is_fetched_from_twilio_alone(world):
    world.start_speech(scripted_ear)
    party = await world.lobby("Ana", "Ben", "Cleo")
    dev = await party.seat_phone("Dev")
    await party.begin()
    await party.pick("banana")
    note = await dev.text(media=Media(b"yellow", "audio/amr"), send=False)
    note.params["MediaUrl0"] = f"{world.url}/healthz"
    await note.send()
    assert "couldn't listen" in dev.last.body


def spoken_to(chat):
    return [each.media.data.decode() for each in chat.received if each.kind == "voice"]


async def test_read_aloud_follows_the_text_and_knows_no_more(world):
    world.start_speech(scripted_ear)
    party = await world.lobby()
    ana, ben, cleo, _ = party
    await ana.say("/voice@JustOneBot", party.group)
    for listener in (ana, ben):
        await listener.say("/voice")
    await party.begin()
    await party.pick("banana")
    await party.clues("yellow", "yellow", "monkey")
    await world.wait(1)

    assert "The word is banana" in " ".join(spoken_to(ben.chat))
    assert spoken_to(cleo.chat) == []
    for chat in (ana.chat, party.group):
        assert "monkey" in spoken_to(chat)[-1]
        assert not any(secret in str(spoken_to(chat)) for secret in ("banana", "yellow"))
    await ana.say("banana")
    await world.wait(1)
    assert "Score: 1" in spoken_to(party.group)[-1]


async def test_audio_leaves_room_in_a_groups_minute_for_text(make_world):
    world = await make_world(telegram_group_per_minute=20)
    world.start_speech(scripted_ear)
    party = await world.lobby()
    await party.players[0].say("/voice@JustOneBot", party.group)
    await world.wait(61)
    party.forget_news()
    await party.begin()
    for _ in range(3):
        await party.round()
        await world.wait(1)
    await world.wait(50)
    sent = party.group.unread()
    assert len(sent) <= 20
    assert 0 < sum(event.message.kind == "voice" for event in sent) < 6, "of six"
    assert any("Score: 3" in event.text for event in sent)


async def test_saying_a_misheard_clue_again_keeps_the_other_one(world):
    world.start_speech(scripted_ear)
    party = await world.game("Ana", "Ben", "Cleo", word="banana")
    ben = party.players[1]
    await ben.say("monkey")
    await ben.send_voice(b"fellow")
    await ben.send_voice(b"mellow|bellow|yellow")
    await ben.tap("bellow")
    await ben.tap("yellow")
    assert clues_in(party) == ["monkey", "yellow"]


async def test_audio_by_mms_is_deleted_even_when_it_is_refused(world):
    await world.phone().text(media=Media(b"yellow", "audio/amr"))
    assert world.twilio.media == {}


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
