"""Platforms that refuse, stall and cap. Every wait ends, and then someone is told."""

import pytest

from service.game.state import Phase
from service.sandbox import Fault
from tests.world import news


async def mixed_game(world, *, liv_guesses=False):
    party = await world.lobby("Ana", "Ben", "Cleo")
    liv = await party.seat_phone("Liv")
    await party.begin(first=liv if liv_guesses else None)
    party.forget_news()
    return party, liv


def warnings(caplog, words):
    return [line for line in caplog.messages if words in line]


@pytest.mark.parametrize(
    ("code", "told"),
    [
        (63038, "Twilio allows this bot no more today"),
        (20003, "Twilio refuses this bot’s account"),
        (20429, "not getting through"),
        (572006, "only a trial account"),
        (21608, "only a trial account"),
    ],
)
async def test_a_refused_prompt_holds_the_table_half_a_minute_at_most(world, caplog, code, told):
    party, liv = await mixed_game(world)
    world.twilio.refusal = code
    await party.pick("banana")
    await party.clues("yellow", "monkey")
    await world.wait(30.1)

    assert party.state.phase is Phase.GUESSING
    assert party.state.seat(party.id_of(liv)).away
    assert told in news(party.group)
    assert warnings(caplog, str(code))
    assert world.counted(f"send_errors sms {code}")


async def test_a_guesser_who_cannot_be_reached_loses_no_card_and_is_back_when_they_can_be(world):
    party, liv = await mixed_game(world, liv_guesses=True)
    await party.pick("banana")
    world.twilio.refusal = 20003
    await party.harmless_clues()
    await world.wait(31)
    assert (party.guesser, party.state.cards_left) == (party.players[0], 13)

    world.twilio.refusal = None
    await world.wait(6)
    assert not party.state.seat(party.id_of(liv)).away
    assert "Your clues" not in news(liv)
    assert "Welcome back" in liv.last.body


async def test_a_long_flood_wait_in_one_chat_does_not_hold_the_table(world):
    party = await world.game(word="banana")
    ana = party.players[0]
    await party.harmless_clues()
    world.telegram.traffic.fail_next(Fault(429, retry_after=490), "sendMessage", chat_id=ana.id)
    await ana.say("banana")
    await world.wait(20)
    await party.pick()
    await world.wait(16)
    assert party.state.seat(party.id_of(ana)).away


@pytest.mark.parametrize(
    ("code", "told"),
    [
        (30032, "not registered"),
        (30002, "refuses this bot’s account"),
        (30005, "not valid"),
        (30006, "not a mobile"),
        (39999, "did not reach Liv"),
    ],
)
async def test_a_text_that_fails_later_is_explained_by_its_number(world, caplog, code, told):
    party, liv = await mixed_game(world)
    liv.undelivered = code
    await party.pick()
    await world.twilio.send_statuses()
    assert told in news(party.group)
    assert warnings(caplog, str(code))
    assert world.counted(f"send_errors sms {code}") == 1


@pytest.mark.parametrize("code", [30003, 21610])
async def test_bad_news_of_an_old_text_is_ignored_once_its_phone_has_texted(world, code):
    party, liv = await mixed_game(world)
    await party.pick()
    old = liv.last
    await liv.text("yellow")
    party.forget_news()
    await world.twilio.report(old, "undelivered", code)
    assert party.id_of(liv) in [seat.player for seat in party.state.active]
    assert news(party.group) == ""


async def test_a_table_is_told_once_of_a_text_from_a_country_that_we_may_not_answer(world):
    party = await world.lobby()
    party.forget_news()
    abroad = world.twilio.phone("+4740000000")
    for _ in range(3):
        await abroad.text(f"JOIN {party.code} Siv")
    assert news(party.group).count("country that I may not text") == 1
    assert abroad.received == []


