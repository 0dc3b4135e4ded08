"""People at tables. They know only what the stand-in has been sent, and answer by webhook."""

import asyncio
import time
from collections.abc import Coroutine, Iterable
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any

from benchmarks import script
from benchmarks.cluster import PATIENCE_SECONDS
from benchmarks.speed.load import Spoiled, Webhook, update
from benchmarks.speed.standin import Sent, StandIn
from config.decks import DeckLibrary
from service import talk
from service.play.core import vocabulary

_FIRST_STEM = 512_340_000


@dataclass(frozen=True)
class Manner:
    """How a table plays. By default at once, and always guessing right."""

    thinks: dict[str, tuple[float, float]] = field(default_factory=dict)
    """The least and most seconds before answering each kind of prompt."""
    deadlines: dict[str, float] = field(default_factory=dict)
    lapses: float = 0
    """The share of rounds in which someone lets one of those deadlines pass."""
    clashes: float = 0
    """The share of rounds with two clues alike, and so a review."""
    misses: float = 0
    """The share of guesses that are wrong or passed."""


@dataclass
class Observed:
    handovers: list[float] = field(default_factory=list)
    """Seconds from sending a round's last clue to the arrival of the guesser's message."""
    lateness: list[float] = field(default_factory=list)
    actions: int = 0
    messages: int = 0
    rounds: int = 0
    pictures: int = 0
    read_aloud: int = 0
    stale_prompts: int = 0
    """Those that came twice, or after play had moved on."""


@cache
def plain_words(language: str) -> list[str]:
    """The deck's words, less those that the bot would take for a command or small talk."""
    return [
        word.lower()
        for word in DeckLibrary(None).words(language)
        if word.isalpha()
        and not vocabulary.command_in_any(word.lower())
        and talk.read(word, language, asked="clue", replaces=True).kind == "move"
    ]


def stem_of(table: int) -> int:
    """Every chat of a table has this id and one digit more: the seat, or 9 for the group."""
    return _FIRST_STEM + table


