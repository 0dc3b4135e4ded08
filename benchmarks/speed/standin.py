"""A Bot API that accepts everything and notes when it arrived.

The sandbox's stand-in checks each request as Telegram would, and would itself be the bottleneck.
"""

import asyncio
import contextlib
import re
import time
from collections.abc import AsyncIterator, Callable
from itertools import count
from typing import Any, NamedTuple, cast
from urllib.parse import parse_qsl

import httptools
import msgspec

_ME = {"id": 4242, "is_bot": True, "first_name": "Just One", "username": "JustOneBot"}
_TEXT_PART = re.compile(rb'name="(chat_id|caption|reply_markup)"\r\n.*?\r\n(.*?)\r\n--', re.DOTALL)
_VIEWER = re.compile(r'(?<="receiver_user_id": )\d+')
_HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%b"


class Sent(NamedTuple):
    at: float
    method: str
    chat: int
    """Or the one member of a group who sees it."""
    text: str
    buttons: str


class StandIn:
    def __init__(self) -> None:
        self.url = ""
        self.listener: Callable[[Sent], None] = lambda _: None
        self._message_ids = count(1)

    def answer(self, method: str, body: bytes) -> Any:
        at = time.perf_counter()
        if body.startswith(b"--"):
            fields = {name.decode(): value.decode() for name, value in _TEXT_PART.findall(body)}
        else:
            fields = dict(parse_qsl(body.decode()))
        if "chat_id" not in fields:
            return _ME if method == "getMe" else True
        chat, text = int(fields["chat_id"]), fields.get("text") or fields.get("caption", "")
        viewer = _VIEWER.search(fields.get("ephemeral_message_parameters", ""))
        reader = int(viewer[0] if viewer else fields.get("receiver_user_id", chat))
        self.listener(Sent(at, method, reader, text, fields.get("reply_markup", "")))
        ids = {"ephemeral_message_id" if viewer else "message_id": next(self._message_ids)}
        return {
            "message_id": 0,
            **ids,
            "from": _ME,
            "chat": {"id": chat, "type": "private" if chat > 0 else "supergroup"},
            "date": int(time.time()),
            "text": text,
        }


class _Connection(asyncio.Protocol):
    def __init__(self, standin: StandIn) -> None:
        self._standin = standin
        self._parser = httptools.HttpRequestParser(cast("Any", self))
        self._path = self._body = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_url(self, part: bytes) -> None:
        self._path += part

    def on_body(self, part: bytes) -> None:
        self._body += part

    def on_message_complete(self) -> None:
        result = self._standin.answer(self._path.rpartition(b"/")[2].decode(), self._body)
        self._path = self._body = b""
        reply = msgspec.json.encode({"ok": True, "result": result})
        self._transport.write(_HEAD % (len(reply), reply))


@contextlib.asynccontextmanager
async def serve_standin() -> AsyncIterator[StandIn]:
    standin, loop = StandIn(), asyncio.get_running_loop()
    server = await loop.create_server(lambda: _Connection(standin), "127.0.0.1", backlog=1024)
    standin.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield standin
    finally:
        server.close()
