"""Groups: members, admins, topics, privacy mode and migration."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from service.sandbox.telegram.chats import Chat, EventKind, Json, Message
from service.sandbox.telegram.errors import forbidden
from service.sandbox.telegram.updates import Update
from service.sandbox.traffic import CannotDo

if TYPE_CHECKING:
    from service.sandbox.telegram.people import Person
    from service.sandbox.telegram.standin import TelegramStandIn

SUPERGROUP_OFFSET = -1_000_000_000_000
_COMMAND = re.compile(r"/\w+(?:@(\w+))?", re.ASCII)
_ADMIN_RIGHTS = {"can_be_edited": False} | {
    f"can_{right}": True
    for right in (
        "manage_chat", "delete_messages", "manage_video_chats", "restrict_members",
        "promote_members", "change_info", "invite_users", "post_stories", "edit_stories",
        "delete_stories",
    )
}  # fmt: skip


def membership(status: str) -> Json:
    """The fields that a ChatMember of this status must have, but for the user."""
    extras: dict[str, Json] = {
        "creator": {"is_anonymous": False},
        "administrator": {"is_anonymous": False, **_ADMIN_RIGHTS},
        "kicked": {"until_date": 0},
    }
    return {"status": status, **extras.get(status, {})}


class Group(Chat):
    """A group. Its first member owns it, and acts wherever `by` is left out."""

    def __init__(
        self, telegram: TelegramStandIn, chat_id: int, title: str, members: list[Person]
    ) -> None:
        super().__init__(telegram, chat_id, title)
        self.members = members
        self.owner = members[0]
        self.admins: set[Person] = set()
        self.forum = False
        self.bot_status = "left"
        self.bot_posted_last = False  # set it to False to say that another bot has posted

    @property
    def type(self) -> str:
        return "supergroup" if self.id < SUPERGROUP_OFFSET else "group"

    @property
    def has_bot(self) -> bool:
        return self.bot_status in ("member", "administrator")

    async def add_bot(self, by: Person | None = None) -> None:
        await self._set_bot_status("member", by)
        await self._announce(by, "new_chat_members", [self.telegram.me])

    async def promote_bot(self, by: Person | None = None) -> None:
        """Make the bot an admin, which sees every message."""
        await self._set_bot_status("administrator", by)

    async def remove_bot(self, by: Person | None = None) -> None:
        await self._announce(by, "left_chat_member", self.telegram.me)
        await self._set_bot_status("kicked", by)

    async def join(self, person: Person) -> Update:
        self.members.append(person)
        return await self._announce(person, "new_chat_members", [person.to_json()])

    async def leave(self, person: Person) -> Update:
        self.members.remove(person)
        return await self._announce(person, "left_chat_member", person.to_json())

    async def open_topic(self, name: str, by: Person | None = None) -> int:
        """Returns the topic's id, for `say(..., topic=)`."""
        if not self.forum:
            raise CannotDo(f"{self} is not a forum.")
        self._last_id = max(self._last_id, 1)  # 1 is General
        created = {"name": name, "icon_color": 0x6FB9F0}
        opening = self._service(by, "forum_topic_created", created)
        opening.fields |= {"message_thread_id": opening.id, "is_topic_message": True}
        self.topics[opening.id] = opening
        await self.tell_bot(opening)
        return opening.id

    async def migrate(self, *, send: bool = True) -> tuple[Update, Update]:
        """Become a supergroup, with a new id and new message ids. Returns both notices."""
        if self.type == "supergroup":
            raise CannotDo(f"{self} is a supergroup already.")
        old_id, new_id = self.id, self.id + SUPERGROUP_OFFSET
        farewell = self._service(None, "migrate_to_chat_id", new_id)
        self.id, self.by_id, self._last_id = new_id, {}, 0
        self.telegram.chats[new_id] = self
        arrival = self._service(None, "migrate_from_chat_id", old_id)
        return await self.tell_bot(farewell, send=send), await self.tell_bot(arrival, send=send)

    async def tell_bot(self, message: Message, *, send: bool = True) -> Update:
        body = message.to_json() if self.has_bot else None
        return await self.telegram.feed.emit("message", body, message, send=send)

    def to_json(self) -> Json:
        forum = {"is_forum": True} if self.forum else {}
        return {"id": self.id, "type": self.type, "title": self.title, **forum}

    def admit_bot(self) -> None:
        if self.bot_status == "kicked":
            raise forbidden(f"bot was kicked from the {self.type} chat")
        if not self.has_bot:
            raise forbidden(f"bot is not a member of the {self.type} chat")

    def admit_person(self, person: Person) -> None:
        if person not in self.members:
            raise CannotDo(f"{person.name} is not in {self}.")

    def reaches_bot(self, message: Message) -> bool:
        if not self.has_bot:
            return False
        if self.bot_status == "administrator" or not self.telegram.privacy_mode:
            return True
        if message.reply_to and message.reply_to.sender is None:
            return True
        command = _COMMAND.match(message.text)
        if command and command[1]:
            return command[1].lower() == self.telegram.username.lower()
        return bool(command) and self.bot_posted_last

    def member(self, user_id: int) -> Json:
        if user_id == self.telegram.id:
            return membership(self.bot_status)
        person = self.telegram.people.get(user_id)
        if person not in self.members:
            return membership("left")
        if person is self.owner:
            return membership("creator")
        return membership("administrator" if person in self.admins else "member")

    def record(self, kind: EventKind, message: Message) -> None:
        self.bot_posted_last |= kind == "send"
        super().record(kind, message)

    def _service(self, by: Person | None, kind: str, value: object) -> Message:
        return self.add(Message(by or self.owner, kind=kind, fields={kind: value}))

    async def _announce(self, by: Person | None, kind: str, value: object) -> Update:
        return await self.tell_bot(self._service(by, kind, value))

    async def _set_bot_status(self, status: str, by: Person | None) -> None:
        old, self.bot_status = self.bot_status, status
        await (by or self.owner).change_bot_status(self, old, status)
