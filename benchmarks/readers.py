"""CPU time of each reader of outside input, at its usual size and at ten times that."""

import asyncio
import gc
import inspect
import io
import itertools
import json
import os
import platform
import string
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

import openpyxl
import yaml
from starlette.types import ASGIApp, Message
from twilio.request_validator import RequestValidator

from benchmarks.cluster import LOOPBACK
from benchmarks.credentials import ACCOUNT, AUTH, OUR_NUMBER, TOKEN
from config.decks import DeckRefused, read_deck
from config.settings import Settings
from justone import wiring
from service.play.play import Play
from service.store.local import LocalRedis, find_server, free_port
from service.web.app import create_app

TURNS = 15
_PLAYER = {"id": 7, "is_bot": False, "first_name": "Ada"}
_CHAT = {"id": 7, "type": "private"}
_ids = itertools.count(1)


class Reader(NamedTuple):
    name: str
    size: int
    unit: str
    make: Callable[[int], Any]
    read: Callable[[Any], object]


def words(count: int) -> list[str]:
    letters = itertools.product(string.ascii_lowercase, repeat=4)
    return ["qå" + "".join(each) for each in itertools.islice(letters, count)]


def _records(count: int) -> list[dict[str, object]]:
    return [{"word": word, "level": number % 3} for number, word in enumerate(words(count))]


def _csv(count: int) -> bytes:
    return "\n".join(
        ["word,level", *(f"{r['word']},{r['level']}" for r in _records(count))]
    ).encode()


def _xlsx(count: int) -> bytes:
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["word", "level"], *(list(record.values()) for record in _records(count))]:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def _refuse(data: bytes) -> None:
    with suppress(DeckRefused):
        read_deck(data)
        raise AssertionError("it was to be refused")


