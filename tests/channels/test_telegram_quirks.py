"""The less usual things that Telegram does, and what we must make of each."""

import asyncio
import json

import msgspec
import pytest

from config.words import MAX_WORD_LENGTH
from service.game.state import Phase
from service.sandbox import NEVER, Fault, serve_app
from service.web.app import create_app
from tests.play.test_in_group import WORD, own, public, strangers, to_the_word, whisper
from tests.play.test_voice import clues_in, scripted_ear
from tests.world import news


def asked(world, method):
    return [each for each in world.telegram.traffic.log if each.method == method]


@pytest.fixture
def naps(monkeypatch):
    """The waits that Telegram has asked for, which then take no time."""
    naps = []

    async def nap(seconds):
        naps.append(seconds)

    monkeypatch.setattr("service.channels.telegram.api.sleep", nap)
    monkeypatch.setattr("service.channels.telegram.polling.sleep", nap)
    return naps


async def test_a_short_flood_wait_loses_no_voice_note(world, naps):
    world.start_speech(scripted_ear)
    party = await world.game(word="banana")
    world.telegram.traffic.fail_next(Fault(429, retry_after=2), "getFile")
    await party.players[1].send_voice(b"yellow")
    assert (clues_in(party), naps) == (["yellow"], [2])


async def test_after_a_long_flood_wait_a_voice_notes_sender_is_told(world, naps):
    world.start_speech(scripted_ear)
    party = await world.game(word="banana")
    world.telegram.traffic.fail_next(Fault(429, retry_after=490), "getFile")
    await party.players[1].send_voice(b"yellow")
    assert ("couldn’t listen" in news(party.players[1]), naps) == (True, [])


@pytest.mark.parametrize("fault", [Fault(429, retry_after=2), Fault(502)])
async def test_an_admin_is_one_though_telegram_does_not_say_so_at_first(world, naps, fault):
    party = await world.game()
    admin = party.players[2]
    party.group.admins.add(admin)
    world.telegram.traffic.fail_next(fault, "getChatMember")
    await admin.say("/endgame@JustOneBot", party.group)
    assert party.table is None or party.state.is_over


async def test_polling_waits_as_long_as_it_is_told(world, naps):
    world.telegram.feed.point_at("")
    world.telegram.traffic.fail_next(Fault(429, retry_after=30), "getUpdates")
    async with serve_app(create_app(world.play, polling=True)), asyncio.timeout(60):
        while len(asked(world, "getUpdates")) < 2:
            await asyncio.sleep(0.01)
    assert naps == [30]


@pytest.mark.parametrize(
    "odd",
    [b'"rich_message":' + b"[" * 5000 + b"]" * 5000, b'"caption":"\\ud83d"', b'"date":"x"'],
    ids=["deep", "half an emoji", "wrong type"],
)
async def test_polling_takes_the_rest_of_a_batch_that_holds_an_odd_update(world, odd):
    feed, ana, ben = world.telegram.feed, *map(world.telegram.person, ("Ana", "Ben"))
    feed.point_at("")
    for person in (ana, ben):
        await person.start()
    message = json.dumps(feed.pending[0]["message"]).encode()
    feed.pending[0]["message"] = msgspec.Raw(message[:-1] + b"," + odd + b"}")
    async with serve_app(create_app(world.play, polling=True)), asyncio.timeout(60):
        while feed.pending:
            await asyncio.sleep(0.01)
    await world.wait(0)
    assert "Hello" in news(ben)


async def test_a_flood_wait_may_come_as_a_timedelta(world, monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "1")
    [ana] = await world.people("Ana")
    world.telegram.traffic.fail_next(Fault(429, retry_after=30), "sendMessage")
    await ana.say("/rules")
    await world.wait(29)
    assert news(ana) == ""
    await world.wait(2)
    assert "How to play" in news(ana)


@pytest.mark.parametrize(
    "code",
    [
        "CHAT_SEND_PLAIN_FORBIDDEN",
        "CHAT_RESTRICTED",
        "CHAT_ADMIN_REQUIRED",
        "USER_BANNED_IN_CHANNEL",
        "TOPIC_CLOSED",
    ],
)
async def test_any_code_that_bars_us_from_a_group_is_a_mute(world, code):
    party = await world.game(word="banana", forum=True)
    await party.harmless_clues()
    party.group.mute_error = code
    await party.group.mute_bot(tell=False)
    await party.guesser.say("banana")
    heard = news(party.players[2])
    assert heard.count("not allowed to write in the group") == heard.count("Score: 1") == 1


