"""The routes' guards and limits, and what they say of the service's health."""

import json
from random import Random
from urllib.parse import urlencode

import aiohttp
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from prometheus_client.parser import text_string_to_metric_families
from twilio.request_validator import RequestValidator

from service.channels.bodies import MAX_BYTES
from service.play.core.vocabulary import COMMANDS
from tests.world import AUTH


async def request(world, path, body=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    async with (
        aiohttp.ClientSession() as session,
        session.request(
            "GET" if body is None else "POST", world.url + path, data=body, headers=headers
        ) as response,
    ):
        return response.status, await response.text()


async def post_update(world, body):
    secret = world.settings.webhook_secret
    return await request(world, "/telegram", body, x_telegram_bot_api_secret_token=secret)


@pytest.mark.parametrize("secret", [None, "", "wrong", "blåbær"])
async def test_telegram_needs_the_secret_token(world, secret):
    headers = {} if secret is None else {"x_telegram_bot_api_secret_token": secret}
    assert (await request(world, "/telegram", b"{}", **headers))[0] == 403


@pytest.mark.parametrize("path", ["/twilio/sms", "/twilio/status", "/twilio/voice"])
async def test_twilio_needs_a_signature_over_the_public_url_and_every_field(world, path):
    form = {"From": "+12025550101", "Body": "", "MessageSid": "SM1", "CallSid": "CA1"}
    sign = RequestValidator(AUTH).compute_signature

    async def status(signature):
        body = urlencode(form)
        return (await request(world, path, body, x_twilio_signature=signature, host="proxy"))[0]

    assert await status("") == 403
    assert await status(sign(f"http://proxy{path}", form)) == 403
    assert await status(sign(world.url + path, form | {"Body": "x"})) == 403
    assert await status(sign(world.url + path, form)) == 200


async def test_a_channel_without_credentials_takes_nothing(make_world):
    world = await make_world(
        twilio_account_sid=None, twilio_auth_token=None, twilio_phone_number=None
    )
    signature = RequestValidator("").compute_signature(f"{world.url}/twilio/sms", {})
    assert (await request(world, "/twilio/sms", b"", x_twilio_signature=signature))[0] == 403
    party = await world.lobby()
    assert "Text" not in party.group.last.text


@pytest.mark.parametrize(
    ("body", "status", "why"),
    [
        (b"not json", 200, "not an update"),
        (b'{"update_id": "x"}', 200, "not an update"),
        (b'{"update_id": 1, "x": ' + b"[" * 50_000 + b"]" * 50_000 + b"}", 200, "nested"),
        (b'{"update_id": 1, "x": "' + b"[" * 500 + b'"}', 200, ""),
        (b" " * (MAX_BYTES + 1), 200, "at most"),
    ],
    ids=["no json", "wrong type", "deep", "brackets in text", "big"],
)
async def test_an_unusable_update_is_refused_with_the_reason(world, body, status, why):
    answer = await post_update(world, body)
    assert answer[0] == status
    assert why in answer[1] if why else answer[1] == ""


async def test_a_redis_that_refuses_gives_503_and_the_retry_counts(world):
    party = await world.game(word="banana")
    world.store.config_set("maxmemory", 1)
    try:
        clue = await party.players[1].say("yellow")
        text = await world.phone().text("NEW Ada")
    finally:
        world.store.config_set("maxmemory", 0)
    assert (clue.status, text.status) == (503, 503)
    await clue.send()
    assert [each.text for each in party.state.round.clues] == ["yellow"]


async def test_readiness_needs_a_live_worker(world):
    assert [(await request(world, path))[0] for path in ("/healthz", "/readyz")] == [200, 200]
    world.now += 60
    assert [(await request(world, path))[0] for path in ("/healthz", "/readyz")] == [200, 503]


async def test_metrics_count_what_happened(world):
    party = await world.lobby("Ana", "Ben", "Cleo")
    dev = await party.seat_phone("Dev")
    await party.begin()
    await world.wait(61)
    world.worker_is_alive = False
    await party.players[0].say("/score")
    world.now += 7

    families = text_string_to_metric_families((await request(world, "/metrics"))[1])
    samples = {(s.name, *s.labels.values()): s.value for each in families for s in each.samples}
    assert samples["justone_games_total", "begun"] == 1
    assert samples["justone_actions_total", "sms"] == 1
    assert samples["justone_sms_segments_total",] == dev.segments
    assert samples["justone_deadline_lateness_seconds_bucket", "0.01"] == 1
    assert samples["justone_outbox_age_seconds", "telegram"] == pytest.approx(7, abs=0.01)


async def test_metrics_are_not_shown_through_a_proxy_without_a_token(world):
    assert (await request(world, "/metrics", x_forwarded_for="203.0.113.9"))[0] == 401


async def test_metrics_need_the_token_once_there_is_one(make_world):
    world = await make_world(metrics_token="sesame")
    assert (await request(world, "/metrics"))[0] == 401
    assert (await request(world, "/metrics", authorization="Bearer sesame"))[0] == 200


words = st.sampled_from([*COMMANDS, "start", "length", "deck", "K7QX4", "1", "²", "٣", "9" * 30])
scraps = st.one_of(words, st.text(max_size=8), st.sampled_from(["\n", "\x00", "\u200d", ",", "@"]))
texts = st.builds(
    lambda slash, parts: slash + " ".join(parts),
    st.sampled_from(["", "/"]),
    st.lists(scraps, max_size=4),
)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)
MESSAGE_FIELDS = ["voice", "document", "sender_chat", "migrate_to_chat_id", "caption", "from"]


def drawn(strategy, count):
    """Hypothesis cannot await, so its examples are collected first and posted afterwards."""
    examples = []

    @settings(max_examples=count, suppress_health_check=list(HealthCheck))
    @given(strategy)
    def collect(example):
        examples.append(example)

    collect()
    return examples


async def test_no_update_fails_however_odd(world):
    party, dice = await world.game(word="banana"), Random(1)
    oddities = st.dictionaries(st.sampled_from(MESSAGE_FIELDS), anything, max_size=1)
    for number, (text, verb, odd) in enumerate(drawn(st.tuples(texts, words, oddities), 250)):
        person = dice.choice(party.players)
        chat = dice.choice([party.group, person.chat]).to_json()
        message = {"chat": chat, "from": person.to_json(), "text": text} | odd
        step = party.table.game.step if party.table else 0
        data = dice.choice([text, f"{party.code}:{step}:{verb}:{text}", f":0:{verb}:{text}"])
        press = {"id": "1", "from": person.to_json(), "message": message, "data": data}
        for kind, body in (("message", message), ("callback_query", press)):
            update = {"update_id": 10**6 + 2 * number + (kind == "message"), kind: body}
            assert (await post_update(world, json.dumps(update)))[0] == 200


async def test_no_text_or_call_fails_however_odd(world):
    party, dice = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev"), Random(1)
    await party.begin()
    await party.pick()
    for number, (text, other) in enumerate(drawn(st.tuples(texts, texts), 200)):
        sender = dice.choice([*(phone.number for phone in party), other])
        form = {"From": sender, "MessageSid": f"SM{number}", "CallSid": f"CA{number // 20}"}
        form |= {dice.choice(["Body", "Body", "Digits", "SpeechResult", "MediaUrl0"]): text}
        for path in ("/twilio/sms", f"/twilio/voice?turn={number % 20}", "/twilio/status"):
            assert (await world.twilio.webhook(world.url + path, form)).status == 200
