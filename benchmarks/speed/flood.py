"""Many tables in the middle of a game, and floods of clues for them, each one checked."""

import asyncio
import time
from collections.abc import Iterable, Sequence
from random import Random

from benchmarks.cluster import PATIENCE_SECONDS
from benchmarks.speed.deployment import Deployment
from benchmarks.speed.load import Spoiled, Webhook, update
from benchmarks.speed.players import plain_words, stem_of
from benchmarks.speed.standin import Sent, StandIn
from service.game.state import MAX_PLAYERS, Phase
from service.play.core.codes import new_code
from service.store import keys, records

ROUND = 7


class Flood:
    """One clue from each of these seats at each of these tables, in a shuffled order."""

    def __init__(self, tables: Iterable[int], seats: Sequence[int], dice: Random) -> None:
        self.tables = list(tables)
        users = [stem_of(table) * 10 + seat for table in self.tables for seat in seats]
        dice.shuffle(users)
        self.clues = {user: dice.choice(plain_words("en")) for user in users}
        self._requests = [update(user, clue) for user, clue in self.clues.items()]
        self._unanswered: dict[int, str] = {}
        self._answered = asyncio.Event()

    def __len__(self) -> int:
        return len(self.clues)

    async def send(self, webhook: Webhook, standin: StandIn) -> float:
        """Seconds until every webhook has answered."""
        self._unanswered = {user: f"Your clue: <b>{clue}</b>" for user, clue in self.clues.items()}
        self._answered.clear()
        standin.listener = self._hear
        started = time.perf_counter()
        await webhook.flood(self._requests)
        return time.perf_counter() - started

    async def answered(self) -> None:
        """Wait until each sender has been told of their own clue."""
        try:
            await asyncio.wait_for(self._answered.wait(), PATIENCE_SECONDS)
        except TimeoutError:
            raise Spoiled(f"{len(self._unanswered)} clues were never answered") from None

    async def exchange(self, webhook: Webhook, standin: StandIn) -> float:
        """Seconds until every reply has reached the stand-in."""
        started = time.perf_counter()
        await self.send(webhook, standin)
        await self.answered()
        return time.perf_counter() - started

    def _hear(self, sent: Sent) -> None:
        if (wanted := self._unanswered.get(sent.chat)) and wanted in sent.text:
            del self._unanswered[sent.chat]
            if not self._unanswered:
                self._answered.set()


class OpenTables:
    """One table that has really played up to its seventh round's clues, and copies of it."""

    def __init__(self, deployment: Deployment, codes: Sequence[str], seats: Sequence[int]) -> None:
        self.deployment = deployment
        self.webhook = deployment.room.webhooks[0]
        self.codes = codes
        self._seats = seats
        self._dice = Random(0)

    @classmethod
    async def open(cls, deployment: Deployment, count: int) -> "OpenTables":
        original = await deployment.room.open(MAX_PLAYERS)
        await original.play_until("clue", ROUND)
        givers = [user % 10 for user in original.users if user != original.guesser]
        dice, codes = Random(0), {original.code: None}
        while len(codes) < count:
            codes[new_code(dice)] = None
        tables = cls(
            deployment, list(codes), givers[1:]
        )  # one keeps quiet, so the phase stays open
        await Flood([0], givers[1:], dice).exchange(tables.webhook, deployment.standin)
        await deployment.settle()
        tables._copy_the_first()
        return tables

    def flood(self, tables: int) -> Flood:
        """Fresh clues for so many tables, drawn at random."""
        return Flood(self._dice.sample(range(len(self.codes)), tables), self._seats, self._dice)

    def require_stored(self, flood: Flood) -> None:
        names = [keys.record(records.Table.KIND, self.codes[table]) for table in flood.tables]
        stored: dict[str, str] = {}
        for raw in self.deployment.store.mget(names):
            game = records.decode(records.Table, str(raw).encode()).game
            if game.round and game.phase is Phase.CLUING:
                stored |= {clue.author: clue.text for clue in game.round.clues}
        if lost := sum(stored.get(f"tg:{user}") != clue for user, clue in flood.clues.items()):
            raise Spoiled(f"{lost} of {len(flood)} clues are not at their tables")

    def _copy_the_first(self) -> None:
        """All of its keys and agenda entries, under other chat ids and another code."""
        store, stem, code = self.deployment.store, str(stem_of(0)), self.codes[0]
        writes: list[tuple[object, ...]] = []
        for key in (*store.scan_iter(f"*{stem}*"), *store.scan_iter(f"*:{code}")):
            if store.type(key) == "hash":
                fields = [part for pair in store.hgetall(key).items() for part in pair]
                writes += [("HSET", key, *fields), ("EXPIRE", key, store.ttl(key))]
            else:
                writes.append(("SET", key, store.get(key), "EX", store.ttl(key)))
        writes += [
            ("ZADD", keys.AGENDA, due, entry) for entry, due in store.zscan_iter(keys.AGENDA)
        ]

        with store.pipeline(transaction=False) as pipeline:
            for number, other in enumerate(self.codes[1:], 1):
                for command, *parts in writes:
                    renamed = (str(part).replace(stem, str(stem_of(number))) for part in parts)
                    pipeline.execute_command(  # type: ignore[no-untyped-call]
                        command, *(part.replace(code, other) for part in renamed)
                    )
                if number % 100 == 0:
                    pipeline.execute()
            pipeline.execute()
