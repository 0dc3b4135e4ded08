"""The least a bot must do for the sandbox page and its demo, and a sandbox around it."""

import html
from contextlib import asynccontextmanager
from types import SimpleNamespace

import httpx
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route, Router

from service.channels.telegram.render import pack, unpack
from service.play.messages import Stamp
from service.sandbox import NO_LIMITS, serve_app
from service.sandbox.app import create_sandbox
from tests.sandbox.rig import ACCOUNT, AUTH, NUMBER, TOKEN

CLUES = ["yellow", "monkey", "peel", "split", "fruit"]
ASK_CODE = '<Gather numDigits="2" action="code" timeout="60"><Say>Key in the code.</Say></Gather>'


class ToyBot:
    """Its game is one round, played in the group: the first to sit down guesses."""

    def __init__(self):
        self.api = None
        self.group = None
        self.seats = []
        self.opened = set()
        self.clues = {}
        self.step = self.holds = 0
        self.app = Router(
            [
                Route("/healthz", PlainTextResponse("ok")),
                Route("/readyz", PlainTextResponse("no worker", 503)),
                Route("/telegram", self.telegram, methods=["POST"]),
                Route("/twilio/{what}", self.twilio, methods=["POST"]),
            ]
        )

    async def send(self, chat, text, *labels, press=None):
        """With `press`, the message is for the presser alone."""
        stamp = Stamp("K7QX4", self.step)
        keys = [{"text": each, "callback_data": pack(stamp, each.lower(), "")} for each in labels]
        markup = {"inline_keyboard": [keys], "force_reply": press is not None}
        body = {"chat_id": chat, "text": text, "reply_markup": markup, "parse_mode": "HTML"}
        if press:
            address = {"receiver_user_id": press["from"]["id"], "callback_query_id": press["id"]}
            body["ephemeral_message_parameters"] = address
        await self.api.post("sendMessage", json=body)

    async def telegram(self, request):
        update = await request.json()
        if query := update.get("callback_query"):
            answer = await self.tapped(query, unpack(query["data"])[1]) or {}
            return JSONResponse(
                {"method": "answerCallbackQuery", "callback_query_id": query["id"], **answer}
            )
        if message := update.get("message"):
            await self.heard(message, message["from"], message.get("text", ""))
        return Response()

    async def heard(self, message, user, text):
        chat = message["chat"]["id"]
        if text.startswith("/start"):
            self.opened.add(chat)
            await self.send(chat, f"Hello <b>{html.escape(user['first_name'])}</b>! See /rules.")
        elif text.startswith("/newgame"):
            self.group, self.seats = chat, [user["id"]]
            await self.send(chat, "<b>A new table</b>", "Join", "Begin")
        elif "ephemeral_message_id" in message:
            self.clues[user["id"]] = text
            if len(self.clues) == len(self.seats) - 1:
                self.step += 1
                guesser = f'<a href="tg://user?id={self.seats[0]}">Guess</a>'
                await self.send(chat, f"{guesser} from {', '.join(self.clues.values())}", "Pass")
        elif "reply_to_message" in message and text == "banana":
            await self.send(chat, "It was <b>BANANA</b>.\nScore: 1")

    async def tapped(self, query, verb):
        user, chat = query["from"]["id"], query["message"]["chat"]["id"]
        if verb == "join":
            self.seats += [user] * (user not in self.seats)
            return None if user in self.opened else {"url": "https://t.me/JustOneBot?start=seat"}
        if verb == "begin":
            await self.show_board(chat)
        elif [user] == self.seats[:1]:
            return {"text": "No peeking!", "show_alert": True}
        else:
            await self.send(chat, "The word is <b>BANANA</b>", "Unknown", press=query)
        return None

    async def show_board(self, chat):
        self.step += 1
        await self.send(chat, "The board", "Word")

    async def twilio(self, request):
        what, form = request.path_params["what"], await request.form()
        self.holds += what == "hold"
        verbs = {
            "sms": f"<Message>You wrote {html.escape(form.get('Body', ''))}</Message>",
            "voice": ASK_CODE,
            "code": f"<Say>Code {form.get('Digits')}.</Say><Pause/><Redirect>hold</Redirect>",
            "hold": "<Pause/><Redirect/>" if self.holds < 2 else "<Say>Goodbye.</Say>",
        }
        return Response(f"<Response>{verbs[what]}</Response>", media_type="text/xml")


def sandbox_for(bot_url, folder=None):
    return create_sandbox(
        bot_url=bot_url,
        token=TOKEN,
        account_sid=ACCOUNT,
        auth_token=AUTH,
        phone_number=NUMBER,
        segment_price=0.01,
        suggest_clues=lambda word, how_many: CLUES[:how_many],
        demo_pace=0,
        folder=folder,
    )


@asynccontextmanager
async def toy_sandbox(folder=None):
    bot = ToyBot()
    async with serve_app(bot.app) as bot_url:
        app = sandbox_for(bot_url, folder)
        scene = app.state.scene
        scene.telegram.limits = NO_LIMITS
        scene.twilio.sms_url = f"{bot_url}/twilio/sms"
        scene.twilio.voice_url = f"{bot_url}/twilio/voice"
        async with (
            serve_app(app) as url,
            httpx.AsyncClient(base_url=f"{url}/bot{TOKEN}", trust_env=False) as bot.api,
            httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http,
        ):
            await bot.api.post("setWebhook", json={"url": f"{bot_url}/telegram"})
            while not scene.is_ready:
                await scene.changed(1)
            yield SimpleNamespace(url=url, http=http, bot=bot, scene=scene)
