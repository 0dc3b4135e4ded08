"""Seeded players on every channel, who act only on what they receive.

    crowd = Crowd(cluster.telegram, cluster.twilio, seed=1)
    transcript = await crowd.table("telegram", "sms", "call").play()

The service must deal from their deck (`deck_settings`).
"""

import asyncio
import contextlib
import itertools
import re
import time
from collections.abc import Awaitable, Callable, Collection

from benchmarks import pages
from benchmarks.chaos.transcript import GROUP, Channel, Line, Move, Transcript
from benchmarks.coping import Coping
from benchmarks.riddles import DECK, WRONG_GUESS, deck_settings
from benchmarks.seats import (
    IS_OVER,
    NAMES,
    BySms,
    InABrowser,
    InTheGroup,
    OnACall,
    OnTelegram,
    Player,
    Webhook,
)
from service import sandbox

__all__ = ["DECK", "WRONG_GUESS", "Crowd", "Table", "deck_settings"]

LINGER_SECONDS = 120  # for the ending to reach everyone, once someone has it

Carrier = Callable[[Webhook], Awaitable[None]]


class Crowd:
    """`pause` is the longest a player thinks. `carry` takes each message to the webhook.

    With a `patience`, a table that is in trouble does something about it after so many seconds.
    """

    def __init__(
        self,
        telegram: sandbox.TelegramStandIn,
        twilio: sandbox.TwilioStandIn,
        seed: int = 1,
        *,
        pause: float = 0.0,
        patience: float | None = None,
        carry: Carrier = lambda webhook: webhook.send(),
        url: str = "",
        stay_in_group: Collection[int] = (),
    ) -> None:
        self.stay_in_group = stay_in_group
        """The seats whose Telegram players never open the private chat, if there is a group."""
        self.url = url
        """Where browsers play."""
        self.telegram, self.twilio, self.seed = telegram, twilio, seed
        self.pause, self.patience, self.carry = pause, patience, carry
        self.tables: list[Table] = []
        self.chats: dict[sandbox.Chat, Callable[[sandbox.Event], None]] = {}
        self.phones: dict[sandbox.Phone, Callable[[str], None]] = {}
        self._numbers = itertools.count(2_000_000 + seed % 100 * 10_000)
        telegram.listeners.append(self._on_telegram)
        twilio.listeners.append(self._on_twilio)

    def table(self, *seats: Channel, guesses_right: float = 0.75) -> "Table":
        """The first seat hosts: in a group if it is on Telegram, else by SMS."""
        self.tables.append(Table(self, len(self.tables), seats, guesses_right))
        return self.tables[-1]

    def new_phone(self) -> sandbox.Phone:
        return self.twilio.phone(f"+1202{next(self._numbers)}")

    def _on_telegram(self, event: sandbox.Event) -> None:
        if event.kind in ("send", "edit") and event.chat in self.chats and event.text:
            self.chats[
                event.viewer.chat if isinstance(event.viewer, sandbox.Person) else event.chat
            ](event)

    def _on_twilio(self, news: sandbox.Text | sandbox.Call) -> None:
        if not isinstance(news, sandbox.Text) or news.author != "bot" or news.error:
            return
        if news.phone in self.phones:
            self.phones[news.phone](news.body)


class Table:
    def __init__(
        self, crowd: Crowd, number: int, seats: tuple[Channel, ...], guesses_right: float
    ) -> None:
        self.crowd, self.guesses_right = crowd, guesses_right
        self.transcript = Transcript(number, dict(zip(NAMES, seats, strict=False)))
        self.code = self.digits = ""
        self.is_open, self.has_begun = asyncio.Event(), asyncio.Event()
        self.is_over, self._group_is_done = asyncio.Event(), asyncio.Event()
        self.coping = Coping(self.transcript.seats)
        kinds = {"telegram": OnTelegram, "sms": BySms, "call": OnACall, "browser": InABrowser}
        stays = crowd.stay_in_group if seats[0] == "telegram" else ()
        self.players: list[Player] = [
            (InTheGroup if seat in stays and each == "telegram" else kinds[each])(self, seat)
            for seat, each in enumerate(seats)
        ]
        self.group: sandbox.Group | None = None
        if seats[0] == "telegram":
            members = [each.person for each in self.players if isinstance(each, OnTelegram)]
            self.group = crowd.telegram.group(f"Table {number}", *members)
            crowd.chats[self.group] = self._see

    def _see(self, event: sandbox.Event) -> None:
        self.hear(GROUP, event.text, event.kind == "edit")
        for player in self.players:
            if isinstance(player, InTheGroup):
                player.see_in_group(event)

    def record(self, who: str, move: Move, text: str, about: str = "") -> None:
        self.transcript.lines.append(Line(time.time(), who, move, text, about))

    def hear(self, who: str, text: str, is_edit: bool) -> None:
        self.transcript.lines.append(Line(time.time(), who, "edit" if is_edit else "message", text))
        self.coping.hear(who, text)
        if code := re.search(r"JOIN (\w{5})\b(?:.*key in (\d+) (\d+))?", text, re.S):
            self.code, self.digits = code[1], f"{code[2]}{code[3]}" if code[2] else self.digits
            self.is_open.set()
        if IS_OVER.search(text):
            self.is_over.set()
            if who == GROUP:
                self._group_is_done.set()

    async def play(self) -> Transcript:
        """From opening the table until everyone has heard that the game is over."""
        host, *guests = self.players
        async with pages.session() as self.http, asyncio.TaskGroup() as tasks:
            coping = tasks.create_task(self._cope())
            await host.open_table()
            await self.is_open.wait()
            playing = {host: tasks.create_task(host.play())}
            for guest in guests:
                await guest.join()
                playing[guest] = tasks.create_task(guest.play())
                await guest.is_seated.wait()
            await host.send("other", "/begin")
            self.has_begun.set()
            await self.is_over.wait()
            coping.cancel()
            with contextlib.suppress(TimeoutError):  # the checker will say who was never told
                async with asyncio.timeout(LINGER_SECONDS):
                    await self._see_it_out(playing)
            for task in playing.values():
                task.cancel()
        return self.transcript

    async def _see_it_out(self, playing: dict[Player, asyncio.Task[None]]) -> None:
        if self.group:
            await self._group_is_done.wait()
        for player, task in playing.items():
            while not task.done() and player.awaits_the_ending():
                await asyncio.wait([task], timeout=0.1)

    async def _cope(self) -> None:
        players = {player.name: player for player in self.players}
        while self.crowd.patience:
            await asyncio.sleep(self.crowd.patience / 5)
            for name, text in self.coping.due(self.crowd.patience):
                await players[name].send("other", text)
