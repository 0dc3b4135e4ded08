"""What Telegram keeps for one bot: its settings, chats, files and updates."""

import itertools
from collections.abc import Awaitable, Callable, Mapping

from service.sandbox.telegram.chats import Chat, Event
from service.sandbox.telegram.ephemeral import EphemeralRules
from service.sandbox.telegram.floods import FloodControl, Limits
from service.sandbox.telegram.updates import Feed, Tap, Update
from service.sandbox.telegram.users import Json, User, membership
from service.sandbox.traffic import Courier, Media, Traffic


class Server:
    def __init__(
        self,
        token: str,
        username: str,
        now: Callable[[], float],
        traffic: Traffic,
        perform: Callable[[str, Json], Awaitable[None]],
        first_id: int,
    ) -> None:
        self.token = token
        self.username = username
        self.now = now
        self.limits = Limits()
        self.privacy_mode = True
        self.checks_voice_format = False  # all but OGG/Opus, MP3 and M4A then arrives as a file
        self.ephemeral = EphemeralRules()
        prefix = token.partition(":")[0]
        self.id = int(prefix) if prefix.isdecimal() else 1
        self.me: Json = {
            "id": self.id,
            "is_bot": True,
            "first_name": "Just One",
            "username": username,
        }
        self.people: Mapping[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, Media] = {}
        self.links_expire: dict[str, float] = {}  # by file id
        self.menus: dict[tuple[str, str], dict[str, str]] = {}  # by scope and language
        self.unanswered: dict[str, Tap] = {}
        self.listeners: list[Callable[[Event], object]] = []
        self.floods = FloodControl()
        self.traffic = traffic
        self.courier = Courier(timeout=30)
        self.feed = Feed(self.courier, now, perform)
        traffic.on_outage_change = lambda: self.feed.hold(traffic.is_down)
        self._query_ids = itertools.count(first_id)
        self._file_ids = itertools.count(first_id)

    async def report_status(
        self, chat: Chat, by: User, old: str, new: str, *, send: bool = True
    ) -> Update:
        """Tell the bot that someone has changed its place in a chat."""
        change = {
            "chat": chat.to_json(),
            "from": by.to_json(),
            "date": int(self.now()),
            "old_chat_member": {"user": self.me, **membership(old)},
            "new_chat_member": {"user": self.me, **membership(new)},
        }
        return await self.feed.emit("my_chat_member", change, send=send)

    def expect_answer(self, tap: Tap) -> str:
        query_id = str(next(self._query_ids))
        self.unanswered[query_id] = tap
        return query_id

    def attach(self, kind: str, media: Media, duration: int) -> Json:
        """Keep a file, and return the field that describes it in a message."""
        file_id = f"{kind}-{next(self._file_ids)}"
        self.files[file_id] = media
        file: Json = {"file_id": file_id, "file_unique_id": file_id, "file_size": len(media.data)}
        if kind == "photo":
            return {kind: [file | {"width": 512, "height": 512}]}
        if kind == "sticker":
            still = {"type": "regular", "is_animated": False, "is_video": False}
            return {kind: file | still | {"width": 512, "height": 512}}
        detail = {"file_name": media.name} if kind == "document" else {"duration": duration}
        return {kind: file | detail | {"mime_type": media.content_type}}
