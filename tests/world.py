"""The whole service on one event loop, under a clock that only the test moves.

Webhooks and sends go over HTTP, through the real client libraries, and state is in a real Redis.
Each webhook's answer is held back until the workers' part is done too, so a test reads as a
conversation: someone speaks, and then everything that follows has been said.
"""

import asyncio
import re
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import count
from random import Random
from unittest.mock import patch

from config.settings import Settings
from justone import wiring
from justone.release import release
from service.channels.twilio.numbers import Numbers
from service.game import commands as cmd
from service.game import dealing
from service.game.rules import decide
from service.game.state import Bookmark
from service.sandbox import (
    NO_LIMITS,
    Limits,
    Phone,
    TelegramStandIn,
    TwilioStandIn,
    serve,
    serve_app,
)
from service.store import agenda, keys
from service.store.local import free_port
from service.store.records import Table, decode, encode
from service.web.app import create_app
from tests.sandbox.specs import check_telegram, check_twilio
from workers.aside import Aside
from workers.files import file_jobs
from workers.jobs import Jobs
from workers.outages import web_lookout
from workers.speech import speech_jobs

TOKEN = "4242:test-token-for-the-stand-in"
ACCOUNT, AUTH, OUR_NUMBER = "AC" + "0123456789abcdef" * 2, "twilio-auth-token", "+12025550100"
NOON = 1_800_014_400.0
UNLIMITED = 10**9
_REAL_LIMITS = {
    "telegram_per_second": 30,
    "telegram_chat_per_second": 1,
    "telegram_group_per_minute": 20,
    "actions_per_minute": 60,
}