async def test_texts_go_through_the_messaging_service_if_there_is_one(make_world):
    service = "MG" + "0" * 32
    world = await make_world()
    world.twilio.messaging_service_sid = service
    courier = world.couriers["sms"]
    courier._settings = world.settings.model_copy(update={"twilio_messaging_service_sid": service})
    await world.phone().text("NEW Ada")
    sent = world.twilio.traffic.log[-1]
    assert (sent.params["MessagingServiceSid"], sent.status) == (service, 201)
    assert sent.params["From"] == world.settings.twilio_phone_number


def is_unscathed(game):
    return game.lost == 0 and not any(seat.misses or seat.away for seat in game.seats)


@pytest.mark.parametrize("status", [401, 502])
@pytest.mark.parametrize("prompt_has_left", [True, False])
async def test_an_outage_of_telegram_is_logged_once_and_costs_nobody_a_turn(
    world, caplog, status, prompt_has_left
):
    party = await world.game(word="banana")
    await party.clues("yellow", "monkey")
    last_clue = await party.players[3].say("peel", send=False)
    world.worker_is_alive = prompt_has_left
    await last_clue.send()
    world.worker_is_alive = True
    world.telegram.traffic.outage = Fault(status)
    await world.wait_watchfully(400)
    assert party.state.phase is Phase.GUESSING

    world.telegram.traffic.outage = None
    await world.wait_watchfully(60)
    assert is_unscathed(party.state)
    assert "Your clues" in party.guesser.chat.last.text
    assert len(warnings(caplog, "telegram is down")) == len(warnings(caplog, "is back")) == 1
    await world.wait_watchfully(60)
    assert party.state.lost == 1, "the deadline runs again"


async def test_phones_are_told_why_the_table_waits_for_telegram(world):
    party, liv = await mixed_game(world)
    await party.pick("banana")
    world.telegram.traffic.outage = Fault(502)
    await liv.text("yellow")
    await world.wait_watchfully(300)
    assert news(liv).count("their service is down") == 1
    assert is_unscathed(party.state)


async def test_a_group_plays_on_through_an_outage_of_twilio_and_loses_no_card(world):
    party, _ = await mixed_game(world, liv_guesses=True)
    await party.pick("banana")
    await party.harmless_clues()
    world.twilio.traffic.outage = Fault(503)
    await world.wait_watchfully(190)
    assert (party.guesser, party.state.lost) == (party.players[0], 0)
    assert "Liv are not getting through" in news(party.group)


async def test_no_deadline_runs_while_every_web_process_is_down(world, caplog):
    party = await world.game(word="banana")
    await party.harmless_clues()
    await world.wait_watchfully(30)
    await world.wait_watchfully(400, web_is_alive=False)
    await world.wait_watchfully(150)  # Telegram has backed off, and takes two minutes to retry
    assert party.state.phase is Phase.GUESSING
    assert len(warnings(caplog, "web is down")) == 1
    await world.wait_watchfully(60)
    assert party.state.lost == 1


@pytest.mark.parametrize("tell", [True, False])
@pytest.mark.parametrize("error", [None, "CHAT_WRITE_FORBIDDEN"])
async def test_a_muted_groups_game_moves_to_the_private_chats_and_back(world, tell, error):
    party = await world.game(word="banana")
    group, ben = party.group, party.players[2]
    await party.harmless_clues()
    group.mute_error = error or group.mute_error
    await group.mute_bot(tell=tell)
    await party.guesser.say("banana")
    heard = news(ben)
    assert heard.count("not allowed to write in the group") == heard.count("Score: 1") == 1
    await party.round()
    assert "Score: 2" in news(ben)

    await group.unmute_bot(tell=tell)
    await party.round()
    assert "can write in the group again" in news(ben)
    await party.round()
    assert "Score: 4" in news(group)
    assert "Score: 4" not in news(party.players[1])


async def test_commands_in_a_muted_group_are_answered_in_private(world):
    ana, ben = await world.people("Ana", "Ben")
    group = world.telegram.group("Family", ana, ben)
    await group.add_bot()
    await group.mute_bot(tell=False)
    await ana.say("/newgame@JustOneBot", group)
    assert "not allowed" in (heard := news(ana))
    assert "Seated (1 of 7)" in heard
    await ben.say("/rules@JustOneBot", group)
    assert "not allowed" in (heard := news(ben))
    assert "How to play" in heard


