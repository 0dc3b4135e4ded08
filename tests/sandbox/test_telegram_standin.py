import asyncio

import httpx
import pytest
from starlette.responses import JSONResponse, Response
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TimedOut,
)

from service.sandbox import NEVER, ApiRequest, CannotDo, Fault, Limits, random_faults
from service.sandbox.telegram.errors import Refused
from service.sandbox.telegram.floods import FloodControl
from service.sandbox.telegram.markup import parse_html
from tests.sandbox.rig import TOKEN, telegram_rig

pytestmark = pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")


@pytest.fixture
async def rig():
    async with telegram_rig() as rig:
        yield rig


def keys(*labels):
    return InlineKeyboardMarkup([[InlineKeyboardButton(x, callback_data=x) for x in labels]])


def answering(**fields):
    return lambda update: JSONResponse(
        {
            "method": "answerCallbackQuery",
            "callback_query_id": update["callback_query"]["id"],
            **fields,
        }
    )


def test_html_becomes_trimmed_text_with_utf16_entities():
    text, entities = parse_html(" 🎉 <b>Mia &lt;3</b> R&D &copy;\n")
    assert text == "🎉 Mia <3 R&D &copy;"
    assert entities == [{"type": "bold", "offset": 3, "length": 6}]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("Mia <3 you", 'Unsupported start tag "3" at byte offset 4'),
        ("Mia <3", "Unclosed start tag"),
        ("a<br>b", 'Unsupported start tag "br"'),
        ("<b>open", "Can't find end tag"),
        ("ø</b>", "Unexpected end tag at byte offset 2"),
        ("<b><i>x</b></i>", "Unmatched end tag"),
    ],
)
def test_bad_html_is_refused(source, reason):
    with pytest.raises(Refused, match=reason):
        parse_html(source)


async def test_it_refuses_what_telegram_refuses(rig):
    bot, ana = rig.bot, rig.ana.id
    await bot.send_message(
        ana, f"<b>{'x' * 4096}</b>", parse_mode="HTML", reply_markup=keys("ø" * 32)
    )
    for request, error, words in [
        (bot.send_message(ana, "x" * 4097), BadRequest, "too long"),
        (bot.send_message(ana, " "), BadRequest, "empty"),
        (bot.send_message(ana, "<3", parse_mode="HTML"), BadRequest, "parse entities"),
        (
            bot.send_message(ana, "x", reply_markup=keys("ø" * 33)),
            BadRequest,
            "Button_data_invalid",
        ),
        (bot.send_photo(ana, b"png", caption="x" * 1025), BadRequest, "caption is too long"),
        (bot.send_message(rig.ben.id, "x"), Forbidden, "can't initiate"),
        (bot.send_message(5, "x"), BadRequest, "Chat not found"),
        (bot.set_my_commands([("gå", "x")]), BadRequest, "Bot_command_invalid"),
        (bot.set_webhook(rig.hook_url, secret_token="a b"), BadRequest, "unallowed"),
        (bot.get_updates(), Conflict, "webhook is active"),
    ]:
        with pytest.raises(error, match=words):
            await request
    assert len(rig.ana.chat.received) == 1
    with pytest.raises(InvalidToken):
        async with Bot("42:wrong", base_url=f"{rig.url}/bot"):
            pass


async def test_every_version_is_logged_and_unchanged_or_deleted_messages_cannot_be_edited(rig):
    told = []
    rig.telegram.listeners.append(told.append)
    sent = await rig.bot.send_message(rig.group.id, "one", reply_markup=keys("Go"))
    rig.time += 5
    await sent.edit_text("two")
    with pytest.raises(BadRequest, match="not modified"):
        await sent.edit_text("two ")
    await sent.edit_reply_markup(keys("Stop"))
    versions = [(event.kind, event.text, event.at - told[0].at) for event in rig.group.unread()]
    assert versions == [("send", "one", 0), ("edit", "two", 5), ("edit", "two", 5)]
    assert (told, rig.group.unread()) == (rig.group.log, [])
    assert (rig.group.last.edits, rig.group.last.labels) == (2, ["Stop"])

    with pytest.raises(CannotDo, match="Stop"):
        await rig.ana.tap("Go", rig.group)
    await rig.ana.tap("Go", rig.group.log[0])
    assert rig.hook.last["callback_query"]["data"] == "Go"

    rig.group.delete(rig.group.last)
    with pytest.raises(BadRequest, match="to edit not found"):
        await sent.edit_text("three")


