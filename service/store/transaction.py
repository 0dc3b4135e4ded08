"""One action's reads, and its one atomic commit."""

import asyncio
import logging
from dataclasses import dataclass
from hashlib import sha1
from typing import Any, NamedTuple, cast

import msgspec

from service.store import keys, outages, whispers
from service.store.agenda import is_alive
from service.store.connection import Argument, Connection, Script
from service.store.letters import LANES, Letter
from service.store.records import Person, R, Record, Table, decode, encode

log = logging.getLogger(__name__)

_BEGIN = Script("begin")
_COMMIT = Script("commit")
_SOURCES_KEPT = 32
_SOON_SECONDS = 1  # the clock looks at the agenda more often than this unasked


class Receipt(NamedTuple):
    """An incoming update's id. Ids are kept in buckets, which take far less room than keys."""

    bucket: str
    id: str
    keep_seconds: int


class Quota(NamedTuple):
    """How much `who` may use in each window of so many seconds."""

    name: str
    who: str
    limit: int
    seconds: int


class Prompt(NamedTuple):
    step: int
    is_waiting: bool
    left_at: float | None


class Blockage(NamedTuple):
    """A platform has not taken a letter for one recipient since this time."""

    since: float
    last_tried: float
    why: str


@dataclass(slots=True)
class _Loaded:
    raw: bytes | None
    record: Record | None
    is_damaged: bool = False


