"""No request crashes a route or a job, and none costs much more than its size."""

import json
from urllib.parse import urlencode

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from twilio.request_validator import RequestValidator

from service.play.core.vocabulary import COMMANDS
from tests.fuzz.pumps import ACCENTS, Pump, pumps
from tests.fuzz.work import Budget
from tests.world import AUTH, OUR_NUMBER

TYPED = Budget(size=400, units=200)  # Telegram allows 4,096 characters, and Twilio 1,600
BODIES = Budget(size=4000, units=200)

JSON = {"Content-Type": "application/json"}

moments = st.sampled_from(["lobby", "picking", "clues", "review", "guessing"])
paths = st.sampled_from(["/twilio/sms", "/twilio/status", "/twilio/voice"])
typed = pumps(scraps=["ha", "a.", "§,", "§ ", "ok "]) | pumps(
    [*(f"{slash}{command} " for command in COMMANDS for slash in ("/", "")), "/", 'Liked "'],
    ["§,", "§ ", "length ", "¤ "],
)


def examples(count):
    return settings(max_examples=count, suppress_health_check=list(HealthCheck))


async def check(stage, budget, moment, make, statuses=(200,)):
    """`make(size)` gives a request's path, body and headers."""

    async def send(request):
        assert await stage.post(*request) in statuses

    await budget.check(send, make, before=lambda: stage.go_to(moment))


def signed(stage, path, form):
    signature = RequestValidator(AUTH).compute_signature(stage.world.url + path, form)
    return path, urlencode(form).encode(), {"X-Twilio-Signature": signature}


def from_telegram(stage, body):
    headers = {"X-Telegram-Bot-Api-Secret-Token": stage.world.settings.webhook_secret}
    return "/telegram", body.encode(), headers


def update(stage, **content):
    return from_telegram(stage, json.dumps({"update_id": 10**6, **content}, ensure_ascii=False))


def message(stage, seat, in_group, **content):
    """From the host, the other player on Telegram, or a stranger."""
    user = stage.party.players[seat].id if seat < 2 else 777
    chat = {"id": stage.party.group.id, "type": "supergroup"} if in_group else None
    return {
        "message_id": 10**6,
        "date": int(stage.world.now),
        "from": {"id": user, "is_bot": False, "first_name": "Eli"},
        "chat": chat or {"id": user, "type": "private"},
        **content,
    }


@examples(40)
@given(paths, pumps(scraps=["§=&", "a=¤&", "%", "%FF", "&", "="]), st.sampled_from(["", "AAAA"]))
@example("/twilio/sms", Pump("", "§=&"), "AAAA")
@example("/twilio/sms", Pump("", "a=¤&"), "AAAA")
async def test_unsigned_forms(stage, path, pump, signature):
    def make(size):
        return path, pump(size).encode(), {"X-Twilio-Signature": signature}

    await check(stage, BODIES, "clues", make, statuses=(400, 403, 413))


FIELDS = [
    *("From", "To", "MessageSid", "CallSid", "OptOutType", "NumMedia", "MediaContentType0"),
    *("MessageStatus", "ErrorCode", "CallStatus", "Digits", "Confidence"),
]


@examples(50)
@given(paths, st.sampled_from(FIELDS), pumps(["", "+1", "+47"], ["1", "¤"]), moments)
async def test_any_field_of_a_signed_form(stage, path, field, pump, moment):
    form = {"From": stage.texter.number, "To": stage.texter.number, "Body": "peel"}
    form |= {"MessageSid": "SM1", "CallSid": "CA1", "MessageStatus": "failed"}
    await check(stage, TYPED, moment, lambda size: signed(stage, path, form | {field: pump(size)}))


@examples(70)
@given(typed, moments, st.booleans())
@example(Pump("a", ACCENTS), "clues", True)
@example(Pump("NEW a", ACCENTS), "lobby", False)
async def test_texts(stage, pump, moment, is_seated):
    sender = stage.texter.number if is_seated else "+12025550199"
    form = {"From": sender, "To": OUR_NUMBER, "MessageSid": "SM1"}
    await check(
        stage, TYPED, moment, lambda size: signed(stage, "/twilio/sms", form | {"Body": pump(size)})
    )


@examples(30)
@given(typed, moments, st.sampled_from(["SpeechResult", "Digits"]))
@example(Pump("a", ACCENTS), "clues", "SpeechResult")
async def test_what_a_caller_says(stage, pump, moment, field):
    form = {"From": stage.caller.number, "To": OUR_NUMBER, "CallSid": stage.call.sid}
    path = "/twilio/voice?turn=1"
    await check(stage, TYPED, moment, lambda size: signed(stage, path, form | {field: pump(size)}))