async def test_a_404_is_an_outage_like_a_401(world, caplog):
    party = await world.game(word="banana")
    await party.harmless_clues()
    world.telegram.traffic.outage = Fault(404)
    await world.wait_watchfully(200)
    assert party.state.phase is Phase.GUESSING
    assert sum("telegram is down (401)" in line for line in caplog.messages) == 1


async def test_a_send_that_is_never_answered_holds_only_its_own_chat(world, monkeypatch):
    party = await world.game(word="banana")
    await party.harmless_clues()
    party.forget_news()
    monkeypatch.setattr("service.channels.telegram.api.SEND_TIMEOUT_SECONDS", 1)
    world.telegram.traffic.fail_next(Fault(delay=NEVER), "sendMessage", chat_id=party.group.id)
    await party.guesser.say("banana")
    assert "Your turn to guess" in news(party.guesser)
    await world.wait(5)
    assert news(party.group).count("Score: 1") == 1


async def test_an_update_is_known_again_a_day_later_and_a_lower_id_is_new(world):
    party = await world.lobby("Ana", "Ben")
    ana = party.players[0]
    earlier = await ana.say("/addbot", send=False)
    await (await ana.say("/addbot")).send()
    await earlier.send()
    assert len(party.state.seats) == 4
    assert min(map(world.store.ttl, world.store.keys("seen:telegram:*"))) > 24 * 3600

    world.telegram.feed.restart_ids()
    await ana.say("/addbot")
    assert len(party.state.seats) == 5


@pytest.mark.parametrize("channel", ["own", "linked"])
async def test_a_channel_is_never_seated_and_is_no_admin(world, channel):
    party = await world.lobby("Ana", "Ben")
    for command in ("join", "newgame", "endgame"):
        await party.players[0].say(f"/{command}@JustOneBot", party.group, channel=channel)
    assert [seat.name for seat in party.state.seats] == ["Ana", "Ben"]


@pytest.mark.parametrize("forum", [False, True])
async def test_a_thread_of_replies_is_not_taken_for_a_topic(world, forum):
    [ana] = await world.people("Ana")
    group = world.telegram.group("Family", ana, supergroup=True, forum=forum)
    await group.add_bot()
    await ana.reply("/newgame@JustOneBot", group.last)
    assert "JOIN" in group.last.text
    assert not any("message_thread_id" in each.params for each in asked(world, "sendMessage"))


async def test_someone_whose_app_names_no_language_gets_the_bots_own(make_world):
    world = await make_world(language="nb")
    kari = world.telegram.person("Kari", language=None)
    await kari.start()
    assert "Hei" in news(kari)


async def test_a_file_that_is_too_large_is_never_asked_for(world):
    world.start_speech(scripted_ear)
    party = await world.game(word="banana")
    ana, ben, *_ = party
    party.forget_news()
    await ana.send_document("words.txt", bytes(21 * 2**20))
    await ben.send_voice(bytes(21 * 2**20))
    assert asked(world, "getFile") == []
    assert all(news(each) for each in (ana, ben))


async def test_what_we_read_aloud_arrives_as_a_voice_message(world):
    audio, numpy = pytest.importorskip("service.speech.audio"), pytest.importorskip("numpy")
    silence = audio.voice_note(numpy.zeros(1600, numpy.int16), 16_000)
    world.start_speech(scripted_ear, lambda text, language: silence)
    world.telegram.checks_voice_format = True
    party = await world.game()
    await party.players[1].say("/voice")
    await party.pick()
    await world.wait(1)
    assert party.players[1].chat.last.kind == "voice"


async def test_an_answer_to_a_press_that_comes_too_late_loses_no_move(world):
    party = await world.game()
    tap = await party.guesser.tap("3", send=False)
    await world.wait(16)
    await tap.send()
    assert (tap.ok, tap.answered, party.state.phase) == (True, False, Phase.CLUING)


