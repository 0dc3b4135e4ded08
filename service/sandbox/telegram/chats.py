"""Chats, their messages, and the record of everything the bot showed in them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from service.sandbox.telegram.errors import bad_request, forbidden
from service.sandbox.telegram.markup import Entity
from service.sandbox.telegram.users import Json as Json
from service.sandbox.telegram.users import User
from service.sandbox.traffic import CannotDo, Media

EventKind = Literal["send", "edit", "person", "delete"]


class Button(NamedTuple):
    label: str
    data: str | None = None
    url: str | None = None

    def to_json(self) -> Json:
        action = {"url": self.url} if self.url else {"callback_data": self.data}
        return {"text": self.label, **action}


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(slots=True, eq=False)
class Message:
    """A message as it reads now. A caption counts as its text."""

    sender: User | None = None  # None is the bot
    text: str = ""
    html: str = field(default="", repr=False)
    entities: list[Entity] = field(default_factory=list, repr=False)
    buttons: Keyboard = ()
    kind: str = "text"  # or voice, photo, document, sticker, or a service message's field
    media: Media | None = field(default=None, repr=False)
    topic: int | None = None
    reply_to: Message | None = field(default=None, repr=False)
    silent: bool = False
    edits: int = 0
    id: int = 0
    at: float = 0.0
    fields: Json = field(default_factory=dict, repr=False)  # the parts that no edit changes
    force_reply: bool = False
    selective: bool = False  # the reply box opens only for those who are mentioned
    viewer: User | None = None  # of an ephemeral message, whose `id` is 0
    ephemeral_id: int = 0
    delivered: bool = True
    serial: int = field(default=0, repr=False)  # orders it among public and ephemeral ones alike

    @property
    def mentioned(self) -> list[int]:
        """The ids of the people whom it names with a link."""
        return [entity["user"]["id"] for entity in self.entities if "user" in entity]

    @property
    def file_id(self) -> str:
        if self.media is None:
            return ""
        file = self.fields[self.kind]
        return str((file[0] if self.kind == "photo" else file)["file_id"])

    @property
    def labels(self) -> list[str]:
        return [button.label for row in self.buttons for button in row]

    def to_json(self, *, with_reply: bool = True) -> Json:
        body = {"message_id": self.id, "date": int(self.at), **self.fields}
        if self.text:
            body["caption" if self.media else "text"] = self.text
        if self.entities:
            body["caption_entities" if self.media else "entities"] = self.entities
        if self.buttons:
            rows = [[button.to_json() for button in row] for row in self.buttons]
            forced = {"force_reply": True} if self.force_reply else {}
            body["reply_markup"] = {"inline_keyboard": rows, **forced}
        if self.reply_to and with_reply:
            body["reply_to_message"] = self.reply_to.to_json(with_reply=False)
        return body


class Event(NamedTuple):
    """One version of a message. The bot's are "send" and "edit"."""

    kind: EventKind
    at: float
    chat: Chat
    message: Message
    text: str
    html: str
    buttons: Keyboard
    serial: int = 0

    @property
    def viewer(self) -> User | None:
        """Who alone saw it, if it was ephemeral."""
        return self.message.viewer


class Host(Protocol):
    """What a chat needs of the server that holds it."""

    id: int  # the bot's
    me: Json
    now: Callable[[], float]
    listeners: list[Callable[[Event], object]]