@examples(100)
@given(typed, moments, st.integers(0, 2), st.sampled_from([False, False, True]))
@example(Pump("a", ACCENTS), "clues", 1, False)
@example(Pump("a", ACCENTS), "guessing", 0, False)
@example(Pump("", "§,"), "lobby", 0, False)
async def test_telegram_messages(stage, pump, moment, seat, in_group):
    def make(size):
        return update(stage, message=message(stage, seat, in_group, text=pump(size)))

    await check(stage, TYPED, moment, make)


@examples(15)
@given(pumps())
@example(Pump("a", ACCENTS))
async def test_telegram_names(stage, pump):
    def make(size):
        joining = message(stage, 2, True, text="/join")
        joining["from"] |= dict.fromkeys(["first_name", "username", "language_code"], pump(size))
        return update(stage, message=joining)

    await check(stage, TYPED, "lobby", make)


VERBS = [*COMMANDS, "say", "reserved", "note", "correct", "choose", "ask-back", "slash-it", "aloud"]
arguments = st.sampled_from(["", "0", "1", "-1", "99", "²", "length", "length 5", "deck", "Ben"])


@examples(120)
@given(
    moments,
    st.integers(0, 2),
    st.booleans(),
    st.sampled_from(["{code}:{step}:"] * 4 + ["{code}:0:", "{code}:-1:", ":0:", "A:²:", ""]),
    st.sampled_from(VERBS),
    arguments | pumps(scraps=["9"]),
)
@example("clues", 1, False, "{code}:{step}:", "say", "")
async def test_callback_data(stage, moment, seat, in_group, stamp, verb, argument):
    def make(size):
        on = message(stage, seat, in_group)
        data = stamp.format(code=stage.party.code, step=stage.steps[moment]) + f"{verb}:"
        data += argument if isinstance(argument, str) else argument(size)
        press = {"id": "1", "from": on["from"], "message": on, "data": data}
        return update(stage, callback_query=press)

    await check(stage, TYPED, moment, make)


numbers = st.sampled_from([0, 1, -1, 4242, 2**63, -(10**30), 1e308])
values = st.recursive(
    numbers | st.none() | st.booleans() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.fixed_dictionaries(
            {"id": numbers, "message_id": numbers, "file_id": st.text(max_size=3)},
            optional={
                "type": st.sampled_from(["private", "group", "channel"]),
                "file_size": numbers,
                "duration": numbers,
                "from": inner,
            },
        )
    ),
    max_leaves=3,
)
MESSAGE_FIELDS = [
    *("date", "chat", "from", "sender_chat", "reply_to_message", "message_thread_id", "caption"),
    *("voice", "document", "photo", "new_chat_members", "left_chat_member"),
    *("migrate_to_chat_id", "migrate_from_chat_id"),
]


@examples(80)
@given(
    moments,
    st.booleans(),
    st.sampled_from([None, "peel", "/newgame", "/endgame"]),
    st.dictionaries(st.sampled_from(MESSAGE_FIELDS), values, min_size=1, max_size=2),
)
async def test_any_field_of_an_update(stage, moment, in_group, text, fields):
    stage.go_to(moment)
    sent = message(stage, 0, in_group, text=text, is_topic_message=True) | fields
    assert await stage.post(*update(stage, message=sent)) == 200


@examples(30)
@given(pumps(['{"update_id": 1, "x": ', '{"update_id": '], ['"§",', "[],", '\\"', "9"], ["", "}"]))
@example(Pump("[" * 70, '\\"'))
@example(Pump('{"update_id": ', "9", "}"))
async def test_updates_that_are_hardly_json(stage, pump):
    await check(stage, BODIES, "clues", lambda size: from_telegram(stage, pump(size)))


@examples(40)
@given(pumps(scraps=["[", '{"a":', '"§":1,', "\\u0301"]), st.sampled_from(["/seats", "/links"]))
@example(Pump('{"name": "a', ACCENTS), "/seats")
async def test_any_body_sent_to_the_pages_routes(stage, pump, door):
    def make(size):
        return f"/api/tables/{stage.party.code}{door}", pump(size).encode(errors="replace"), JSON

    await check(stage, BODIES, "lobby", make, statuses=(200, 400, 410, 413, 422))


@examples(20)
@given(pumps())
@example(Pump("a", ACCENTS))
async def test_a_pages_name(stage, pump):
    def make(size):
        return f"/api/tables/{stage.party.code}/seats", json.dumps({"name": pump(size)}), JSON

    await check(stage, TYPED, "lobby", make, statuses=(200, 400, 413, 422))


@examples(50)
@given(typed, moments)
@example(Pump("a", ACCENTS), "clues")
async def test_what_a_page_sends(stage, pump, moment):
    def make(size):
        headers = JSON | {"Authorization": f"Bearer {stage.token}"}
        return "/api/actions", json.dumps({"id": "1", "text": pump(size)}), headers

    await check(stage, TYPED, moment, make, statuses=(200, 400, 413))
