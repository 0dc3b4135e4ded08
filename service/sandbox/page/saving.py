"""Keeps the scene in a folder, so that it outlives the sandbox as the games in Redis do.

Calls drop, as does anything that was still on its way to the bot.
"""

import asyncio
import logging
import secrets
from pathlib import Path
from random import Random
from typing import Literal

import msgspec
from msgspec import Struct

from service.sandbox.page.scene import PlainPhone, Scene
from service.sandbox.telegram.chats import Chat, Json, Keyboard, Message
from service.sandbox.telegram.groups import Group
from service.sandbox.telegram.people import Person
from service.sandbox.traffic import Media
from service.sandbox.twilio.phones import Text

SAVE_SECONDS = 0.5
LOST_IDS = 100  # skipped, as a crash may have lost the newest messages
_AS_THEY_ARE = (
    "id", "ephemeral_id", "serial", "at", "kind", "text", "html", "entities", "fields", "edits",
    "force_reply", "selective",
)  # fmt: skip

log = logging.getLogger(__name__)


class _File(Struct):
    key: str
    content_type: str
    name: str


class _Message(Struct):
    plain: Json
    sender: int | None  # a user's id, as is `viewer`
    viewer: int | None
    reply_to: int | None  # a serial
    buttons: Keyboard
    first_buttons: Keyboard
    file: _File | None


class _Text(Struct):
    author: Literal["bot", "person", "twilio"]
    body: str
    sid: str
    at: float
    file: _File | None


class _Person(Struct, tag=True):
    id: int
    name: str
    language: str | None
    opened: bool
    messages: list[_Message]


class _Phone(Struct, tag=True):
    number: str
    name: str
    opted_out: bool
    texts: list[_Text]


class _Saved(Struct):
    players: list[_Person | _Phone]
    gone: set[int]
    group_id: int
    bot_status: str
    messages: list[_Message]


def credentials(folder: Path) -> dict[str, str]:
    """Made-up settings, the same at each start: old messages name the bot by its token's id."""
    seed = folder / "seed"
    if not seed.exists():
        seed.write_text(secrets.token_hex(32))
    dice = Random(seed.read_bytes())
    return {
        "TELEGRAM_BOT_TOKEN": f"{dice.randrange(10**8, 2 * 10**8)}:{dice.randbytes(16).hex()}",
        "TWILIO_ACCOUNT_SID": f"AC{dice.randbytes(16).hex()}",
        "TWILIO_AUTH_TOKEN": dice.randbytes(16).hex(),
    }


class Keeper:
    def __init__(self, scene: Scene, folder: Path) -> None:
        self._scene = scene
        self._path = folder / "scene.json"
        self._files = folder / "files"
        self._keys: set[str] = set()

    async def keep_saving(self) -> None:
        saved = -1
        while True:
            await asyncio.sleep(SAVE_SECONDS)
            if saved != self._scene.version:
                saved = self._scene.version
                self.save()

    def save(self) -> None:
        scene, draft = self._scene, self._path.with_suffix(".new")
        try:
            self._files.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._keys.clear()
            players = [self._pack_player(player) for player in scene.players]
            group = scene.group
            messages = self._pack_chat(group, *group.ephemerals.by_id.values())
            saved = _Saved(players, scene.gone, group.id, group.bot_status, messages)
            draft.write_bytes(msgspec.json.encode(saved))
            draft.replace(self._path)
            for file in self._files.iterdir():
                if file.name not in self._keys:
                    file.unlink()
        except OSError as error:
            log.warning("The sandbox's chats cannot be saved: %s", error)

    def restore(self) -> None:
        """What cannot be read is set aside, and the scene stays new."""
        if not self._path.exists():
            return
        try:
            self._unpack(msgspec.json.decode(self._path.read_bytes(), type=_Saved))
        except (OSError, msgspec.DecodeError, LookupError, TypeError) as error:
            aside = self._path.replace(self._path.with_suffix(".unreadable"))
            log.warning("The sandbox starts afresh, as %s cannot be read: %s", aside, error)

    def _pack_player(self, player: Person | PlainPhone) -> _Person | _Phone:
        if isinstance(player, Person):
            messages = self._pack_chat(player.chat)
            return _Person(player.id, player.name, player.language, player.chat.opened, messages)
        phone = player.phone
        texts = [
            _Text(text.author, text.body, text.sid, text.at, self._pack_file(text.sid, text.media))
            for text in phone.texts
        ]
        return _Phone(phone.number, player.name, phone.opted_out, texts)

    def _pack_chat(self, chat: Chat, *ephemeral: Message) -> list[_Message]:
        sent = {event.message: event.buttons for event in chat.log if event.kind == "send"}
        return [
            _Message(
                {name: getattr(message, name) for name in _AS_THEY_ARE},
                message.sender.id if message.sender else None,
                message.viewer.id if message.viewer else None,
                message.reply_to.serial if message.reply_to else None,
                message.buttons,
                sent.get(message, ()),
                self._pack_file(message.file_id, message.media),
            )
            for message in sorted([*chat.messages, *ephemeral], key=lambda each: each.serial)
        ]

    def _pack_file(self, key: str, media: Media | None) -> _File | None:
        if media is None:
            return None
        self._keys.add(key)
        if not (self._files / key).exists():
            (self._files / key).write_bytes(media.data)
        return _File(key, media.content_type, media.name)

    def _unpack(self, saved: _Saved) -> None:
        scene, telegram = self._scene, self._scene.telegram
        players = [self._unpack_player(player) for player in saved.players]
        here = [player for place, player in enumerate(players) if place not in saved.gone]
        people = [player for player in here if isinstance(player, Person)]
        group = Group(telegram, saved.group_id, scene.group.title, [*people])
        group.bot_status, telegram.chats[group.id] = saved.bot_status, group
        self._unpack_chat(group, saved.messages)
        scene.players, scene.gone, scene.group = players, saved.gone, group

    def _unpack_player(self, saved: _Person | _Phone) -> Person | PlainPhone:
        telegram, twilio = self._scene.telegram, self._scene.twilio
        if isinstance(saved, _Person):
            person = telegram.register(Person(telegram, saved.id, saved.name, saved.language, {}))
            person.chat.opened = saved.opened
            self._unpack_chat(person.chat, saved.messages)
            return person
        phone = twilio.phone(saved.number)
        phone.opted_out = saved.opted_out
        for text in saved.texts:
            media = self._unpack_file(text.file)
            twilio.record(Text(phone, text.author, text.body, text.sid, text.at, media))
        return PlainPhone(saved.name, phone)

    def _unpack_chat(self, chat: Chat, messages: list[_Message]) -> None:
        telegram = self._scene.telegram
        by_serial: dict[int | None, Message] = {}
        for saved in messages:
            message = Message(**saved.plain, media=self._unpack_file(saved.file))
            message.sender = telegram.people[saved.sender] if saved.sender else None
            message.viewer = telegram.people[saved.viewer] if saved.viewer else None
            message.reply_to, message.buttons = by_serial.get(saved.reply_to), saved.first_buttons
            chat.put_back(message, skip_ids=LOST_IDS)
            message.buttons, by_serial[message.serial] = saved.buttons, message
            if message.media:
                telegram.files[message.file_id] = message.media

    def _unpack_file(self, file: _File | None) -> Media | None:
        if file is None or not (self._files / file.key).exists():
            return None
        return Media((self._files / file.key).read_bytes(), file.content_type, file.name)
