"""The demo: the page's Telegram players play one round, knowing only what their chats show."""

import asyncio
import logging
import random
import time
from collections import Counter
from collections.abc import Callable

from service.game.state import MIN_PLAYERS
from service.play.messages import Stamp
from service.sandbox.page.prompts import (
    VERBS,
    Ask,
    Prompt,
    button_named,
    number_buttons,
    open_lobby,
    open_prompts,
    people_in,
    revealed,
    stamp_of,
    table_of,
    word_button,
)
from service.sandbox.page.scene import PlainPhone, Scene
from service.sandbox.telegram.chats import Button, Chat, Event, Json, Message
from service.sandbox.telegram.groups import Group
from service.sandbox.telegram.people import Person

CLUES_WANTED = 8
FEWEST_CLUES = 3  # one to cancel and two to survive
MOST_WORDS_REFUSED = 3
PAUSE_SECONDS = 2.0  # without news, before a second clue
QUIET_SECONDS = 10.0  # without an answer, before trying something else
LONGEST_SECONDS = 300.0

log = logging.getLogger(__name__)


class _GiveUp(Exception):
    """With the reason, for the page."""


class Demo:
    """`progress` names the current step and who takes it; the page puts that into words."""

    def __init__(
        self, scene: Scene, suggest_clues: Callable[[str, int], list[str]], pace: float
    ) -> None:
        self.scene = scene
        self.suggest_clues = suggest_clues
        self.pace = pace
        self.progress: Json = {}
        self._task: asyncio.Task[None] | None = None
        self._began = 0.0
        self._moves: Counter[tuple[Person, Stamp]] = Counter()
        self._clues: dict[str, list[str]] = {}
        self._refused: set[str] = set()
        self._objection = ""
        self.reset()

    @property
    def group(self) -> Group:
        return self.scene.group

    def start(self) -> None:
        if not self.progress["running"]:
            self._show("starting")
            self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task and self.progress["running"]:
            self._task.cancel()
            self._show("stopped", running=False)

    def reset(self) -> None:
        self.stop()
        self._show(None, running=False)

    async def _run(self) -> None:
        why = None
        try:
            async with asyncio.timeout(LONGEST_SECONDS):
                await self._play_round()
        except _GiveUp as reason:
            why = str(reason)
        except TimeoutError:
            why = "The round has taken too long."
        except Exception:
            log.exception("The demo failed")
            why = "It met an error, which is in the terminal."
        self._show("stuck" if why else "done", running=False, why=why)

    async def _play_round(self) -> None:
        while not self.scene.is_ready:
            await self.scene.changed(1)
        self._moves.clear()
        self._refused.clear()
        self._objection = ""
        await self._ask_where_we_are()
        remedies = [self._take_seats, self._resume]
        word, since = None, self._began
        quiet_since = time.monotonic() - (0 if self._prompts() else QUIET_SECONDS)
        while not (word and revealed(self.group, word, since)):
            prompts, quiet = self._prompts(), time.monotonic() - quiet_since
            if shown := next((each for each in prompts if each.word), None):
                if word is None or word in self._refused:
                    word, since = shown.word, shown.event.at
                elif shown.word != word:
                    return  # the next round has come before the reveal
            elif word and word not in self._refused and any(p.ask is Ask.PICK for p in prompts):
                return
            if await self._move(prompts, word, is_stalled=quiet >= PAUSE_SECONDS):
                quiet_since = time.monotonic()
            elif quiet < QUIET_SECONDS:
                await self.scene.changed(0.25)
            elif remedies and word is None:
                await remedies.pop(0)()
                quiet_since = time.monotonic()
            elif any(isinstance(player, PlainPhone) for player in self.scene.present):
                self._show("waiting")
                await self.scene.changed(1)
            else:
                raise _GiveUp(self._objection or "Send /status to see what the table waits for.")

    def _prompts(self) -> list[Prompt]:
        return open_prompts(self.group, self._began)

    async def _ask_where_we_are(self) -> None:
        """An old prompt may be of a table that has closed. /start repeats one that still holds."""
        self._began = self.scene.telegram.now()
        people = people_in(self.group)
        for person in people:
            await person.start()
        if not await self._until(lambda: all(self._news(each.chat) for each in people)):
            raise _GiveUp("The bot is not answering.")
        await asyncio.sleep(self.pace)

    async def _take_seats(self) -> None:
        """At the group's table, which is opened if there is none, and begun if it is a lobby."""
        free = []
        for person in people_in(self.group):
            if self._table_seen_by(person) in ("", table_of(self.group)):
                free.append(person)
            elif not self._objection:
                self._objection = f"{person.name} is at another table: send /leave from that phone."
        if len(free) < MIN_PLAYERS:
            raise _GiveUp(self._objection or f"It needs {MIN_PLAYERS} players on Telegram.")
        host, known = free[0], table_of(self.group)
        offer = await self._ask_for_table(host)
        table = stamp_of(offer.buttons).table
        for person in free if table == known else free[1:]:
            if self._table_seen_by(person) != table:
                await self._turn("join", person)
                await self._press(person, button_named("join", offer.buttons), offer)
        if lobby := open_lobby(self.group):
            await self._turn("begin", host)
            if not await self._press(host, button_named("begin", lobby.buttons), lobby):
                raise _GiveUp(self._objection)

    async def _ask_for_table(self, host: Person) -> Event:
        """Whether it opens one or points to the one there is, the bot offers a Join button."""
        await self._turn("open", host)
        seen = len(self.group.log)
        await host.say(f"/newgame@{self.scene.telegram.username}", self.group)

        def offers() -> list[Event]:
            return [each for each in self.group.log[seen:] if button_named("join", each.buttons)]

        if not await self._until(offers):
            said = self.group.log[seen:]
            raise _GiveUp(_quoted(host, said[-1].text) if said else "The bot opened no table.")
        return offers()[0]

    async def _resume(self) -> None:
        person = people_in(self.group)[0]
        await self._turn("resume", person)
        await person.say(f"/resume@{self.scene.telegram.username}", self.group)

    async def _move(self, prompts: list[Prompt], word: str | None, *, is_stalled: bool) -> bool:
        """Make one move, if one is left. A round that stalls after a clue each wants two."""
        for prompt in sorted(prompts, key=self._times_answered):
            times = self._times_answered(prompt)
            wants_more = is_stalled or any(self._times_answered(each) > 1 for each in prompts)
            if times == 0 or (times == 1 and prompt.ask is Ask.CLUE and wants_more):
                await self._turn(prompt.ask.name.lower(), prompt.person)
                step = stamp_of(prompt.event.buttons)
                if any(stamp_of(each.event.buttons) == step for each in self._prompts()):
                    self._moves[prompt.person, step] += 1
                    await self._answer(prompt, word)
                return True
            if times == 1 and is_stalled and await self._look_for_words(prompts):
                return True
        return is_stalled and await self._look_for_words(prompts)

    async def _look_for_words(self, prompts: list[Prompt]) -> bool:
        """Whoever plays in the group is prompted only after pressing the board's button."""
        if not (found := word_button(self.group)):
            return False
        button, board = found
        press = stamp_of(board.buttons)._replace(table="board")
        asked = {prompt.person for prompt in prompts}
        people = [p for p in people_in(self.group) if p not in asked and not self._moves[p, press]]
        for person in people:
            self._moves[person, press] += 1
            await person.tap(button, board)
        return bool(people)

    async def _answer(self, prompt: Prompt, word: str | None) -> None:
        person, event = prompt.person, prompt.event
        words = word.lower() if word and prompt.ask is Ask.GUESS else None
        if prompt.ask is Ask.CLUE and prompt.word:
            words = await self._clue(prompt.word)
        if words and isinstance(event.chat, Group):
            await person.reply(words, event.message)
        elif words:
            await person.say(words)
        elif prompt.ask is Ask.PICK:
            await self._press(person, random.choice(number_buttons(event.buttons)), event)
        else:
            await self._press(person, button_named(VERBS[prompt.ask], event.buttons), event)

    async def _clue(self, word: str) -> str | None:
        """The first two clue-givers both think of the best clue. None asks for another word."""
        if word not in self._clues:
            clues = await asyncio.to_thread(self.suggest_clues, word, CLUES_WANTED)
            self._clues[word] = [clues[0], *clues] if len(clues) >= FEWEST_CLUES else []
        if left := self._clues[word]:
            left.append(clue := left.pop(0))
            return clue
        self._refused.add(word)
        if len(self._refused) > MOST_WORDS_REFUSED:
            raise _GiveUp("It knows no clues for this deck’s words.")
        return None

    async def _press(self, person: Person, button: Button | None, on: Event | Message) -> bool:
        """False if the bot refused, which it does with an alert."""
        tap = await person.tap(button or "", on)
        if tap.alert:
            self._objection = self._objection or _quoted(person, tap.text)
        return not tap.alert

    def _times_answered(self, prompt: Prompt) -> int:
        return self._moves[prompt.person, stamp_of(prompt.event.buttons)]

    def _news(self, chat: Chat) -> list[Event]:
        return [event for event in chat.log if event.at >= self._began]

    def _table_seen_by(self, person: Person) -> str:
        return next(filter(None, (stamp_of(e.buttons).table for e in self._news(person.chat))), "")

    async def _until(self, has_happened: Callable[[], object]) -> bool:
        deadline = time.monotonic() + 2 * QUIET_SECONDS
        while not has_happened() and time.monotonic() < deadline:
            await self.scene.changed(0.25)
        return bool(has_happened())

    async def _turn(self, step: str, person: Person) -> None:
        """Say what is coming, and leave time to read it."""
        self._show(step, person)
        await asyncio.sleep(self.pace)

    def _show(
        self,
        step: str | None,
        person: Person | None = None,
        *,
        running: bool = True,
        why: str | None = None,
    ) -> None:
        place = self.scene.players.index(person) if person else None
        progress = {"running": running, "step": step, "player": place, "why": why}
        if progress != self.progress:
            self.progress = progress
            self.scene.touch()


def _quoted(person: Person, refusal: str) -> str:
    return f"The bot told {person.name}: “{refusal}”"