async def test_an_edit_that_changes_no_text_makes_no_move(world):
    party = await world.lobby()
    ana, ben, cleo, dev = party
    said = [(ben, await ben.say("hello")), (ana, await ana.say("/settings review off"))]

    async def touch_them_all():
        before = party.table.game
        for person, update in said:
            await person.edit(update, update.message.text)
        assert party.table.game == before

    await party.begin()
    for person, text in (
        (ana, "3"),
        (ben, "107"),
        (cleo, "207"),
        (dev, "307"),
        (ana, "teapot"),
        (ben, "2"),
    ):
        await world.wait(10)
        said.append((person, await person.say(text)))
        await touch_them_all()


async def test_an_edit_that_changes_nothing_on_the_board_is_a_success(world):
    party = await world.lobby("Ana")
    board, count = party.group.last, len(party.group.received)
    world.telegram.traffic.fail_next(Fault(502, after_effect=True), "editMessageText")
    await party.seat_phone("Liv")
    await world.wait(5)
    assert 400 in [each.status for each in asked(world, "editMessageText")]
    assert (party.group.last, len(party.group.received)) == (board, count)


async def test_where_a_basic_group_has_no_ephemeral_messages_an_alert_has_the_word(world):
    world.telegram.ephemeral.chat_types = ("supergroup",)
    party = await to_the_word(await strangers(world))
    tap = await party.players[1].tap(WORD, party.group)
    assert (tap.alert, "BANANA" in tap.text, "banana" in public(party.group)) == (True, True, False)


async def test_what_an_older_server_posts_to_everyone_is_harmless_and_is_deleted(world):
    world.telegram.ephemeral.known = False
    party = await to_the_word(await strangers(world))
    await party.players[1].tap(WORD, party.group)
    assert [each.status for each in asked(world, "deleteMessage")] == [200]
    assert "banana" not in public(party.group)


async def test_a_round_is_played_though_ephemeral_messages_count_in_the_groups_minute(world):
    world.telegram.ephemeral.count_in_group = True
    party = await strangers(world, *"ABCDEFG")
    await world.enforce_limits()
    await to_the_word(party)
    await world.wait(5)
    for number, giver in enumerate(party.givers, 1):
        await world.wait(2)
        await whisper(party, giver, f"{number}07")
    await world.wait(5)
    assert party.state.phase is Phase.GUESSING
    assert "your clues" in party.group.last.text


async def test_a_prompt_that_has_vanished_comes_again_even_under_a_used_id(world):
    world.telegram.ephemeral.reuse_ids = True
    party = await to_the_word(await strangers(world))
    _, ben, cleo, _ = party
    await ben.tap(WORD, party.group)
    party.group.seen_by(ben).vanish()
    await whisper(party, cleo, "monkey")
    await whisper(party, ben, "yellow")
    assert (clues_in(party), "monkey" in own(party, ben)) == (["yellow", "monkey"], False)


async def test_the_largest_table_with_the_longest_names_and_clues_fits_every_message(world):
    party = await world.lobby(*(letter * 64 for letter in "ABCDEFGHIJKL"))
    host = party.players[0]
    await host.say("/settings seats 12")
    await host.say("/settings review always")
    assert len(party.state.seats) == 12
    await party.begin()
    await party.pick("banana")
    await party.clues(*(str(number).ljust(MAX_WORD_LENGTH, "7") for number in range(10, 21)))
    for giver in party.givers:
        assert (await giver.tap("", party.group)).answered
    await party.clues(*["ok"] * 11)
    await host.say("teapot")
    for command in ("rules", "help", "score", "status", "stats", "settings", "privacy", "endgame"):
        await host.say(f"/{command}@JustOneBot", party.group)
    assert {each.status for each in world.telegram.traffic.log} == {200}


async def test_someone_who_blocks_the_bot_and_starts_it_again_is_written_to_again(make_world):
    world = await make_world(telegram_ephemeral=False)
    party = await world.game()
    cleo = party.players[2]
    await cleo.block()
    await party.round()
    await cleo.start()
    await party.round()
    assert "Your turn to guess" in news(cleo)
    assert 403 not in {each.status for each in world.telegram.traffic.log}
