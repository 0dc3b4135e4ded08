"""What the page asks of the sandbox. Players are known by their place on the page."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from service.sandbox.page.demo import Demo
from service.sandbox.page.scene import PlainPhone, Scene
from service.sandbox.page.views import kind_of, number_of, scene_view
from service.sandbox.telegram.chats import Chat, Json, Message
from service.sandbox.telegram.people import Person
from service.sandbox.telegram.updates import Update
from service.sandbox.traffic import CannotDo, Media, json_response
from service.sandbox.twilio.calls import CallFailed
from service.sandbox.twilio.phones import Text
from service.sandbox.twilio.twiml import BadTwiml

MAX_UPLOAD_BYTES = 21 * 2**20  # just over what a bot may download
MAX_PASTE = 100_000
MAX_SMS = 1600
POLL_SECONDS = 0.5  # a server that is stopping gives open requests one second
USUAL_TYPES = {"voice": "audio/ogg", "photo": "image/png"}  # a bot need not name its upload's type

Place = Annotated[int, Meta(ge=0)]
Kind = TypeVar("Kind", Person, PlainPhone)
Form = TypeVar("Form", bound=Struct)


class Move(Struct, kw_only=True):
    player: Place
    group: bool = False
    reply_to: int | None = None


class Say(Move):
    text: Annotated[str, Meta(pattern=r"\S", max_length=MAX_PASTE)]


class Press(Move):
    message: int
    label: str
    row: Place
    column: Place


class Follow(Move):
    url: str


class Upload(Move):
    name: str = ""
    seconds: Place = 1


class CallStep(Move):
    action: Literal["dial", "press", "say", "wait", "hang_up"]
    text: Annotated[str, Meta(max_length=200)] = ""
    step: int = 0


class NewPlayer(Struct):
    name: Annotated[str, Meta(pattern=r"\S", max_length=64)]
    kind: Literal["en", "nb", "phone"]


class Switch(Struct):
    on: bool


class PageApi:
    def __init__(self, scene: Scene, demo: Demo) -> None:
        self.scene = scene
        self.demo = demo
        self.routes = [
            Route("/api/state", self._state),
            Route("/api/media/{pane}/{message}", self._media),
            Route("/api/upload", _explaining(self._upload), methods=["POST"]),
            _action("say", Say, self._say),
            _action("tap", Press, self._tap),
            _action("follow", Follow, self._follow),
            _action("call", CallStep, self._call),
            _action("players", NewPlayer, self._add_player),
            _action("remove", Move, self._remove_player),
            _action("afresh", Struct, self._start_afresh),
            _action("demo", Switch, self._switch_demo),
        ]

    async def _state(self, request: Request) -> Response:
        scene = self.scene
        seen = request.query_params.get("seen")
        if seen == f"{scene.run}.{scene.version}":
            await scene.changed(POLL_SECONDS)
            if seen == f"{scene.run}.{scene.version}":
                return Response(status_code=204)
            await asyncio.sleep(0.02)  # news comes in bursts
        return json_response(scene_view(scene) | {"demo": self.demo.progress})

    async def _media(self, request: Request) -> Response:
        pane, number = request.path_params["pane"], request.path_params["message"]
        owner = {str(place): player for place, player in enumerate(self.scene.players)}.get(pane)
        if isinstance(owner, PlainPhone):
            texts = owner.phone.texts
            media = {str(index): text.media for index, text in enumerate(texts)}.get(number)
            kind = kind_of(media) if media else ""
        else:
            group = self.scene.group
            messages = (
                owner.chat.messages
                if owner
                else [*group.messages, *group.ephemerals.by_id.values()]
            )
            message = next((each for each in messages if str(number_of(each)) == number), None)
            media, kind = (message.media, message.kind) if message else (None, "")
        if media is None:
            return Response(status_code=404)
        if kind_of(media) != "document":
            return Response(media.data, media_type=media.content_type)
        return Response(media.data, media_type=USUAL_TYPES.get(kind, "application/octet-stream"))

    async def _upload(self, request: Request) -> Json:
        upload = msgspec.convert(dict(request.query_params), Upload, strict=False)
        content_type = request.headers.get("content-type", "application/octet-stream")
        media = Media(await _body(request), content_type.partition(";")[0], upload.name)
        if not media.data:
            raise CannotDo("That file is empty.")
        player = self._player(upload)
        if isinstance(player, PlainPhone):
            return _outcome(await player.phone.text(media=media))
        chat, to = self._chat(player, upload), self._replied_to(player, upload)
        return _outcome(
            await player.send_media(
                kind_of(media), media, chat, duration=upload.seconds, reply_to=to
            )
        )

    async def _say(self, say: Say) -> Json:
        player = self._player(say)
        if isinstance(player, PlainPhone):
            if len(say.text) > MAX_SMS:
                raise CannotDo(f"A text holds at most {MAX_SMS:,} characters.")
            return _outcome(await player.phone.text(say.text))
        chat, to = self._chat(player, say), self._replied_to(player, say)
        return _outcome(await player.say(say.text, chat, reply_to=to))

    async def _tap(self, press: Press) -> Json:
        person = self._player_with(Person, press)
        try:
            message = self._on_screen(person, press)[press.message]
            button = message.buttons[press.row][press.column]
        except LookupError:
            raise CannotDo("That button is gone.") from None
        if button.label != press.label:
            raise CannotDo("That button has just changed.")
        tap = await person.tap(button, message, follow=False)
        if tap.ok:
            await tap.wait(3)
        opened = tap.url and await person.open_link(tap.url)
        return _outcome(tap) | {"text": tap.text, "alert": tap.alert, "opened": bool(opened)}

    async def _follow(self, follow: Follow) -> Json:
        if not await self._player_with(Person, follow).open_link(follow.url):
            raise CannotDo("That link leads out of the sandbox.")
        return {"opened": True}

    async def _call(self, step: CallStep) -> Json:
        player = self._player_with(PlainPhone, step)
        async with player.line:
            calls = player.phone.calls
            call = calls[-1] if calls and not calls[-1].ended else None
            if step.action == "dial":
                if call is None:
                    await player.phone.call()
            elif call is None:
                if step.action in ("press", "say"):
                    raise CannotDo("The call has ended.")
            elif step.action == "press":
                await call.press(step.text)
            elif step.action == "say":
                await call.say(step.text)
            elif step.action == "hang_up":
                await call.hang_up()
            elif step.step == call.steps:  # else the silence was broken, or another tab sat it out
                await call.wait()
        return {}

    async def _add_player(self, new: NewPlayer) -> Json:
        place = len(self.scene.players)
        if new.kind == "phone":
            self.scene.add_phone(new.name.strip())
        else:
            await self.scene.add_person(new.name.strip(), new.kind)
        return {"player": place}

    async def _remove_player(self, move: Move) -> Json:
        self.demo.stop()
        await self.scene.remove(self._player(move))
        return {}

    async def _start_afresh(self, _: Struct) -> Json:
        self.demo.reset()
        await self.scene.start_afresh()
        return {}

    async def _switch_demo(self, switch: Switch) -> Json:
        if switch.on:
            self.demo.start()
        else:
            self.demo.stop()
        return {}

    def _player(self, move: Move) -> Person | PlainPhone:
        if move.player >= len(self.scene.players) or move.player in self.scene.gone:
            raise CannotDo(f"There is no player {move.player}.")
        return self.scene.players[move.player]

    def _player_with(self, kind: type[Kind], move: Move) -> Kind:
        player = self._player(move)
        if not isinstance(player, kind):
            raise CannotDo(f"{player.name}'s phone cannot do that.")
        return player

    def _chat(self, person: Person, move: Move) -> Chat:
        return self.scene.group if move.group else person.chat

    def _on_screen(self, person: Person, move: Move) -> dict[int, Message]:
        screen = self.scene.group.seen_by(person) if move.group else person.chat
        return {number_of(message): message for message in screen.messages}

    def _replied_to(self, person: Person, move: Move) -> Message | None:
        """A reply that was meant to be ephemeral never goes out in public instead."""
        if move.reply_to is None:
            return None
        if message := self._on_screen(person, move).get(move.reply_to):
            return message
        raise CannotDo("The message that this replies to is gone.")


def _action(name: str, form: type[Form], act: Callable[[Form], Awaitable[Json]]) -> Route:
    async def endpoint(request: Request) -> Json:
        return await act(msgspec.json.decode(await _body(request), type=form))

    return Route(f"/api/{name}", _explaining(endpoint), methods=["POST"])


def _explaining(endpoint: Callable[[Request], Awaitable[Json]]) -> Callable[[Request], Any]:
    async def explained(request: Request) -> Response:
        try:
            return json_response(await endpoint(request))
        except (msgspec.DecodeError, UnicodeDecodeError, CannotDo) as problem:
            return json_response({"error": str(problem)}, 400)
        except (BadTwiml, CallFailed) as problem:
            return json_response({"error": f"Twilio error {problem}"}, 502)

    return explained


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_UPLOAD_BYTES:
            raise CannotDo(f"The sandbox takes at most {MAX_UPLOAD_BYTES // 2**20} MB.")
    return bytes(body)


def _outcome(sent: Update | Text) -> Json:
    """What the page should mention: a message the bot never saw, or did not take."""
    unseen = isinstance(sent, Update) and sent.payload is None
    return {"unseen": unseen, "failed": None if sent.ok else sent.status}
