"""All that outlasts a table, to a file and back, with commands that every Redis plan allows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice
from typing import IO, Literal, NamedTuple, TypeVar, cast

import msgspec
import redis
from msgspec.structs import replace

from service.store import backup_file, keys
from service.store.backup_file import BackupRefused, Header, LeftOut, Row
from service.store.connection import StoreUnavailable
from service.store.records import Home, OwnDeck, Person, Record, decode, encode

T = TypeVar("T")

Winner = Literal["backup", "redis"]

_KINDS: dict[str, type[Record]] = {kind.KIND: kind for kind in (Person, Home, OwnDeck)}
_OF_THE_MOMENT = ("table", "others", "call", "unnamed")
"""Fields that mean nothing without the open table or the call that they speak of."""
_NEVER_LIFTED = ("banned", "opted_out")
"""Fields that hold after a restore if they held on either side."""

_BATCH = 100
_ATTEMPTS = 25
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError)


@dataclass
class Contents:
    header: Header
    counts: Counter[str] = field(default_factory=Counter)
    """Records of each kind; and people who are `banned`, `opted_out` or on `phones`."""
    left_out: list[str] = field(default_factory=list)
    """The keys of records that were damaged when the backup was made."""

    def add(self, record: Record) -> None:
        self.counts[record.KIND] += 1
        if isinstance(record, Person):
            self.counts.update(name for name in _NEVER_LIFTED if getattr(record, name))
            self.counts["phones"] += record.id.startswith("ph:")


class _Saved(NamedTuple):
    key: str
    record: Record
    milliseconds: int | None


def back_up(client: redis.Redis, file: IO[bytes], phones: str) -> Contents:
    made = datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC")
    contents = Contents(Header(backup_file.FORMAT, made, phones))

    def rows() -> Iterator[Row | LeftOut]:
        for kind in _KINDS.values():
            for key, raw, milliseconds in _stored(client, kind):
                if record := _readable(kind, raw):
                    contents.add(record)
                    yield Row(kind.KIND, milliseconds, msgspec.Raw(encode(_lasting(record))))
                else:
                    contents.left_out.append(key.decode(errors="replace"))
                    yield LeftOut(contents.left_out[-1])

    backup_file.write(file, contents.header, rows())
    return contents


def check(file: IO[bytes]) -> Contents:
    """Raises BackupRefused unless all of it can be restored."""
    file.seek(0)
    header, rows = backup_file.read(file)
    # The checksum comes first, so that damage is never taken for a newer format.
    contents = Contents(header, left_out=[row.key for row in rows if isinstance(row, LeftOut)])
    for saved in _saved(file):
        contents.add(saved.record)
    return contents


def count_clashes(client: redis.Redis, file: IO[bytes]) -> int:
    """How many of a checked file's records Redis already has, with other contents."""
    return sum(
        live is not None and _lasting(live) != saved.record
        for batch in _batches(_saved(file))
        for saved, live in zip(batch, _live(client, batch), strict=True)
    )


def restore(client: redis.Redis, file: IO[bytes], winner: Winner) -> Counter[str]:
    """Write a checked file; safe to repeat. Counts `added`, `same`, `replaced` and `kept`."""
    outcomes: Counter[str] = Counter()
    for batch in _batches(_saved(file)):
        outcomes.update(_restore_batch(client, batch, winner))
    return outcomes


def _restore_batch(client: redis.Redis, batch: list[_Saved], winner: Winner) -> list[str]:
    """Play may be going on, so it is written only if none of it has changed since it was read."""
    for _ in range(_ATTEMPTS):
        with client.pipeline() as pipe:
            pipe.watch(*(saved.key for saved in batch))  # type: ignore[no-untyped-call]
            found = _live(pipe, batch)
            pipe.multi()
            outcomes = [_queue(pipe, *pair, winner) for pair in zip(batch, found, strict=True)]
            try:
                pipe.execute()
            except redis.WatchError:
                continue
            return outcomes
    raise StoreUnavailable("its records change too fast: stop web and the worker")


def _queue(pipe: redis.Redis, saved: _Saved, live: Record | None, winner: Winner) -> str:
    if live is None:
        pipe.set(saved.key, encode(saved.record), px=saved.milliseconds)
        return "added"
    if _lasting(live) == saved.record:
        return "same"
    held = {name: True for each in (live, saved.record) for name in _set(each, _NEVER_LIFTED)}
    chosen = saved.record if winner == "backup" else live
    record = _changed(chosen, _set(live, _OF_THE_MOMENT) | held)
    if record != live:
        pipe.set(saved.key, encode(record), ex=record.keep_seconds)
    return "replaced" if winner == "backup" else "kept"


def _stored(client: redis.Redis, kind: type[Record]) -> Iterator[tuple[bytes, bytes, int | None]]:
    for batch in _batches(_once_each(client.scan_iter(keys.record(kind.KIND, "*"), count=1000))):
        with client.pipeline(transaction=False) as pipe:
            pipe.mget(batch)
            for key in batch:
                pipe.pttl(key)
            raws, *lives = pipe.execute()
        for key, raw, life in zip(batch, raws, lives, strict=True):
            if raw is not None and (life > 0 or life == -1):
                yield key, raw, life if life > 0 else None


def _saved(file: IO[bytes]) -> Iterator[_Saved]:
    file.seek(0)
    for row in backup_file.read(file)[1]:
        if isinstance(row, LeftOut):
            continue
        try:
            record = _readable(_KINDS[row.kind], bytes(row.record))
        except (KeyError, StoreUnavailable):
            raise BackupRefused("it holds records from a newer release: upgrade first") from None
        if record is None or (row.milliseconds is not None and row.milliseconds <= 0):
            raise BackupRefused(f"it is damaged: one of its {row.kind} records cannot be read")
        yield _Saved(keys.record(row.kind, record.id), _lasting(record), row.milliseconds)


def _live(client: redis.Redis, batch: list[_Saved]) -> list[Record | None]:
    raws = cast("list[bytes | None]", client.mget([saved.key for saved in batch]))
    return [_readable(type(saved.record), raw) for saved, raw in zip(batch, raws, strict=True)]


def _readable(kind: type[Record], raw: bytes | None) -> Record | None:
    try:
        return None if raw is None else decode(kind, raw)
    except _UNREADABLE:
        return None


def _lasting(record: Record) -> Record:
    names = _set(record, _OF_THE_MOMENT)
    return _changed(record, {name: getattr(type(record)(id=record.id), name) for name in names})


def _changed(record: Record, fields: Mapping[str, object]) -> Record:
    """A copy, marked with the format that a commit would give it."""
    changed = replace(record, **fields)
    changed.format = changed.oldest_format
    return changed


def _set(record: Record, names: Iterable[str]) -> dict[str, object]:
    """Those of these fields that the record has, and has a value in."""
    return {name: value for name in names if (value := getattr(record, name, None))}


def _once_each(found: Iterable[bytes]) -> Iterator[bytes]:
    """SCAN may give a key twice."""
    seen: set[bytes] = set()
    for key in found:
        if key not in seen:
            seen.add(key)
            yield key


def _batches(items: Iterator[T]) -> Iterator[list[T]]:
    while batch := list(islice(items, _BATCH)):
        yield batch
