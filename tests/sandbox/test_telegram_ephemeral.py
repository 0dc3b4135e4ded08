import pytest
from telegram.error import BadRequest, EndPointNotFound, RetryAfter

from service.sandbox import CannotDo, Limits
from tests.sandbox.rig import telegram_rig

KEYS = {"inline_keyboard": [[{"text": "Pass", "callback_data": "pass"}]], "force_reply": True}


@pytest.fixture
async def rig():
    async with telegram_rig() as rig:
        board = {"inline_keyboard": [[{"text": "Word", "callback_data": "word"}]]}
        await call(rig, "sendMessage", text="Board", reply_markup=board)
        rig.view = rig.group.seen_by(rig.ben)
        yield rig


async def call(rig, method, **params):
    return await rig.bot.do_api_request(method, {"chat_id": rig.group.id, **params})


async def press(rig, person=None):
    await (person or rig.ben).tap("Word", rig.group)
    return {"callback_query_id": rig.hook.last["callback_query"]["id"]}


async def whisper(rig, address, text="banana", **params):
    address = {"receiver_user_id": rig.ben.id, **address}
    return await call(rig, "sendMessage", text=text, ephemeral_message_parameters=address, **params)


async def show_word(rig):
    """Returns the parameters that name the new message."""
    sent = await whisper(rig, await press(rig), reply_markup=KEYS)
    return {"receiver_user_id": rig.ben.id, "ephemeral_message_id": sent["ephemeral_message_id"]}


def texts(entries):
    return [entry.text for entry in entries if entry.text]


async def test_only_its_viewer_sees_it(rig):
    sent = await whisper(rig, await press(rig), reply_markup=KEYS)
    await call(rig, "sendMessage", text="Later")
    assert (sent["message_id"], sent["receiver_user"]["id"]) == (0, rig.ben.id)
    assert texts(rig.view.log) == texts(rig.view.messages) == ["Board", "banana", "Later"]
    for others in (rig.group, rig.group.seen_by(rig.ana)):
        assert texts(others.log) == texts(others.messages) == ["Board", "Later"]
    assert rig.view.reply_box.text == "banana"
    assert rig.group.seen_by(rig.ana).reply_box is None
    for attempt in (
        rig.ana.tap("Pass", rig.view.reply_box),
        rig.ana.reply("x", rig.view.reply_box),
    ):
        with pytest.raises(CannotDo):
            await attempt


async def test_a_press_opens_a_window_for_the_presser_alone(rig):
    anas, bens = await press(rig, rig.ana), await press(rig)
    await rig.bot.answer_callback_query(bens["callback_query_id"], "Look", show_alert=True)
    assert [(tap.text, tap.alert) for tap in rig.view.answers] == [("Look", True)]
    rig.time += 15
    await whisper(rig, bens)
    for address, wait in (({}, 0), (anas, 0), (bens, 0.1)):
        rig.time += wait
        with pytest.raises(BadRequest, match=r"(?i)BOT_NOT_ADMIN"):
            await whisper(rig, address)
    await rig.group.promote_bot()
    await whisper(rig, {})
    assert len(rig.view.ephemeral) == 2
    await rig.group.leave(rig.ben)
    with pytest.raises(BadRequest, match=r"(?i)USER_NOT_PARTICIPANT"):
        await whisper(rig, {})


@pytest.mark.parametrize(("words", "field"), [("yellow", "text"), (b"ogg", "voice")])
@pytest.mark.parametrize("quoted", [False, True])
async def test_a_late_reply_is_ephemeral_and_opens_a_new_window(rig, words, field, quoted):
    word = await show_word(rig)
    rig.time += 60
    await rig.ben.reply(words, rig.group, quoted=quoted)
    reply = rig.hook.last["message"]
    assert (reply["message_id"], reply["receiver_user"]["id"]) == (0, rig.telegram.id)
    assert (field in reply, "reply_to_message" in reply) == (True, quoted)
    assert (rig.group.messages[-1].text, rig.view.reply_box) == ("Board", None)

    cite = {"ephemeral_message_id": reply["ephemeral_message_id"]}
    await whisper(rig, {}, "Got it", reply_parameters=cite)
    with pytest.raises(BadRequest, match="must be ephemeral"):
        await call(rig, "sendMessage", text="Got it", reply_parameters=cite)
    own = {"ephemeral_message_id": word["ephemeral_message_id"]}
    for cited, wait in ((own, 0), (cite, 15.1)):
        rig.time += wait
        with pytest.raises(BadRequest, match=r"(?i)BOT_NOT_ADMIN"):
            await whisper(rig, {}, reply_parameters=cited)


