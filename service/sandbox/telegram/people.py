"""What a person can do in Telegram."""

import html
import re
from collections.abc import Iterable
from typing import Literal, TypedDict, Unpack

from service.sandbox.telegram.chats import Button, Chat, Event, Message, PrivateChat
from service.sandbox.telegram.groups import Group
from service.sandbox.telegram.markup import entities_in
from service.sandbox.telegram.server import Server
from service.sandbox.telegram.updates import Tap, Update
from service.sandbox.telegram.users import Json, User
from service.sandbox.traffic import CannotDo, Media

MAX_TEXT = 4096
ANONYMOUS_ADMIN = {
    "id": 1087968824,
    "is_bot": True,
    "first_name": "Group",
    "username": "GroupAnonymousBot",
}
_CHANNEL_SENDERS = {
    "own": {"id": 136817688, "is_bot": True, "first_name": "Channel", "username": "Channel_Bot"},
    "linked": {"id": 777000, "is_bot": False, "first_name": "Telegram"},
}
_DEEP_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)/?(?:\?start(?:=([\w-]{0,64}))?)?", re.ASCII)


class Options(TypedDict, total=False):
    """How a message is sent. With `send=False` its update waits for `Update.send`."""

    topic: int | None
    reply_to: Message | None
    quoted: bool  # whether a reply to an ephemeral message has its `reply_to_message`
    mention: User  # whose name in the text is a `text_mention`; an @username is marked unasked
    anonymous: bool
    channel: Literal["own", "linked"]  # posted as the person's channel, or by the group's
    send: bool


