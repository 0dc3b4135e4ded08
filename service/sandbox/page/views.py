"""The scene as JSON. Formatting travels as entities, so the page never handles markup."""

from service.sandbox.page.prompts import table_of
from service.sandbox.page.scene import PlainPhone, Scene
from service.sandbox.telegram.chats import Json, Message
from service.sandbox.telegram.groups import Group
from service.sandbox.telegram.people import Person
from service.sandbox.traffic import Media
from service.sandbox.twilio.calls import Call
from service.sandbox.twilio.phones import Text

SHOWN = 150  # messages a chat
QUOTED = 80  # characters


def scene_view(scene: Scene) -> Json:
    twilio = scene.twilio
    return {
        "run": scene.run,
        "version": scene.version,
        "bot": scene.telegram.username,
        "ready": scene.is_ready,
        "code": _join_code(scene),
        "sms": {
            "number": twilio.phone_number,
            "segments": twilio.segments + twilio.incoming_segments,
            "cost": twilio.cost,
        },
        "group": {
            "title": scene.group.title,
            "menu": _menu(scene, "all_group_chats", "en"),
            "messages": _messages(scene, _in_any_copy(scene.group), "group"),
        },
        "players": [
            (_person(scene, player, seat) if isinstance(player, Person) else _phone(player, seat))
            | {"gone": seat in scene.gone}
            for seat, player in enumerate(scene.players)
        ],
    }


def number_of(message: Message) -> int:
    """How the page names a message. Every ephemeral one has the id 0."""
    return -message.serial if message.viewer else message.id


def _in_any_copy(group: Group) -> list[Message]:
    """The page shows each member those that are public or theirs."""
    ephemeral = [message for message in group.ephemerals.by_id.values() if message.delivered]
    return sorted([*group.messages, *ephemeral], key=lambda message: message.serial)


def _person(scene: Scene, person: Person, seat: int) -> Json:
    reply_box = scene.group.seen_by(person).reply_box
    return {
        "kind": "telegram",
        "name": person.name,
        "language": person.language,
        "menu": _menu(scene, "all_private_chats", person.language or ""),
        "messages": _messages(scene, person.chat.messages, str(seat)),
        "replyBox": number_of(reply_box) if reply_box else None,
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


def _messages(scene: Scene, messages: list[Message], pane: str) -> list[Json]:
    places: dict[object, int] = {
        player: place for place, player in enumerate(scene.players) if isinstance(player, Person)
    }
    return [
        {
            "id": number_of(message),
            "viewer": places.get(message.viewer),
            "quote": message.reply_to.text[:QUOTED] if message.reply_to else None,
            "from": places.get(message.sender, "bot"),
            "at": message.at,
            "text": message.text,
            "entities": message.entities,
            "buttons": [[button.label for button in row] for row in message.buttons],
            "edited": message.edits > 0,
            "joined": _newcomers(message),
            "left": message.fields.get("left_chat_member", {}).get("first_name"),
            "media": _media(message.kind, message.media, f"{pane}/{number_of(message)}"),
        }
        for message in messages[-SHOWN:]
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
    return table_of(scene.group) or None
