"""The least a bot must do for the sandbox page and its demo, and a sandbox around it."""

import html
from collections import Counter
from contextlib import asynccontextmanager
from types import SimpleNamespace

import httpx
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route, Router

from service.sandbox import NO_LIMITS, serve_app
from service.sandbox.app import create_sandbox
from tests.sandbox.rig import ACCOUNT, AUTH, NUMBER, TOKEN

CLUES = ["yellow", "monkey", "peel", "split", "fruit"]
ASK_CODE = '<Gather numDigits="2" action="code" timeout="60"><Say>Key in the code.</Say></Gather>'


class ToyBot:
    def __init__(self):
        self.api = None
        self.group = None
        self.seats = {}
        self.opened = set()
        self.clues = {}
        self.words = ["BANANA", "PIANO", "MOON", "TIGER"]
        self.phase = None
        self.paused = False
        self.review = False
        self.score = self.round = self.holds = 0
        self.app = Router(
            [
                Route("/healthz", PlainTextResponse("ok")),
                Route("/readyz", PlainTextResponse("no worker", 503)),
                Route("/telegram", self.telegram, methods=["POST"]),
                Route("/twilio/{what}", self.twilio, methods=["POST"]),
            ]
        )

    @property
    def guesser(self):
        return list(self.seats)[self.round % len(self.seats)]

    @property
    def givers(self):
        return [seat for seat in self.seats if seat != self.guesser]

    async def send(self, chat, text, *labels):
        keys = [[{"text": label, "callback_data": label.split()[-1]} for label in labels]]
        body = {"chat_id": chat, "text": text, "reply_markup": {"inline_keyboard": keys}}
        await self.api.post("sendMessage", json=body | {"parse_mode": "HTML"})

    async def telegram(self, request):
        update = await request.json()
        if query := update.get("callback_query"):
            answer = await self.tapped(query["from"], query["data"]) or {}
            return JSONResponse(
                {"method": "answerCallbackQuery", "callback_query_id": query["id"], **answer}
            )
        if message := update.get("message"):
            await self.heard(message["from"], message["chat"]["id"], message.get("text", ""))
        return Response()

    async def heard(self, user, chat, text):
        if text.startswith("/start"):
            self.opened.add(chat)
            if text.endswith("seat"):
                self.seats[chat] = user["first_name"]
            await self.send(chat, f"Hello <b>{html.escape(user['first_name'])}</b>! See /rules.")
        elif text.startswith("/newgame") and not self.phase:
            self.group, self.phase, self.seats = chat, "lobby", {user["id"]: user["first_name"]}
            await self.send(chat, "<b>A new table</b>\nText JOIN K7QX4", "🙋 Join", "▶️ Begin")
        elif text == "/resume" and self.paused:
            self.paused = False
            await self.ask_number()
        elif text == "/unknown" and self.phase == "clues":
            del self.words[self.round]
            await self.ask_number()
        elif self.phase == "clues" and chat in self.givers and not text.startswith("/"):
            self.clues[chat] = text.split(", ")
            if len(self.clues) == len(self.givers):
                await (self.ask_review() if self.review else self.ask_guess())
            await self.send(chat, f"Got it. The word is <b>{self.words[self.round]}</b>.")
        elif self.phase == "guess" and chat == self.guesser:
            word = self.words[self.round]
            self.score += text.upper() == word
            await self.reveal(f"It was <b>{word}</b>.\nScore: {self.score}")
            self.round += 1
            await self.ask_number()

    async def tapped(self, user, data):
        if data == "Join" and user["id"] not in self.opened:
            return {"url": "https://t.me/JustOneBot?start=seat"}
        if data == "Join":
            self.seats[user["id"]] = user["first_name"]
            return {"text": "You have a seat."}
        if data == "Begin" and self.phase == "lobby":
            await self.ask_number()
        elif data == "OK" and self.phase == "review":
            await self.ask_guess()
        elif self.phase == "pick" and not self.paused:
            self.phase, self.clues = "clues", {}
            wanted = "two clues" if len(self.seats) == 3 else "a clue"
            for seat in self.givers:
                await self.send(
                    seat, f"The word is <b>{self.words[self.round]}</b>. Send {wanted}."
                )
        return None

    async def reveal(self, text):
        await self.send(self.group, text)

    async def ask_number(self):
        self.phase = "pick"
        await self.send(self.guesser, "Pick a number.", *"12345")

    async def ask_review(self):
        self.phase = "review"
        for seat in self.givers:
            await self.send(seat, "Are these fair?", "1", "2", "👍 OK")

    async def ask_guess(self):
        self.phase = "guess"
        counts = Counter(clue for clues in self.clues.values() for clue in clues)
        survivors = ", ".join(clue for clue, times in counts.items() if times == 1)
        await self.send(self.guesser, f"Your clues: {survivors}", "Pass")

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


def sandbox_for(bot_url, pace=0.0):
    return create_sandbox(
        bot_url=bot_url,
        token=TOKEN,
        account_sid=ACCOUNT,
        auth_token=AUTH,
        phone_number=NUMBER,
        segment_price=0.01,
        suggest_clues=lambda word, how_many: [] if word == "ZLOTY" else CLUES[:how_many],
        demo_pace=pace,
    )


@asynccontextmanager
async def toy_sandbox(pace=0.0):
    bot = ToyBot()
    async with serve_app(bot.app) as bot_url:
        app = sandbox_for(bot_url, pace)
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
            while not scene.group.has_bot:
                await scene.changed(1)
            yield SimpleNamespace(url=url, http=http, bot=bot, scene=scene)