class Person(User):
    """A Telegram user. Wherever `chat` is left out, they act in their private chat."""

    def __init__(
        self,
        telegram: Server,
        user_id: int,
        name: str,
        language: str | None,
        profile: dict[str, str],
    ) -> None:
        super().__init__(user_id, name, language, profile)
        self.telegram = telegram
        self.chat = PrivateChat(telegram, user_id, name)

    async def start(self, payload: str = "") -> Update:
        """Open the private chat and press Start."""
        if self.chat.blocked:
            await self.unblock()
        return await self.say(f"/start {payload}")

    async def open_link(self, url: str) -> Update | None:
        """Follow a deep link to the bot. Any other link leads out of Telegram, and gives None."""
        link = _DEEP_LINK.fullmatch(url)
        if link and link[1].lower() == self.telegram.username.lower():
            return await self.start(link[2] or "")
        return None

    async def say(self, text: str, chat: Chat | None = None, **options: Unpack[Options]) -> Update:
        """A long text is cut as by `paste`, and the last part's update is returned."""
        return (await self.paste(text, chat, **options))[-1]

    async def reply(
        self, words: str | bytes, to: Group | Message, **options: Unpack[Options]
    ) -> Update:
        """Reply with a text, or with the bytes of a voice note.

        `to` is a message, or a group, for the bot's newest ephemeral message there. A reply to a
        public message is public. One to an ephemeral message is ephemeral, and comes without
        `reply_to_message` unless `quoted=True`.
        """
        if isinstance(to, Group):
            if not (shown := to.seen_by(self).ephemeral):
                raise CannotDo(f"{self.name} sees no ephemeral message in {to}.")
            to = shown[-1]
        options["reply_to"] = to
        if isinstance(words, bytes):
            return await self.send_voice(words, self._chat_of(to), **options)
        return await self.say(words, self._chat_of(to), **options)

    async def paste(
        self, text: str, chat: Chat | None = None, **options: Unpack[Options]
    ) -> list[Update]:
        """Send a text as the apps do: cut into messages of 4,096 characters, even in mid-word."""
        if not (text := text.strip()):
            raise CannotDo("Telegram sends no empty message.")
        parts = [text[start : start + MAX_TEXT] for start in range(0, len(text), MAX_TEXT)]
        mention = options.get("mention")
        messages = [_written(Message(self), part, mention) for part in parts if part.strip()]
        return [await self._post(message, chat, options) for message in messages]

    async def open_topic(self, name: str) -> int:
        """Open a topic in the private chat. Returns its id, for `say(..., topic=)`."""
        self.chat.admit_person(self)
        opening = self.chat.add_topic(name, self)
        await self.telegram.feed.emit("message", opening.to_json(), opening)
        return opening.id

    async def send_unknown(
        self,
        kind: str,
        chat: Chat | None = None,
        *,
        content: object = None,
        **options: Unpack[Options],
    ) -> Update:
        """A message with no text and one field, such as "story", "checklist" or "rich_message"."""
        usual: Json = {
            "story": {"chat": self.chat.to_json(), "id": 1},
            "checklist": {"title": "Shopping", "tasks": [{"id": 1, "text": "Milk"}]},
        }
        fields = {kind: usual.get(kind, {"blocks": []}) if content is None else content}
        return await self._post(Message(self, kind=kind, fields=fields), chat, options)

    async def send_sticker(self, chat: Chat | None = None, **options: Unpack[Options]) -> Update:
        sticker = Media(b"sticker", "image/webp")
        return await self.send_media("sticker", sticker, chat, **options)

    async def send_photo(
        self,
        data: bytes = b"photo",
        chat: Chat | None = None,
        *,
        caption: str = "",
        **options: Unpack[Options],
    ) -> Update:
        photo = Media(data, "image/jpeg")
        return await self.send_media("photo", photo, chat, caption=caption, **options)

    async def send_document(
        self,
        name: str,
        data: bytes,
        chat: Chat | None = None,
        *,
        caption: str = "",
        content_type: str = "application/octet-stream",
        **options: Unpack[Options],
    ) -> Update:
        document = Media(data, content_type, name)
        return await self.send_media("document", document, chat, caption=caption, **options)

    async def send_voice(
        self,
        data: bytes,
        chat: Chat | None = None,
        *,
        duration: int = 1,
        **options: Unpack[Options],
    ) -> Update:
        voice = Media(data, "audio/ogg")
        return await self.send_media("voice", voice, chat, duration=duration, **options)

    async def send_media(
        self,
        kind: str,
        media: Media,
        chat: Chat | None = None,
        *,
        caption: str = "",
        duration: int = 1,
        **options: Unpack[Options],
    ) -> Update:
        fields = self.telegram.attach(kind, media, duration)
        message = Message(self, kind=kind, media=media, fields=fields)
        return await self._post(_written(message, caption), chat, options)

    async def edit(self, said: Update, text: str, *, send: bool = True) -> Update:
        """Change what an earlier `say` said."""
        message = said.message
        if message is None or message.sender is not self:
            raise CannotDo(f"{self.name} can only edit their own messages.")
        if message.viewer:
            raise CannotDo("An ephemeral message cannot be edited.")
        chat = self._chat_of(message)
        _written(message, text).edits += 1
        message.fields["edit_date"] = int(self.telegram.now())
        chat.record("person", message)
        body = message.to_json() if chat.reaches_bot(message) else None
        return await self.telegram.feed.emit("edited_message", body, message, send=send)

    async def tap(
        self,
        label: str | Button,
        on: Chat | Message | Event | None = None,
        *,
        follow: bool = True,
        send: bool = True,
    ) -> Tap:
        """Press a button, found by its label or a part of it, and follow any deep link.

        `on` is a chat, where the newest message that they see with such a button is taken,
        ephemeral or not; or a message; or an entry of a log, to press a button that has since
        been edited away.
        """
        on = on or self.chat
        if isinstance(on, Chat):
            shown = on.seen_by(self).messages if isinstance(on, Group) else on.messages
            message, button = _find_button(label, reversed(shown))
        else:
            message, button = _find_button(label, [on])
        self._must_see(message)
        feed = self.telegram.feed
        tap = Tap(feed, None, message, at=self.telegram.now())
        if button.url:
            tap.answer("", alert=False, url=button.url)
        else:
            query_id = self.telegram.expect_answer(tap)
            if isinstance(chat := self._chat_of(message), Group):
                chat.ephemerals.presses[query_id] = self, tap
            query = {
                "id": query_id,
                "from": self.to_json(),
                "message": message.to_json(),
                "chat_instance": str(message.fields["chat"]["id"]),
                "data": button.data,
            }
            tap.payload = feed.wrap("callback_query", query)
        if send:
            await tap.send()
            if tap.payload and not feed.url:
                await tap.wait()  # a polling bot has no webhook answer to wait for
            if follow and tap.url:
                await self.open_link(tap.url)
        return tap

    async def block(self, *, send: bool = True) -> Update:
        self.chat.blocked = True
        return await self.change_bot_status(self.chat, "member", "kicked", send=send)

    async def unblock(self, *, send: bool = True) -> Update:
        self.chat.blocked = False
        return await self.change_bot_status(self.chat, "kicked", "member", send=send)

    async def change_bot_status(
        self, chat: Chat, old: str, new: str, *, send: bool = True
    ) -> Update:
        return await self.telegram.report_status(chat, self, old, new, send=send)

    def _chat_of(self, message: Message) -> Chat:
        return self.telegram.chats[message.fields["chat"]["id"]]

    def _must_see(self, message: Message) -> None:
        chat = self._chat_of(message) if message.viewer else None
        if isinstance(chat, Group) and message not in chat.seen_by(self).messages:
            raise CannotDo(f"{self.name} does not see that ephemeral message.")

    async def _post(self, message: Message, chat: Chat | None, options: Options) -> Update:
        chat = chat or self.chat
        chat.admit_person(self)
        message.reply_to = options.get("reply_to")
        message.topic = message.reply_to.topic if message.reply_to else None
        message.topic = options.get("topic") or message.topic
        if message.topic and message.topic not in chat.topics:
            raise CannotDo(f"{chat} has no topic {message.topic}.")
        if options.get("anonymous"):
            if not isinstance(chat, Group) or self not in (chat.owner, *chat.admins):
                raise CannotDo("Only a group's admins can write anonymously.")
            message.fields |= {"from": ANONYMOUS_ADMIN, "sender_chat": chat.to_json()}
        if channel := options.get("channel"):
            sender = {"id": -2_000_000_000_000 - self.id, "type": "channel", "title": self.name}
            message.fields |= {"from": _CHANNEL_SENDERS[channel], "sender_chat": sender}
        if isinstance(chat, Group) and message.reply_to and message.reply_to.viewer:
            self._must_see(message.reply_to)
            chat.ephemerals.add(message, self)
        else:
            chat.add(message)
        is_quoted = options.get("quoted", message.viewer is None)
        body = message.to_json(with_reply=is_quoted) if chat.reaches_bot(message) else None
        send = options.get("send", True)
        return await self.telegram.feed.emit("message", body, message, send=send)


def _written(message: Message, text: str, mention: User | None = None) -> Message:
    message.text = text.strip()
    message.html = html.escape(message.text, quote=False)
    message.entities = entities_in(message.text, mention)
    return message


def _find_button(
    wanted: str | Button, versions: Iterable[Message | Event]
) -> tuple[Message, Button]:
    seen: list[str] = []
    for version in versions:
        message = version.message if isinstance(version, Event) else version
        if isinstance(wanted, Button):
            return message, wanted
        buttons = [button for row in version.buttons for button in row]
        matches = [button for button in buttons if button.label == wanted] or [
            button for button in buttons if wanted in button.label
        ]
        if matches:
            return message, matches[0]
        seen += [button.label for button in buttons]
    raise CannotDo(f"There is no button {wanted!r}, only {seen}.")
