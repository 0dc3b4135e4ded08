"""Twilio on a bad day, and accounts that are set up wrongly."""

import asyncio
import time
from collections import Counter
from random import Random

import httpx
import pytest
from starlette.responses import Response
from twilio.base.exceptions import TwilioRestException
from twilio.request_validator import RequestValidator, get_signature_algorithm

from service.sandbox import BadTwiml, CallFailed, CannotDo, Fault, Media
from tests.sandbox.rig import ACCOUNT, AUTH, NUMBER, refusal, send, twilio_rig

SERVICE = "MG" + "1" * 32


@pytest.fixture
async def rig():
    async with twilio_rig() as rig:
        yield rig


async def fates(rig):
    rig.hook.calls.clear()
    await rig.twilio.send_statuses()
    return [call.data.get("ErrorCode", call.data["MessageStatus"]) for call in rig.hook.calls]


async def number(rig):
    (found,) = await rig.client.incoming_phone_numbers.list_async()
    return found


@pytest.mark.parametrize(
    ("code", "status"), [(63038, 429), (20003, 401), (572006, 400), (21608, 400), (30002, 400)]
)
async def test_an_account_can_refuse_every_send(rig, code, status):
    rig.twilio.refusal = code
    with pytest.raises(TwilioRestException) as caught:
        await send(rig)
    assert (caught.value.code, caught.value.status, rig.liv.received) == (code, status, [])


async def test_refused_credentials_stop_every_request_but_no_answer_in_twiml(rig):
    rig.twilio.refusal = 20003
    with pytest.raises(TwilioRestException, match="Authenticate"):
        await rig.client.api.accounts(ACCOUNT).fetch_async()
    rig.hook.twiml("<Message>Hello</Message>")
    await rig.liv.text("Hi")
    assert rig.liv.last.body == "Hello"


async def test_the_daily_cap_counts_segments_for_24_hours_and_stops_answers_too(rig):
    rig.twilio.daily_cap = 3
    await send(rig, body="x" * 161)
    rig.time += 3600
    await send(rig)
    assert await refusal(rig) == 63038
    rig.hook.twiml("<Message>Hello</Message>")
    await rig.liv.text("Hi")
    assert len(rig.liv.received) == 2
    rig.time += 23 * 3600
    assert await send(rig)


async def test_a_trial_sends_no_text_of_its_own_and_ends_a_call_after_ten_hops(rig):
    rig.twilio.account_type = "Trial"
    assert (await rig.client.api.accounts(ACCOUNT).fetch_async()).type == "Trial"
    assert await refusal(rig) == 572006
    rig.liv.verified = False
    assert await refusal(rig) == 21608
    rig.hook.twiml(*["<Gather/>"] * 20)
    call = await rig.liv.call()
    while not call.ended:
        await call.press("1")
    assert len(call.documents) == 10


async def test_accepted_texts_can_fail_for_the_phone_or_for_the_account(rig):
    for rig.liv.undelivered in (30003, 30005, 30006, None):
        await send(rig, status_callback=rig.hook_url)
    for rig.twilio.undelivered in (30032, 30034):
        await send(rig, status_callback=rig.hook_url)
    rig.twilio.account_status = "suspended"
    await send(rig, status_callback=rig.hook_url)
    assert await fates(rig) == ["30003", "30005", "30006", "delivered", "30032", "30034", "30002"]
    assert (await rig.client.api.accounts(ACCOUNT).fetch_async()).status == "suspended"
    assert len(rig.liv.received) == 1


async def test_status_callbacks_can_be_lost_repeated_and_reordered(rig):
    sids = [(await send(rig, status_callback=rig.hook_url)).sid for _ in range(10)]
    await rig.twilio.send_statuses(Random(1))
    told = [(call.data["MessageSid"], call.data["MessageStatus"]) for call in rig.hook.calls]
    times = [told.count((sid, "delivered")) for sid in sids]
    assert min(times) == 0 < 1 < max(times)
    assert any((sid, "sent") in told[at:] for at, (sid, was) in enumerate(told) if was != "sent")


async def test_a_long_code_queues_texts_and_drops_those_that_expire(rig):
    rig.twilio.segments_per_second = 1
    for validity in [60] * 7 + [10]:
        await send(rig, body="x" * 161, validity_period=validity, status_callback=rig.hook_url)
    assert (rig.liv.received, await fates(rig)) == ([], [])
    rig.time += 13
    assert len(rig.liv.received) == 6
    rig.time += 1
    assert len(rig.liv.received) == 7
    assert Counter(await fates(rig)) == {"delivered": 7, "30036": 1}


async def test_by_the_real_clock_a_queued_text_arrives_unasked(rig):
    rig.twilio.now, rig.twilio.segments_per_second = time.time, 50
    arrivals = asyncio.Queue()
    rig.twilio.listeners.append(arrivals.put_nowait)
    await send(rig)
    assert (await asyncio.wait_for(arrivals.get(), 60)).body == "Hi"


