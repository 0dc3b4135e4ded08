"""Updates on their way to the bot, by webhook or by long polling."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from random import Random
from typing import Any

import msgspec

from service.sandbox.telegram.chats import Json, Message
from service.sandbox.telegram.errors import Refused
from service.sandbox.traffic import Courier, Reply, is_real

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"  # noqa: S105
PRESS_SECONDS = 150
UPDATE_SECONDS = 24 * 60 * 60
IDLE_WEEK = 7 * UPDATE_SECONDS


@dataclass(eq=False)
class Update:
    """Something a person did. Its payload is None if Telegram keeps it from the bot."""

    feed: Feed = field(repr=False)
    payload: Json | None
    message: Message | None = None
    status: int | None = None  # the webhook's latest answer; 0 if it gave none
    attempts: int = 0

    @property
    def ok(self) -> bool:
        return self.status is not None and 200 <= self.status < 300

    async def send(self) -> None:
        """Deliver it, whether or not it was delivered before."""
        await self.feed.deliver(self)


@dataclass(eq=False)
class Tap(Update):
    """A button press, and the answer that only the presser sees."""

    at: float = 0.0
    text: str = ""
    alert: bool = False
    url: str | None = None
    answered: bool = False
    _arrival: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def answer(self, text: str, *, alert: bool, url: str | None) -> None:
        self.text, self.alert, self.url, self.answered = text, alert, url, True
        self._arrival.set()

    async def wait(self, seconds: float = 10.0) -> None:
        """Wait for an answer that did not come while the webhook ran."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._arrival.wait()


@dataclass(eq=False)
class _Backlog:
    """One chat's messages, or one person's presses, behind one that was not taken."""

    updates: dict[Update, float] = field(default_factory=dict)  # each with its expiry
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    has_timer: bool = False


