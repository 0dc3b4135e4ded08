"""The sending side of the outbox: claim a letter under a lease, then say how it went."""

import logging
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import msgspec

from service.store import keys
from service.store.connection import Connection, Script
from service.store.letters import LETTER_FORMAT, Letter

log = logging.getLogger(__name__)

LEASE_SECONDS = 3
MARGIN = 1.05  # requests bunch up on the way, so we send a little slower than is allowed
_SLACK_SECONDS = 0.01  # lets a fast channel send a batch, yet is under one gap of a slow one
_LONGEST_ROUND_TRIP_SECONDS = 0.2
_NEWER_LETTER_WAITS_SECONDS = 5
_CLAIM, _SETTLE, _RENEW = Script("claim"), Script("settle"), Script("renew")


class Limits(NamedTuple):
    per_second: float
    chat_per_second: float | None = None
    group_per_minute: int = 0


@dataclass(slots=True)
class Claim:
    lane: str
    raw: bytes
    letter: Letter
    failures: int
    message_id: int | None
    """The message that this letter edits, if it does."""
    at: float = 0


class Outbox:
    def __init__(
        self, connection: Connection, channel: str, limits: Limits, clock: Callable[[], float]
    ) -> None:
        self.channel = channel
        self._redis = connection
        self._clock = clock
        self._holder = secrets.token_hex(4)
        self._gap = MARGIN / limits.per_second
        self._chat_gap = 1 / limits.chat_per_second if limits.chat_per_second else 0
        self._group_limit = limits.group_per_minute
        self._round_trip = 0.0

    async def claim(self, most: int) -> tuple[list[Claim], float | None]:
        """The letters that may go now, and the seconds until another may."""
        await self._redis.set_clock()
        now = self._clock()
        # A batch has to last until the next one can be fetched, or a distant Redis sets the pace.
        slack = _SLACK_SECONDS + min(self._round_trip, _LONGEST_ROUND_TRIP_SECONDS)
        claimed, wait = await self._redis.run(
            _CLAIM,
            *(self.channel, self._holder, now, most, LEASE_SECONDS),
            *(self._gap, self._chat_gap, self._group_limit, slack),
        )
        self._round_trip = max(0, self._clock() - now)
        claims = []
        for lane, raw, failures, slot, heard in claimed:
            if letter := await self._open(lane.decode(), raw):
                letter.heard = heard
                tag, _, message_id = (slot or b"").decode().rpartition(" ")
                edited = int(message_id) if letter.slot and tag == letter.tag else None
                claims.append(Claim(lane.decode(), raw, letter, failures, edited, now))
        return claims, None if wait is None else max(0, float(wait) - self._round_trip)

    async def _open(self, lane: str, raw: bytes) -> Letter | None:
        try:
            letter = msgspec.json.decode(raw, type=Letter)
        except (msgspec.DecodeError, UnicodeDecodeError):
            log.error("an unreadable letter to %s is dropped", lane)
            await self._settle(lane, raw, "done", 0, {})
            return None
        if letter.format > LETTER_FORMAT:  # only the release that wrote it knows how it must go
            await self._settle(lane, raw, "later", _NEWER_LETTER_WAITS_SECONDS, {})
            return None
        letter.to = lane.partition("/")[0]  # the lane knows where a group has moved to
        return letter

    async def finish(self, claim: Claim, message_id: int | None, counts: dict[str, float]) -> bool:
        """The letter has left, or never will. True if more wait behind it."""
        slot = f"{claim.letter.tag} {message_id}" if claim.letter.slot and message_id else ""
        return await self._settle(claim.lane, claim.raw, "done", self._chat_gap, counts, slot)

    async def retry(
        self,
        claim: Claim,
        wait: float,
        verdict: Literal["later", "failed", "unsure"],
        counts: dict[str, float],
        why: str = "stalled",
    ) -> bool:
        """`later` is not held against the letter. `unsure` is a failure that may have arrived.

        `why` is what the table is told, should its patience run out.
        """
        wait, took = max(wait, self._chat_gap), self._clock() - claim.at
        return await self._settle(claim.lane, claim.raw, verdict, wait, counts, "", why, took)

    async def renew(self, lanes: Iterable[str]) -> None:
        until = self._clock() + LEASE_SECONDS
        await self._redis.run(_RENEW, self.channel, self._holder, until, *lanes)

    async def _settle(
        self,
        lane: str,
        raw: bytes,
        verdict: str,
        wait: float,
        counts: dict[str, float],
        slot: str = "",
        why: str = "stalled",
        took: float = 0,
    ) -> bool:
        metrics = [part for name, amount in counts.items() for part in (name, f"{amount:f}")]
        arguments = (self.channel, self._holder, lane, raw, verdict, slot, why)
        return bool(await self._redis.run(_SETTLE, *arguments, self._clock(), wait, took, *metrics))


async def oldest_letter_age(connection: Connection, channel: str, now: float) -> float:
    """Among the hundred lanes at each end of the queue: the longest due and the longest put off."""
    lanes = {
        lane
        for queue in (keys.outbox(channel), keys.courtesies(channel))
        for ends in ((0, 99), (-100, -1))
        for lane in await connection.call("ZRANGE", queue, *ends)
    }
    heads = [connection.call("LINDEX", keys.letters(lane.decode()), 0) for lane in lanes]
    oldest = now
    for head in heads:
        try:
            oldest = min(oldest, msgspec.json.decode(await head or b"", type=Letter).queued)
        except msgspec.DecodeError:
            continue
    return now - oldest