async def test_a_tap_gets_its_answer_and_follows_a_deep_link(rig):
    await rig.bot.send_message(rig.group.id, "Lobby", reply_markup=keys("🙋 Join"))
    rig.hook.answers.append(answering(url="https://t.me/JustOneBot?start=K7"))
    await rig.ben.tap("Join", rig.group)
    message = Update.de_json(rig.hook.last, rig.bot).message
    assert (message.text, message.from_user.language_code) == ("/start K7", "nb")
    assert rig.hook.calls[-1].headers["x-telegram-bot-api-secret-token"] == "hush"

    tap = await rig.ben.tap("Join", rig.group)
    await rig.bot.answer_callback_query(
        rig.hook.last["callback_query"]["id"], "Hi", show_alert=True
    )
    assert (tap.text, tap.alert) == ("Hi", True)

    await rig.ben.tap("Join", rig.group)
    rig.time += 16
    with pytest.raises(BadRequest, match="too old"):
        await rig.bot.answer_callback_query(rig.hook.last["callback_query"]["id"])


async def test_privacy_mode(rig):
    async def reaches_bot(text, **options):
        return (await rig.ben.say(text, rig.group, **options)).ok

    assert not await reaches_bot("/join")
    assert await reaches_bot("/join@justonebot")
    await rig.bot.send_message(rig.group.id, "Hello")
    assert await reaches_bot("/join")
    assert await reaches_bot("banana", reply_to=rig.group.last)
    assert not await reaches_bot("banana")
    assert not await reaches_bot("/stop@OtherBot")
    await rig.group.promote_bot()
    assert await reaches_bot("banana")


async def test_topics_admins_and_anonymous_admins(rig):
    fay = rig.telegram.person("Fay")
    forum = rig.telegram.group("Club", rig.ana, rig.ben, admins=[fay], forum=True)
    await forum.add_bot()
    topic = await forum.open_topic("Games")
    await fay.say("/stop@JustOneBot", forum, topic=topic, anonymous=True)
    message = Update.de_json(rig.hook.last, rig.bot).message
    assert (message.message_thread_id, message.is_topic_message) == (topic, True)
    assert (message.from_user.id, message.sender_chat.id) == (1087968824, forum.id)

    await rig.bot.send_message(forum.id, "Here", message_thread_id=topic)
    assert forum.last.topic == topic
    with pytest.raises(BadRequest, match="thread not found"):
        await rig.bot.send_message(forum.id, "General", message_thread_id=1)

    await forum.leave(rig.ben)
    assert rig.hook.last["message"]["left_chat_member"]["id"] == rig.ben.id
    members = [await rig.bot.get_chat_member(forum.id, p.id) for p in (rig.ana, fay, rig.ben)]
    assert [member.status for member in members] == ["creator", "administrator", "left"]


async def test_migration_gives_two_notices_and_a_new_id(rig):
    old = await rig.bot.send_message(rig.group.id, "Board")
    await rig.group.migrate()
    first, second = (call.data["message"] for call in rig.hook.calls)
    assert (first["chat"]["id"], first["migrate_to_chat_id"]) == (old.chat_id, rig.group.id)
    assert (second["chat"]["id"], second["migrate_from_chat_id"]) == (rig.group.id, old.chat_id)
    with pytest.raises(ChatMigrated) as refusal:
        await old.edit_text("New board")
    assert refusal.value.new_chat_id == rig.group.id


async def test_blocking_and_removal_are_reported_and_enforced(rig):
    for shut_out, chat, words in (
        (rig.ana.block, rig.ana.chat, "blocked by the user"),
        (rig.group.remove_bot, rig.group, "kicked from the group chat"),
    ):
        await shut_out()
        change = Update.de_json(rig.hook.last, rig.bot).my_chat_member
        assert (change.chat.id, change.new_chat_member.status) == (chat.id, "kicked")
        with pytest.raises(Forbidden, match=words):
            await rig.bot.send_message(chat.id, "Hello?")
    await rig.ana.unblock()
    assert await rig.bot.send_message(rig.ana.id, "Welcome back")


async def test_files_travel_both_ways(rig):
    await rig.ana.send_voice(b"ogg", duration=3)
    file = await Update.de_json(rig.hook.last, rig.bot).message.voice.get_file()
    assert await file.download_as_bytearray() == b"ogg"
    await rig.ana.send_sticker()
    await rig.ana.send_photo(caption="look")
    await rig.ana.send_document("party.txt", b"cake")
    sticker, photo, document = (Update.de_json(c.data, rig.bot).message for c in rig.hook.calls[1:])
    assert (sticker.sticker.type, photo.caption) == ("regular", "look")
    assert document.document.file_name == "party.txt"
    await rig.bot.send_voice(rig.ana.id, b"opus")
    assert (rig.ana.chat.last.kind, rig.ana.chat.last.media.data) == ("voice", b"opus")


