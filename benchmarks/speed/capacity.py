"""How many tables one bot carries within Telegram's real limits, in private chats and in groups."""

import asyncio
import re
import time
from collections import Counter
from statistics import median
from typing import Literal, NamedTuple

from benchmarks import script
from benchmarks.cluster import UNLIMITED
from benchmarks.speed.deployment import Deployment, deploy
from benchmarks.speed.latency import HUMAN, ROUND_SECONDS
from benchmarks.speed.load import Spoiled, update
from benchmarks.speed.players import Manner, Room, Table, stem_of
from benchmarks.speed.report import Line, Size
from benchmarks.speed.standin import Sent
from config.settings import Settings
from service.store.letters import LANES

TARGET_TABLES, TARGET_SECONDS = 80, 1
_SEATS, _STEP, _MOST = 5, 20, 300
_PROMPT = Manner(HUMAN.thinks, clashes=HUMAN.clashes, misses=HUMAN.misses)
_MENTION = re.compile(r"tg://user\?id=(\d+)")
_WORDS_BUTTON = re.compile(r'"(\w+:\d+:peek:)"')


class Load(NamedTuple):
    tables: int
    word: float
    reveal: float
    busiest_second: int

    def __str__(self) -> str:
        return (
            f"{self.tables} tables: median {self.word:.2f} s; "
            f"guess to the group's reveal {self.reveal:.2f} s"
        )


class TimedTable(Table):
    """It notes how long each clue-giver waits for the word, and the group for its reveal."""

    def __init__(self, room: Room, number: int, stays_in_group: bool) -> None:
        super().__init__(room, number, _SEATS, "en")
        self.stays_in_group = stays_in_group
        self.words: list[float] = []
        self.reveals: list[float] = []
        self._picked_at = self._guessed_at = 0.0

    async def say(self, user: int, text: str, *, in_group: bool = False) -> None:
        is_pick, is_guess = text.isdecimal(), text.startswith(("/guess", "/pass"))
        if is_pick:
            self._picked_at = time.perf_counter()
        if is_guess:
            self._guessed_at = time.perf_counter()
        if in_group or not self.stays_in_group:
            await super().say(user, text, in_group=in_group)
        elif is_pick or is_guess:
            await super().say(user, f"/pick {text}" if is_pick else text, in_group=True)
        else:
            await self._post(user, text, "whisper")

    async def _post(self, user: int, text: str, kind: Literal["whisper", "press"]) -> None:
        await self._webhook.post(update(user, text, group=-(self.host + 9), kind=kind))

    def see(self, sent: Sent) -> None:
        prompt = script.read_buttons(sent.text, sent.buttons)
        if sent.chat > 0:
            if prompt and prompt.ask == "clue":
                self.words.append(sent.at - self._picked_at)
            return
        if self._guessed_at and "Score: " in sent.text:
            self.reveals.append(sent.at - self._guessed_at)
            self._guessed_at = 0
        called = _MENTION.findall(sent.text) if sent.method == "sendMessage" else []
        for user in map(int, called if self.stays_in_group else ()):
            if button := _WORDS_BUTTON.search(sent.buttons):
                self._room.start(self._post(user, button[1], "press"))
            elif prompt:
                self.hear(prompt, sent._replace(chat=user))


async def capacity(size: Size) -> list[Line]:
    """The two run side by side: at 30 messages a second, neither needs much of a core."""
    private, group = await asyncio.gather(_ramp(size, False), _ramp(size, True))
    at_target = next((each for each in private if each.tables == TARGET_TABLES), None)
    lines = [
        Line(
            "Pick to word at Telegram's real limits, tables of five in private chats",
            str(at_target or private[-1]),
            "",
            f"under {TARGET_SECONDS} s at {TARGET_TABLES}",
            at_target is not None and at_target.word < TARGET_SECONDS,
        )
    ]
    for where, loads in (("in private chats", private), ("in the group", group)):
        kept = [each for each in loads if each.word < TARGET_SECONDS]
        busiest = max(each.busiest_second for each in loads)
        against = f"{loads[-1]}; at most {busiest} messages in a second"
        lines.append(
            Line(
                f"The most tables that keep it so, {where}",
                str(kept[-1]) if kept else "none",
                against,
            )
        )
    return lines


async def _ramp(size: Size, stays_in_group: bool) -> list[Load]:
    """More tables join those in play, until the word is slow."""
    names = (name for name in UNLIMITED if "TELEGRAM" in name)
    limits = {
        name: Settings.model_fields[name.removeprefix("JUSTONE_").lower()].default for name in names
    }
    loads: list[Load] = []
    async with deploy(limits) as deployment:
        room, tables, seconds = deployment.room, list[TimedTable](), Counter[int]()
        listen = deployment.standin.listener

        def hear(sent: Sent) -> None:
            seconds[int(sent.at)] += 1
            if isinstance(table := room.tables.get(abs(sent.chat) // 10), TimedTable):
                table.see(sent)
            listen(sent)

        deployment.standin.listener = hear
        for count in range(TARGET_TABLES - _STEP, _MOST, _STEP):
            while len(tables) < count:
                tables.append(await _open(deployment, stays_in_group))
            await asyncio.sleep(ROUND_SECONDS)
            for table in tables:
                table.words, table.reveals = [], []
            await asyncio.sleep(size.capacity_seconds)
            words = [each for table in tables for each in table.words]
            reveals = [each for table in tables for each in table.reveals]
            if not (words and reveals):
                raise Spoiled("the run was too short for a round to end")
            loads.append(Load(count, median(words), median(reveals), max(seconds.values())))
            if loads[-1].word >= TARGET_SECONDS:
                break
    return loads


async def _open(deployment: Deployment, stays_in_group: bool) -> TimedTable:
    """Its greetings are thrown away unsent, since only play is measured."""
    room = deployment.room
    table = room.tables[stem_of(len(room.tables))] = TimedTable(
        room, len(room.tables), stays_in_group
    )
    for user in table.users:
        if not stays_in_group:
            await table.say(user, "/start")
        await table.say(user, "/newgame" if user == table.host else "/join", in_group=True)
    chats = (*table.users, -(table.host + 9))
    deployment.store.delete(*(f"letters:tg:{chat}{lane}" for chat in chats for lane in LANES))

    async def begin() -> None:
        await asyncio.sleep(table.dice.uniform(0, ROUND_SECONDS))
        await table.play("/begin")

    table.manner = _PROMPT
    room.start(begin())
    return table
