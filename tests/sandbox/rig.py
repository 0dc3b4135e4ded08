"""Both stand-ins, the real clients, and a webhook that records what it gets."""

import json
from contextlib import asynccontextmanager
from types import SimpleNamespace
from urllib.parse import parse_qsl

import pytest
from starlette.responses import Response
from starlette.routing import Route, Router
from telegram import Bot
from twilio.base.exceptions import TwilioRestException
from twilio.http.async_http_client import AsyncTwilioHttpClient
from twilio.request_validator import RequestValidator
from twilio.rest import Client

from service.sandbox import NO_LIMITS, TelegramStandIn, TwilioStandIn, serve, serve_app

TOKEN = "42:sandbox"
ACCOUNT = "AC" + "0" * 32
AUTH = "auth-token"
NUMBER = "+12025550100"


class Webhook:
    """Answers with what a test has put in `answers`, then with an empty 200."""

    def __init__(self):
        self.answers = []
        self.calls = []

    async def handle(self, request):
        body = await request.body()
        is_json = request.headers["content-type"] == "application/json"
        data = json.loads(body) if is_json else dict(parse_qsl(body.decode(), True))
        signature = request.headers.get("x-twilio-signature", "")
        signed = not is_json and RequestValidator(AUTH).validate(str(request.url), data, signature)
        self.calls.append(
            SimpleNamespace(
                path=request.url.path, headers=request.headers, data=data, signed=signed
            )
        )
        answer = self.answers.pop(0) if self.answers else Response()
        return answer(data) if not isinstance(answer, Response) else answer

    @property
    def last(self):
        return self.calls[-1].data

    def twiml(self, *documents):
        self.answers += [
            Response(f"<Response>{verbs}</Response>", media_type="text/xml") for verbs in documents
        ]


@asynccontextmanager
async def _rig(make_stand_in):
    rig = SimpleNamespace(time=1_800_000_000.0, hook=Webhook())
    rig.stand_in = make_stand_in(lambda: rig.time)
    app = Router([Route("/{path:path}", rig.hook.handle, methods=["GET", "POST"])])
    async with serve(rig.stand_in) as rig.url, serve_app(app) as rig.hook_url:
        yield rig


@asynccontextmanager
async def telegram_rig():
    async with _rig(lambda now: TelegramStandIn(TOKEN, now=now, limits=NO_LIMITS)) as rig:
        rig.telegram = telegram = rig.stand_in
        rig.bot = Bot(TOKEN, base_url=f"{rig.url}/bot", base_file_url=f"{rig.url}/file/bot")
        async with rig.bot:
            await rig.bot.set_webhook(f"{rig.hook_url}/telegram", secret_token="hush")
            rig.ana, rig.ben = telegram.person("Ana"), telegram.person("Ben", language="nb")
            rig.group = telegram.group("Family", rig.ana, rig.ben)
            await rig.group.add_bot()
            await rig.ana.start()
            rig.hook.calls.clear()
            yield rig


@asynccontextmanager
async def twilio_rig():
    async with _rig(
        lambda now: TwilioStandIn(ACCOUNT, AUTH, NUMBER, now=now, segment_price=0.01)
    ) as rig:
        rig.twilio = rig.stand_in
        rig.liv = rig.twilio.phone("+12025550142")
        http = AsyncTwilioHttpClient()
        rig.client = Client(ACCOUNT, AUTH, http_client=http)
        rig.client.api.base_url = rig.client.messaging.base_url = rig.url
        try:
            (number,) = await rig.client.incoming_phone_numbers.list_async(phone_number=NUMBER)
            await number.update_async(
                sms_url=f"{rig.hook_url}/twilio/sms#rc=3&rp=all",
                voice_url=f"{rig.hook_url}/twilio/voice",
                status_callback=f"{rig.hook_url}/twilio/status",
            )
            yield rig
        finally:
            await http.close()


async def send(rig, **fields):
    defaults = {"to": rig.liv.number, "from_": NUMBER, "body": "Hi"}
    return await rig.client.messages.create_async(**defaults | fields)


async def refusal(rig, **fields):
    with pytest.raises(TwilioRestException) as caught:
        await send(rig, **fields)
    return caught.value.code
