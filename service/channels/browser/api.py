"""The routes under /api. docs/browser.md describes them."""

import secrets
from http import HTTPMethod
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route

from config import decks
from config.words import tidy
from service.channels import bodies
from service.channels.browser.courier import UPLOADS
from service.channels.browser.hub import Hub
from service.channels.browser.inbox import Inbox, Outcome, Seated
from service.channels.browser.replies import HEADERS, Refused, read_json, refusing, reply
from service.channels.browser.streams import Stream, Viewer
from service.channels.browser.visitors import Token, language_of, origin_of, token_of
from service.channels.browser.wording import WORDING
from service.play.actions import Attachment
from service.play.core.names import usable_name
from service.play.messages import Stamp, Text
from service.play.play import Play
from service.speech import limits as speech
from service.store import pages
from service.store.agenda import is_alive
from service.store.transaction import Transaction

Short = Annotated[str, Meta(max_length=256)]


class Newcomer(Struct):
    name: Short
    id: Annotated[str, Meta(min_length=24, max_length=128)] | None = None
    """Random, and as secret as a token. With it, a repeat takes no second seat."""


class Move(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=128)] | int
    text: Annotated[str, Meta(max_length=20_000)]
    table: Short = ""
    step: Annotated[int, Meta(ge=0, lt=2**53)] | None = None
    """With these it is a button's press, and does not count once play has moved on."""


class Redemption(Struct):
    secret: Short


class Api:
    def __init__(self, play: Play, hub: Hub) -> None:
        self._play, self._hub = play, hub
        posts = {
            "tables": self.open_table,
            "tables/{code}/seats": self.take_seat,
            "tables/{code}/links": self.redeem_link,
            "actions": self.act,
            "deck": self.take_deck,
            "voice": self.take_voice,
        }
        gets = {
            "view": self.view,
            "events": self.events,
            "tables/{code}/view": self.view,
            "tables/{code}/events": self.events,
            "sounds/{name}": self.sound,
            "abilities": self.abilities,
        }
        self.routes = [
            Route(f"/api/{path}", refusing(endpoint), methods=[method])
            for method, endpoints in (("POST", posts), ("GET", gets))
            for path, endpoint in endpoints.items()
        ]
        self.routes.append(Route("/api/{rest:path}", self.no_route, methods=list(HTTPMethod)))

    async def no_route(self, request: Request) -> Response:
        for route in self.routes[:-1]:
            if route.matches(request.scope)[0] is Match.PARTIAL:
                allowed = ", ".join(sorted(route.methods or ()))
                response = Refused(405, "wrong-method", f"this route takes {allowed}").response
                response.headers["Allow"] = allowed
                return response
        return Refused(404, "no-route", "the API has no such route").response

    async def open_table(self, request: Request) -> Response:
        seated = await self._sit(request, "newgame", "")
        return reply({"code": seated.code, "token": seated.token.text})

    async def take_seat(self, request: Request) -> Response:
        seated = await self._sit(request, "join", "".join(request.path_params["code"].split())[:16])
        if seated.is_waiting:
            return reply({"code": seated.code, "token": seated.token.text, "waiting": True}, 202)
        return reply({"code": seated.code, "token": seated.token.text})

    async def redeem_link(self, request: Request) -> Response:
        secret = (await read_json(request, Redemption)).secret
        token = await self._inbox(request).redeem(request.path_params["code"][:16], secret)
        return reply({"token": token})

    async def act(self, request: Request) -> Response:
        token, move = _require_token(request), await read_json(request, Move)
        stamp = None if move.step is None else Stamp(move.table, move.step)
        return _answer(await self._inbox(request).act(token, str(move.id), move.text, stamp))

    async def take_deck(self, request: Request) -> Response:
        return await self._take_file(request, "deck", decks.MAX_BYTES)

    async def take_voice(self, request: Request) -> Response:
        return await self._take_file(request, "note", speech.MAX_BYTES)

    async def view(self, request: Request) -> Response:
        return reply(await (await self._viewer(request)).once())

    async def events(self, request: Request) -> Response:
        return Stream(await self._viewer(request), origin_of(request, self._play.settings))

    async def sound(self, request: Request) -> Response:
        player = (await self._viewer(request)).player or ""
        name = request.path_params["name"]
        if audio := await pages.read_file(self._play.connection, player, name):
            return Response(audio, headers=HEADERS, media_type="audio/ogg")
        raise Refused(404, "no-sound", f"a sound is kept for {pages.FILE_SECONDS} s")

    async def abilities(self, request: Request) -> Response:
        hears = await is_alive(self._play.connection, "speech", await self._play.now())
        return reply({"opens_tables": self._play.settings.browsers == "open", "hears": hears})

    def _inbox(self, request: Request) -> Inbox:
        return Inbox(self._play, origin_of(request, self._play.settings), language_of(request))

    async def _sit(self, request: Request, verb: str, code: str) -> Seated:
        inbox, newcomer = self._inbox(request), await read_json(request, Newcomer)
        if not (name := usable_name(tidy(newcomer.name))):
            language = inbox.language or self._play.settings.language
            raise Refused(400, "which-name", WORDING.say(Text("refused-which-name"), language))
        return await inbox.sit(verb, code, name, token_of(request), Token.new(newcomer.id))

    async def _take_file(self, request: Request, verb: str, most_bytes: int) -> Response:
        token, inbox, redis = _require_token(request), self._inbox(request), self._play.connection
        await self._viewer(request)  # before a megabyte is read
        if not (data := await bodies.read_body(request, most_bytes)):
            raise Refused(400, "bad-body", "the request's body should be the file")
        await inbox.make_room(token, len(data))
        file = Attachment(await pages.put_file(redis, UPLOADS, data), len(data))
        return _answer(await inbox.act(token, secrets.token_hex(8), verb, None, file))

    async def _viewer(self, request: Request) -> Viewer:
        if typed := request.path_params.get("code"):
            return Viewer(self._play, self._hub, await self._inbox(request).find(typed[:16]))
        token = _require_token(request)
        person = await token.person(Transaction(self._play.connection, await self._play.now()))
        if person is None:
            raise Refused(401, "unknown-token", "this token has no seat: take one again")
        code = token.linked_table or person.table or ""
        return Viewer(self._play, self._hub, code, person.id, token)


def _require_token(request: Request) -> Token:
    if token := token_of(request):
        return token
    raise Refused(401, "no-token", "send a seat's token as Authorization: Bearer TOKEN")


def _answer(outcome: Outcome) -> Response:
    """A move that the rules refuse was still a good request."""
    if outcome.reason:
        return reply({"ok": False, "reason": outcome.reason, "error": outcome.text})
    return reply({"ok": True})
