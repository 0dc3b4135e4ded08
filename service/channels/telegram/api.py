"""python-telegram-bot's Bot, carried by aiohttp.

Its default, httpx, spends several times the CPU on a request, and more the more are in flight.
"""

import urllib.request
import warnings
from asyncio import sleep
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any, TypeVar
from urllib.parse import urlsplit

import aiohttp
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, NetworkError, RetryAfter, TimedOut
from telegram.request import BaseRequest, RequestData

from config.settings import Settings
from service.channels.bodies import without_deep_parts
from service.store.letters import Key

TIMEOUT_SECONDS = 5
SEND_TIMEOUT_SECONDS = 20
"""Telegram sits out short flood waits and then sends, even if we have hung up."""
UPLOAD_TIMEOUT_SECONDS = SEND_TIMEOUT_SECONDS
MOST_CONNECTIONS = 256
_SHORT_WAIT_SECONDS, _HICCUP_SECONDS = 3, 0.25

T = TypeVar("T")

warnings.filterwarnings("ignore", "Please use 'Bot.*instead of 'Bot.do_api_request")  # see `call`


def address_of(chat_id: int) -> str:
    return f"tg:{chat_id}"


def chat_id_of(address: str) -> int:
    return int(address.removeprefix("tg:"))


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


async def with_a_second_try(ask: Callable[[], Awaitable[T]]) -> T:
    """For a question that a player is waiting on, and that has no place in the outbox."""
    try:
        return await ask()
    except RetryAfter as error:
        if (seconds := seconds_to_wait(error)) > _SHORT_WAIT_SECONDS:
            raise
    except (BadRequest, TimedOut):
        raise
    except NetworkError:
        seconds = _HICCUP_SECONDS
    await sleep(seconds)
    return await ask()


class _Transport(BaseRequest):
    def __init__(self, root: str) -> None:
        self._session: aiohttp.ClientSession | None = None
        url = urlsplit(root)
        is_direct = urllib.request.proxy_bypass(url.hostname or "")
        self._proxy = None if is_direct else urllib.request.getproxies().get(url.scheme)

    @property
    def read_timeout(self) -> float:
        return TIMEOUT_SECONDS

    async def initialize(self) -> None:
        """The session is made at the first request, on the loop that uses it."""

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            return BaseRequest.parse_json_payload(payload)
        except RecursionError:  # or one update would spoil its batch at every poll
            return BaseRequest.parse_json_payload(without_deep_parts(payload))

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=MOST_CONNECTIONS),
                cookie_jar=aiohttp.DummyCookieJar(),
                proxy=self._proxy,
            )
        seconds = read_timeout if isinstance(read_timeout, int | float) else TIMEOUT_SECONDS
        if request_data and request_data.contains_files:
            seconds = UPLOAD_TIMEOUT_SECONDS
        timeout = aiohttp.ClientTimeout(total=seconds, connect=TIMEOUT_SECONDS)
        try:
            async with self._session.request(
                method, url, data=_body(request_data), timeout=timeout
            ) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            # Only its kind: its text holds the URL, and so the token.
            raise NetworkError(type(error).__name__) from None


def _body(request: RequestData | None) -> aiohttp.FormData | aiohttp.BytesPayload | None:
    if request is None:
        return None
    if not request.contains_files:
        fields = request.url_encoded_parameters().encode()
        return aiohttp.BytesPayload(fields, content_type="application/x-www-form-urlencoded")
    form = aiohttp.FormData(request.json_parameters)
    for field, (filename, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=filename, content_type=kind)
    return form


class TelegramApi:
    def __init__(self, settings: Settings) -> None:
        root = settings.telegram_api_url
        self._transport = _Transport(root)
        self._username: str | None = None
        self.id = int(settings.bot_token.partition(":")[0])
        self.bot = Bot(
            settings.bot_token,
            base_url=f"{root}/bot",
            base_file_url=f"{root}/file/bot",
            request=self._transport,
            get_updates_request=self._transport,
        )

    async def username(self) -> str:
        if self._username is None:
            self._username = (await self.bot.get_me()).username or ""
        return self._username

    async def call(self, method: str, **parameters: Any) -> Any:
        """The result as plain JSON. Building a Message of it is a sixth of the cost of a send."""
        seconds = SEND_TIMEOUT_SECONDS + parameters.get("timeout", 0)  # that of a long poll
        return await self.bot.do_api_request(method, parameters, read_timeout=seconds)

    async def keyboard(self, rows: list[list[Key]]) -> InlineKeyboardMarkup:
        async def button(key: Key) -> InlineKeyboardButton:
            if key.url:
                return InlineKeyboardButton(key.label, url=await self.link(key.url))
            return InlineKeyboardButton(key.label, callback_data=key.data)

        return InlineKeyboardMarkup([[await button(key) for key in row] for row in rows])

    async def link(self, query: str) -> str:
        return f"https://t.me/{await self.username()}{query}" if query[:1] == "?" else query

    async def close(self) -> None:
        await self._transport.shutdown()
