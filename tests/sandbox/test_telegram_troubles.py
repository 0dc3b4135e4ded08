"""Telegram on a bad day, and the less usual things that people do there."""

import asyncio
import time

import httpx
import pytest
from starlette.responses import Response
from telegram import BotCommandScopeChat, InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.error import BadRequest, InvalidToken, NetworkError, RetryAfter, TimedOut

from service.sandbox import CannotDo, Fault, Limits, TelegramStandIn, serve, serve_app
from service.sandbox.telegram import methods
from tests.sandbox.rig import TOKEN, telegram_rig

pytestmark = pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")

GO = InlineKeyboardMarkup([[InlineKeyboardButton("Go", callback_data="go")]])


@pytest.fixture
async def rig():
    async with telegram_rig() as rig:
        yield rig


def heard(rig):
    """What the webhook was sent since the last call."""
    said = [call.data.get("message", {}).get("text", "a press") for call in rig.hook.calls]
    rig.hook.calls.clear()
    return said


def latest(rig):
    return Update.de_json(rig.hook.last, rig.bot)


async def test_a_muted_bot_hears_the_group_but_can_neither_send_nor_edit(rig):
    group, bot = rig.group, rig.bot
    board = await bot.send_message(group.id, "Board")
    await group.mute_bot()
    member = latest(rig).my_chat_member.new_chat_member
    assert (member.status, member.can_send_messages) == ("restricted", False)
    assert (await rig.ben.say("/join@JustOneBot", group)).ok
    assert (await bot.get_chat_member(group.id, rig.ana.id)).status == "creator"
    with pytest.raises(BadRequest, match="ot enough rights to send text messages to the chat"):
        await bot.send_message(group.id, "Hello?")
    group.mute_error = "CHAT_WRITE_FORBIDDEN"
    with pytest.raises(BadRequest, match="Chat_write_forbidden"):
        await board.edit_text("New board")

    rig.hook.calls.clear()
    await group.unmute_bot(tell=False)
    assert await bot.send_message(group.id, "Back")
    assert rig.hook.calls == []


async def test_an_admin_removes_a_member(rig):
    with pytest.raises(CannotDo, match="admins"):
        await rig.group.remove(rig.ana, by=rig.ben)
    await rig.group.remove(rig.ben, by=rig.ana)
    notice = latest(rig).message
    assert (notice.from_user.id, notice.left_chat_member.id) == (rig.ana.id, rig.ben.id)


async def test_a_person_can_refuse_voice_messages(rig):
    rig.ana.chat.refuses_voice = True
    with pytest.raises(BadRequest, match="Voice_messages_forbidden"):
        await rig.bot.send_voice(rig.ana.id, b"opus")
    assert await rig.bot.send_message(rig.ana.id, "In writing, then")


async def test_menus_are_kept_by_scope_and_language_and_have_a_limit_of_their_own(rig):
    bot, hers = rig.bot, BotCommandScopeChat(rig.ana.id)
    rig.telegram.limits = Limits(menus=2)
    await bot.set_my_commands([("help", "Hjelp")], language_code="nb")
    await bot.set_my_commands([("stop", "Stop")], hers)
    with pytest.raises(RetryAfter, match="490"):
        await bot.set_my_commands([("help", "Help")])
    assert await bot.get_my_commands() == await bot.get_my_commands(BotCommandScopeChat(5)) == ()
    assert (await bot.get_my_commands(language_code="nb"))[0].description == "Hjelp"
    assert (await bot.get_my_commands(hers))[0].command == "stop"
    rig.time += 490
    await bot.delete_my_commands(hers)
    assert await bot.get_my_commands(hers) == ()


async def test_a_flood_wait_of_up_to_eight_seconds_is_sat_out(rig):
    async def sleep(seconds):
        rig.time += seconds

    rig.telegram.limits, rig.telegram.sleep = Limits(group_per_minute=1), sleep
    await rig.bot.send_message(rig.group.id, "one")
    rig.time += 51
    with pytest.raises(RetryAfter, match="9"):
        await rig.bot.send_message(rig.group.id, "two")
    rig.time += 1
    await rig.bot.send_message(rig.group.id, "two")
    assert rig.group.log[1].at - rig.group.log[0].at == 60


async def test_hanging_up_does_not_cancel_a_send_that_is_being_sat_out(rig):
    has_hung_up, arrivals = asyncio.Event(), asyncio.Queue()

    async def sleep(seconds):
        await has_hung_up.wait()
        rig.time += seconds

    rig.telegram.limits, rig.telegram.sleep = Limits(chat_burst=1), sleep
    await rig.bot.send_message(rig.ana.id, "one")
    rig.telegram.listeners.append(arrivals.put_nowait)
    with pytest.raises(TimedOut):
        await rig.bot.send_message(rig.ana.id, "two", read_timeout=0.05)
    has_hung_up.set()
    assert (await asyncio.wait_for(arrivals.get(), 60)).text == "two"


