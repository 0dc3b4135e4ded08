"""People who make trouble at a table, from when its game begins until they are cancelled."""

import asyncio
import time
from collections import Counter
from random import Random

from benchmarks.chaos.transcript import STRANGERS, Line
from benchmarks.players import Crowd, Table
from benchmarks.seats import BySms, OnTelegram
from service import sandbox

FLOODER, FORGER, PAUSER, AUTO_REPLY = "a flooder", "a forger", "a pauser", "an auto-reply"

_COMMANDS = (*["begin"] * 6, "rules", "help", "score", "status", "settings", "pause", "endgame")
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

    async def haunt(self, table: Table) -> None:
        """With the troll that has been seen least, of those that this table has room for."""
        kinds = {}
        if any(isinstance(player, BySms) for player in table.players):
            kinds[AUTO_REPLY] = self._reply_to_everything
        if table.group:
            kinds[FLOODER] = self._flood
        kinds |= {PAUSER: self._pause_and_resume, FORGER: self._forge}
        kind = table.transcript.troll = min(kinds, key=self._haunts.__getitem__)
        self._haunts[kind] += 1
        await table.has_begun.wait()
        await kinds[kind](table, Random(f"{self._crowd.seed} {table.transcript.table} troll"))

    async def _flood(self, table: Table, dice: Random) -> None:
        """A member of the group who never opens the private chat, and so is never seated."""
        assert table.group
        telegram = self._crowd.telegram
        troll = telegram.person("Troll")
        await table.group.join(troll)
        while True:
            await troll.say(f"/{dice.choice(_COMMANDS)}@{telegram.username}", table.group)
            await self._rest(FLOODER, dice, 2)

    async def _forge(self, table: Table, dice: Random) -> None:
        """The owner of another group, who knows this table's code and watches its buttons."""
        troll = self._crowd.telegram.person("Troll")
        den = self._crowd.telegram.group("Den", troll)

        def overhear(text: str) -> None:
            table.transcript.lines.append(Line(time.time(), STRANGERS, "message", text))

        self._crowd.chats[den] = lambda event: overhear(event.text)
        await den.add_bot()
        while not den.received:  # noqa: ASYNC110 (a press needs a message to be on)
            await asyncio.sleep(self._crowd.pause)
        while True:
            step = dice.choice([0, max(player.step for player in table.players)])
            data = f"{table.code}:{step}:{dice.choice(_VERBS)}:{dice.choice(_ARGUMENTS)}"
            tap = await troll.tap(sandbox.Button("Forged", data), den.last, follow=False)
            if tap.text:
                overhear(tap.text)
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