async def test_an_application_or_a_trunk_takes_over_from_the_numbers_own_urls(rig):
    rig.twilio.sms_application_sid = "AP1"
    await rig.liv.text("Hi")
    for name in ("voice_application_sid", "trunk_sid"):
        setattr(rig.twilio, name, "XX1")
        assert getattr(await number(rig), name) == "XX1"
        with pytest.raises(CannotDo, match="elsewhere"):
            await rig.liv.call()
        setattr(rig.twilio, name, "")
    assert rig.hook.calls == []
    await (await number(rig)).update_async(sms_application_sid="")
    assert (await rig.liv.text("Hi")).ok


async def test_a_messaging_service_is_listed_sends_and_may_keep_texts_from_the_number(rig):
    services = rig.client.messaging.v1.services
    assert await services.list_async() == []
    assert await refusal(rig, messaging_service_sid=SERVICE) == 21701
    rig.twilio.messaging_service_sid = SERVICE
    assert (await send(rig, messaging_service_sid=SERVICE)).messaging_service_sid == SERVICE
    assert (await rig.liv.text("Hi")).ok

    rig.twilio.use_inbound_webhook_on_number = False
    assert not (await rig.liv.text("Hi")).ok
    assert [service.sid for service in await services.list_async()] == [SERVICE]
    assert (await services(SERVICE).fetch_async()).use_inbound_webhook_on_number is False
    (sender,) = await services(SERVICE).phone_numbers.list_async()
    assert sender.phone_number == NUMBER
    with pytest.raises(TwilioRestException, match="not found"):
        await services("MG2").fetch_async()


async def test_a_fallback_url_is_told_what_failed_and_takes_over(rig):
    spare = f"{rig.hook_url}/spare"
    await (await number(rig)).update_async(sms_fallback_url=spare, voice_fallback_url=spare)
    rig.hook.twiml("<Nonsense/>", "<Message>Sorry</Message>")
    await rig.liv.text("Hi")
    assert (rig.hook.last["ErrorCode"], rig.hook.last["Body"]) == ("12200", "Hi")
    assert rig.liv.last.body == "Sorry"

    rig.hook.twiml('<Gather action="next?turn=1"/>')
    rig.hook.answers.append(Response(status_code=503))
    rig.hook.twiml("<Say>One moment.</Say><Gather/>")
    assert await (await rig.liv.call()).press("1") == "One moment."
    asked = rig.hook.calls[-1]
    assert (asked.path, asked.signed, asked.data["ErrorCode"]) == ("/spare", True, "11200")
    assert asked.data["ErrorUrl"] == f"{rig.hook_url}/twilio/next?turn=1"


async def test_each_url_of_a_call_needs_its_own_retry_fragment(rig):
    rig.twilio.voice_url += "#rc=3&rp=all"
    for verbs in ('<Gather action="a#rc=1&amp;rp=5xx"/>', '<Gather action="b"/>', "<Gather/>"):
        rig.hook.answers.append(Response(status_code=503))
        rig.hook.twiml(verbs)
    call = await rig.liv.call()
    await call.press("1")
    with pytest.raises(CallFailed, match="503"):
        await call.press("2")


async def test_all_attempts_at_a_webhook_share_one_time_limit(rig):
    rig.twilio.courier.timeout, rig.twilio.retry_delay = 0.05, 3600
    rig.hook.answers.append(Response(status_code=503))
    assert (await rig.liv.text("Hi")).status == 0


async def test_profanity_is_masked_unless_the_filter_is_off(rig):
    rig.hook.twiml('<Gather input="speech"/>', '<Gather input="speech" profanityFilter="false"/>')
    rig.hook.twiml("<Gather/>")
    call = await rig.liv.call()
    for _ in range(2):
        await call.say("Damn peacock")
    heard = [each.data["SpeechResult"] for each in rig.hook.calls[1:]]
    assert heard == ["D*** peacock", "Damn peacock"]


async def test_a_recogniser_must_have_the_language(rig):
    gather = '<Gather input="speech" language="{}" speechModel="{}"/>'.format
    for pair in (("no-NO", "default"), ("nb-NO", "googlev2_short"), ("en-US", "phone_call")):
        rig.hook.twiml(gather(*pair))
        assert (await rig.liv.call()).accepts("speech")
    for pair in (("nb-NO", "phone_call"), ("nb", "default"), ("en-US", "best")):
        rig.hook.twiml(gather(*pair))
        with pytest.raises(BadTwiml, match="13331"):
            await rig.liv.call()


async def test_norwegian_needs_a_voice_that_has_it(rig):
    rig.hook.twiml('<Say language="nb-NO" voice="Polly.Liv">Hei</Say>')
    assert (await rig.liv.call()).heard == "Hei"
    for attributes in (
        'language="nb-NO"',
        'language="nb-NO" voice="Polly.Joanna"',
        'language="no-NO" voice="Polly.Liv"',
    ):
        rig.hook.twiml(f"<Gather><Say {attributes}>Hei</Say></Gather>")
        with pytest.raises(BadTwiml, match="no voice"):
            await rig.liv.call()