def _accents(count: int) -> str:
    return "a" + "\u0301\u0316" * (count // 2)


def deck_readers() -> list[Reader]:
    formats: dict[str, Callable[[int], bytes]] = {
        "a word a line": lambda count: "\n".join(words(count)).encode(),
        "CSV": _csv,
        "XLSX": _xlsx,
        "JSON": lambda count: json.dumps(_records(count)).encode(),
        "YAML": lambda count: yaml.safe_dump(_records(count)).encode(),
    }
    return [
        *(Reader(f"Deck, {name}", 500, "words", make, read_deck) for name, make in formats.items()),
        Reader(
            "Deck of one letter's accents",
            50_000,
            "accents",
            lambda n: _accents(n).encode(),
            _refuse,
        ),
    ]


class Request(NamedTuple):
    path: str
    headers: dict[str, str]
    body: bytes = b""
    """Without one it is a GET."""
    status: int = 200


async def ask(app: ASGIApp, request: Request) -> bytes:
    """Straight into the application, so that no HTTP client's work is counted."""
    answer = bytearray()

    async def receive() -> Message:
        return {"type": "http.request", "body": request.body}

    async def send(message: Message) -> None:
        if message["type"] == "http.response.start" and message["status"] != request.status:
            raise AssertionError(f"{request.path} answered {message['status']}")
        answer.extend(message.get("body", b""))

    path, _, query = request.path.partition("?")
    scope = {"type": "http", "method": "POST" if request.body else "GET", "path": path}
    headers = [(name.encode(), value.encode()) for name, value in request.headers.items()]
    await app(scope | {"query_string": query.encode(), "headers": headers}, receive, send)
    if answer.startswith((b"skipped", b'{"ok":false,"reason":"too-')):
        raise AssertionError(f"{request.path} answered {answer.decode()}")
    return bytes(answer)


def _prose(length: int) -> str:
    return " ".join(words(length))[:length]


def request_readers(app: ASGIApp, settings: Settings) -> list[Reader]:
    def form(body: str = "JOIN", fields: int = 4, *, is_signed: bool = True) -> Request:
        values = dict.fromkeys(words(fields - 4), "some value")
        values |= {"From": "+12025550101", "To": OUR_NUMBER, "Body": body}
        values["MessageSid"] = f"SM{next(_ids)}"
        url = f"{settings.public_url}/twilio/sms"
        signature = RequestValidator(AUTH if is_signed else "x").compute_signature(url, values)
        header = {"x-twilio-signature": signature}
        return Request("/twilio/sms", header, urlencode(values).encode(), 200 if is_signed else 403)

    def update(**content: object) -> Request:
        header = {"x-telegram-bot-api-secret-token": settings.webhook_secret}
        return Request(
            "/telegram", header, json.dumps({"update_id": next(_ids), **content}).encode()
        )

    def message(text: str, entities: int = 0) -> Request:
        marks = [{"type": "bold", "offset": 0, "length": 1}] * entities
        sent = {"message_id": 1, "from": _PLAYER, "chat": _CHAT, "text": text, "entities": marks}
        return update(message=sent)

    def press(length: int) -> Request:
        data = "K7QX4:1:clue:".ljust(length, "a")
        return update(callback_query={"id": "1", "from": _PLAYER, "data": data})

    rows: list[tuple[str, int, str, Callable[[int], Request]]] = [
        ("Twilio form, signed", 20, "fields", lambda count: form(fields=count)),
        ("Twilio form, forged", 20, "fields", lambda count: form(fields=count, is_signed=False)),
        ("Telegram update", 10, "entities", lambda count: message("/score", count)),
        ("Callback data", 64, "bytes", press),
        ("Typed text, SMS", 160, "characters", lambda length: form(_prose(length))),
        ("Typed text, Telegram", 400, "characters", lambda length: message(_prose(length))),
        ("Typed accents, SMS", 160, "accents", lambda length: form(_accents(length))),
        ("Typed accents, Telegram", 400, "accents", lambda length: message(_accents(length))),
    ]
    return [Reader(*row, lambda request: ask(app, request)) for row in rows]


async def page_readers(app: ASGIApp, play: Play) -> list[Reader]:
    """From the host of a lobby, as most of these routes need a seat."""
    seat = json.loads(await ask(app, Request("/api/tables", {}, b'{"name": "Ada"}')))
    table, bearer = f"/api/tables/{seat['code']}", {"authorization": f"Bearer {seat['token']}"}

    def move(text: str = "/score", **more: object) -> Request:
        body = {"id": next(_ids), "text": text, **more}
        return Request("/api/actions", bearer, json.dumps(body).encode())

    def name(text: str) -> Request:
        return Request(f"{table}/seats", bearer, json.dumps({"name": text}).encode())

    def link(length: int) -> Request:
        return Request(f"{table}/links", {}, json.dumps({"secret": "x" * length}).encode(), 410)

    def view(header: str, entry: str, count: int) -> Request:
        return Request(f"{table}/view", {header: ", ".join([entry] * count)})

    def labels(count: int) -> Request:
        return Request(f"/api/words?{urlencode(dict.fromkeys(words(count), 'en'))}", {})

    def deck(count: int) -> Request:
        return Request("/api/deck", bearer, "\n".join(words(count)).encode())

    async def read(request: Request) -> None:
        await ask(app, request)
        if request.path == "/api/deck":  # or a minute's uploads would be used up
            await play.connection.call("DEL", *await play.connection.call("KEYS", "quota:*"))

    rows: list[tuple[str, int, str, Callable[[int], Request]]] = [
        ("typed text", 400, "characters", lambda length: move(_prose(length))),
        ("typed accents", 400, "accents", lambda length: move(_accents(length))),
        ("a button's text", 64, "characters", lambda n: move(f"/kick {_prose(n)}", step=0)),
        ("unknown JSON", 100, "objects", lambda count: move(extra=_records(count))),
        ("a name", 25, "characters", lambda length: name(_prose(length))),
        ("a name of accents", 25, "accents", lambda length: name(_accents(length))),
        ("a link's secret", 25, "characters", link),
        ("an upload", 500, "words", deck),
        ("X-Forwarded-For", 100, "hops", partial(view, "x-forwarded-for", "198.18.0.1")),
        ("Accept-Language", 100, "tags", partial(view, "accept-language", "xx-YY;q=0.5")),
        ("a query", 100, "fields", labels),
    ]
    return [Reader(f"Page, {what}", size, unit, make, read) for what, size, unit, make in rows]


async def least_cpu_seconds(reader: Reader, size: int, turns: int) -> float:
    """Noise only adds, so the least is the truest."""
    times = []
    for _ in range(turns):
        data, start = reader.make(size), time.thread_time()
        if inspect.isawaitable(result := reader.read(data)):
            await result
        times.append(time.thread_time() - start)
    return min(times)


async def measure(redis_url: str, turns: int = TURNS) -> list[str]:
    nowhere = f"http://{LOOPBACK}:{free_port()}"  # no worker runs, so nothing is sent
    chosen: dict[str, Any] = {
        "_env_file": None,
        "redis_url": redis_url,
        **dict.fromkeys(["public_url", "telegram_api_url", "twilio_api_url"], nowhere),
        "telegram_bot_token": TOKEN,
        "twilio_account_sid": ACCOUNT,
        "twilio_auth_token": AUTH,
        "twilio_phone_number": OUR_NUMBER,
        "actions_per_minute": 10**9,
        "browser": "open",
    }
    settings = Settings(**chosen)
    play = wiring.build_play(settings)
    lines = ["| Reader | Usual size | CPU | At ten times | Ratio |", "|---|---|---|---|---|"]
    app = create_app(play)
    for reader in [
        *deck_readers(),
        *request_readers(app, settings),
        *await page_readers(app, play),
    ]:
        usual, large = [await least_cpu_seconds(reader, reader.size * n, turns) for n in (1, 10)]
        lines.append(
            f"| {reader.name} | {reader.size:,} {reader.unit} "
            f"| {usual * 1000:.2f} ms | {large * 1000:.2f} ms | {large / usual:.1f} |"
        )
    await play.connection.close()
    return lines


def main() -> None:
    gc.freeze()
    with tempfile.TemporaryDirectory() as folder:
        server = LocalRedis(find_server(), Path(folder), ["--appendonly", "no"])
        server.start()
        try:
            print("\n".join(asyncio.run(measure(server.url))))
        finally:
            server.stop()
    print(
        f"\nThe least of {TURNS} turns, on {os.cpu_count()} {platform.machine()} cores; "
        f"Python {platform.python_version()}."
    )


if __name__ == "__main__":
    main()
