"""Updates on their way to the bot, by webhook or by long polling."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

import msgspec

from service.sandbox.telegram.chats import Json, Message
from service.sandbox.telegram.errors import Refused
from service.sandbox.traffic import Courier, Reply

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"  # noqa: S105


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


class Feed:
    """The bot's webhook and its queue of pending updates."""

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
        self._ids = itertools.count(int(now() * 10) % 2_000_000_000 + 1)
        self._news = asyncio.Event()
        self._polls = 0

    def wrap(self, kind: str, body: Json) -> Json | None:
        """A new update's payload, or None if the bot did not ask for this kind."""
        if self.allowed and kind not in self.allowed:
            return None
        return {"update_id": next(self._ids), kind: body}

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
        for attempt in range(self.attempts):
            if attempt:
                await asyncio.sleep(min(self.retry_delay * 2 ** (attempt - 1), self.longest_delay))
            if not self.url:
                self.pending.append(update.payload)
                self._news.set()
                return
            headers = {"Content-Type": "application/json"}
            if self.secret:
                headers[SECRET_HEADER] = self.secret
            body = msgspec.json.encode(update.payload)
            reply = await self._courier.send("POST", self.url, body, headers)
            update.status = reply.status
            update.attempts += 1
            if reply.ok:
                await self._obey(reply)
                return
            self.last_error = {
                "last_error_date": int(self._now()),
                "last_error_message": _describe(reply),
            }

    def point_at(self, url: str, secret: str = "") -> None:
        """Set the webhook, which then gets what was pending. An empty URL removes it."""
        self.url, self.secret = url, secret
        self._news.set()
        if url and self.pending:
            waiting, self.pending = self.pending, []
            self._courier.in_background(self._flush(waiting))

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


def _describe(reply: Reply) -> str:
    if not reply.status:
        return "Read timeout expired" if reply.timed_out else "Connection refused"
    phrase = next((known.phrase for known in HTTPStatus if known == reply.status), "")
    return f"Wrong response from the webhook: {reply.status} {phrase}"