class Feed:
    """The bot's webhook and its queues of pending updates.

    Whoever sends an update waits for `attempts` tries. If they fail, it stays in the way of its
    chat's later ones, and is tried again with each of those, by `catch_up`, and, under the real
    clock, every `longest_delay`.
    """

    def __init__(
        self,
        courier: Courier,
        now: Callable[[], float],
        perform: Callable[[str, Json], Awaitable[None]],
    ) -> None:
        self.url = ""
        self.secret = ""
        self.max_connections = 40
        self.allowed: list[str] = []
        self.attempts = 3
        self.retry_delay = 0.01  # real seconds, doubling up to `longest_delay`
        self.longest_delay = 2.0
        self.pending: list[Json] = []
        self.last_error: Json = {}
        self._courier = courier
        self._now = now
        self._perform = perform
        # Beginning at the time keeps a restarted sandbox from reusing ids that the bot has seen.
        self.next_id = int(now() * 10) % 2_000_000_000 + 1  # set it back to repeat ids
        self._last_news = now()
        self._backlogs: dict[object, _Backlog] = {}
        self._is_held = False
        self._connections: dict[int, asyncio.Semaphore] = {}
        self._news = asyncio.Event()
        self._polls = 0

    @property
    def waiting(self) -> int:
        return len(self.pending) + sum(len(each.updates) for each in self._backlogs.values())

    def restart_ids(self) -> None:
        """Go on from a random, lower number, as after a week without updates."""
        self.next_id = Random(self.next_id).randint(1, self.next_id // 2 + 1)

    def wrap(self, kind: str, body: Json) -> Json | None:
        """A new update's payload, or None if the bot did not ask for this kind."""
        if self.allowed and kind not in self.allowed:
            return None
        if self._now() - self._last_news > IDLE_WEEK:
            self.restart_ids()
        self.next_id, self._last_news = self.next_id + 1, self._now()
        return {"update_id": self.next_id - 1, kind: body}

    async def emit(
        self, kind: str, body: Json | None, message: Message | None = None, *, send: bool = True
    ) -> Update:
        update = Update(self, self.wrap(kind, body) if body else None, message)
        if send:
            await update.send()
        return update

    async def deliver(self, update: Update) -> None:
        if update.payload is None:
            return
        key, lifetime = _queue_of(update.payload)
        failures = 0
        if key not in self._backlogs:
            if await self._try(update):
                return
            failures = 1
        backlog = self._backlogs.setdefault(key, _Backlog())
        backlog.updates.setdefault(update, self._now() + lifetime)
        await self._work_off(key, backlog, failures)

    async def catch_up(self) -> None:
        """Try again whatever is waiting for the webhook."""
        await asyncio.gather(*(self._work_off(*each) for each in self._backlogs.items()))

    def hold(self, is_held: bool) -> None:
        """Keep every update back; or deliver, in the background, those that were kept."""
        self._is_held = is_held
        self._resume()

    def drop_pending(self) -> None:
        self.pending.clear()
        for backlog in self._backlogs.values():
            backlog.updates.clear()

    def point_at(self, url: str, secret: str = "") -> None:
        """Set the webhook, which then gets what was pending. An empty URL removes it."""
        self.url, self.secret = url, secret
        self._news.set()
        if url and self.pending:
            waiting, self.pending = self.pending, []
            self._courier.in_background(self._flush(waiting))
        self._resume()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        if self.url:
            raise Refused(
                409,
                "Conflict: can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first",
            )
        self._polls += 1
        this_poll = self._polls
        self._news.set()
        if offset < 0:
            self.pending = self.pending[offset:]
        if offset <= self.next_id:  # else it is from before the ids restarted
            self.pending = [payload for payload in self.pending if payload["update_id"] >= offset]
        if not self.pending and seconds > 0:
            self._news = asyncio.Event()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._news.wait()
        if self.url:
            raise Refused(409, "Conflict: terminated by setWebhook request")
        if this_poll != self._polls:
            raise Refused(
                409,
                "Conflict: terminated by other getUpdates request; "
                "make sure that only one bot instance is running",
            )
        return self.pending[:limit]

    def _resume(self) -> None:
        if self._backlogs and not self._is_held:
            self._courier.in_background(self.catch_up())

    async def _work_off(self, key: object, backlog: _Backlog, failures: int = 0) -> None:
        async with backlog.turn:
            while backlog.updates and not self._is_held and failures < self.attempts:
                if failures:
                    delay = self.retry_delay * 2 ** min(failures - 1, 30)
                    await asyncio.sleep(min(delay, self.longest_delay))
                for update, expiry in list(backlog.updates.items()):
                    if self._now() <= expiry and not await self._try(update):
                        failures += 1
                        break
                    backlog.updates.pop(update, None)
                    failures = 0
        if not backlog.updates:
            if self._backlogs.get(key) is backlog:
                del self._backlogs[key]
        elif is_real(self._now) and not (backlog.has_timer or self._is_held):
            backlog.has_timer = True
            self._courier.in_background(self._work_off_later(key, backlog))

    async def _work_off_later(self, key: object, backlog: _Backlog) -> None:
        await asyncio.sleep(self.longest_delay)
        backlog.has_timer = False
        await self._work_off(key, backlog)

    async def _try(self, update: Update) -> bool:
        """Whether the update is off our hands."""
        assert update.payload
        if self._is_held:
            return False
        if not self.url:
            self.pending.append(update.payload)
            self._news.set()
            return True
        url, headers = self.url, {"Content-Type": "application/json"}
        if self.secret:
            headers[SECRET_HEADER] = self.secret
        limit = self.max_connections
        async with self._connections.setdefault(limit, asyncio.Semaphore(limit)):
            body = msgspec.json.encode(update.payload)
            reply = await self._courier.send("POST", url, body, headers)
        update.status = reply.status
        update.attempts += 1
        if reply.ok:
            await self._obey(reply)
        else:
            self.last_error = {
                "last_error_date": int(self._now()),
                "last_error_message": _describe(reply),
            }
        return reply.ok

    async def _flush(self, payloads: list[Json]) -> None:
        for payload in payloads:
            await self.deliver(Update(self, payload))

    async def _obey(self, reply: Reply) -> None:
        """A webhook's answer may carry one method, whose result nobody sees."""
        if not reply.body or reply.content_type != "application/json":
            return
        with contextlib.suppress(msgspec.DecodeError):
            params = msgspec.json.decode(reply.body, type=dict[str, Any])
            if "method" in params:
                await self._perform(str(params.pop("method")), params)


def _queue_of(payload: Json) -> tuple[object, float]:
    """Which queue an update waits in, and for how long at most."""
    kind = next((name for name in payload if name != "update_id"), "")
    try:
        if kind == "callback_query":
            return ("presses", payload[kind]["from"]["id"]), PRESS_SECONDS
        return ("chat", payload[kind]["chat"]["id"]), UPDATE_SECONDS
    except (KeyError, TypeError):
        return kind, UPDATE_SECONDS


def _describe(reply: Reply) -> str:
    if not reply.status:
        return "Read timeout expired" if reply.timed_out else "Connection refused"
    phrase = next((known.phrase for known in HTTPStatus if known == reply.status), "")
    return f"Wrong response from the webhook: {reply.status} {phrase}"
