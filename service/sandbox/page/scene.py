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
MAX_PLAYERS = 14  # a full table, and a line for it


@dataclass(slots=True)
class PlainPhone:
    name: str
    phone: Phone
    line: asyncio.Lock = field(default_factory=asyncio.Lock)  # one step of a call at a time


class Scene:
    """Ids begin at the time, so that each newcomer is someone whom the bot has never met.

    A player who is removed keeps their place in `players`, which is then in `gone`.
    """

    def __init__(
        self, token: str, account_sid: str, auth_token: str, phone_number: str, price: float
    ) -> None:
        self.run = int(time.time() * 100)
        self.version = 0
        self.is_ready = False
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
        self._cast()
        self.telegram.listeners.append(self.touch)
        self.twilio.listeners.append(self.touch)
        self.telegram.traffic.on_request = self._notice_menus

    @property
    def present(self) -> list[Person | PlainPhone]:
        return [player for place, player in enumerate(self.players) if place not in self.gone]

    async def welcome_bot(self) -> None:
        if not self.group.has_bot:
            await self.group.add_bot()
        self.is_ready = True
        self.touch()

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

    async def remove(self, player: Person | PlainPhone) -> None:
        group = self.group
        if group.members == [player]:
            raise CannotDo("The group needs at least one person.")
        self.gone.add(self.players.index(player))
        self.touch()
        if isinstance(player, Person):
            farewell = await group.remove(player, by=player, send=False)
            group.owner = group.members[0]
            await farewell.send()
        await _walk_away(player)

    async def start_afresh(self) -> None:
        """New people in a new group. The old ones leave their tables, which then close."""
        group, players = self.group, self.present
        self._cast()
        self.run += 1
        self.twilio.segments = self.twilio.incoming_segments = 0
        self.touch()
        if self.is_ready:
            await self.welcome_bot()
        await asyncio.gather(group.remove_bot(), *map(_walk_away, players))

    def _cast(self) -> None:
        people = [self.telegram.person(name) for name in FIRST_PLAYERS]
        self.group = self.telegram.group("Game night", *people)
        self.players: list[Person | PlainPhone] = [*people]
        self.gone: set[int] = set()

    def _check_room(self) -> None:
        if len(self.present) >= MAX_PLAYERS:
            raise CannotDo(f"The page has room for {MAX_PLAYERS} players.")

    def _notice_menus(self, request: ApiRequest) -> None:
        if request.method == "setMyCommands":
            self.touch()


async def _walk_away(player: Person | PlainPhone) -> None:
    """Give up any seat, so that no table waits for them."""
    if isinstance(player, Person):
        if player.chat.opened:
            await player.say("/leave")
        return
    phone = player.phone
    async with player.line:
        if phone.calls and not phone.calls[-1].ended:
            await phone.calls[-1].hang_up()
    if phone.texts or phone.calls:
        await phone.text("STOP")
