"""The load generator: Telegram's side of a webhook, on loopback, as cheaply as Python allows."""

import asyncio
import re
import time
from collections.abc import Sequence
from itertools import count
from typing import Literal

import msgspec

SECRET = "benchmark"
CONNECTIONS = 40  # as many as Telegram opens to a webhook by default
_KEPT_SECONDS = 3  # web closes an idle connection soon after, perhaps under a request
NAMES = ("Ada", "Benjamin", "Camilla", "Dmitri", "Eleanor", "Farid", "Gabriela")

_HEAD = (
    b"POST /telegram HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
    b"X-Telegram-Bot-Api-Secret-Token: %b\r\nContent-Length: %d\r\n\r\n%b"
)
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
_update_ids = count(100_000_000)

Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Spoiled(Exception):
    """The run did not go as its method says, so it has no figure."""


def update(
    user: int,
    text: str,
    *,
    group: int | None = None,
    language: str = "en",
    kind: Literal["message", "whisper", "press"] = "message",
) -> bytes:
    """The whole HTTP request for one message, or for a press with `text` as its data."""
    name, number = NAMES[user % 10], next(_update_ids)
    private = {"id": user, "type": "private", "first_name": name}
    message = {
        "message_id": number,
        "from": {"id": user, "is_bot": False, "first_name": name, "language_code": language},
        "chat": {"id": group, "type": "supergroup", "title": "Family"} if group else private,
        "date": int(time.time()),
        "text": text,
    }
    if kind == "whisper":
        message |= {"message_id": 0, "ephemeral_message_id": number}
    press = {"id": str(number), "from": message["from"], "message": message, "data": text}
    content = {"callback_query": press} if kind == "press" else {"message": message}
    body = msgspec.json.encode({"update_id": number, **content})
    return _HEAD % (SECRET.encode(), len(body), body)


class Webhook:
    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[tuple[float, Stream]] = []
        self._room = asyncio.Semaphore(CONNECTIONS)

    async def post(self, request: bytes) -> None:
        async with self._room:
            reader, writer = await self._connection()
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            length = _LENGTH.search(head)
            body = await reader.readexactly(int(length[1]) if length else 0)
            self._idle.append((time.monotonic(), (reader, writer)))
        if not head.startswith(b"HTTP/1.1 200") or (body and b"answerCallbackQuery" not in body):
            raise Spoiled(f"a webhook answered {head[9:12].decode()} {body.decode()}")

    async def flood(self, requests: Sequence[bytes]) -> None:
        """Each connection sends its next request as soon as its last is answered."""
        remaining = iter(requests)

        async def keep_sending() -> None:
            for request in remaining:
                await self.post(request)

        await asyncio.gather(*(keep_sending() for _ in range(CONNECTIONS)))

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1][1].close()

    async def _connection(self) -> Stream:
        while self._idle:
            since, (reader, writer) = self._idle.pop()
            if not reader.at_eof() and time.monotonic() < since + _KEPT_SECONDS:
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self._port)