async def test_yes_does_not_unblock_a_toll_free_number(rig):
    rig.twilio.phone_number = "+18885550100"
    for word, is_out in (("stop", True), ("yes", True), ("start", False)):
        await rig.liv.text(word)
        assert rig.liv.opted_out is is_out


async def test_mms_is_not_for_norway_and_its_links_last_four_hours(rig):
    clip = Media(b"amr", "audio/amr")
    with pytest.raises(CannotDo, match="MMS"):
        await rig.twilio.phone("+4740000000").text(media=clip)
    await rig.liv.text(media=clip)
    async with httpx.AsyncClient(trust_env=False) as http:
        moved = await http.get(rig.hook.last["MediaUrl0"], auth=(ACCOUNT, AUTH))
        rig.time += 4 * 3600 + 1
        assert (await http.get(moved.headers["location"])).status_code == 403


async def test_an_outage_fails_requests_and_loses_webhooks_unless_it_is_about_credentials(rig):
    rig.twilio.traffic.outage = Fault(503)
    assert await refusal(rig) == 20500
    await rig.liv.text("lost")
    with pytest.raises(CallFailed):
        await rig.liv.call()
    rig.twilio.traffic.outage = Fault(401)
    assert await refusal(rig) == 20003
    await rig.liv.text("heard")
    rig.twilio.traffic.outage = None
    assert await send(rig)
    assert [call.data["Body"] for call in rig.hook.calls] == ["heard"]


@pytest.mark.parametrize(
    "word", ["STOP", "StopAll", "unsubscribe", "cancel", "end", "quit", "revoke", "optout"]
)
async def test_each_opt_out_word_blocks_until_an_opt_in(rig, word):
    for way_back in ("start", "yes", "unstop"):
        await rig.liv.text(word)
        assert await refusal(rig) == 21610
        await rig.liv.text(way_back)
        assert await send(rig)


async def test_advanced_opt_out_names_the_keyword_and_can_add_its_own(rig):
    rig.twilio.own_keywords = {"ARRET": "STOP"}
    for rig.twilio.advanced_opt_out in (False, True):
        for word in ("arret", "start", "info"):
            await rig.liv.text(word)
    kinds = [call.data.get("OptOutType") for call in rig.hook.calls]
    assert kinds == [None, None, "STOP", "START", "HELP"]


async def test_a_shared_key_signs_in_place_of_the_auth_token(rig):
    rig.twilio.shared_key = "shared"
    await rig.liv.text("Hi")
    [call] = rig.hook.calls
    algorithm = get_signature_algorithm(call.headers["x-twilio-webhooks-signature-settings"])
    url, signature = f"{rig.hook_url}/twilio/sms", call.headers["x-twilio-signature"]
    assert RequestValidator("shared").validate(url, call.data, signature, algorithm)
    assert not call.signed


async def test_by_default_a_failed_connection_is_tried_once_more(rig):
    tries = []

    def hang_up(reader, writer):
        tries.append(writer)
        writer.close()

    async with await asyncio.start_server(hang_up, "127.0.0.1") as server:
        rig.twilio.sms_url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        assert ((await rig.liv.text("Hi")).status, len(tries)) == (0, 2)


async def test_t_mobile_takes_only_so_many_segments_a_day(rig):
    rig.twilio.t_mobile_cap, rig.liv.on_t_mobile = 2, True
    for to in (rig.liv.number, rig.liv.number, "+12025550143"):
        await send(rig, to=to, body="x" * 161, status_callback=rig.hook_url)
    rig.time += 24 * 3600
    await send(rig, status_callback=rig.hook_url)
    assert await fates(rig) == ["delivered", "30023", "delivered", "delivered"]


async def test_a_text_that_never_left_twilio_is_reported_as_failed(rig):
    rig.twilio.account_status = "suspended"
    await send(rig, status_callback=rig.hook_url)
    await rig.twilio.send_statuses()
    assert rig.hook.last["MessageStatus"] == "failed"


async def test_texts_can_arrive_out_of_order(rig):
    with rig.liv.out_of_order():
        for body in ("one", "two"):
            await send(rig, body=body)
        assert rig.liv.received == []
    assert [text.body for text in rig.liv.received] == ["two", "one"]


async def test_a_media_link_refuses_the_accounts_credentials(rig):
    await rig.liv.text(media=Media(b"amr", "audio/amr"))
    async with httpx.AsyncClient(auth=(ACCOUNT, AUTH), trust_env=False) as http:
        moved = await http.get(rig.hook.last["MediaUrl0"])
        assert (await http.get(moved.headers["location"])).status_code == 400


async def test_confidence_may_be_missing_and_hints_have_limits(rig):
    gather = '<Gather input="speech" hints="{}"/>'.format
    rig.hook.twiml(gather(",".join(["x" * 100] * 500)), "<Gather/>")
    await (await rig.liv.call()).say("Hi", confidence=None)
    assert "Confidence" not in rig.hook.last
    for hints in ("x" * 101, ",".join("x" * 501)):
        rig.hook.twiml(gather(hints))
        with pytest.raises(BadTwiml, match="hint"):
            await rig.liv.call()
