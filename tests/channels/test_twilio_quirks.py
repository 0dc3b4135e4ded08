"""The less usual things that Twilio and the carriers do, and what we must make of each."""

from random import Random
from urllib.parse import urlsplit

import pytest

from config.languages import FOLDERS
from service.channels.twilio.api import TwilioApi
from service.game.state import Phase
from service.play.core.codes import in_digits
from service.sandbox import NEVER, Fault, Media
from service.speech.limits import MAX_BYTES
from tests.channels.test_calls import game_with_caller
from tests.channels.test_sms import clues_in, mixed_game
from tests.play.test_voice import scripted_ear
from tests.world import news


def sends(world):
    return [each for each in world.twilio.traffic.log if each.method == "CreateMessage"]


def is_away(party, player):
    return party.state.seat(party.id_of(player)).away


async def report_for_a_while(world, seconds=60):
    for _ in range(seconds // 5):
        await world.twilio.send_statuses()
        await world.wait(5)


@pytest.mark.parametrize("code", [30002, 30003, 30007, 30023, 30027, 30034, 39999])
async def test_texts_that_are_accepted_and_then_fail_do_not_breed_more(world, code):
    party = await mixed_game(world, word=None)
    await world.twilio.send_statuses()
    world.twilio.undelivered, before = code, len(sends(world))
    await party.pick()
    await report_for_a_while(world)
    assert len(sends(world)) - before <= 2
    assert is_away(party, party.players[3]) == (code not in (30007, 39999))


async def test_a_carriers_daily_cap_holds_no_table_and_costs_no_turn(world):
    party = await mixed_game(world, word=None)
    dev = party.players[3]
    dev.on_t_mobile, world.twilio.t_mobile_cap = True, 0
    await party.pick()
    await party.clues("107", "207")
    await report_for_a_while(world, 10)
    assert (party.state.phase, party.state.seats[3].misses) == (Phase.GUESSING, 0)
    assert "no more today" in news(party.group)


async def test_a_cap_that_frees_a_segment_at_a_time_is_not_spent_on_saying_so(world):
    party, twilio = await mixed_game(world, word=None), world.twilio
    dev = party.players[3]
    twilio.daily_cap = 0
    await party.pick()
    for _ in range(6):
        twilio.daily_cap = twilio.segments + 1
        await world.wait(20)
    assert news(dev).count("didn't reach you") == 3

    twilio.daily_cap = None
    await dev.text("/score")
    assert "Score: 0" in news(dev)
    assert not is_away(party, dev)


async def test_bad_news_of_a_text_outlasts_a_503(world, monkeypatch):
    party = await mixed_game(world, word=None)
    party.players[3].undelivered = 30003
    await party.pick()
    send = world.twilio.courier.send

    async def send_then_make_room(*request):
        try:
            return await send(*request)
        finally:
            world.store.config_set("maxmemory", 0)

    monkeypatch.setattr(world.twilio.courier, "send", send_then_make_room)
    world.store.config_set("maxmemory", 1)
    await world.twilio.report(party.players[3].texts[-1], "undelivered", 30003)
    assert is_away(party, party.players[3])


@pytest.mark.parametrize("seed", [1, 2])
async def test_reports_that_are_lost_repeated_and_reordered_change_nothing(world, seed):
    party, dice = await mixed_game(world, word=None), Random(seed)
    for _ in range(4):
        await party.round()
        await world.twilio.send_statuses(dice)
    assert (party.state.won, is_away(party, party.players[3])) == (4, False)


async def test_a_prompt_that_overtakes_the_reveal_is_enough_by_itself(world):
    party = await mixed_game(world)
    dev = party.players[3]
    await party.harmless_clues()
    news(dev)
    with dev.out_of_order():
        await party.guesser.say("banana")
        await party.pick("guitar")
    prompt, reveal = dev.unread()
    assert all(part in prompt.body for part in ("GUITAR", "Ben", "clue"))
    assert "BANANA" in reveal.body
    await dev.text("strings")
    assert clues_in(party) == ["strings"]


async def test_a_long_codes_pace_takes_no_time_from_the_last_phone(make_world):
    world = await make_world(sms_per_second=1)
    world.twilio.segments_per_second = 1
    party = await world.lobby("Ana")
    for name in "BCDEFG":
        await party.seat_phone(name)
    await party.begin()
    await world.wait(55)
    await party.pick("banana")
    await world.wait(30)
    last = max((phone.last for phone in party.givers), key=lambda text: text.at)
    assert all("BANANA" in phone.last.body for phone in party.givers)
    await world.wait(last.at + 179 - world.now)
    assert party.state.phase is Phase.CLUING
    await world.wait(5)
    assert party.state.phase is not Phase.CLUING


async def test_a_send_that_is_never_answered_is_given_up_and_tried_again(world, monkeypatch):
    party = await mixed_game(world, word=None)
    monkeypatch.setattr("service.channels.twilio.api.TIMEOUT_SECONDS", 1)
    world.twilio.traffic.fail_next(Fault(delay=NEVER), "CreateMessage")
    await party.pick("banana")
    await world.wait(5)
    assert news(party.players[3]).count("BANANA") == 1


async def test_a_phone_whose_prompt_may_have_arrived_can_answer_it_under_a_cap(world):
    party = await mixed_game(world, word=None)
    dev = party.players[3]
    world.twilio.traffic.fail_next(Fault(500, after_effect=True), "CreateMessage")
    await party.pick("banana")
    world.twilio.daily_cap = 0
    await world.wait(15)
    await dev.text("peel")
    assert clues_in(party) == ["peel"]


async def test_a_phone_whose_prompt_may_not_have_arrived_holds_the_table_half_a_minute(world):
    party = await mixed_game(world, word=None)
    world.twilio.traffic.fail_next(Fault(500), "CreateMessage")
    await party.pick("banana")
    world.twilio.daily_cap = 0
    await party.clues("107", "207")
    await world.wait(30.1)
    assert party.state.phase is Phase.GUESSING
    assert "no more today" in news(party.group)


@pytest.mark.parametrize("code", [63038, 20003])
@pytest.mark.parametrize("phase", [Phase.PICKING, Phase.REVIEW])
async def test_a_refused_pick_or_review_holds_the_table_half_a_minute_at_most(world, code, phase):
    party = await world.lobby("Ana", "Ben", "Cleo")
    dev = await party.seat_phone("Dev")
    await party.players[0].say("/settings review always")
    if phase is Phase.PICKING:
        world.twilio.refusal = code
        await party.begin(first=dev)
    else:
        await party.begin()
        await party.pick()
        await dev.text("307")
        world.twilio.refusal = code
        await party.clues("107", "207")
        await party.clues("ok", "ok")
    await world.wait(30.1)
    assert party.state.awaited == [party.id_of(party.players[0])]
    assert "Texts don’t reach Dev" in news(party.group)


@pytest.mark.parametrize("word", ["arret", "End", "optout"])
async def test_advanced_opt_out_is_believed_whatever_the_word(world, word):
    world.twilio.advanced_opt_out, world.twilio.own_keywords = True, {"ARRET": "STOP"}
    party = await mixed_game(world)
    await party.players[3].text(word)
    assert (len(party.state.seats), clues_in(party)) == (3, [])


@pytest.mark.parametrize("word", ["help", "info", "aide"])
async def test_a_word_for_help_that_twilio_has_answered_is_no_clue(world, word):
    world.twilio.advanced_opt_out, world.twilio.own_keywords = True, {"AIDE": "HELP"}
    party = await mixed_game(world)
    assert (await party.players[3].text(word)).ok
    assert clues_in(party) == []


async def test_a_yes_that_twilio_does_not_take_for_an_opt_in_costs_one_try(world):
    """As at a toll-free number."""
    party = await mixed_game(world)
    dev = party.players[3]
    await dev.text("STOP")
    dev.refusal, before = 21610, len(sends(world))
    for text in ("YES", f"JOIN {party.code} Dev", "/score", "/score"):
        await dev.text(text)
    assert (len(party.state.seats), len(sends(world)) - before) == (3, 1)


async def test_a_shared_key_is_named_as_the_reason_once(world, caplog):
    world.twilio.shared_key = "shared"
    for _ in range(3):
        assert (await world.phone().text("NEW Ada")).status == 403
    assert sum("shared key" in line for line in caplog.messages) == 1


async def test_a_region_in_the_environment_does_not_move_another_address(world, monkeypatch):
    monkeypatch.setenv("TWILIO_EDGE", "dublin")
    monkeypatch.setenv("TWILIO_REGION", "ie1")
    api = TwilioApi(world.settings)
    await api.close()
    assert api.client.get_hostname(api.client.api.base_url) == world.settings.twilio_api_url


@pytest.mark.parametrize("trouble", ["too large", "another host", "gone"])
async def test_a_clip_that_cannot_be_had_is_answered(world, trouble):
    world.start_speech(scripted_ear)
    party = await mixed_game(world)
    dev = party.players[3]
    data = b"yellow".ljust(MAX_BYTES + 1 if trouble == "too large" else 0)
    note = await dev.text(media=Media(data, "audio/amr"), send=False)
    if trouble == "another host":
        world.twilio.url = f"http://localhost:{urlsplit(world.twilio.url).port}"
    if trouble == "gone":
        world.twilio.media.clear()
    news(dev)
    await note.send()
    assert (clues_in(party), bool(news(dev))) == ([], True)


async def test_a_word_with_no_confidence_is_read_back_and_nothing_is_hinted(world):
    party, _, call = await game_with_caller(world)
    await party.pick("banana")
    await call.wait()
    assert "I heard: yellow" in await call.say("yellow", confidence=None)
    assert call.accepts("dtmf")
    assert not any("hints" in document for document in call.documents)


async def test_every_language_has_a_voice_and_a_recogniser_of_its_own(world):
    voices, tags = set(), set()
    for language in FOLDERS:
        party = await world.lobby("Ana")
        await party.players[0].say(f"/settings language {language}")
        call = await world.phone().call()
        await call.press(in_digits(party.code))
        voices.add(call.documents[-1].split('voice="')[-1].partition('"')[0])
        tags.add(call.gather["language"])
    assert len(voices) == len(tags) == len(FOLDERS)


def lose_the_turn(world, call):
    call.gather["action"] = f"{world.url}/gone"


async def test_a_call_outlives_a_lost_turn_at_every_stage(world, caplog):
    party, phone = await world.lobby("Ana", "Ben", "Cleo"), world.phone()
    world.twilio.voice_url = f"{world.url}/gone"
    call = await phone.call()
    lose_the_turn(world, call)
    assert "No open table" not in await call.press(in_digits(party.code))
    await call.press(in_digits(party.code))
    lose_the_turn(world, call)
    assert "name" in await call.say("Liv")
    await call.say("Liv")
    party.players.append(phone)
    await party.begin()
    await party.pick("banana")
    await call.wait()
    await call.say("yellow")
    lose_the_turn(world, call)
    assert "I heard: yellow" in await call.press("1")
    await call.press("1")
    assert (clues_in(party), party.state.seats[3].name) == (["yellow"], "Liv")
    assert any("11200" in line for line in caplog.messages)


async def test_a_call_waits_at_the_fallback_while_redis_is_full(world):
    party, _, call = await game_with_caller(world)
    await party.pick("banana")
    lose_the_turn(world, call)
    world.store.config_set("maxmemory", 1)
    try:
        await call.wait()
        await call.wait()
    finally:
        world.store.config_set("maxmemory", 0)
    assert "The word is banana" in await call.wait()


async def test_a_call_does_without_a_speech_model_that_lacks_the_language(make_world, caplog):
    world = await make_world(call_speech_model="phone_call")
    party = await world.lobby("Kari", "Ola", language="nb")
    call = await world.phone().call()
    assert "Si fornavnet ditt" in await call.press(in_digits(party.code))
    await call.say("Liv")
    assert party.state.seats[2].name == "Liv"
    assert any("13331" in line for line in caplog.messages)


async def test_a_call_with_no_recogniser_goes_on_by_keys_and_texts(make_world):
    world = await make_world(call_recognisers="en=xx")
    party = await world.lobby("Ana", "Ben", "Cleo")
    phone = world.phone()
    call = await phone.call()
    assert "I can’t hear speech" in await call.press(in_digits(party.code))
    await call.press("1")
    await party.begin()
    await party.pick("banana")
    assert "The word is banana" in await call.wait()
    assert call.gather["input"] == "dtmf"
    await phone.text("yellow")
    assert clues_in(party) == ["yellow"]