class Transaction:
    """Records are changed in place; the commit writes those that differ from what was read."""

    def __init__(self, connection: Connection, wall_time: float) -> None:
        self.wall_time = wall_time
        self.now = wall_time
        """Game time, which stands still while no worker is alive."""
        self._redis = connection
        self._receipt: Receipt | None = None
        self._loaded: dict[str, _Loaded] = {}
        self._used: dict[tuple[str, str], int] = {}
        self._limits: dict[tuple[str, str], int] = {}
        self._spent: dict[tuple[str, str], int] = {}
        self._writes: list[tuple[Argument, ...]] = []
        self._moves: list[tuple[str, str, str]] = []
        self._letters: list[Letter] = []
        self._wake: set[str] = set()

    async def begin(
        self,
        receipt: Receipt | None = None,
        person: str = "",
        quota: Quota | None = None,
        table: str = "",
    ) -> bool:
        """Read the time, and a table or a person with theirs. False if the update is a repeat."""
        self._receipt = receipt
        person_key = person and keys.record(Person.KIND, person)
        seen = (keys.seen(receipt.bucket), receipt.id) if receipt else ("", "")
        counter = self._counter(quota) if quota else ("", "")
        now, is_repeat, used, raw_person, code, raw_table = await self._redis.run(
            _BEGIN, self.wall_time, person_key, *seen, *counter, table
        )
        self.now = float(now)
        self._used[counter] = used
        if person:
            self._remember(Person, person_key, raw_person)
        if code:
            self._remember(Table, keys.record(Table.KIND, code.decode()), raw_table)
        return not is_repeat

    async def get(self, kind: type[R], name: str | None) -> R | None:
        if not name:
            return None
        key = keys.record(kind.KIND, name)
        if key not in self._loaded:
            self._remember(kind, key, await self._redis.call("GET", key))
        return cast("R | None", self._loaded[key].record)

    async def versioned_table(self, code: str) -> tuple[Table | None, int]:
        key = keys.record(Table.KIND, code)
        _, (raw, version) = await asyncio.gather(
            self.begin(), self._redis.call("MGET", key, keys.version(code))
        )
        self._remember(Table, key, raw)
        return await self.get(Table, code), int(version or 0)

    async def is_damaged(self, kind: type[Record], name: str | None) -> bool:
        if not name:
            return False
        key = keys.record(kind.KIND, name)
        just_found = key in self._loaded and self._loaded[key].is_damaged
        return just_found or bool(await self._redis.call("EXISTS", keys.damaged(key)))

    def add(self, record: R) -> R:
        """Store a new record. Unless one was read under its id, none may be there."""
        key = keys.record(record.KIND, record.id)
        self._loaded.setdefault(key, _Loaded(None, None)).record = record
        return record

    def delete(self, record: Record) -> None:
        self._loaded[keys.record(record.KIND, record.id)].record = None
        if isinstance(record, Table):
            self._writes.append(("DEL", keys.prompts(record.id)))

    def set_aside(self, record: Record) -> None:
        self.delete(record)
        self._loaded[keys.record(record.KIND, record.id)].is_damaged = True

    def keep(self, kind: type[Record], name: str, seconds: int) -> None:
        self._writes.append(("EXPIRE", keys.record(kind.KIND, name), seconds))

    async def left(self, quota: Quota) -> int:
        counter = self._counter(quota)
        if counter not in self._used:
            self._used[counter] = int(await self._redis.call("HGET", *counter) or 0)
        return quota.limit - self._used[counter] - self._spent.get(counter, 0)

    def spend(self, quota: Quota, amount: int = 1, *, strictly: bool = True) -> None:
        """`strictly` makes the commit conflict if others have used the quota up meanwhile."""
        counter = self._counter(quota)
        self._spent[counter] = self._spent.get(counter, 0) + amount
        if strictly:
            self._limits[counter] = quota.limit - self._spent[counter]
        self._writes.append(("HINCRBY", *counter, amount))
        self._writes.append(("EXPIRE", counter[0], quota.seconds))

    async def try_to_spend(self, *quotas: Quota, amount: int = 1) -> bool:
        """From all of them, or from none."""
        for quota in quotas:
            if await self.left(quota) < amount:
                return False
        for quota in quotas:
            self.spend(quota, amount)
        return True

    async def prompts(self, table: str) -> dict[str, Prompt]:
        """Each player's latest prompt, and how far it has come."""
        stored = await self._redis.call("HGETALL", keys.prompts(table))
        prompts = {}
        for player, mark in zip(stored[::2], stored[1::2], strict=True):
            step, state = mark.split()
            left_at = None if state.isalpha() else float(state)
            prompts[player.decode()] = Prompt(int(step), state == b"waiting", left_at)
        return prompts

    def note_source(self, table: str, player: str, message: int, clues: list[str]) -> None:
        """Which clues a message gave, should it be edited. A player's latest few are kept."""
        field, source = f"{player} {message % _SOURCES_KEPT}", " ".join([str(message), *clues])
        self._writes.append(("HSET", keys.sources(table), field, source))
        self._writes.append(("EXPIRE", keys.sources(table), keys.DAY))

    async def clues_from(self, table: str, player: str, message: int) -> list[str]:
        field = f"{player} {message % _SOURCES_KEPT}"
        source = (
            (await self._redis.call("HGET", keys.sources(table), field) or b"").decode().split()
        )
        return source[1:] if source[:1] == [str(message)] else []

    def drop_sources(self, table: str) -> None:
        self._writes.append(("DEL", keys.sources(table)))

    async def message_in(self, address: str, slot: str) -> tuple[str, int]:
        """The tag and id of the latest message that was sent in a slot."""
        stored = await self._redis.call("HGET", keys.recipient(address), f"slot:{slot}")
        tag, _, message_id = (stored or b" 0").decode().rpartition(" ")
        return tag, int(message_id)

    async def whispers_are_suspended(self) -> bool:
        return await whispers.are_suspended(self._redis, self.wall_time)

    async def has_letters(self, address: str) -> bool:
        return bool(await self._redis.call("EXISTS", keys.letters(address)))

    async def blockage(self, address: str) -> Blockage | None:
        stored, is_waiting = await asyncio.gather(
            self._redis.call("HGET", keys.recipient(address), "refused"),
            self._redis.call("EXISTS", *(keys.letters(address + lane) for lane in LANES)),
        )
        if not (stored and is_waiting):
            return None
        since, last_tried, why = stored.decode().split()
        return Blockage(float(since), float(last_tried), why)

    async def outages_since(self, time: float) -> list[outages.Outage]:
        return await outages.ended_after(self._redis, time)

    async def times_heard(self, address: str) -> int:
        return int(await self._redis.call("HGET", keys.recipient(address), "heard") or 0)

    def count_heard(self, address: str) -> None:
        self._writes.append(("HINCRBY", keys.recipient(address), "heard", 1))
        self._writes.append(("EXPIRE", keys.recipient(address), 2 * keys.DAY))

    def mark_prompt_left(self, table: str, player: str, step: int, at: float) -> None:
        """For a prompt that does not go through the outbox."""
        self._writes.append(("HSET", keys.prompts(table), player, f"{step} {at}"))
        self._writes.append(("EXPIRE", keys.prompts(table), keys.DAY))

    def drop_prompt(self, table: str, player: str) -> None:
        self._writes.append(("HDEL", keys.prompts(table), player))

    async def is_alive(self, process: str) -> bool:
        return await is_alive(self._redis, process, self.wall_time)

    def write(self, *commands: tuple[Argument, ...]) -> None:
        self._writes += commands

    def post(self, letter: Letter) -> None:
        letter.queued = round(self.wall_time, 3)
        self._letters.append(letter)
        self._wake.add(letter.channel)

    def forward_letters(self, channel: str, old: str, new: str) -> None:
        self._moves += [(channel, old + lane, new + lane) for lane in LANES]
        self._wake.add(channel)

    def discard_letters(self, address: str) -> None:
        lanes = (keys.letters(address + lane) for lane in LANES)
        self._writes.append(("DEL", keys.notices(address), *lanes))

    def keep_notices(self, address: str, seconds: int) -> None:
        self._writes.append(("EXPIRE", keys.notices(address), seconds))

    def schedule(self, entry: str, due: float, *, unless_sooner: bool = False) -> None:
        only = ("LT",) if unless_sooner else ()
        self._writes.append(("ZADD", keys.AGENDA, *only, repr(due), entry))
        if due < self.now + _SOON_SECONDS:
            self._wake.add(keys.AGENDA)

    def unschedule(self, entry: str) -> None:
        self._writes.append(("ZREM", keys.AGENDA, entry))

    def count(self, metric: str, amount: float = 1) -> None:
        add = "HINCRBY" if isinstance(amount, int) else "HINCRBYFLOAT"  # which is much slower
        self._writes.append((add, keys.METRICS, metric, str(amount)))

    async def commit(self) -> bool:
        """False if something that was read has changed since. Nothing is written then."""
        receipt = self._receipt
        commit: dict[str, Any] = {
            "now": self.wall_time,
            "versions": {key: _version(loaded.raw) for key, loaded in self._loaded.items()},
            "limits": [(*counter, most) for counter, most in self._limits.items()],
            "seen": (keys.seen(receipt.bucket), *receipt[1:]) if receipt else (),
            "writes": [*self._changed_records(), *self._writes],
            "moves": self._moves,
            "letters": [(letter.lane, encode(letter).decode()) for letter in self._letters],
            "wake": " ".join(self._wake),
        }
        return bool(await self._redis.run(_COMMIT, encode(commit)))

    def _changed_records(self) -> list[tuple[Argument, ...]]:
        writes: list[tuple[Argument, ...]] = []
        for key, loaded in self._loaded.items():
            if loaded.is_damaged:
                aside = keys.damaged(key)
                writes += [("RENAME", key, aside), ("EXPIRE", aside, keys.DAMAGED_SECONDS)]
            if loaded.record is None:
                writes += [("DEL", key)] if loaded.raw is not None else []
                continue
            loaded.record.format = loaded.record.oldest_format
            if (raw := encode(loaded.record)) != loaded.raw:
                writes.append(("SET", key, raw.decode(), "EX", loaded.record.keep_seconds))
        return writes

    def _remember(self, kind: type[Record], key: str, raw: bytes | None) -> None:
        try:
            self._loaded[key] = _Loaded(raw, None if raw is None else decode(kind, raw))
        except (msgspec.DecodeError, UnicodeDecodeError):
            log.error("%s is unreadable, and is set aside as %s", key, keys.damaged(key))
            self._loaded[key] = _Loaded(raw, None, is_damaged=True)

    def _counter(self, quota: Quota) -> tuple[str, str]:
        return keys.quota(quota.name, int(self.wall_time // quota.seconds)), quota.who


def _version(raw: bytes | None) -> str:
    """A record's version is the digest of its bytes, so no writer can forget to raise it."""
    return "" if raw is None else sha1(raw, usedforsecurity=False).hexdigest()