class Room:
    """All the tables of one deployment."""

    def __init__(self, standin: StandIn, *webhooks: Webhook) -> None:
        self.observed = Observed()
        self.webhooks = webhooks
        self.tables: dict[int, Table] = {}
        self._moves: set[asyncio.Task[None]] = set()
        self._failure: BaseException | None = None
        standin.listener = self._hear

    async def open(
        self, people: int, *, language: str = "en", first: Iterable[str] = ()
    ) -> "Table":
        """A table in a group, ready to begin. `first` is what its host says in the lobby."""
        number = len(self.tables)
        table = self.tables[stem_of(number)] = Table(self, number, people, language)
        for user in table.users:
            await table.say(user, "/start")
            await table.say(user, "/newgame" if user == table.host else "/join", in_group=True)
        for command in first:
            await table.say(table.host, command, in_group=True)
        return table

    def start(self, move: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(move)
        self._moves.add(task)
        task.add_done_callback(self._finish)

    async def fall_silent(self) -> None:
        for table in self.tables.values():
            table.is_playing = False
        for task in self._moves:
            task.cancel()
        await asyncio.gather(*self._moves, return_exceptions=True)
        if self._failure:
            raise self._failure

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._moves.discard(task)
        if not task.cancelled():
            self._failure = self._failure or task.exception()

    def _hear(self, sent: Sent) -> None:
        self.observed.messages += 1
        if sent.method != "sendMessage":
            self.observed.pictures += sent.method == "sendPhoto"
            self.observed.read_aloud += sent.method == "sendVoice"
        if not (sent.buttons and (prompt := script.read_buttons(sent.text, sent.buttons))):
            return
        table = self.tables.get(abs(sent.chat) // 10)
        if table and (sent.chat > 0 or prompt.ask == "recap"):
            table.code = prompt.code
            table.hear(prompt, sent)


class Table:
    def __init__(self, room: Room, number: int, people: int, language: str) -> None:
        self.users = [stem_of(number) * 10 + seat for seat in range(people)]
        self.host = self.guesser = self.users[0]
        self.code = ""
        self.manner = Manner()
        self.is_playing = False
        self.dice = Random(number)
        self._room, self._language = room, language
        self._webhook = room.webhooks[number % len(room.webhooks)]
        self._goal: tuple[str, int] | None = None
        self._arrived = asyncio.Event()
        self._round = self._step = 0
        self._prompted: set[int] = set()
        self._word = self._asked = ""
        self._clues: list[str] = []
        self._lapse: str | None = None
        self._has_lapsed = False
        self._due: float | None = None
        self._last_clue_at: float | None = None

    async def say(self, user: int, text: str, *, in_group: bool = False) -> None:
        group = -(self.host + 9) if in_group else None
        self._room.observed.actions += 1
        await self._webhook.post(update(user, text, group=group, language=self._language))

    async def play(self, command: str) -> None:
        """The latest guesser says `command`, and everyone plays on, game after game."""
        self.is_playing = True
        await self.say(self.guesser, command, in_group=True)

    async def play_until(self, ask: str, round_number: int = 0, *, command: str = "/begin") -> None:
        """Leave the first such prompt, in that round or later, unanswered."""
        self._goal = ask, round_number
        self._arrived.clear()
        await self.play(command)
        try:
            await asyncio.wait_for(self._arrived.wait(), PATIENCE_SECONDS)
        except TimeoutError:
            raise Spoiled(f"a table stalled in round {self._round}, at {self._asked}") from None

    def hear(self, prompt: script.Prompt, sent: Sent) -> None:
        if not self.is_playing:
            return
        ask, step = prompt.ask, prompt.step
        if step > self._step:
            self._step, self._prompted = step, set()
            self._enter(prompt, sent)
        elif step < self._step or sent.chat in self._prompted:
            self._room.observed.stale_prompts += 1
            return
        self._prompted.add(sent.chat)
        if self._goal and ask == self._goal[0] and self._round >= self._goal[1]:
            self._goal, self.is_playing = None, False
            self._arrived.set()
        elif ask == self._lapse:
            self._lapse, self._due = None, sent.at + self.manner.deadlines[ask]
        else:
            self._room.start(self._answer(prompt, sent.chat))

    def _enter(self, prompt: script.Prompt, sent: Sent) -> None:
        ask, observed, dice, manner = prompt.ask, self._room.observed, self.dice, self.manner
        if self._due and ask != "recap":  # that one waits for its picture too
            observed.lateness.append(sent.at - self._due)
        elif self._last_clue_at and ask == "guess":
            observed.handovers.append(sent.at - self._last_clue_at)
        self._asked, self._due, self._last_clue_at = ask, None, None

        if ask == "pick":
            self._round, self.guesser = self._round + 1, sent.chat
            observed.rounds += 1
            # Never two rounds running: two missed turns would send a player away.
            self._has_lapsed = not self._has_lapsed and dice.random() < manner.lapses
            self._lapse = dice.choice(list(manner.deadlines)) if self._has_lapsed else None
        elif ask == "clue":
            self._word = prompt.word
            words = dice.sample(plain_words(self._language), len(self.users) + 1)
            self._clues = [word for word in words if word != self._word]
            if dice.random() < manner.clashes:
                self._clues[-1] = self._clues[-2]
        elif ask == "recap":
            self._round = 0

    def number(self) -> int:
        return 3

    def clues(self, prompt: script.Prompt) -> list[str]:
        self._last_clue_at = time.perf_counter()
        return [self._clues.pop()]

    def guess(self, prompt: script.Prompt) -> str | None:
        misses = self.dice.random() < self.manner.misses
        wrong = self.dice.choice([None, self._clues[0]])
        return wrong if misses else self._word

    async def _answer(self, prompt: script.Prompt, user: int) -> None:
        if seconds := self.manner.thinks.get(prompt.ask):
            await asyncio.sleep(self.dice.uniform(*seconds))
        if prompt.ask == "recap":
            await self.say(self.host, "/again", in_group=True)
            await self.say(self.host, "/begin", in_group=True)
        for reply in script.answer(prompt, self):
            await self.say(user, reply.command)
