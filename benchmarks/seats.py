"""How a scripted player hears and answers, on each channel."""

import asyncio
import contextlib
import itertools
import json
import re
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from benchmarks import pages, script
from benchmarks.chaos.narration import narrate
from benchmarks.chaos.transcript import STRANGERS, Line, Move
from benchmarks.riddles import Riddler, solve
from service import sandbox

if TYPE_CHECKING:
    from benchmarks.players import Table

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus")
_IS_SEATED = re.compile(r"You.re in|Welcome back|Seated \(")
IS_OVER = re.compile(r"Game over!|That game is over|The game was ended|closed? the table")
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


class Player:
    def __init__(self, table: "Table", seat: int) -> None:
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
            if IS_OVER.search(text):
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
    def __init__(self, table: "Table", seat: int) -> None:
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

    def __init__(self, table: "Table", seat: int) -> None:
        super().__init__(table, seat)
        self._board: sandbox.Event | None = None

    def see_in_group(self, event: sandbox.Event) -> None:
        buttons = json.dumps(event.buttons)
        if self.name in event.text.partition("Seated")[2] or IS_OVER.search(event.text):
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
    def __init__(self, table: "Table", seat: int) -> None:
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

    def __init__(self, table: "Table", seat: int) -> None:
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
                    if IS_OVER.search(call.heard):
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
