import httpx
import pytest
from starlette.responses import Response

from service.sandbox import BadTwiml, CallFailed, CannotDo, Fault, Media
from service.sandbox.twilio.segments import count_segments
from tests.sandbox.rig import ACCOUNT, AUTH, refusal, send, twilio_rig


@pytest.fixture
async def rig():
    async with twilio_rig() as rig:
        yield rig


@pytest.mark.parametrize(
    ("unit", "times", "segments"),
    [
        ("å", 160, 1), ("å", 161, 2), ("a", 306, 2), ("a", 307, 3), ("€", 80, 1), ("€", 81, 2),
        ("€", 153, 3), ("’", 70, 1), ("`", 71, 2), ("ê", 135, 3), ("🎉", 35, 1), ("🎉", 36, 2),
    ],
)  # fmt: skip
def test_segments(unit, times, segments):
    assert count_segments(unit * times) == segments


async def test_texts_are_signed_answered_and_billed(rig):
    rig.hook.twiml("<Message>R&amp;D</Message>")
    await rig.liv.text("JOIN K7QX4", twice=True)
    first, second = rig.hook.calls
    assert first.signed
    assert first.data == second.data
    await send(rig, body="x" * 161, validity_period=90)
    assert [(text.body[:3], text.validity) for text in rig.liv.unread()] == [
        ("R&D", None),
        ("xxx", 90),
    ]
    assert (rig.twilio.segments, rig.twilio.cost) == (3, pytest.approx(0.04))


async def test_it_refuses_what_twilio_refuses(rig):
    assert await refusal(rig, body="x" * 1601) == 21617
    assert await refusal(rig, validity_period=36_001) == 20001
    assert await refusal(rig, to="12345") == 21211
    assert await refusal(rig, from_="+12025550199") == 21606
    rig.twilio.traffic.fail_next(Fault(429), "CreateMessage", To=rig.liv.number)
    assert await refusal(rig) == 20429
    for rig.liv.refusal in (21211, 21614, 21408, 20429):
        assert await refusal(rig) == rig.liv.refusal
    assert (await rig.client.api.accounts(ACCOUNT).fetch_async()).status == "active"
    rig.client.auth = (ACCOUNT, "wrong")
    assert await refusal(rig) == 20003
    assert rig.liv.received == []


async def test_reserved_words(rig):
    rig.hook.twiml("<Message>Bye</Message>")
    await rig.liv.text(" End ")
    assert await refusal(rig) == 21610
    for body in ("help", "yes", "clue end"):
        await rig.liv.text(body)
    await send(rig)
    assert [call.data["Body"] for call in rig.hook.calls] == [" End ", "yes", "clue end"]
    assert [text.body for text in rig.liv.received] == ["Hi"]
    assert sum(text.author == "twilio" for text in rig.liv.texts) == 3


async def test_only_the_fragment_makes_an_error_worth_retrying(rig):
    rig.hook.answers += [Response(status_code=503)] * 5
    await rig.liv.text("a")
    assert [call.signed for call in rig.hook.calls] == [True] * 4
    rig.twilio.sms_url = rig.twilio.sms_url.partition("#")[0]
    assert (await rig.liv.text("b")).status == 503


async def test_status_callbacks_tell_each_texts_fate_once(rig):
    for rig.liv.undelivered in (None, 30007):
        await send(rig, status_callback=f"{rig.hook_url}/twilio/status?seat=1")
    await rig.twilio.send_statuses()
    await rig.twilio.send_statuses()
    fates = [(c.data["MessageStatus"], c.data.get("ErrorCode"), c.signed) for c in rig.hook.calls]
    assert fates == [("delivered", None, True), ("undelivered", "30007", True)]
    assert len(rig.liv.received) == 1


async def test_media_needs_credentials_and_redirects_to_a_url_that_does_not(rig):
    await rig.liv.text(media=Media(b"amr", "audio/amr"))
    url = rig.hook.last["MediaUrl0"]
    async with httpx.AsyncClient(trust_env=False) as http:
        assert (await http.get(url)).status_code == 401
        moved = await http.get(url, auth=(ACCOUNT, AUTH))
        assert (await http.get(moved.headers["location"])).content == b"amr"


async def test_a_call_gathers_keys_and_speech_holds_and_ends(rig):
    rig.hook.twiml(
        '<Gather numDigits="3" action="code?try=1"><Say>Code?</Say></Gather>',
        f'<Gather input="speech" action="{rig.hook_url}/name"><Say>Name?</Say></Gather>',
        '<Say>Hold on.</Say><Pause length="4"/><Redirect method="GET">/hold</Redirect>',
        "<Say>Bye.</Say><Hangup/><Say>Never said.</Say>",
    )
    call = await rig.liv.call()
    with pytest.raises(CannotDo, match="not listening for speech"):
        await call.say("hello")
    assert await call.press("4821") == "Name?"
    assert rig.hook.last["Digits"] == "482"
    assert (await call.say("Liv"), call.patience) == ("Hold on.", 4)
    assert rig.hook.last["SpeechResult"] == "Liv"
    assert (await call.wait(), call.ended) == ("Bye.", True)
    paths = ["/twilio/voice", "/twilio/code", "/name", "/hold", "/twilio/status"]
    assert [(c.path, c.signed) for c in rig.hook.calls] == [(path, True) for path in paths]
    assert rig.hook.last["CallStatus"] == "completed"
    assert [line.text for line in call.transcript][:4] == ["Code?", "4821", "Name?", "Liv"]


async def test_silence_falls_through_unless_the_action_is_asked_for(rig):
    rig.hook.twiml('<Gather/><Say>Still there?</Say><Gather actionOnEmptyResult="true"/>')
    rig.hook.twiml("<Gather/>", "<Redirect/>", "<Redirect/>")
    call = await rig.liv.call()
    assert (await call.wait(), len(rig.hook.calls)) == ("Still there?", 1)
    await call.wait()
    assert rig.hook.last["Digits"] == ""
    await call.press("12#3")
    assert (rig.hook.calls[2].data["Digits"], call.ended) == ("12", False)


async def test_a_withheld_number_can_be_rejected(rig):
    rig.hook.twiml('<Reject reason="busy"/>')
    call = await rig.liv.call(withheld=True)
    assert (call.status, rig.hook.calls[0].data["From"]) == ("busy", "+266696687")


async def test_bad_twiml_and_failing_webhooks_end_the_call(rig):
    for verbs in (
        "<Say>R&D</Say>",
        "<say>Hi</say>",
        "<Say/>",
        '<Gather num_digits="1"/>',
        '<Gather input="voice"/>',
        "<Gather><Redirect/></Gather>",
        '<Pause length="0.5"/>',
    ):
        rig.hook.twiml(verbs)
        with pytest.raises(BadTwiml):
            await rig.liv.call()
    rig.hook.answers.append(Response(status_code=500))
    with pytest.raises(CallFailed, match="500"):
        await rig.liv.call()
    assert {call.status for call in rig.liv.calls} == {"failed"}