async def test_a_refused_update_blocks_its_own_chat_for_a_day(rig):
    rig.telegram.feed.attempts = 1
    await rig.bot.send_message(rig.ana.id, "Ready?", reply_markup=GO)
    rig.hook.answers += [Response(status_code=413)] * 2
    await rig.ana.say("huge")
    later = await rig.ana.say("later")
    await rig.ana.tap("Go")
    await rig.ben.say("elsewhere")
    assert heard(rig) == ["huge", "huge", "a press", "elsewhere"]
    assert rig.telegram.feed.waiting == 2
    await rig.telegram.feed.catch_up()
    assert (heard(rig), later.ok) == (["huge", "later"], True)

    rig.hook.answers.append(Response(status_code=413))
    await rig.ana.say("huge")
    rig.time += 24 * 3600 + 1
    await rig.ana.say("next day")
    assert heard(rig) == ["huge", "next day"]


async def test_presses_queue_apart_and_expire(rig):
    rig.telegram.feed.attempts = 1
    await rig.bot.send_message(rig.ana.id, "Ready?", reply_markup=GO)
    rig.hook.answers.append(Response(status_code=503))
    await rig.ana.tap("Go")
    await rig.ana.say("hello")
    rig.time += 151
    await rig.telegram.feed.catch_up()
    assert (heard(rig), rig.telegram.feed.waiting) == (["a press", "hello"], 0)


async def test_by_the_real_clock_a_refused_update_is_retried_unasked():
    telegram, tries = TelegramStandIn(TOKEN, now=time.time), asyncio.Queue()
    telegram.feed.attempts, telegram.feed.longest_delay = 1, 0.01

    async def refuse(scope, receive, send):
        if scope["type"] == "http":
            tries.put_nowait(scope["path"])
            await Response(status_code=503)(scope, receive, send)

    async with serve_app(refuse) as url, serve(telegram):
        telegram.feed.point_at(f"{url}/hook")
        await telegram.person("Ana").start()
        assert [await asyncio.wait_for(tries.get(), 60) for _ in range(3)] == ["/hook"] * 3


async def test_no_more_webhooks_run_at_once_than_the_bot_allows():
    telegram, running, most = TelegramStandIn(TOKEN), [], []

    async def dawdle(scope, receive, send):
        if scope["type"] == "http":
            running.append(scope)
            most.append(len(running))
            await asyncio.sleep(0.01)
            running.pop()
            await Response()(scope, receive, send)

    async with serve_app(dawdle) as url, serve(telegram):
        telegram.feed.point_at(url)
        telegram.feed.max_connections = 2
        await asyncio.gather(*(telegram.person("Ana").start() for _ in range(8)))
    assert (len(most), max(most) <= 2) == (8, True)


async def test_an_outage_fails_requests_and_holds_updates_until_it_ends(rig):
    rig.telegram.traffic.outage = Fault(401)
    with pytest.raises(InvalidToken):
        await rig.bot.send_message(rig.ana.id, "Hello?")
    assert (await rig.ana.say("still heard")).ok
    rig.telegram.traffic.outage = Fault(502)
    with pytest.raises(NetworkError, match="Bad Gateway"):
        await rig.bot.get_me()
    for text in ("one", "two"):
        await rig.ana.say(text)
    assert heard(rig) == ["still heard"]
    rig.telegram.traffic.outage = None
    await rig.telegram.feed.catch_up()
    assert heard(rig) == ["one", "two"]


async def test_update_ids_can_repeat_and_restart_after_an_idle_week(rig):
    async def next_id():
        return (await rig.ana.say("hello")).payload["update_id"]

    first = await next_id()
    rig.telegram.feed.next_id -= 1
    assert await next_id() == first
    await rig.bot.delete_webhook()
    rig.time += 8 * 24 * 3600
    restarted = await next_id()
    assert restarted < first
    assert [each.update_id for each in await rig.bot.get_updates(first + 1)] == [restarted]


async def test_a_paste_arrives_in_parts(rig):
    await rig.ana.say("x" * 9000)
    assert [len(text) for text in heard(rig)] == [4096, 4096, 808]


async def test_a_private_chat_can_have_topics(rig):
    topic = await rig.ana.open_topic("Games")
    await rig.ana.say("hello", topic=topic)
    message = latest(rig).message
    assert (message.message_thread_id, message.is_topic_message) == (topic, True)
    await rig.bot.send_message(rig.ana.id, "Here", message_thread_id=topic)
    assert rig.ana.chat.last.topic == topic


@pytest.mark.parametrize("kind", ["story", "checklist", "rich_message"])
async def test_other_kinds_of_message_come_without_words(rig, kind):
    await rig.ana.send_unknown(kind)
    assert (kind in rig.hook.last["message"], latest(rig).message.text) == (True, None)


