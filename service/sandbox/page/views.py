"""The scene as JSON. Formatting travels as entities, so the page never handles markup."""

import re

from service.sandbox.page.scene import PlainPhone, Scene
from service.sandbox.telegram.chats import Chat, Json, Message
from service.sandbox.telegram.people import Person
from service.sandbox.traffic import Media
from service.sandbox.twilio.calls import Call
from service.sandbox.twilio.phones import Text

SHOWN = 150  # messages a chat
_JOIN_CODE = re.compile(r"\bJOIN ([A-Z0-9]{4,8})\b")


def scene_view(scene: Scene) -> Json:
    twilio = scene.twilio
    return {
        "run": scene.run,
        "version": scene.version,
        "bot": scene.telegram.username,
        "ready": scene.group.has_bot,
        "code": _join_code(scene),
        "sms": {
            "number": twilio.phone_number,
            "segments": twilio.segments + twilio.incoming_segments,
            "cost": twilio.cost,
        },
        "group": {
            "title": scene.group.title,
            "menu": _menu(scene, "all_group_chats", "en"),
            "messages": _messages(scene, scene.group, "group"),
        },
        "players": [
            _person(scene, player, seat) if isinstance(player, Person) else _phone(player, seat)
            for seat, player in enumerate(scene.players)
        ],
    }


def _person(scene: Scene, person: Person, seat: int) -> Json:
    return {
        "kind": "telegram",
        "name": person.name,
        "language": person.language,
        "menu": _menu(scene, "all_private_chats", person.language or ""),
        "messages": _messages(scene, person.chat, str(seat)),
    }


def _phone(player: PlainPhone, seat: int) -> Json:
    phone = player.phone
    texts = list(enumerate(phone.texts))[-SHOWN:]
    return {
        "kind": "phone",
        "name": player.name,
        "number": phone.number,
        "messages": [_text(text, index, seat) for index, text in texts],
        "call": _call(phone.calls[-1]) if phone.calls else None,
    }


def _messages(scene: Scene, chat: Chat, pane: str) -> list[Json]:
    places: dict[object, int] = {
        player: place for place, player in enumerate(scene.players) if isinstance(player, Person)
    }
    return [
        {
            "id": message.id,
            "from": places.get(message.sender, "bot"),
            "at": message.at,
            "text": message.text,
            "entities": message.entities,
            "buttons": [[button.label for button in row] for row in message.buttons],
            "edited": message.edits > 0,
            "joined": _newcomers(message),
            "media": _media(message.kind, message.media, f"{pane}/{message.id}"),
        }
        for message in chat.messages[-SHOWN:]
    ]


def _newcomers(message: Message) -> list[str]:
    return [user["first_name"] for user in message.fields.get("new_chat_members", [])]


def _text(text: Text, index: int, seat: int) -> Json:
    kind = kind_of(text.media) if text.media else ""
    return {
        "id": index,
        "from": seat if text.author == "person" else text.author,
        "at": text.at,
        "text": text.body,
        "segments": 0 if text.author == "twilio" else text.segments,
        "media": _media(kind, text.media, f"{seat}/{index}"),
    }


def _media(kind: str, media: Media | None, path: str) -> Json | None:
    return {"kind": kind, "name": media.name, "url": f"/api/media/{path}"} if media else None


def kind_of(media: Media) -> str:
    if media.content_type.startswith("audio/") or media.content_type == "video/ogg":
        return "voice"
    pictures = ("image/png", "image/jpeg", "image/webp", "image/gif")
    return "photo" if media.content_type in pictures else "document"


def _call(call: Call) -> Json:
    gather = call.gather or {}
    lines = [
        {"index": index, "who": line.who, "text": line.text, "language": line.language}
        for index, line in enumerate(call.transcript)
    ]
    return {
        "sid": call.sid,
        "status": call.status,
        "ended": call.ended,
        "step": call.steps,
        "patience": call.patience,
        "keys": call.accepts("dtmf"),
        "speech": call.accepts("speech"),
        "digits": int(gather.get("numDigits", 0)),
        "finish": gather.get("finishOnKey", "#"),
        "lines": lines[-SHOWN:],
    }


def _menu(scene: Scene, scope: str, language: str) -> dict[str, str]:
    """The narrowest menu wins, as in Telegram."""
    menus = scene.telegram.menus
    keys = ((scope, language), (scope, ""), ("default", language), ("default", ""))
    return next((menus[key] for key in keys if key in menus), {})


def _join_code(scene: Scene) -> str | None:
    for event in reversed(scene.group.log):
        if found := _JOIN_CODE.search(event.text):
            return found[1]
    return None
