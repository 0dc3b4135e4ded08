"""Seeded players on Telegram, by SMS and on a call, who act only on what they receive.

    crowd = Crowd(cluster.telegram, cluster.twilio, seed=1)
    transcript = await crowd.table("telegram", "sms", "call").play()

The service must deal from their deck (`deck_settings`). A clue is a number that spells the word's
place in it, so a guesser can be right without ever being told the word.
"""

import asyncio
import contextlib
import itertools
import re
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random

from benchmarks.chaos.transcript import GROUP, Channel, Line, Move, Transcript
from service import sandbox

# None of these is in any of the bot's own sentences, so a leak cannot hide among them.
DECK = (  # noqa: SIM905 (a list would take a line a word)
    "almond anchor apricot badger bagpipe balloon bamboo banjo beaver biscuit blanket buffalo "
    "cabbage cactus camel candle canoe carrot castle cherry chimney coconut comet cricket dolphin "
    "donkey dragon eagle elbow falcon feather giraffe glacier gorilla hammer helmet igloo island "
    "jungle kettle kitten ladder lantern lemon lizard lobster magnet mango meadow mermaid monkey "
    "mushroom napkin octopus orchid ostrich parrot peanut penguin pillow pirate pumpkin rabbit "
    "rocket saddle sandal spider tiger tomato trumpet tulip turtle violin volcano walrus zebra"
).split()
NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus")
WRONG_GUESS = "umbrella"

_SPELLED = str.maketrans("0123456789", "bcdfghjklm")
_UNSPELLED = {letter: digit for digit, letter in _SPELLED.items()}
_ASKS_FOR_CLUES = re.compile(r"The word is (\w+)\W+(?:Reply with|Text|Say) (two)?")
_ASKS_FOR_REVIEW = re.compile(r"(?:Check the clues|Clues) for (\w+)")
_ASKS_FOR_GUESS = re.compile(
    r"Your clues:\W+(?:(\d{5})|zq(\w{5})).*your? (?:get )?(?:one )?guess", re.I | re.S
)
_ASKS_FOR_PICK = re.compile(r"Your turn to guess|You guess!")
_IS_OVER = re.compile(r"Game over!|That game is over")

Webhook = sandbox.Update | sandbox.Text
Carrier = Callable[[Webhook], Awaitable[None]]
Answer = list[tuple[Move, str]]


def deck_settings(folder: Path) -> dict[str, object]:
    decks = folder / "decks"
    decks.mkdir(parents=True, exist_ok=True)
    (decks / "players.txt").write_text("\n".join(DECK))
    return {"JUSTONE_DECKS_DIR": decks, "JUSTONE_DECK": "players"}


class Crowd:
    """`pause` is the longest a player thinks. `carry` takes each message to the webhook."""

    def __init__(
        self,
        telegram: sandbox.TelegramStandIn,
        twilio: sandbox.TwilioStandIn,
        seed: int = 1,
        *,
        pause: float = 0.0,
        carry: Carrier = lambda webhook: webhook.send(),
    ) -> None:
        self.telegram, self.twilio, self.seed = telegram, twilio, seed
        self.pause, self.carry = pause, carry
        self.tables: list[Table] = []
        self.ears: dict[object, Callable[[str, bool], None]] = {}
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
        if event.kind in ("send", "edit") and event.chat in self.ears and event.text:
            self.ears[event.chat](event.text, event.kind == "edit")

    def _on_twilio(self, news: sandbox.Text | sandbox.Call) -> None:
        if isinstance(news, sandbox.Text) and news.author == "bot" and news.phone in self.ears:
            self.ears[news.phone](news.body, False)


class Table:
    def __init__(
        self, crowd: Crowd, number: int, seats: tuple[Channel, ...], guesses_right: float
    ) -> None:
        self.crowd, self.guesses_right = crowd, guesses_right
        self.transcript = Transcript(number, dict(zip(NAMES, seats, strict=False)))
        self.code = self.digits = ""
        self.is_open, self.is_over = asyncio.Event(), asyncio.Event()
        kinds = {"telegram": OnTelegram, "sms": BySms, "call": OnACall}
        self.players: list[Player] = [kinds[each](self, seat) for seat, each in enumerate(seats)]
        self.group: sandbox.Group | None = None
        if seats[0] == "telegram":
            members = [each.person for each in self.players if isinstance(each, OnTelegram)]
            self.group = crowd.telegram.group(f"Table {number}", *members)
            crowd.ears[self.group] = lambda text, is_edit: self.hear(GROUP, text, is_edit)

    def record(self, who: str, move: Move, text: str) -> None:
        self.transcript.lines.append(Line(time.time(), who, move, text))

    def hear(self, who: str, text: str, is_edit: bool) -> None:
        self.transcript.lines.append(Line(time.time(), who, "edit" if is_edit else "message", text))
        if code := re.search(r"JOIN (\w{5})\b(?:.*key in (\d+) (\d+))?", text, re.S):
            self.code, self.digits = code[1], f"{code[2]}{code[3]}"
            self.is_open.set()
        if who == GROUP and _IS_OVER.search(text):
            self.is_over.set()

    async def play(self) -> Transcript:
        """From opening the table until everyone has heard that the game is over."""
        host, *guests = self.players
        async with asyncio.TaskGroup() as tasks:
            await host.open_table()
            await self.is_open.wait()
            playing = {host: tasks.create_task(host.play())}
            for guest in guests:
                await guest.join()
                playing[guest] = tasks.create_task(guest.play())
                await guest.is_seated.wait()
            await host.send("other", "/begin")
            if self.group:
                await self.is_over.wait()
                for player, task in playing.items():
                    if isinstance(player, OnTelegram):
                        task.cancel()
        return self.transcript


