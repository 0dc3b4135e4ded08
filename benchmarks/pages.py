"""A page without a browser: it posts moves, and follows its stream of views."""

import asyncio
import contextlib
import json
import secrets
from collections.abc import AsyncIterator
from ipaddress import IPv4Address
from itertools import count
from typing import Any

import aiohttp

View = dict[str, Any]

_RETRY_SECONDS = 0.3
_SILENCE_SECONDS = 40
_addresses = count(int(IPv4Address("198.18.0.1")))  # set aside for benchmarks


def session() -> aiohttp.ClientSession:
    timeout = aiohttp.ClientTimeout(total=None, sock_read=_SILENCE_SECONDS)
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), timeout=timeout)


class Page:
    """Each has an address of its own, as a proxy would report it."""

    def __init__(self, http: aiohttp.ClientSession, url: str) -> None:
        self._http, self._url = http, url
        self._headers = {"X-Forwarded-For": str(IPv4Address(next(_addresses)))}
        self.code = ""

    async def post(self, path: str, body: View) -> View | None:
        """None if it has to be sent again."""
        with contextlib.suppress(aiohttp.ClientError, TimeoutError):
            url = f"{self._url}/api/{path}"
            async with self._http.post(url, json=body, headers=self._headers) as response:
                if response.status < 500:
                    answer: View = await response.json()
                    return answer
        return None

    async def sit(self, name: str, code: str = "") -> None:
        """With no code, at a new table."""
        path, body = f"tables/{code}/seats" if code else "tables", {"name": name, "id": new_id()}
        while (answer := await self.post(path, body)) is None:  # noqa: ASYNC110 (it is a retry)
            await asyncio.sleep(_RETRY_SECONDS)
        if "token" not in answer:
            raise RuntimeError(f"{name} got no seat: {answer}")
        self.code, self._headers["Authorization"] = answer["code"], f"Bearer {answer['token']}"

    async def views(self, path: str = "events") -> AsyncIterator[tuple[View, str]]:
        """Each, and its text as it came. Like the real page, it connects again when cut off."""
        while True:
            with contextlib.suppress(aiohttp.ClientError, TimeoutError):
                url = f"{self._url}/api/{path}"
                async with self._http.get(url, headers=self._headers) as response:
                    async for line in response.content:
                        if line.startswith(b"data: ") and line.endswith(b"\n"):
                            yield json.loads(line[6:]), line.decode()
            await asyncio.sleep(_RETRY_SECONDS)


def new_id() -> str:
    return secrets.token_hex(16)
