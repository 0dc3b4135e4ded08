"""The people on the page, their group and their phones."""

import asyncio
import contextlib
import random
import time
from dataclasses import dataclass, field

from service.sandbox.telegram.people import Person
from service.sandbox.telegram.standin import TelegramStandIn
from service.sandbox.traffic import ApiRequest, CannotDo
from service.sandbox.twilio.phones import Phone
from service.sandbox.twilio.standin import TwilioStandIn

FIRST_PLAYERS = ("Ana", "Ben", "Cleo")
MAX_PLAYERS = 12


@dataclass(slots=True)
class PlainPhone:
    name: str
    phone: Phone
    line: asyncio.Lock = field(default_factory=asyncio.Lock)  # one step of a call at a time


class Scene:
    """Redis outlives the sandbox, so each run has people and numbers the bot has never met."""

    def __init__(
        self, token: str, account_sid: str, auth_token: str, phone_number: str, price: float
    ) -> None:
        self.run = int(time.time() * 100)
        self.version = 0
        self._changed = asyncio.Event()
        self.telegram = TelegramStandIn(token, keep_log=False, first_id=self.run)
        self.telegram.feed.attempts, self.telegram.feed.retry_delay = 6, 0.25
        self.twilio = TwilioStandIn(
            account_sid,
            auth_token,
            phone_number,
            segment_price=price,
            auto_status=True,
            keep_log=False,
        )
        people = [self.telegram.person(name) for name in FIRST_PLAYERS]
        self.group = self.telegram.group("Game night", *people)
        self.players: list[Person | PlainPhone] = [*people]
        self.telegram.listeners.append(self.touch)
        self.twilio.listeners.append(self.touch)
        self.telegram.traffic.on_request = self._notice_menus

    def touch(self, news: object = None) -> None:
        """Tell the open pages that there is something new."""
        self.version += 1
        self._changed.set()
        self._changed = asyncio.Event()

    async def changed(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()

    async def add_person(self, name: str, language: str) -> None:
        self._check_room()
        person = self.telegram.person(name, language=language)
        self.players.append(person)
        await self.group.join(person)

    def add_phone(self, name: str) -> None:
        self._check_room()
        own = self.twilio.phone_number
        neighbours = {f"{own[:-4]}{line:04}" for line in range(10_000)}
        number = random.choice(list(neighbours - {own, *self.twilio.phones}))
        self.players.append(PlainPhone(name, self.twilio.phone(number)))
        self.touch()

    def _check_room(self) -> None:
        if len(self.players) >= MAX_PLAYERS:
            raise CannotDo(f"The page has room for {MAX_PLAYERS} players.")

    def _notice_menus(self, request: ApiRequest) -> None:
        if request.method == "setMyCommands":
            self.touch()