class Player:
    def __init__(self, table: Table, seat: int) -> None:
        self.table, self.crowd, self.seat, self.name = table, table.crowd, seat, NAMES[seat]
        self.is_seated = asyncio.Event()
        self._inbox: asyncio.Queue[str] = asyncio.Queue()
        self._dice = self._dice_for("everything else")

    async def open_table(self) -> None:
        await self.send("other", f"NEW {self.name}")

    async def join(self) -> None:
        await self.send("other", f"JOIN {self.table.code} {self.name}")

    async def send(self, move: Move, text: str) -> None:
        self.table.record(self.name, move, text)
        await self.crowd.carry(await self.write(move, text))

    async def write(self, move: Move, text: str) -> Webhook:
        raise NotImplementedError

    def hear(self, text: str, is_edit: bool = False) -> None:
        self.table.hear(self.name, text, is_edit)
        self._inbox.put_nowait(text)
        if re.search(r"You.re in|Welcome back", text):
            self.is_seated.set()

    async def play(self) -> None:
        answered = ""
        while not _IS_OVER.search(text := await self._inbox.get()):
            question, answer = self.answer(text)
            if answer and question != answered:  # a message may arrive twice
                answered = question
                await self.think()
                await asyncio.gather(*(self.send(*move) for move in answer))

    async def think(self) -> None:
        await asyncio.sleep(self._dice.uniform(0, self.crowd.pause))

    def answer(self, text: str) -> tuple[str, Answer]:
        """What was asked, and the moves that answer it: the same ones if it is asked again."""
        if asked := _ASKS_FOR_CLUES.search(text):
            word = asked[1].lower()
            clues = [self._clue(word, nth) for nth in range(2 if asked[2] else 1)]
            return f"clues for {word}", [("clue", clue) for clue in clues]
        if asked := _ASKS_FOR_REVIEW.search(text):
            return f"review of {asked[1]}", [("ok", "OK")]
        if asked := _ASKS_FOR_GUESS.search(text):
            word = DECK[int(asked[1] or asked[2].translate(_UNSPELLED)) // 100 - 100]
            return f"guess {word}", [self._guess(word)]
        if _ASKS_FOR_PICK.search(text):
            return "pick", [("pick", str(self._dice.randint(1, 5)))]
        return "", []

    def _clue(self, word: str, nth: int) -> str:
        """Mostly our own; at times the one that others think of too; or a made-up word."""
        place, luck = 100 + DECK.index(word), self._dice_for(word).random()
        if nth == 0 and luck < 0.3:
            return f"{place}90"
        clue = f"{place}{self.seat}{nth}"
        is_made_up = (self.seat, nth) == (0, 0) and luck > 0.8
        return f"zq{clue.translate(_SPELLED)}" if is_made_up else clue

    def _guess(self, word: str) -> tuple[Move, str]:
        dice = self._dice_for(word)
        if dice.random() < self.table.guesses_right:
            return "guess", word
        return ("guess", WRONG_GUESS) if dice.random() < 0.5 else ("pass", "pass")

    def _dice_for(self, matter: str) -> Random:
        return Random(f"{self.crowd.seed} {self.table.transcript.table} {self.seat} {matter}")


class OnTelegram(Player):
    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        self.person = self.crowd.telegram.person(self.name)
        self.crowd.ears[self.person.chat] = self.hear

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
        if move in ("pick", "ok"):
            return await self.person.tap(text, send=False)
        return await self.person.say(text, send=False)


class BySms(Player):
    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        self.phone = self.crowd.new_phone()
        self.crowd.ears[self.phone] = self.hear

    async def write(self, move: Move, text: str) -> Webhook:
        return await self.phone.text(text, send=False)


class OnACall(Player):
    """Calls back when the line drops. A caller cannot host."""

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
        if "Key in your table" in heard:
            await call.press(self.table.digits)
        elif "Say your first name" in heard:
            await call.say(self.name)
        elif "say yes to confirm" in heard:
            await call.press("1")
        elif "You have sent" not in heard and (answer := self.answer(heard)[1]):
            for move, text in answer:
                self.table.record(self.name, move, text)
            words = " ".join(text for _, text in answer)
            keys = {"pick": words, "ok": "0", "pass": "0"}.get(answer[0][0])
            await (call.press(keys) if keys else call.say(words))
        else:
            await asyncio.sleep(max(self.crowd.pause / 2, 0.05))
            await call.wait()
