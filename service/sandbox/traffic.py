"""What both stand-ins share: the log of requests, injected faults and outgoing webhooks."""

import asyncio
import math
import random
import time
from collections.abc import Awaitable, Callable, Collection, Coroutine, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import aiohttp
import msgspec
from starlette.requests import Request
from starlette.responses import Response

NEVER = math.inf
FORM = "application/x-www-form-urlencoded"


class CannotDo(Exception):
    """A person was asked for something their phone does not offer, such as a missing button."""


class Media(NamedTuple):
    """A file in a message."""

    data: bytes
    content_type: str
    name: str = ""


@dataclass(slots=True)
class ApiRequest:
    """One request from the bot, with its parameters as they came over the wire."""

    method: str
    params: dict[str, Any]
    at: float
    http_method: str = "POST"
    path: str = ""
    status: int | None = None


@dataclass(frozen=True, slots=True)
class Fault:
    """An error status, a delay in real seconds, or both.

    With `after_effect` the request is carried out first, and only its answer goes wrong.
    """

    status: int | None = None
    retry_after: int = 1
    delay: float = 0.0
    after_effect: bool = False


Faults = Callable[[ApiRequest], Fault | None]

MISHAPS = (
    Fault(429),
    Fault(500),
    Fault(500, after_effect=True),
    Fault(delay=1.0),
    Fault(delay=1.0, after_effect=True),
    Fault(delay=NEVER),
    Fault(delay=NEVER, after_effect=True),
)


def random_faults(
    seed: int, rate: float, among: Sequence[Fault] = MISHAPS, methods: Collection[str] = ()
) -> Faults:
    """Spoil a share of the requests to `methods` (by default, of all requests)."""
    dice = random.Random(seed)

    def choose(request: ApiRequest) -> Fault | None:
        eligible = not methods or request.method in methods
        return dice.choice(among) if eligible and dice.random() < rate else None

    return choose


class Traffic:
    """Every API request passes through here. During an `outage` each one gets that fault."""

    def __init__(self, error_response: Callable[[Fault], Response], *, keep_log: bool) -> None:
        self.log: list[ApiRequest] = []
        self.keep_log = keep_log
        self.on_request: Callable[[ApiRequest], object] | None = None
        self.faults: Faults | None = None
        self.on_outage_change: Callable[[], object] | None = None
        self._outage: Fault | None = None
        self._error_response = error_response
        self._planned: list[tuple[Fault, str | None, dict[str, object]]] = []

    @property
    def outage(self) -> Fault | None:
        return self._outage

    @outage.setter
    def outage(self, fault: Fault | None) -> None:
        self._outage = fault
        if self.on_outage_change:
            self.on_outage_change()

    @property
    def is_down(self) -> bool:
        """Whether webhooks have stopped too. Refused credentials do not stop them."""
        return self._outage is not None and self._outage.status != 401

    def fail_next(
        self, fault: Fault, method: str | None = None, *, times: int = 1, **params: object
    ) -> None:
        """Spoil the next request that has this method and these parameters."""
        self._planned += [(fault, method, params)] * times

    async def answer(
        self, http: Request, request: ApiRequest, perform: Callable[[], Awaitable[Response]]
    ) -> Response:
        self.record(request)
        fault = self._outage or self._fault_for(request)
        response = await (perform() if fault is None else self._spoil(http, fault, perform))
        request.status = response.status_code
        return response

    def record(self, request: ApiRequest) -> None:
        if self.keep_log:
            self.log.append(request)
        if self.on_request:
            self.on_request(request)

    def _fault_for(self, request: ApiRequest) -> Fault | None:
        for index, (fault, method, params) in enumerate(self._planned):
            if method in (None, request.method) and all(
                str(request.params.get(name)) == str(value) for name, value in params.items()
            ):
                del self._planned[index]
                return fault
        return self.faults(request) if self.faults else None

    async def _spoil(
        self, http: Request, fault: Fault, perform: Callable[[], Awaitable[Response]]
    ) -> Response:
        response = await perform() if fault.after_effect else None
        if fault.delay == NEVER:
            await hung_up(http)
            return Response(status_code=504)
        await asyncio.sleep(fault.delay)
        if fault.status:
            return self._error_response(fault)
        return response or await perform()


def is_real(clock: Callable[[], float]) -> bool:
    """Whether sleeping moves this clock. Nothing waits in real time for any other."""
    return clock is time.time


async def hung_up(http: Request) -> None:
    """Return when the client has closed its connection."""
    while (await http.receive())["type"] != "http.disconnect":
        pass


def json_response(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")


class Reply(NamedTuple):
    """A webhook's answer. The status is 0 when none came."""

    status: int
    body: bytes = b""
    content_type: str = ""
    timed_out: bool = False

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300


class Courier:
    """Carries webhooks to the bot, and owns the work that outlives a request."""

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self._session: aiohttp.ClientSession | None = None
        self._tasks: set[asyncio.Task[object]] = set()

    async def send(
        self, method: str, url: str, body: bytes | None = None, headers: Mapping[str, str] = {}
    ) -> Reply:
        if self._session is None:
            # Servers drop idle connections after 5 s; reusing one just then loses a request.
            connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=2)
            self._session = aiohttp.ClientSession(
                connector=connector, cookie_jar=aiohttp.DummyCookieJar()
            )
        timeout = aiohttp.ClientTimeout(total=self.timeout)
        try:
            async with self._session.request(
                method, url, data=body, headers=headers, timeout=timeout, allow_redirects=False
            ) as response:
                return Reply(response.status, await response.read(), response.content_type)
        except TimeoutError:
            return Reply(0, timed_out=True)
        except aiohttp.ClientError:
            return Reply(0)

    def in_background(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._session:
            await self._session.close()
            self._session = None
