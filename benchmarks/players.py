"""Seeded players on every channel, who act only on what they receive.

    crowd = Crowd(cluster.telegram, cluster.twilio, seed=1)
    transcript = await crowd.table("telegram", "sms", "call").play()

The service must deal from their deck (`deck_settings`).
"""

import asyncio
import contextlib
import itertools
import json
import re
import time
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass

from benchmarks import pages, script
from benchmarks.chaos.narration import narrate
from benchmarks.chaos.transcript import GROUP, STRANGERS, Channel, Line, Move, Transcript
from benchmarks.coping import Coping
from benchmarks.riddles import DECK, WRONG_GUESS, Riddler, deck_settings, solve
from service import sandbox

__all__ = ["DECK", "WRONG_GUESS", "Crowd", "Table", "Webhook", "deck_settings"]

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus")
LINGER_SECONDS = 120  # for the ending to reach everyone, once someone has it

_IS_SEATED = re.compile(r"You.re in|Welcome back|Seated \(")
_IS_OVER = re.compile(r"Game over!|That game is over|The game was ended|closed? the table")
_STARTS_AFRESH = re.compile(r"game is paused|game goes on|Welcome back|my newest question")


@dataclass
class Post:
    """A page's move. Like a webhook, it can be sent again."""

    player: "InABrowser"
    move: pages.View
    ok: bool = False

    async def send(self) -> None:
        if self.player.table.http.closed:
            return  # a replay that comes after the game
        answer = await self.player.page.post("actions", self.move)
        if answer and not self.ok and answer.get("reason") != "too-fast":
            self.ok = True
            if not answer["ok"]:
                is_stale = answer["reason"] == "button-expired"
                self.player.table.hear(
                    self.player.name, "too late" if is_stale else answer["error"], True
                )


Webhook = sandbox.Update | sandbox.Text | Post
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
        if _IS_OVER.search(text):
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

    async def _see_it_out(self, playing: "dict[Player, asyncio.Task[None]]") -> None:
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


class Player:
    def __init__(self, table: Table, seat: int) -> None:
        self.table, self.crowd, self.name = table, table.crowd, NAMES[seat]
        seed = f"{self.crowd.seed} {table.transcript.table}"
        self.mind = Riddler(seed, seat, table.guesses_right)
        self.is_seated = asyncio.Event()
        self.step = 0  # on the newest prompt's buttons
        self.answering = script.Prompt("pick", "")
        self._inbox: asyncio.Queue[tuple[str, script.Prompt | None]] = asyncio.Queue()

    async def open_table(self) -> None:
        await self.send("other", f"NEW {self.name}")

    async def join(self) -> None:
        await self.send("other", f"JOIN {self.table.code} {self.name}")

    async def send(self, move: Move, text: str, about: str = "") -> None:
        self.table.record(self.name, move, text, about)
        await self.crowd.carry(await self.write(move, text))

    async def write(self, move: Move, text: str) -> Webhook:
        raise NotImplementedError

    def awaits_the_ending(self) -> bool:
        return not self.table.coping.is_cut_off(self.name)

    def hear(self, text: str, is_edit: bool = False, buttons: str = "") -> None:
        self.table.hear(self.name, text, is_edit)
        prompt = script.read_buttons(text, buttons) or script.read_words(text)
        self.step = max(self.step, prompt.step if prompt else 0)
        self._inbox.put_nowait((text, prompt))
        if _IS_SEATED.search(text):
            self.is_seated.set()

    async def play(self) -> None:
        answered: object = None
        while True:
            text, prompt = await self._inbox.get()
            if _IS_OVER.search(text):
                return
            if _STARTS_AFRESH.search(text):
                answered = None
            if prompt and answered != (question := (prompt.ask, prompt.step or solve(prompt))):
                answered = question  # a message may arrive twice
                self.answering = prompt
                await self.think()
                replies, word = script.answer(prompt, self.mind), solve(prompt)
                await asyncio.gather(*(self.send(each.move, each.text, word) for each in replies))

    async def think(self) -> None:
        await asyncio.sleep(self.mind.dice.uniform(0, self.crowd.pause))


class OnTelegram(Player):
    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        self.person = self.crowd.telegram.person(self.name)
        self.crowd.chats[self.person.chat] = self._see
        self._prompts: list[sandbox.Event] = []

    def awaits_the_ending(self) -> bool:
        return not self.table.group and super().awaits_the_ending()

    def _see(self, event: sandbox.Event) -> None:
        if event.buttons:
            self._prompts.append(event)
        self.hear(event.text, event.kind == "edit", json.dumps(event.buttons))

    def _asking(self, data: str) -> tuple[sandbox.Button, sandbox.Event]:
        """The newest button with this in its data, and the message that it is on."""
        return next(
            (button, event)
            for event in reversed(self._prompts)
            for button in itertools.chain(*event.buttons)
            if data in str(button.data)
        )

    async def _press(self, move: Move, text: str) -> Webhook:
        data = f":pick:{text}" if move == "pick" else f":{move}:"
        return await self.person.tap(*self._asking(data), send=False)

    async def open_table(self) -> None:
        assert self.table.group
        await self.table.group.add_bot()
        await self._in_group("/newgame")

    async def join(self) -> None:
        await (self._in_group("/join") if self.table.group else super().join())

    async def _in_group(self, command: str) -> None:
        await self.send("other", "/start")
        addressed = f"{command}@{self.crowd.telegram.username}"
        await self.crowd.carry(await self.person.say(addressed, self.table.group, send=False))

    async def write(self, move: Move, text: str) -> Webhook:
        if move == "ok" and "close enough?" in self.answering.text:
            text = "No, end the game"
        if move in ("pick", "ok"):
            return await self._press(move, text)
        return await self.person.say(text, send=False)


