"""Playing on a plain phone call."""

import pytest

from service.game.state import Phase
from service.play.core.codes import in_digits
from tests.world import Party, news


async def dial_in(party, name="Liv"):
    phone = party.world.phone()
    call = await phone.call()
    await call.press(in_digits(party.code))
    await call.say(f"My name is {name}.")
    party.players.append(phone)
    return phone, call


async def game_with_caller(world, *, guesses=False):
    party = await world.lobby("Ana", "Ben", "Cleo")
    phone, call = await dial_in(party)
    await party.begin(first=phone if guesses else None)
    return party, phone, call


async def test_a_caller_keys_in_the_lobbys_digits_and_says_a_name(world):
    party = await world.lobby("Ana")
    digits = in_digits(party.code)
    assert f"{digits[:3]} {digits[3:]}" in party.group.last.text
    phone = world.phone()
    call = await phone.call()
    assert "No open table" in await call.press("1234567")
    assert "name" in await call.press(digits)
    assert "You’re in, Liv" in await call.say("liv")
    assert "Ana and Liv" in party.group.last.text
    assert phone.received == []


async def test_a_clue_is_read_back_and_counts_once_confirmed(world):
    party, _, call = await game_with_caller(world)
    await party.pick("banana")
    assert "The word is banana" in await call.wait()
    assert "I heard: hello" in await call.say("Hello.")
    assert "The word is banana" in await call.press("2")
    assert "one word" in await call.say("long and bent")
    assert "I heard: yellow" in await call.say("My clue is yellow.")
    assert party.state.round.clues == []
    assert "Got it" in await call.say("Yes.")
    assert [clue.text for clue in party.state.round.clues] == ["yellow"]
    assert not call.accepts("speech")


@pytest.mark.parametrize(("answer", "score"), [("banana", 1), (None, 0)])
async def test_a_caller_picks_and_guesses_or_passes(world, answer, score):
    party, _, call = await game_with_caller(world, guesses=True)
    assert "pick a number" in await call.wait()
    party.stack_deck("banana")
    await call.press("4")
    await party.clues("yellow", "yellow", "<monkey>&")
    await world.wait(45)
    asked = await call.wait()
    assert "<monkey>&" in asked
    assert await call.press("*") in asked
    assert not any(secret in str(call.transcript).lower() for secret in ("banana", "yellow"))

    await (call.say(answer) if answer else call.press("0"))
    heard = await call.press("1") + await call.wait()
    assert "banana" in heard
    assert f"Score: {score}" in heard


async def test_a_caller_reviews_with_keys(world):
    party, _, call = await game_with_caller(world)
    await party.players[0].say("/settings review always")
    await party.pick("banana")
    await call.wait()
    await party.clues("monkey", "monkeys")
    await call.say("peel")
    assert "Number 2, monkeys, is cancelled" in await call.press("1") + await call.wait()
    await call.press("1")
    await party.clues("ok", "ok")
    await call.press("0")
    assert "• monkey\n• peel" in party.guesser.chat.last.text


async def test_a_caller_who_drops_keeps_the_seat(world):
    party, phone, call = await game_with_caller(world)
    await call.hang_up()
    await party.pick("banana")
    again = await phone.call()
    assert "Welcome back, Liv" in again.heard
    assert again.heard.count("The word is banana") == 1
    await again.say("yellow")
    await again.press("1")
    assert len(party.state.round.clues) == 1


async def test_an_answer_to_a_question_that_has_passed_is_not_held_over(world):
    party, _, call = await game_with_caller(world)
    await party.pick("banana")
    await call.wait()
    await call.say("yellow")
    await party.players[1].say("/unknown")
    await party.pick("guitar")
    heard = await call.press("1")
    assert "didn’t count" in heard
    assert "guitar" in heard
    assert party.state.round.clues == []


async def test_a_word_said_just_before_the_deadline_can_still_be_confirmed(world):
    party, _, call = await game_with_caller(world)
    await party.pick("banana")
    await call.wait()
    await world.wait(178)
    await call.say("yellow")
    await world.wait(10)
    await call.press("1")
    await world.wait(1)
    assert "yellow" in party.guesser.chat.last.text


async def test_a_retried_turn_gets_the_same_answer_and_moves_nothing_twice(world):
    party, phone, _ = await game_with_caller(world, guesses=True)
    form = {"CallSid": "CA1", "From": phone.number}
    url = f"{world.url}/twilio/voice"
    await world.twilio.webhook(url, form)
    answers = [await world.twilio.webhook(f"{url}?turn=1", form | {"Digits": "3"}) for _ in "12"]
    assert answers[0].body == answers[1].body
    assert b"Number 3" in answers[0].body
    assert party.state.phase is Phase.CLUING