class World:
    def __init__(self, store):
        self.store = store
        self.now = NOON
        self.telegram = TelegramStandIn(TOKEN, now=self.clock, limits=NO_LIMITS)
        self.twilio = TwilioStandIn(ACCOUNT, AUTH, OUR_NUMBER, now=self.clock)
        self.worker_is_alive = True
        self.expects_errors = False
        self.jobs = {}
        self.aside = Aside(late_seconds=None)
        self.paints = False
        self._abilities = []
        self._web_beat = self.now
        self._one_at_a_time = asyncio.Lock()
        self._numbers = count(101)

    def clock(self):
        return self.now

    async def paint(self, recap):
        return await self.aside.paint(recap) if self.paints else None

    def start_speech(self, hear, speak=lambda text, language: text.encode()):
        self.jobs |= speech_jobs(self.couriers, hear, speak)
        self._abilities = ["speech", "voice"]
        self._beat()

    def _beat(self):
        self.store.hset(
            keys.HEARTBEAT, mapping=dict.fromkeys(["worker", *self._abilities], self.now)
        )

    async def settle(self):
        """Do all the workers' work that is due. Returns the seconds until there is more."""
        async with self._one_at_a_time:
            while True:
                due, wait = await agenda.take_due(self.play.connection, self.now, 100)
                waits, is_busy = [wait], False
                for entry in due:
                    if entry.partition("-")[0] in self.jobs:
                        await Jobs(self.play, self.jobs).perform(entry)
                for delivery in self.deliveries.values():
                    waits.append(await delivery.step())
                    is_busy |= await delivery.drain()
                if not (due or is_busy):
                    return min((each for each in waits if each is not None), default=None)

    async def wait(self, seconds):
        """Let time pass, with the workers alive."""
        end = self.now + seconds
        while (step := await self.settle()) is not None and self.now + step < end:
            self.now += max(step, 0.001)
            self._beat()
        self.now = end
        self._beat()
        await self.settle()

    async def wait_watchfully(self, seconds, *, web_is_alive=True):
        """As `wait`, with the workers' lookouts asking whether the platforms and web are up."""
        lookouts = [self._web_lookout, *(each.lookout for each in self.deliveries.values())]
        for _ in range(seconds // 2):
            await self.wait(2)
            if web_is_alive:
                self._web_beat = self.now
            for lookout in lookouts:
                self.store.hset(keys.HEARTBEAT, "web", self._web_beat)
                await lookout.watch()

    async def revive_worker(self):
        self.worker_is_alive = True
        await agenda.beat(self.play.connection, self.now)
        await self.settle()

    def settling(self, app):
        async def wrapped(scope, receive, send):
            async def send_when_settled(message):
                is_answer = message["type"] == "http.response.start" and message["status"] == 200
                if is_answer and self.worker_is_alive and scope["method"] == "POST":
                    await self.settle()
                await send(message)

            await app(scope, receive, send_when_settled)

        return wrapped

    async def people(self, *names, language="en"):
        """People who have opened the private chat."""
        people = [self.telegram.person(name, language=language) for name in names]
        for person in people:
            await person.start()
            person.chat.unread()
        return people

    def phone(self):
        return self.twilio.phone(f"+12025550{next(self._numbers)}")

    async def lobby(self, *names, language="en", forum=False):
        """A group with an open table, where everyone is seated and the first is host."""
        people = await self.people(*(names or ("Ana", "Ben", "Cleo", "Dev")), language=language)
        group = self.telegram.group("Family", *people, forum=forum)
        await group.add_bot()
        topic = await group.open_topic("Games") if forum else None
        await people[0].say("/newgame@JustOneBot", group, topic=topic)
        code = code_in(group.last.text)
        for person in people[1:]:
            await person.say("/join@JustOneBot", group, topic=topic)
        return Party(self, code, people, group)

    async def sms_lobby(self, *names):
        phones = [self.phone() for _ in names]
        await phones[0].text(f"NEW {names[0]}")
        party = Party(self, code_in(phones[0].last.body), phones[:1])
        for phone, name in zip(phones[1:], names[1:], strict=True):
            await party.seat_phone(name, phone)
        return party

    async def game(self, *names, word=None, **options):
        """A game that has begun, with the host guessing; if a word is given, it has been picked."""
        party = await self.lobby(*names, **options)
        await party.begin()
        if word:
            await party.pick(word)
        return party

    async def enforce_limits(self):
        """From here on Telegram's limits hold, so what is said takes time to arrive."""
        await self.wait(62)
        self.play.settings = self.settings = self.settings.model_copy(update=_REAL_LIMITS)
        self.play.services = replace(self.play.services, settings=self.settings)
        self.deliveries = wiring.build_deliveries(self.play, self.couriers)
        self.telegram.limits = Limits()

    def counted(self, metric):
        return float(self.store.hget(keys.METRICS, metric) or 0)

    def departures_from(self, specs):
        faults = []
        for request in self.telegram.traffic.log:
            faults += check_telegram(specs["telegram"], request.method, request.params)
        for request in self.twilio.traffic.log:
            faults += check_twilio(
                specs["twilio"], request.http_method, request.path, request.params
            )
        return faults


class Party:
    """The people at one table, in seat order. Unpack it to name them."""

    def __init__(self, world, code, players, group=None):
        self.world, self.code, self.players, self.group = world, code, list(players), group

    def __iter__(self):
        return iter(self.players)

    @property
    def table(self):
        raw = self.world.store.get(keys.record("table", self.code))
        return raw and decode(Table, raw)

    @property
    def state(self):
        return self.table.game

    @property
    def guesser(self):
        return self.player(self.state.round.guesser)

    @property
    def givers(self):
        return [self.player(giver) for giver in self.state.round.givers if "cpu" not in giver]

    @property
    def word(self):
        return self.state.round.word

    def player(self, player_id):
        return next(each for each in self.players if self.id_of(each) == player_id)

    def id_of(self, player):
        if isinstance(player, Phone):
            return self.world.numbers.person_id(player.number)
        return f"tg:{player.id}"

    async def seat_phone(self, name, phone=None):
        phone = phone or self.world.phone()
        await phone.text(f"JOIN {self.code} {name}")
        self.players.append(phone)
        return phone

    def rig(self, change):
        table = self.table
        change(table.game)
        self.world.store.set(keys.record("table", self.code), encode(table), keepttl=True)

    def load_dice(self, first):
        def choose_seed(game):
            for game.seed in count():
                if decide(game, cmd.Begin(game.host), 0)[0].round.guesser == self.id_of(first):
                    return

        self.rig(choose_seed)

    def stack_deck(self, word):
        """Make `word` the next one drawn."""

        def move_bookmark(game):
            [rank] = dealing.rank([word], game.bookmark.shuffle)
            game.bookmark = Bookmark(game.bookmark.shuffle, rank - 1)

        self.rig(move_bookmark)

    async def begin(self, first=None):
        self.load_dice(first or self.players[0])
        await say(self.players[0], "/begin")

    async def pick(self, word=None):
        if word:
            self.stack_deck(word)
        await say(self.guesser, str(len(self.state.round.tried) + 1))
        assert word in (None, self.word)

    async def clues(self, *clues):
        for giver, clue in zip(self.givers, clues, strict=False):
            await say(giver, clue)

    async def harmless_clues(self):
        """Numbers, which are legal beside any word."""
        each = self.state.round.clues_each
        await self.clues(*(" ".join(f"{n}{m}7" for m in range(each)) for n in range(1, 7)))

    async def round(self, guess=None):
        """One whole round; by default it is guessed right. Returns the word."""
        await self.pick()
        word, guesser = self.word, self.guesser
        await self.harmless_clues()
        await say(guesser, guess or word)
        return word

    async def play_out(self):
        words = []
        while self.state.round:
            words.append(await self.round())
        return words

    def forget_news(self):
        for listener in (*self.players, *([self.group] if self.group else [])):
            news(listener)


async def say(player, text):
    return await (player.text(text) if isinstance(player, Phone) else player.say(text))


def news(listener):
    """All that a person, phone or group has been sent since the last call."""
    if isinstance(listener, Phone):
        return "\n".join(text.body for text in listener.unread())
    return "\n".join(event.text for event in getattr(listener, "chat", listener).unread())


def code_in(text):
    return re.search(r"JOIN (\w{5})\b", text)[1]


@asynccontextmanager
async def open_world(redis_server, store, overrides):
    world = World(store)
    async with serve(world.telegram, world.twilio) as platforms:
        port = free_port()
        defaults = {
            "redis_url": redis_server.url,
            "public_url": f"http://127.0.0.1:{port}",
            "telegram_bot_token": TOKEN,
            "telegram_api_url": platforms,
            "twilio_account_sid": ACCOUNT,
            "twilio_auth_token": AUTH,
            "twilio_phone_number": OUR_NUMBER,
            "twilio_api_url": platforms,
            "telegram_per_second": UNLIMITED,
            "telegram_chat_per_second": UNLIMITED,
            "telegram_group_per_minute": UNLIMITED,
            "sms_per_second": UNLIMITED,
            "actions_per_minute": UNLIMITED,
        }
        settings = world.settings = Settings(_env_file=None, **(defaults | overrides))
        world.url, world.numbers = settings.public_url, Numbers(settings)
        world.play = wiring.build_play(settings, world.clock, Random(1))
        world.couriers = await wiring.build_couriers(settings, world.paint)
        world.deliveries = wiring.build_deliveries(world.play, world.couriers)
        world.jobs = wiring.game_jobs() | file_jobs(world.couriers, world.aside)
        world._web_lookout = web_lookout(world.play)
        world._beat()
        try:
            # Web beats once. After that the test says whether it is alive, not the real clock.
            with patch("service.web.app._BEAT_SECONDS", UNLIMITED):
                async with serve_app(world.settling(create_app(world.play)), port=port):
                    await release(settings)
                    yield world
        finally:
            for courier in world.couriers.values():
                await courier.close()
            world.aside.close()
