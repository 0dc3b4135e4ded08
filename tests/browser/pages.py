"""A page without the browser: what it would send, and every byte that it is sent."""

import asyncio
import contextlib
import json
from itertools import count


class Client:
    """Each has an address of its own, as a proxy would report it."""

    _addresses = count(1)

    def __init__(self, world, http, address=None):
        self.world, self._http = world, http
        self.address = address or f"203.0.113.{next(self._addresses) % 250}"
        self.token = self.code = None
        self.traffic = b""
        self.events = []
        self._ids = count()
        self._stream = None
        self._news = asyncio.Event()

    @property
    def headers(self):
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return {"X-Forwarded-For": self.address} | bearer

    async def request(self, method, path, **options):
        """The status and the JSON."""
        headers = self.headers | options.pop("headers", {})
        url = self.world.url + path
        async with self._http.request(method, url, headers=headers, **options) as response:
            body = await response.read()
        self.traffic += body
        return response.status, json.loads(body) if "json" in response.content_type else body

    async def enter(self, path, **body):
        status, answer = await self.request("POST", f"/api/tables{path}", json=body)
        self.token, self.code = answer.get("token", self.token), answer.get("code", self.code)
        return status, answer

    async def open_table(self, name):
        return await self.enter("", name=name)

    async def join(self, code, name):
        return await self.enter(f"/{code}/seats", name=name)

    async def say(self, text, **more):
        move = {"id": str(next(self._ids)), "text": text} | more
        status, answer = await self.request("POST", "/api/actions", json=move)
        assert status == 200, answer
        return answer

    async def view(self):
        status, view = await self.request("GET", "/api/view")
        assert status == 200, view
        return view

    async def notices(self):
        return "\n".join(notice.get("text", "") for notice in (await self.view())["notices"])

    async def listen(self, path="/api/events"):
        """Returns the status, once the first event has come if there is to be one."""
        response = await self._http.get(self.world.url + path, headers=self.headers)
        if response.status == 200:
            self.events = []
            self._stream = asyncio.create_task(self._read(response))
            await self.sees(lambda view: True)
        else:
            response.close()
        return response.status

    async def _read(self, response):
        with contextlib.closing(response):
            async for line in response.content:
                self.traffic += line
                if line.startswith(b"data: "):
                    self.events.append(json.loads(line[6:]))
                    self._news.set()

    async def sees(self, condition):
        async with asyncio.timeout(60):
            while not (self.events and condition(self.events[-1])):
                self._news.clear()
                await self._news.wait()
        return self.events[-1]

    async def close(self):
        if self._stream:
            self._stream.cancel()
            await asyncio.wait([self._stream])
