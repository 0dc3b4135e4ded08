"""People who make trouble at a table, from when its game begins until they are cancelled."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random

from benchmarks import pages
from benchmarks.chaos.transcript import STRANGERS, Line
from benchmarks.players import Crowd, Table
from benchmarks.seats import BySms, OnTelegram
from service import sandbox

FLOODER, FORGER, PAUSER, AUTO_REPLY = "a flooder", "a forger", "a pauser", "an auto-reply"
SQUATTER, PROWLER = "a squatter", "a prowler"

_COMMANDS = (*["begin"] * 6, "rules", "help", "score", "status", "settings", "pause", "endgame")
_IN_ANOTHER_TOPIC = (
    *["newgame", "endgame"] * 3, "addbot", "status", "pause", "kick Ana",
    "settings cards 5", "settings pace quick", "settings review always",
)  # fmt: skip
_VERBS = (
    "endgame", "kick", "settings", "status", "voice", "join", "pause", "pick", "pass", "unknown",
    "ok", "accept", "again", "addbot", "leave", "chatter", "tick", "__class__", "",
)  # fmt: skip
_ARGUMENTS = ("", "1", "Ana", "pace quick", "-1", "9" * 20, ":::")
_AWAY_MESSAGE = "I am driving just now, and will see your message when I get there."


class Trolls:
    """Their pace follows the players': they wait in multiples of the crowd's `pause`."""

    def __init__(self, crowd: Crowd, counts: Counter[str]) -> None:
        self._crowd, self._counts = crowd, counts
        self._haunts: Counter[str] = Counter()

    async def choose(self, table: Table) -> None:
        """Before it opens: the troll that has been seen least, of those that it has room for."""
        kinds = [SQUATTER, FLOODER] if table.group else []
        kinds += [AUTO_REPLY] * any(isinstance(player, BySms) for player in table.players)
        kind = min((*kinds, PAUSER, FORGER, PROWLER), key=self._haunts.__getitem__)
        table.transcript.troll = kind
        self._haunts[kind] += 1
        if kind == SQUATTER and table.group:
            await table.group.migrate()
            table.group.forum = True

    async def haunt(self, table: Table) -> None:
        ways: dict[str, Callable[[Table, Random], Awaitable[None]]] = {
            FLOODER: self._flood,
            SQUATTER: self._squat,
            FORGER: self._forge,
            PROWLER: self._prowl,
            PAUSER: self._pause_and_resume,
            AUTO_REPLY: self._reply_to_everything,
        }
        await table.has_begun.wait()
        dice = Random(f"{self._crowd.seed} {table.transcript.table} troll")
        await ways[table.transcript.troll](table, dice)

    async def _flood(self, table: Table, dice: Random) -> None:
        """A member of the group who never opens the private chat, and so is never seated."""
        assert table.group
        telegram = self._crowd.telegram
        troll = telegram.person("Troll")
        await table.group.join(troll)
        while True:
            await troll.say(f"/{dice.choice(_COMMANDS)}@{telegram.username}", table.group)
            await self._rest(FLOODER, dice, 2)

    async def _squat(self, table: Table, dice: Random) -> None:
        """A member of the forum who opens, sets up and closes tables in a topic of their own."""
        group, chats, telegram = table.group, self._crowd.chats, self._crowd.telegram
        assert group
        troll = telegram.person("Troll")
        await group.join(troll)
        topic, at_the_table = await group.open_topic("Mine", troll), chats[group]

        def see(event: sandbox.Event) -> None:
            if event.viewer or event.message.topic == topic:
                _overhear(table, event.text)
            else:
                at_the_table(event)

        chats[group] = chats[troll.chat] = see
        while True:
            command, _, rest = dice.choice(_IN_ANOTHER_TOPIC).partition(" ")
            await troll.say(f"/{command}@{telegram.username} {rest}", group, topic=topic)
            await self._rest(SQUATTER, dice, 3)

    async def _prowl(self, table: Table, dice: Random) -> None:
        """A page that has the code. It knocks, is never let in, and watches and posts anyway."""
        while not any(player.step for player in table.players):  # noqa: ASYNC110 (a lobby seats it)
            await asyncio.sleep(self._crowd.pause)
        async with pages.session() as http, asyncio.TaskGroup() as tasks:
            page, stranger = (pages.Page(http, self._crowd.url) for _ in range(2))
            await page.sit("Troll", table.code)
            for path in ("events", f"tables/{table.code}/events"):
                tasks.create_task(_watch(table, page, path))
            while True:
                step = dice.choice([0, max(player.step for player in table.players)])
                command = f"/{dice.choice((*_VERBS, 'admit'))} {dice.choice(_ARGUMENTS)}"
                move = {"id": pages.new_id(), "text": command}
                posts = [
                    partial(page.post, "actions", move),
                    partial(page.post, "actions", move | {"table": table.code, "step": step}),
                    partial(page.post, dice.choice(["actions", "deck", "voice"]), {"id": [step]}),
                    partial(page.post, f"tables/{table.code}/links", {"secret": pages.new_id()}),
                    partial(stranger.post, "tables/22222/seats", {"name": "Troll"}),
                ]
                if answer := await dice.choice(posts)():
                    _note_traffic(table, str(answer))
                await self._rest(PROWLER, dice, 1)

    async def _forge(self, table: Table, dice: Random) -> None:
        """The owner of another group, who knows this table's code and watches its buttons."""
        troll = self._crowd.telegram.person("Troll")
        den = self._crowd.telegram.group("Den", troll)
        self._crowd.chats[den] = lambda event: _overhear(table, event.text)
        await den.add_bot()
        while not den.received:  # noqa: ASYNC110 (a press needs a message to be on)
            await asyncio.sleep(self._crowd.pause)
        while True:
            step = dice.choice([0, max(player.step for player in table.players)])
            data = f"{table.code}:{step}:{dice.choice(_VERBS)}:{dice.choice(_ARGUMENTS)}"
            tap = await troll.tap(sandbox.Button("Forged", data), den.last, follow=False)
            if tap.text:
                _overhear(table, tap.text)
            await self._rest(FORGER, dice, 3)

    async def _pause_and_resume(self, table: Table, dice: Random) -> None:
        """A seated player, who pauses thrice running and at times forgets to resume."""
        troll = next(player for player in table.players if isinstance(player, OnTelegram))
        while True:
            await asyncio.sleep(self._crowd.pause * dice.uniform(15, 30))
            for command in ("/pause", "/resume", "/pause", "/resume", "/pause", "/resume"):
                if command == "/pause" or dice.random() < 0.9:
                    await troll.send("other", command)
                    await self._rest(PAUSER, dice, 1)

    async def _reply_to_everything(self, table: Table, dice: Random) -> None:
        """A seated phone, whose owner plays on while it answers each text by itself."""
        owner = next(player for player in table.players if isinstance(player, BySms))
        owner.phone.unread()
        while True:
            for _ in owner.phone.unread():
                await owner.send("other", _AWAY_MESSAGE)
                self._counts[AUTO_REPLY] += 1
            await asyncio.sleep(self._crowd.pause / 4)

    async def _rest(self, kind: str, dice: Random, most: float) -> None:
        self._counts[kind] += 1
        await asyncio.sleep(self._crowd.pause * dice.uniform(0, most))


def _overhear(table: Table, text: str) -> None:
    table.transcript.lines.append(Line(time.time(), STRANGERS, "message", text))


def _note_traffic(table: Table, text: str) -> None:
    table.transcript.traffic.append(Line(time.time(), STRANGERS, "edit", text))


async def _watch(table: Table, page: pages.Page, path: str) -> None:
    async for view, raw in page.views(path):
        if reveal := view.get("reveal"):  # it may be the first to hear that time ran out
            table.transcript.reveals.setdefault(reveal["word"].lower(), time.time())
        _note_traffic(table, raw)