async def test_a_caller_can_leave(world):
    party, _, call = await game_with_caller(world)
    await call.press("8")
    assert "Goodbye" in await call.press("1")
    assert call.ended
    assert "Liv has left" in news(party.group)


async def test_a_withheld_number_is_told_why_it_cannot_play(world):
    call = await world.phone().call(withheld=True)
    assert "withheld" in call.heard
    assert call.ended


async def test_a_number_outside_the_allowed_prefixes_is_not_answered(world):
    call = await world.twilio.phone("+18765550123").call()
    assert (call.ended, call.heard) == (True, "")


async def test_wrong_codes_end_the_call(world):
    call = await world.phone().call()
    for _ in range(6):
        heard = await call.press("1234567")
    assert "too many wrong codes" in heard
    assert call.ended


async def test_silence_before_a_code_ends_the_call(world):
    call = await world.phone().call()
    for _ in range(4):
        await call.wait()
    assert call.ended


async def test_the_limit_on_minutes_ends_the_call_and_tells_the_table(make_world):
    world = await make_world(call_daily_minutes_per_number=2)
    party = await world.lobby("Ana", "Ben", "Cleo")
    phone, call = await dial_in(party)
    await world.wait(119)
    await call.wait()
    assert not call.ended
    await world.wait(2)
    assert "minutes are used up" in await call.wait()
    assert "Liv was cut off" in news(party.group)
    assert (await phone.call()).ended


async def test_calls_past_the_limit_are_explained_once_and_then_not_answered(make_world):
    phone = (await make_world(call_daily_minutes_per_number=0)).phone()
    assert [bool((await phone.call()).heard) for _ in range(3)] == [True, False, False]


@pytest.mark.parametrize("we_are_told", [True, False])
async def test_someone_who_plays_by_sms_and_rings_once_goes_back_to_texts(world, we_are_told):
    party = await world.lobby("Ana", "Ben", "Cleo")
    liv = await party.seat_phone("Liv")
    await party.begin()
    call = await liv.call()
    await party.pick("banana")
    assert "BANANA" not in news(liv)
    await (call.hang_up() if we_are_told else world.wait(121))
    assert "BANANA" in news(liv)


async def test_a_caller_can_fill_an_empty_seat_with_a_computer(world):
    party = await world.lobby("Ana", "Ben")
    _, call = await dial_in(party)
    await party.begin()
    await party.players[1].say("/leave")
    assert "Press 0" in await call.wait()
    assert "goes on" in await call.press("0")


async def test_every_url_of_a_call_asks_for_retries_and_no_clue_is_starred_out(world):
    party, _, call = await game_with_caller(world)
    await party.pick("banana")
    await call.wait()
    assert call.gather["action"].endswith("#rc=3&rp=all")
    assert call.gather["profanityFilter"] == "false"


async def test_a_call_goes_on_through_the_fallback_when_a_turn_is_lost(world):
    party, phone, call = await game_with_caller(world)
    await party.pick("banana")
    await call.wait()
    call.gather["action"] = f"{world.url}/gone"
    assert "The word is banana" in await call.say("yellow")
    await call.say("yellow")
    await call.press("1")
    assert party.state.round.clues_by(party.id_of(phone))


@pytest.mark.parametrize(
    ("settings", "voice", "tag"),
    [
        ({}, "Polly.Liv", "no-NO"),
        ({"call_voices": "nb=Polly.Ida-Neural", "call_recognisers": "nb=nb-NO"}, "Ida", "nb-NO"),
    ],
)
async def test_a_language_has_its_own_voice_and_recogniser(make_world, settings, voice, tag):
    world = await make_world(**settings)
    party = await world.lobby("Kari", language="nb")
    call = await world.phone().call()
    await call.press(in_digits(party.code))
    assert call.gather["language"] == tag
    assert voice in call.documents[-1]
    assert call.transcript[-1].language == "nb-NO"


async def test_someone_with_only_a_landline_hosts_in_their_own_language(world):
    call = await world.phone().call()
    assert "Velkommen" in await call.press("8")
    await call.press("9")
    opened = await call.say("jeg heter Siv")
    [key] = world.store.keys("table:*")
    party = Party(world, key.decode().removeprefix("table:"), [])
    assert ", ".join(in_digits(party.code)) in opened
    for key in "2009":
        await call.press(key)
    game = party.state
    assert (party.table.language, game.seats[0].name, game.rules.cards) == ("nb", "Siv", 7)
    assert game.round


async def test_a_dropped_call_is_told_to_the_table_and_calling_back_gives_the_reveal(world):
    party, phone, call = await game_with_caller(world)
    await party.pick("banana")
    await call.wait()
    await call.hang_up()
    assert "call has dropped" in news(party.group)
    await party.clues("yellow", "monkey")
    await world.wait(200)
    await party.guesser.say("banana")
    assert "got it: banana" in (await phone.call()).transcript[-1].text
