"""Groups: members, admins, topics, privacy mode and migration."""

import re

from service.sandbox.telegram.chats import Chat, EventKind, Message
from service.sandbox.telegram.ephemeral import Ephemerals, View
from service.sandbox.telegram.errors import bad_request, forbidden
from service.sandbox.telegram.server import Server
from service.sandbox.telegram.updates import Update
from service.sandbox.telegram.users import Json, User, membership
from service.sandbox.traffic import CannotDo

SUPERGROUP_OFFSET = -1_000_000_000_000
_COMMAND = re.compile(r"/\w+(?:@(\w+))?", re.ASCII)
_PLURALS = {"photo": "photos", "voice": "voice notes"}


class Group(Chat):
    """A group. Its first member owns it, and acts wherever `by` is left out.

    Its `messages`, `log` and `last` are what the whole group sees. See also `seen_by`.
    """

    telegram: Server

    def __init__(self, telegram: Server, chat_id: int, title: str, members: list[User]) -> None:
        super().__init__(telegram, chat_id, title)
        self.members = members
        self.owner = members[0]
        self.admins: set[User] = set()
        self.forum = False
        self.bot_status = "left"
        self.mute_error = ""  # such as CHAT_WRITE_FORBIDDEN, in place of the usual words
        self.bot_posted_last = False  # set it to False to say that another bot has posted
        self.ephemerals = Ephemerals(self, telegram.ephemeral)
        self._views: dict[User, View] = {}

    def seen_by(self, member: User) -> View:
        """The group on one member's screen, with their ephemeral messages."""
        return self._views.setdefault(member, View(self, self.ephemerals, member))

    @property
    def type(self) -> str:
        return "supergroup" if self.id < SUPERGROUP_OFFSET else "group"

    @property
    def has_bot(self) -> bool:
        return self.bot_status in ("member", "administrator", "restricted")

    async def add_bot(self, by: User | None = None) -> None:
        await self._set_bot_status("member", by)
        await self._announce(by, "new_chat_members", [self.telegram.me])

    async def promote_bot(self, by: User | None = None) -> None:
        """Make the bot an admin, which sees every message."""
        await self._set_bot_status("administrator", by)

    async def mute_bot(self, by: User | None = None, *, tell: bool = True) -> None:
        """The bot still hears the group, but can neither send nor edit there."""
        await self._set_bot_status("restricted", by, tell=tell)

    async def unmute_bot(self, by: User | None = None, *, tell: bool = True) -> None:
        await self._set_bot_status("member", by, tell=tell)

    async def remove_bot(self, by: User | None = None) -> None:
        await self._announce(by, "left_chat_member", self.telegram.me)
        await self._set_bot_status("kicked", by)

    async def join(self, person: User) -> Update:
        self.members.append(person)
        return await self._announce(person, "new_chat_members", [person.to_json()])

    async def leave(self, person: User) -> Update:
        return await self.remove(person, by=person)

    async def remove(self, person: User, by: User | None = None, *, send: bool = True) -> Update:
        if by not in (None, person, self.owner, *self.admins):
            raise CannotDo("Only a group's admins can remove someone.")
        self.members.remove(person)
        return await self._announce(by, "left_chat_member", person.to_json(), send=send)

    async def open_topic(self, name: str, by: User | None = None) -> int:
        """Returns the topic's id, for `say(..., topic=)`."""
        if not self.forum:
            raise CannotDo(f"{self} is not a forum.")
        opening = self.add_topic(name, by or self.owner)
        await self.tell_bot(opening)
        return opening.id

    async def migrate(self, *, send: bool = True) -> tuple[Update, Update]:
        """Become a supergroup, with a new id and new message ids. Returns both notices."""
        if self.type == "supergroup":
            raise CannotDo(f"{self} is a supergroup already.")
        old_id, new_id = self.id, self.id + SUPERGROUP_OFFSET
        farewell = self._service(None, "migrate_to_chat_id", new_id)
        self.id, self.by_id, self._last_id = new_id, {}, 0
        self.ephemerals.by_id.clear()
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

    def admit_message(self, kind: str) -> None:
        if self.bot_status == "restricted":
            what = _PLURALS.get(kind, "text messages")
            raise bad_request(self.mute_error or f"not enough rights to send {what} to the chat")

    def admit_person(self, person: User) -> None:
        if person not in self.members:
            raise CannotDo(f"{person.name} is not in {self}.")

    def reaches_bot(self, message: Message) -> bool:
        if not self.has_bot:
            return False
        if message.viewer or self.bot_status == "administrator" or not self.telegram.privacy_mode:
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

    def put_back(self, message: Message, *, skip_ids: int) -> None:
        if message.viewer:
            self._serial = message.serial
            self.ephemerals.put_back(message, skip_ids=skip_ids)
        else:
            super().put_back(message, skip_ids=skip_ids)

    def record(self, kind: EventKind, message: Message) -> None:
        self.bot_posted_last |= kind == "send"
        super().record(kind, message)

    def _service(self, by: User | None, kind: str, value: object) -> Message:
        return self.add(Message(by or self.owner, kind=kind, fields={kind: value}))

    async def _announce(
        self, by: User | None, kind: str, value: object, *, send: bool = True
    ) -> Update:
        return await self.tell_bot(self._service(by, kind, value), send=send)

    async def _set_bot_status(self, status: str, by: User | None, *, tell: bool = True) -> None:
        old, self.bot_status = self.bot_status, status
        await self.telegram.report_status(self, by or self.owner, old, status, send=tell)