class InTheGroup(OnTelegram):
    """Presses the board's button until the answer comes, and replies to that."""

    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        self._board: sandbox.Event | None = None

    def see_in_group(self, event: sandbox.Event) -> None:
        buttons = json.dumps(event.buttons)
        if self.name in event.text.partition("Seated")[2] or _IS_OVER.search(event.text):
            self.hear(event.text, is_edit=True)
        elif ":peek:" in buttons:
            self._board = event
        elif self.person.id in event.message.mentioned or ":ok:" in buttons:
            self._prompts.append(event)
            self.hear(event.text, is_edit=True, buttons=buttons)

    async def play(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            peeking = tasks.create_task(self._peek())
            await super().play()
            peeking.cancel()

    async def _peek(self) -> None:
        while True:
            await asyncio.sleep(max(self.crowd.pause, 0.02))
            if (board := self._board) and int(
                str(board.buttons[0][0].data).split(":")[1]
            ) > self.step:
                tap = await self.person.tap(board.buttons[0][0], board)
                if tap.text:  # a refusal, or an alert in place of the message
                    self.table.hear(self.name, tap.text, True)
                if tap.text and "The word is" not in tap.text and self._board is board:
                    self._board = None

    async def _in_group(self, command: str) -> None:
        addressed = f"{command}@{self.crowd.telegram.username}"
        await self.crowd.carry(await self.person.say(addressed, self.table.group, send=False))

    async def write(self, move: Move, text: str) -> Webhook:
        group = self.table.group
        assert group
        if move == "other":
            return await self.person.say(
                f"{text}@{self.crowd.telegram.username}", group, send=False
            )
        if move in ("clue", "guess"):
            _, prompt = self._asking(":unknown:" if move == "clue" else ":pass:")
            return await self.person.reply(text, prompt.message, send=False)
        return await self._press(move, text)


class BySms(Player):
    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        self.phone = self.crowd.new_phone()
        self.crowd.phones[self.phone] = self.hear

    def awaits_the_ending(self) -> bool:
        return not self.crowd.twilio.refusal_for(self.phone) and super().awaits_the_ending()

    def hear(self, text: str, is_edit: bool = False, buttons: str = "") -> None:
        super().hear(text, is_edit, buttons)
        if not self.table.is_open.is_set():  # a host needs the code
            self.table.coping.expect_answer(self.name)

    async def write(self, move: Move, text: str) -> Webhook:
        if text.startswith(("NEW ", "JOIN ")):
            self.table.coping.expect_answer(self.name)
        return await self.phone.text(text, send=False)


class InABrowser(Player):
    """A guest, who also has the shared screen open."""

    async def join(self) -> None:
        self.page = pages.Page(self.table.http, self.crowd.url)
        await self.page.sit(self.name, self.table.code)

    async def play(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            streams = [tasks.create_task(self._look()), tasks.create_task(self._watch_the_screen())]
            await super().play()
            for stream in streams:
                stream.cancel()

    async def _look(self) -> None:
        said = set()
        async for view, raw in self.page.views():
            for subject, text in narrate(view):
                if subject not in said:
                    said.add(subject)
                    self.table.hear(self.name, text, is_edit=True)
                    if prompt := script.read_words(text) if subject == view.get("step") else None:
                        prompt.step = self.step = view["step"]
                    self._inbox.put_nowait((text, prompt))
            self.table.transcript.traffic.append(Line(time.time(), self.name, "edit", raw))
            self.is_seated.set()

    async def _watch_the_screen(self) -> None:
        screen = pages.Page(self.table.http, self.crowd.url)
        async for view, raw in screen.views(f"tables/{self.table.code}/events"):
            if reveal := view.get("reveal"):  # it may be the first to hear that time ran out
                self.table.transcript.reveals.setdefault(reveal["word"].lower(), time.time())
            self.table.transcript.traffic.append(Line(time.time(), STRANGERS, "edit", raw))

    async def write(self, move: Move, text: str) -> Webhook:
        if move == "other":
            return Post(self, {"id": pages.new_id(), "text": text})
        command = f"/{move}" if move in ("ok", "pass") else f"/{move} {text}"
        stamp = {"table": self.table.code, "step": self.answering.step}
        return Post(self, {"id": pages.new_id(), "text": command} | stamp)


class OnACall(Player):
    """Calls back when the line drops."""

    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        self.phone = self.crowd.new_phone()

    async def join(self) -> None:
        """The call asks for the code."""

    async def play(self) -> None:
        while True:
            with contextlib.suppress(sandbox.CallFailed):
                call = await self.phone.call()
                while not call.ended:
                    if call.heard:
                        self.hear(call.heard)
                    if _IS_OVER.search(call.heard):
                        await call.hang_up()
                        return
                    await self.think()
                    await self._take_turn(call)
            await asyncio.sleep(1)

    async def _take_turn(self, call: sandbox.Call) -> None:
        heard = call.heard
        prompt = None if "You have sent" in heard else script.read_words(heard)
        if "key in its code" in heard:
            await call.press(self.table.digits)
        elif "Say your first name" in heard:
            await call.say(self.name)
        elif "say yes to confirm" in heard:
            await call.press("1")
        elif prompt and (replies := script.answer(prompt, self.mind)):
            for reply in replies:
                self.table.record(self.name, reply.move, reply.text, solve(prompt))
            key, words = replies[0].key, " ".join(reply.text for reply in replies)
            await (call.press(key) if key else call.say(words))
        elif "Press 9 to come back" in heard:
            await call.press("9")
        else:
            await asyncio.sleep(max(self.crowd.pause / 2, 0.05))
            await call.wait()