class Chat:
    """What a private chat and a group have in common."""

    def __init__(self, telegram: Host, chat_id: int, title: str) -> None:
        self.telegram = telegram
        self.id = chat_id
        self.title = title
        self.messages: list[Message] = []
        self.log: list[Event] = []
        self.by_id: dict[int, Message] = {}
        self.topics: dict[int, Message] = {}
        self._mentions: list[tuple[int, Event]] = []
        self._serial = 0
        self._last_id = 0
        self._read = 0

    def __repr__(self) -> str:
        return f"<chat {self.title}>"

    @property
    def received(self) -> list[Message]:
        """The bot's messages."""
        return [message for message in self.messages if message.sender is None]

    @property
    def last(self) -> Message:
        """The bot's newest message."""
        for message in reversed(self.messages):
            if message.sender is None:
                return message
        raise CannotDo(f"The bot has written nothing in {self}.")

    def unread(self) -> list[Event]:
        """The bot's sends and edits since the last call."""
        events, self._read = self.log[self._read :], len(self.log)
        return events

    def mentions_of(self, person: User) -> list[Event]:
        """The bot's messages that alerted someone by name. An edit alerts nobody."""
        return [event for user_id, event in self._mentions if user_id == person.id]

    def add_topic(self, name: str, by: User) -> Message:
        self._last_id = max(self._last_id, 1)  # 1 is General
        created = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        opening = self.add(Message(by, kind="forum_topic_created", fields=created))
        opening.fields |= {"message_thread_id": opening.id, "is_topic_message": True}
        self.topics[opening.id] = opening
        return opening

    def delete(self, message: Message) -> None:
        self.messages.remove(message)
        if self.by_id.get(message.id) is message:
            del self.by_id[message.id]
        self.record("delete", message)

    def add(self, message: Message) -> Message:
        self._last_id += 1
        message.id = self._last_id
        self.place(message)
        self.messages.append(message)
        self.by_id[message.id] = message
        self.record("person" if message.sender else "send", message)
        return message

    def put_back(self, message: Message, *, skip_ids: int) -> None:
        """Restore a message from an earlier run, and tell nobody."""
        self._serial, self._last_id = message.serial, message.id + skip_ids
        self.messages.append(message)
        self.by_id[message.id] = message
        if message.sender is None:
            self.log.append(self.event("send", message)._replace(at=message.at))

    def place(self, message: Message) -> None:
        """Give a new message its time, sender, chat and thread."""
        self._serial += 1
        message.serial, message.at = self._serial, self.telegram.now()
        sender = message.sender.to_json() if message.sender else self.telegram.me
        message.fields = {"from": sender, "chat": self.to_json(), **message.fields}
        if message.topic:
            message.fields |= {"message_thread_id": message.topic, "is_topic_message": True}
            # Telegram presents every message in a topic as a reply to the topic's opening.
            message.reply_to = message.reply_to or self.topics[message.topic]
        elif message.reply_to and message.fields["chat"]["type"] == "supergroup":
            thread = message.reply_to.fields.get("message_thread_id", message.reply_to.id)
            if thread:  # an ephemeral message begins none
                message.fields["message_thread_id"] = thread

    def event(self, kind: EventKind, message: Message) -> Event:
        self._serial += 1
        shown = (message.text, message.html, message.buttons)
        return Event(kind, self.telegram.now(), self, message, *shown, self._serial)

    def record(self, kind: EventKind, message: Message) -> None:
        event = self.event(kind, message)
        if kind in ("send", "edit"):
            self.log.append(event)
        if kind == "send":
            self._mentions += [(user_id, event) for user_id in set(message.mentioned)]
        self.tell_listeners(event)

    def tell_listeners(self, event: Event) -> None:
        for listener in self.telegram.listeners:
            listener(event)

    def to_json(self) -> Json:
        raise NotImplementedError

    def admit_bot(self) -> None:
        """Refuse, as Telegram does, unless the bot belongs here."""
        raise NotImplementedError

    def admit_message(self, kind: str) -> None:
        """Refuse unless the bot may send or edit a message of this kind."""

    def admit_person(self, person: User) -> None:
        """Raise CannotDo unless this person can write here."""
        raise NotImplementedError

    def reaches_bot(self, message: Message) -> bool:
        return True

    def member(self, user_id: int) -> Json:
        """The fields of a ChatMember, without the user."""
        return {"status": "member" if user_id in (self.id, self.telegram.id) else "left"}


class PrivateChat(Chat):
    """One person's chat with the bot."""

    opened = False
    blocked = False
    refuses_voice = False

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.title}

    def admit_bot(self) -> None:
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.opened:
            raise forbidden("bot can't initiate conversation with a user")

    def admit_message(self, kind: str) -> None:
        if kind == "voice" and self.refuses_voice:
            raise bad_request("VOICE_MESSAGES_FORBIDDEN")

    def admit_person(self, person: User) -> None:
        if person.id != self.id:
            raise CannotDo(f"{person.name} cannot write in {self.title}'s private chat.")
        if self.blocked:
            raise CannotDo(f"{person.name} has blocked the bot, and must unblock it first.")
        self.opened = True