async def test_its_buttons_are_pressed_and_it_is_edited_and_deleted(rig):
    word = await show_word(rig)
    rig.time += 60
    await rig.ben.tap("Pass", rig.group)
    pressed = rig.hook.last["callback_query"]["message"]
    assert pressed["message_id"] == 0
    assert pressed["ephemeral_message_id"] == word["ephemeral_message_id"]
    assert await call(rig, "editEphemeralMessageText", text="x" * 1024, **word) is True
    assert (rig.view.last.text, texts(rig.group.log)) == ("x" * 1024, ["Board"])
    with pytest.raises(BadRequest, match=r"(?i)too_long"):
        await call(rig, "editEphemeralMessageText", text="x" * 1025, **word)
    with pytest.raises(BadRequest, match="not found"):
        await call(rig, "editMessageText", text="x", message_id=0)
    with pytest.raises(BadRequest, match="not found"):
        await call(rig, "deleteEphemeralMessage", **word | {"receiver_user_id": rig.ana.id})
    assert await call(rig, "deleteEphemeralMessage", **word) is True
    assert rig.view.ephemeral == []


async def test_it_may_vanish_or_never_arrive(rig):
    word = await show_word(rig)
    rig.view.vanish()
    with pytest.raises(BadRequest, match="not found"):
        await call(rig, "editEphemeralMessageText", text="x", **word)
    rig.telegram.ephemeral.reuse_ids = True
    rig.view.go_offline()
    assert await show_word(rig) == word
    rig.view.go_online()
    assert (texts(rig.view.log), len(rig.group.ephemerals.log)) == (["Board", "banana"], 2)
    with pytest.raises(CannotDo):
        await rig.ben.reply("yellow", rig.group)


async def test_flood_control(rig):
    rig.telegram.limits = Limits(group_per_minute=1)
    for _ in range(6):
        await show_word(rig)
    await call(rig, "sendMessage", text="Still room")
    rig.telegram.ephemeral.count_in_group = True
    with pytest.raises(RetryAfter, match="60"):
        await show_word(rig)
    rig.telegram.ephemeral.flooded_until = rig.time + 30
    with pytest.raises(RetryAfter, match="30"):
        await show_word(rig)


async def test_an_older_server_posts_it_to_everyone(rig):
    rig.telegram.ephemeral.known = False
    sent = await whisper(rig, {}, reply_markup=KEYS, reply_parameters={"ephemeral_message_id": 1})
    assert sent["message_id"] > 0
    assert "ephemeral_message_id" not in sent
    assert (rig.group.last.text, rig.view.reply_box) == ("banana", None)
    with pytest.raises(EndPointNotFound):
        await call(rig, "deleteEphemeralMessage", receiver_user_id=1, ephemeral_message_id=1)


async def test_a_command_registered_as_ephemeral_is_public_all_the_same(rig):
    command = {"command": "clue", "description": "Clue", "is_ephemeral": True}
    await rig.bot.do_api_request("setMyCommands", {"commands": [command]})
    await rig.ben.say("/clue@JustOneBot yellow", rig.group)
    assert rig.hook.last["message"]["message_id"] == rig.group.messages[-1].id > 0


async def test_a_reply_stays_in_its_topic(rig):
    rig.group = rig.telegram.group("Forum", rig.ana, rig.ben, forum=True)
    await rig.group.promote_bot()
    topic = await rig.group.open_topic("Games")
    await whisper(rig, {}, message_thread_id=topic)
    await rig.ben.reply("yellow", rig.group)
    reply = rig.hook.last["message"]
    assert (reply["message_thread_id"], reply["is_topic_message"]) == (topic, True)


async def test_mentions_and_public_replies(rig):
    link = f'<a href="tg://user?id={rig.ana.id}">Ana</a>, guess!'
    await call(rig, "sendMessage", text=link, parse_mode="HTML")
    assert rig.group.last.mentioned == [rig.ana.id]
    await rig.ana.reply("🍌 Ben @cleo a@b.no", rig.group.last, mention=rig.ben)
    reply = rig.hook.last["message"]
    assert reply["reply_to_message"]["from"]["id"] == rig.telegram.id
    assert reply["entities"] == [
        {"type": "text_mention", "offset": 3, "length": 3, "user": rig.ben.to_json()},
        {"type": "mention", "offset": 7, "length": 5},
    ]


async def test_a_selective_reply_box_opens_for_whoever_is_mentioned(rig):
    link = f'<a href="tg://user?id={rig.ana.id}">Ana</a>, guess!'
    markup = {"force_reply": True, "selective": True}
    await call(rig, "sendMessage", text=link, parse_mode="HTML", reply_markup=markup)
    assert (rig.group.seen_by(rig.ana).reply_box, rig.view.reply_box) == (rig.group.last, None)


async def test_departures_from_aiograms_types_are_noticed(rig, telegram_departures):
    await whisper(rig, await press(rig) | {"receiver": 1})
    rig.ben.profile["is_premium"] = "yes"
    await show_word(rig)
    assert [each.partition(":")[0] for each in telegram_departures] == [
        "sendMessage.ephemeral_message_parameters.receiver",
        "update.callback_query.from.is_premium",
        "sendMessage's result.receiver_user.is_premium",
    ]
    telegram_departures.clear()