async def test_reading_aloud_stops_for_someone_who_refuses_voice_messages(world):
    world.start_speech(lambda audio, language: [])
    party = await world.game()
    ben = party.players[1]
    ben.chat.refuses_voice = True
    await ben.say("/voice")
    await party.pick("banana")
    await world.wait(1)
    assert "does not take voice messages" in news(ben)
    assert not party.table.members[party.id_of(ben)].voice
    assert party.id_of(ben) in party.state.awaited


async def test_a_kind_of_message_that_we_do_not_know_is_wordless(world):
    party = await world.game(word="banana")
    ben = party.players[1]
    await ben.send_unknown("story")
    assert "I need a word" in ben.chat.last.text


async def test_a_command_in_a_private_topic_is_answered_there(world):
    [ana] = await world.people("Ana")
    topic = await ana.open_topic("Games")
    assert news(ana) == ""
    await ana.say("/rules", topic=topic)
    assert ana.chat.last.topic == topic


@pytest.mark.parametrize("seconds", [14, 600])
async def test_a_table_of_phones_loses_nothing_in_an_outage_of_twilio(world, seconds):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.begin()
    await party.pick("banana")
    await party.harmless_clues()
    guess = await party.guesser.text("banana", send=False)
    world.worker_is_alive = False
    await guess.send()
    world.worker_is_alive, world.twilio.traffic.outage = True, Fault(503)
    await world.wait_watchfully(seconds)
    world.twilio.traffic.outage = None
    await world.wait_watchfully(12)
    assert all("Ada got BANANA" in news(phone) for phone in party)
    assert is_unscathed(party.state)


async def test_phones_are_back_by_themselves_when_twilios_cap_lifts(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.begin()
    world.twilio.refusal = 63038
    await party.pick("banana")
    await world.wait(3600)
    assert party.state.paused
    world.twilio.refusal = None
    await world.wait(301)
    assert all("Welcome back" in news(phone) for phone in party)


async def test_a_flood_wait_earned_by_a_command_does_not_hold_the_table(world):
    party = await world.game()
    dev = party.players[3]
    world.telegram.traffic.fail_next(Fault(429, retry_after=490), "sendMessage", chat_id=dev.id)
    await dev.say("/score")
    await world.wait(10)
    await party.pick()
    await party.clues("107", "207")
    await world.wait(21)
    assert party.state.phase is Phase.GUESSING


async def test_a_long_flood_wait_in_the_group_moves_its_news_to_the_private_chats(world):
    party = await world.game(word="banana")
    await party.harmless_clues()
    fault = Fault(429, retry_after=490)
    world.telegram.traffic.fail_next(fault, "sendMessage", chat_id=party.group.id)
    await party.guesser.say("banana")
    await party.round()
    heard = news(party.players[2])
    assert [heard.count(words) for words in ("holding up", "Score: 1", "Score: 2")] == [1, 1, 1]


async def test_a_failed_text_says_nothing_about_someone_who_is_on_a_call(world):
    party, liv = await mixed_game(world, liv_guesses=True)
    old = liv.last
    await (await liv.call()).press("3")
    await world.twilio.report(old, "undelivered", 30003)
    assert (party.guesser, party.state.phase) == (liv, Phase.CLUING)


async def test_a_guesser_whose_clues_were_filtered_loses_no_card(world):
    party, liv = await mixed_game(world, liv_guesses=True)
    await party.pick()
    liv.undelivered = 30007
    await party.harmless_clues()
    await world.twilio.send_statuses()
    assert (party.guesser, party.state.cards_left) == (party.players[0], 13)


async def test_a_phone_that_has_the_word_keeps_its_turn_when_a_reminder_meets_the_cap(world):
    party, liv = await mixed_game(world)
    await party.pick("banana")
    await party.clues("yellow", "monkey")
    world.twilio.refusal = 63038
    await world.wait(170)
    assert world.counted("send_errors sms 63038")

    await liv.text("peel")
    assert "peel" in news(party.guesser)
