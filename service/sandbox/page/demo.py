"""The demo: the page's Telegram players play one round, knowing only what their chats show."""

import asyncio
import logging
import random
import re
import time
from collections.abc import Awaitable, Callable

from service.sandbox.page.prompts import (
    Ask,
    Prompt,
    button_named,
    number_buttons,
    open_lobby,
    open_prompts,
    people_in,
    revealed,
)
from service.sandbox.page.scene import Scene
from service.sandbox.telegram.chats import Json, Message
from service.sandbox.telegram.people import Person

CLUES_WANTED = 8
FEWEST_CLUES = 3  # one to cancel and two to survive
QUIET_SECONDS = 5.0  # without an answer, before trying something else
LONGEST_SECONDS = 300.0

log = logging.getLogger(__name__)


class Demo:
    """`progress` names the current step and who takes it; the page puts that into words."""

    def __init__(
        self, scene: Scene, suggest_clues: Callable[[str, int], list[str]], pace: float
    ) -> None:
        self.scene = scene
        self.group = scene.group
        self.suggest_clues = suggest_clues
        self.pace = pace
        self.progress: Json = {"running": False, "step": None, "player": None}
        self._task: asyncio.Task[None] | None = None
        self._answered: set[object] = set()
        self._clues: dict[str, list[str]] = {}
        self._unknown: set[str] = set()

    def start(self) -> None:
        if not self.progress["running"]:
            self._show("starting")
            self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task and self.progress["running"]:
            self._task.cancel()
            self._show("stopped", running=False)

    async def _run(self) -> None:
        try:
            async with asyncio.timeout(LONGEST_SECONDS):
                ending = await self._play_round()
        except TimeoutError:
            ending = "stuck"
        except Exception:
            log.exception("The demo failed")
            ending = "stuck"
        self._show(ending, running=False)

    async def _play_round(self) -> str:
        while not self.group.has_bot:
            await self.scene.changed(1)
        self._answered.clear()
        began = time.time()
        # Old prompts may belong to a game that has paused or closed; only silence tells.
        remedies: list[Callable[[], Awaitable[None]]] = [self._wake_table, self._open_table]
        if not open_prompts(self.group):
            remedies.reverse()
            await remedies.pop(0)()
        quiet_since, word = time.monotonic(), None
        while not (word and revealed(self.group, word, began)):
            prompts = open_prompts(self.group)
            word = next((prompt.word for prompt in prompts if prompt.word), word)
            if not self._next_round(word, prompts) and await self._answer_one(prompts):
                quiet_since = time.monotonic()
            elif time.monotonic() - quiet_since < QUIET_SECONDS:
                await self.scene.changed(0.25)
            elif remedies and not any(prompt.event.at > began for prompt in prompts):
                await remedies.pop(0)()
                self._answered.clear()
                quiet_since = time.monotonic()
            elif prompts or len(self.scene.players) > len(self.group.members):
                self._show("waiting")  # for a deadline, or for someone with a plain phone
                await self.scene.changed(1)
            else:
                return "stuck"
        return "done"

    def _next_round(self, word: str | None, prompts: list[Prompt]) -> bool:
        """The group's flood limit can hold the reveal back until after the next prompt."""
        played = word is not None and word not in self._unknown
        return played and all(prompt.ask == Ask.PICK for prompt in prompts)

    async def _open_table(self) -> None:
        host, *guests = people = people_in(self.group)
        for person in people:
            if not person.chat.opened:
                await person.start()
        if open_lobby(self.group):
            guests.insert(0, host)
        else:
            await self._turn("open", host)
            await host.say(f"/newgame@{self.scene.telegram.username}", self.group)
        if not (lobby := await self._lobby()):
            return
        for person, label in [*((guest, "Join") for guest in guests), (host, "Begin")]:
            await self._turn(label.lower(), person)
            if button := button_named(label, lobby.buttons):
                await person.tap(button, lobby)

    async def _lobby(self) -> Message | None:
        deadline = time.monotonic() + 2 * QUIET_SECONDS
        while not open_lobby(self.group) and time.monotonic() < deadline:
            await self.scene.changed(0.25)
        return open_lobby(self.group)

    async def _wake_table(self) -> None:
        """Any action brings back a player who was marked away."""
        people = people_in(self.group)
        await self._turn("resume", people[0])
        for person in people:
            await person.say("/resume" if person is people[-1] else "/status")

    async def _answer_one(self, prompts: list[Prompt]) -> bool:
        """Answer one prompt of the round's furthest phase, if one is left."""
        phase = max((prompt.ask for prompt in prompts), default=None)
        asked = {prompt.person: prompt for prompt in reversed(prompts) if prompt.ask == phase}
        for place, person in enumerate(sorted(asked, key=self.group.members.index)):
            prompt = asked[person]
            if (key := (person, prompt.ask, prompt.event.at)) in self._answered:
                continue
            await self._turn(prompt.ask.name.lower(), person)
            latest = open_prompts(self.group)  # the round may have moved on meanwhile
            if prompt in latest and all(other.ask <= prompt.ask for other in latest):
                self._answered.add(key)
                word = next((prompt.word for prompt in prompts if prompt.word), None)
                await self._answer(prompt, place, word)
            return True
        return False

    async def _answer(self, prompt: Prompt, place: int, word: str | None) -> None:
        person, event = prompt.person, prompt.event
        if prompt.ask == Ask.PICK:
            await person.tap(random.choice(number_buttons(event.buttons)), event)
        elif prompt.ask == Ask.REVIEW:
            await person.tap(button_named("OK", event.buttons) or "OK", event)
        elif word is None:
            await person.say("/pass")
        elif prompt.ask == Ask.GUESS:
            await person.say(word.lower())
        else:
            two = bool(re.search(r"\btwo (different )?clues", event.text, re.IGNORECASE))
            await person.say(await self._clue(word, place, two=two))

    async def _clue(self, word: str, place: int, *, two: bool) -> str:
        """The first two clue-givers both think of the best clue."""
        if word not in self._clues:
            self._clues[word] = await asyncio.to_thread(self.suggest_clues, word, CLUES_WANTED)
        if len(self._clues[word]) < FEWEST_CLUES:
            self._unknown.add(word)
            return "/unknown"
        best, *others = self._clues[word]
        if two:
            return f"{best}, {others[place % len(others)]}"
        return best if place < 2 else others[(place - 2) % len(others)]

    async def _turn(self, step: str, person: Person) -> None:
        """Say what is coming, and leave time to read it."""
        self._show(step, person)
        await asyncio.sleep(self.pace)

    def _show(self, step: str, person: Person | None = None, *, running: bool = True) -> None:
        place = self.scene.players.index(person) if person else None
        progress = {"running": running, "step": step, "player": place}
        if progress != self.progress:
            self.progress = progress
            self.scene.touch()