async def test_updates_are_held_repeated_retried_and_filtered(rig):
    held = await rig.ana.say("first", send=False)
    await rig.ana.edit(held, "second")
    await held.send()
    await held.send()
    edit, once, twice = (call.data for call in rig.hook.calls)
    assert (edit["edited_message"]["text"], once["message"]["text"]) == ("second", "first")
    assert once == twice

    rig.hook.answers += [Response(status_code=503)] * 4
    first, second = await rig.ana.say("a"), await rig.ana.say("b")
    assert (first.status, first.attempts, second.status, second.attempts) == (200, 5, 200, 1)
    assert "503 Service Unavailable" in (await rig.bot.get_webhook_info()).last_error_message

    await rig.bot.set_webhook(rig.hook_url, allowed_updates=["message"])
    await rig.bot.set_webhook(rig.hook_url)
    assert (await rig.ana.edit(held, "third")).payload is None


async def test_long_polling_waits_and_keeps_updates_until_confirmed(rig):
    await rig.bot.delete_webhook()
    polling = asyncio.Event()
    rig.telegram.traffic.on_request = lambda request: polling.set()
    poll = asyncio.create_task(rig.bot.get_updates(timeout=60))
    await polling.wait()
    await rig.ana.say("hello")
    (update,) = await poll
    assert await rig.bot.get_updates() == (update,)
    assert await rig.bot.get_updates(offset=update.update_id + 1) == ()


async def test_a_group_takes_twenty_sends_and_edits_a_minute(rig):
    rig.telegram.limits = Limits()
    board = await rig.bot.send_message(rig.group.id, "Board")
    for number in range(19):
        rig.time += 1
        await board.edit_text(str(number))
    with pytest.raises(RetryAfter, match="41"):
        await board.edit_text("one too many")
    rig.time += 41
    assert await board.edit_text("in time")


@pytest.mark.parametrize(("chats", "burst", "gap"), [([1] * 99, 4, 1), (range(1, 99), 30, 1 / 30)])
def test_after_a_burst_only_the_steady_rate_is_admitted(chats, burst, gap):
    floods, now, chats = FloodControl(), 1_800_000_000.0, iter(chats)
    for _ in range(burst):
        floods.admit(Limits(), next(chats), now)
    for _ in range(30):
        with pytest.raises(Refused, match="retry after 1"):
            floods.admit(Limits(), next(chats), now)
        now += gap
        floods.admit(Limits(), next(chats), now)


async def test_faults_strike_the_matching_request_before_or_after_its_effect(rig):
    traffic, ana = rig.telegram.traffic, rig.ana.id
    traffic.fail_next(Fault(429, retry_after=30), "sendMessage", chat_id=ana)
    traffic.fail_next(Fault(500, after_effect=True), text="arrives")
    traffic.fail_next(Fault(delay=NEVER), text="hangs")
    await rig.bot.send_message(rig.group.id, "spared")
    with pytest.raises(RetryAfter, match="30"):
        await rig.bot.send_message(ana, "refused")
    with pytest.raises(NetworkError, match="Internal Server Error"):
        await rig.bot.send_message(ana, "arrives")
    assert [request.status for request in traffic.log[-3:]] == [200, 429, 500]
    with pytest.raises(TimedOut):
        await rig.bot.send_message(ana, "hangs", read_timeout=0.05)
    assert [message.text for message in rig.ana.chat.received] == ["arrives"]


def test_random_faults_repeat_with_their_seed():
    request = ApiRequest("sendMessage", {}, 0)
    first, second = (
        [f(request) for _ in range(200)] for f in map(random_faults, (7, 7), (0.2, 0.2))
    )
    assert first == second
    assert 20 < sum(fault is not None for fault in first) < 60


async def test_json_requests_work_and_the_log_can_be_off(rig, telegram_departures):
    rig.telegram.traffic.keep_log = False
    rig.telegram.traffic.log.clear()
    async with httpx.AsyncClient(base_url=f"{rig.url}/bot{TOKEN}", trust_env=False) as http:
        await http.post("sendMessage", json={"chat_id": rig.ana.id, "text": "hi"})
        assert (await http.post("sendPigeon")).status_code == 404
    assert (rig.ana.chat.last.text, rig.telegram.traffic.log) == ("hi", [])
    assert telegram_departures.pop() == "sendPigeon: no such method"
