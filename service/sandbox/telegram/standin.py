"""One bot's Telegram: its people, chats and files, behind the Bot API's routes."""

import asyncio
import itertools
import math
import time
from collections.abc import Awaitable, Callable, Iterable
from http import HTTPStatus

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from service.sandbox.telegram.errors import Refused, too_many_requests
from service.sandbox.telegram.floods import Limits
from service.sandbox.telegram.groups import SUPERGROUP_OFFSET, Group
from service.sandbox.telegram.methods import METHODS, get_updates
from service.sandbox.telegram.params import read_params
from service.sandbox.telegram.people import Person
from service.sandbox.telegram.server import Server
from service.sandbox.telegram.users import Json
from service.sandbox.traffic import ApiRequest, Fault, Traffic, hung_up, is_real, json_response

SITS_OUT_SECONDS = 8


class TelegramStandIn(Server):
    """`limits`, `privacy_mode` and the retry settings of `feed` may be changed at any time.

    Short flood waits are sat out with `sleep`. Under a clock of the caller's there is none, and
    every wait is a 429, until `sleep` is set to something that moves that clock.
    """

    people: dict[int, Person]

    def __init__(
        self,
        token: str,
        *,
        username: str = "JustOneBot",
        now: Callable[[], float] = time.time,
        limits: Limits = Limits(),  # noqa: B008 (it is frozen)
        privacy_mode: bool = True,
        keep_log: bool = True,
        first_id: int = 1001,
    ) -> None:
        traffic = Traffic(_injected, keep_log=keep_log)
        super().__init__(token, username, now, traffic, self._perform_from_webhook, first_id)
        self.limits = limits
        self.privacy_mode = privacy_mode
        self.sleep: Callable[[float], Awaitable[object]] | None = None
        if is_real(now):
            self.sleep = asyncio.sleep
        self.routes = [
            Route("/bot{token}/{method}", self._api, methods=["GET", "POST"]),
            Route("/file/bot{token}/{path:path}", self._download),
        ]
        self._chat_ids = itertools.count(first_id)

    def person(self, name: str, *, language: str | None = "en", **profile: str) -> Person:
        """Someone who has not opened the private chat yet. `profile`: last_name, username."""
        return self.register(Person(self, next(self._chat_ids), name, language, profile))

    def register(self, person: Person) -> Person:
        self.people[person.id] = person
        self.chats[person.id] = person.chat
        return person

    def group(
        self,
        title: str,
        owner: Person,
        *members: Person,
        admins: Iterable[Person] = (),
        supergroup: bool = False,
        forum: bool = False,
    ) -> Group:
        """A group that the bot is not in yet."""
        offset = SUPERGROUP_OFFSET if supergroup or forum else 0
        group = Group(self, offset - next(self._chat_ids), title, [owner, *members])
        group.admins, group.forum = set(admins), forum
        group.members += [admin for admin in group.admins if admin not in group.members]
        self.chats[group.id] = group
        return group

    async def _api(self, http: Request) -> Response:
        try:
            params = await read_params(http)
        except Refused as refusal:
            return _refusal(refusal)
        except ClientDisconnect:
            return Response(status_code=400)
        if http.path_params["token"] != self.token:
            return _refusal(Refused(401, "Unauthorized"))
        request = ApiRequest(http.path_params["method"], params, self.now(), http.method)
        if request.method.lower() == "getupdates":
            return await self.traffic.answer(http, request, lambda: self._poll(http, params))
        return await self.traffic.answer(http, request, lambda: self._perform(request))

    async def _perform(self, request: ApiRequest) -> Response:
        method = METHODS.get(request.method.lower())
        if method is None:
            return _refusal(Refused(404, "Not Found"))
        waited = 0
        while True:
            try:
                return json_response({"ok": True, "result": method(self, request.params)})
            except Refused as refusal:
                wait = refusal.body.get("parameters", {}).get("retry_after")
                if not (wait and self.sleep) or (waited := waited + wait) > SITS_OUT_SECONDS:
                    return _refusal(refusal)
            await self.sleep(wait)  # whether or not the client is still there

    async def _perform_from_webhook(self, method: str, params: Json) -> None:
        request = ApiRequest(method, params, self.now())
        self.traffic.record(request)
        request.status = (await self._perform(request)).status_code

    async def _poll(self, http: Request, params: Json) -> Response:
        poll = asyncio.create_task(get_updates(self, params))
        gone = asyncio.create_task(hung_up(http))
        try:
            await asyncio.wait((poll, gone), return_when=asyncio.FIRST_COMPLETED)
            return json_response({"ok": True, "result": poll.result() if poll.done() else []})
        except Refused as refusal:
            return _refusal(refusal)
        finally:
            poll.cancel()
            gone.cancel()

    async def _download(self, http: Request) -> Response:
        if self.traffic.outage:
            return _injected(self.traffic.outage)
        file_id = http.path_params["path"].removeprefix("files/")
        media = self.files.get(file_id)
        has_expired = self.now() > self.links_expire.get(file_id, math.inf)
        if media is None or has_expired or http.path_params["token"] != self.token:
            return _refusal(Refused(404, "Not Found"))
        return Response(media.data, media_type="application/octet-stream")


def _refusal(refusal: Refused) -> Response:
    return json_response(refusal.body, refusal.status)


def _injected(fault: Fault) -> Response:
    status = HTTPStatus(fault.status or 500)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return _refusal(too_many_requests(fault.retry_after))
    return _refusal(Refused(status.value, status.phrase))