@pytest.mark.parametrize(("channel", "sender"), [("own", 136817688), ("linked", 777000)])
async def test_channels_post_under_a_shared_sender(rig, channel, sender):
    await rig.ben.say("/join@JustOneBot", rig.group, channel=channel)
    message = latest(rig).message
    assert (message.from_user.id, message.sender_chat.type) == (sender, "channel")


async def test_a_mention_alerts_only_in_a_new_message(rig):
    link = '<a href="tg://user?id={}">You</a>'.format
    sent = await rig.bot.send_message(rig.group.id, link(rig.ana.id), parse_mode="HTML")
    await sent.edit_text(link(rig.ben.id), parse_mode="HTML")
    assert [len(rig.group.mentions_of(each)) for each in (rig.ana, rig.ben)] == [1, 0]


async def test_a_files_link_lasts_an_hour(rig):
    await rig.ana.send_voice(b"ogg")
    file = await latest(rig).message.voice.get_file()
    async with httpx.AsyncClient(trust_env=False) as http:
        assert (await http.get(file.file_path)).content == b"ogg"
        rig.time += 3601
        assert (await http.get(file.file_path)).status_code == 404


async def test_only_an_admin_bot_deletes_what_others_wrote_in_a_group(rig):
    ours = await rig.bot.send_message(rig.group.id, "Oops")
    theirs = (await rig.ben.say("Hi", rig.group)).message
    await ours.delete()
    with pytest.raises(BadRequest, match="not found"):
        await ours.delete()
    with pytest.raises(BadRequest, match="can't be deleted"):
        await rig.bot.delete_message(rig.group.id, theirs.id)
    await rig.group.promote_bot()
    await rig.bot.delete_message(rig.group.id, theirs.id)
    assert not any(message.text for message in rig.group.messages)


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"OggS" + bytes(24) + b"OpusHead", "voice"),
        (b"ID3\4", "voice"),
        (b"\0\0\0 ftypM4A ", "voice"),
        (b"OggS" + bytes(24) + b"\1vorbis", "document"),
        (b"RIFF", "document"),
    ],
)
async def test_a_voice_message_in_another_format_arrives_as_a_file(rig, data, kind):
    rig.telegram.checks_voice_format = True
    await rig.bot.send_voice(rig.ana.id, data)
    assert rig.ana.chat.last.kind == kind


async def test_files_have_limits_both_ways(rig, monkeypatch):
    monkeypatch.setitem(methods.MAX_UPLOAD_BYTES, "voice", 3)
    with pytest.raises(BadRequest, match="too big"):
        await rig.bot.send_voice(rig.ana.id, b"opus")
    await rig.ana.send_document("words.txt", bytes(20 * 2**20 + 1))
    with pytest.raises(BadRequest, match="too big"):
        await latest(rig).message.document.get_file()


async def test_answers_to_presses_are_short_but_not_counted(rig):
    await rig.bot.send_message(rig.group.id, "Ready?", reply_markup=GO)
    rig.telegram.limits = Limits(per_second=1, chat_burst=1, group_per_minute=1)
    for _ in range(3):
        await rig.ana.tap("Go", rig.group)
        with pytest.raises(BadRequest, match="too_long"):
            await latest(rig).callback_query.answer("x" * 201)
        assert await latest(rig).callback_query.answer("x" * 200)


async def test_a_reply_in_a_supergroup_is_a_thread_but_no_topic(rig):
    await rig.group.migrate()
    await rig.bot.send_message(rig.group.id, "Board")
    await rig.ben.reply("Hi", rig.group.last)
    message = latest(rig).message
    assert (message.message_thread_id, message.is_topic_message) == (rig.group.last.id, None)
    with pytest.raises(BadRequest, match="thread not found"):
        await rig.bot.send_message(rig.group.id, "Hi", message_thread_id=message.message_thread_id)


async def test_a_bare_command_goes_to_whichever_bot_posted_last(rig):
    await rig.bot.send_message(rig.group.id, "Hello")
    rig.group.bot_posted_last = False
    assert (await rig.ben.say("/join", rig.group)).payload is None


async def test_menus_and_the_webhooks_settings_have_bounds(rig):
    for request, words in (
        (rig.bot.set_my_commands([(f"c{n}", "x") for n in range(101)]), "too_much"),
        (rig.bot.set_my_commands([("c" * 33, "x")]), "command_invalid"),
        (rig.bot.set_my_commands([("help", "x")], language_code="nb-NO"), "language code"),
        (rig.bot.set_webhook(rig.hook_url, secret_token="x" * 257), "too long"),
    ):
        with pytest.raises(BadRequest, match=words):
            await request
    for asked, given in ((None, 40), (101, 100)):
        await rig.bot.set_webhook(rig.hook_url, max_connections=asked)
        assert (await rig.bot.get_webhook_info()).max_connections == given


async def test_a_deep_link_carries_only_a_short_plain_payload(rig):
    for payload in ("x" * 64, "x" * 65, "blå"):
        await rig.ben.open_link(f"https://t.me/JustOneBot?start={payload}")
    assert heard(rig) == ["/start " + "x" * 64]
