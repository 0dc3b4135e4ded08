"""Ephemeral messages: those in a group that one member alone sees (Bot API 10.3).

Where Telegram's own words for a refusal are unknown, the nearest known ones stand in.
"""

import itertools
import math
from dataclasses import dataclass, replace

from service.sandbox.telegram.chats import Chat, Event, EventKind, Message
from service.sandbox.telegram.errors import bad_request, too_many_requests
from service.sandbox.telegram.floods import Limits
from service.sandbox.telegram.updates import Tap
from service.sandbox.telegram.users import User
from service.sandbox.traffic import CannotDo

WINDOW_SECONDS = 15


@dataclass(slots=True)
class EphemeralRules:
    """How the server treats ephemeral messages, where that varies or is not known."""

    known: bool = True  # False is an older server, which posts them to everyone
    chat_types: tuple[str, ...] = ("group", "supergroup")  # only the latter has been seen to work
    count_in_group: bool = False  # towards the group's limits; they always count in the bot's
    reuse_ids: bool = False  # of messages that were deleted or have vanished
    flooded_until: float = -math.inf  # by the stand-in's clock; each gets a 429 until then

    def limits(self, usual: Limits, now: float) -> Limits:
        """The limits that an ephemeral send or edit must keep to."""
        if now < self.flooded_until:
            raise too_many_requests(math.ceil(self.flooded_until - now))
        if self.count_in_group:
            return usual
        return replace(usual, chat_per_second=None, group_per_minute=None)


class Ephemerals:
    """One group's ephemeral messages, to and from all of its members."""

    def __init__(self, group: Chat, rules: EphemeralRules) -> None:
        self.by_id: dict[int, Message] = {}
        self.log: list[Event] = []  # the bot's sends and edits, delivered or not
        self.presses: dict[str, tuple[User, Tap]] = {}  # by query id
        self.offline: set[User] = set()
        self._group = group
        self._rules = rules
        self._ids = itertools.count(1)

    def add(self, message: Message, viewer: User) -> Message:
        ids = itertools.count(1) if self._rules.reuse_ids else self._ids
        message.ephemeral_id = next(each for each in ids if each not in self.by_id)
        message.viewer = viewer
        message.delivered = message.sender is viewer or viewer not in self.offline
        receiver = self._group.telegram.me if message.sender else viewer.to_json()
        message.fields |= {"ephemeral_message_id": message.ephemeral_id, "receiver_user": receiver}
        self._group.place(message)
        self.by_id[message.ephemeral_id] = message
        self.record("person" if message.sender else "send", message)
        return message

    def put_back(self, message: Message, *, skip_ids: int) -> None:
        self.by_id[message.ephemeral_id] = message
        self._ids = itertools.count(message.ephemeral_id + skip_ids)

    def remove(self, message: Message) -> None:
        del self.by_id[message.ephemeral_id]
        self.record("delete", message)

    def record(self, kind: EventKind, message: Message) -> None:
        event = self._group.event(kind, message)
        if kind in ("send", "edit"):
            self.log.append(event)
        if message.delivered:
            self._group.tell_listeners(event)

    def find(self, viewer_id: int, ephemeral_id: int) -> Message | None:
        message = self.by_id.get(ephemeral_id)
        return message if message and message.viewer and message.viewer.id == viewer_id else None

    def admit(
        self, viewer: User, query_id: str, cited_id: int, *, as_admin: bool
    ) -> Message | None:
        """Refuse unless the bot may write to this member now. Returns the message it cites."""
        since = self._group.telegram.now() - WINDOW_SECONDS
        presser, tap = self.presses.get(query_id, (None, None))
        has_pressed = presser is viewer and tap is not None and tap.at >= since
        cited = self.find(viewer.id, cited_id)
        has_written = cited is not None and cited.sender is viewer and cited.at >= since
        if not (as_admin or has_pressed or has_written):
            raise bad_request("BOT_NOT_ADMIN")
        if cited_id and not has_written:
            raise bad_request("message to be replied not found")
        return cited


class View:
    """A group as one member sees it: what is public, and what is there for them alone."""

    def __init__(self, group: Chat, ephemerals: Ephemerals, viewer: User) -> None:
        self._group = group
        self._ephemerals = ephemerals
        self._viewer = viewer
        self._read = 0

    @property
    def messages(self) -> list[Message]:
        """Everybody's messages, as they read now."""
        own = filter(self._is_own, self._ephemerals.by_id.values())
        return sorted([*self._group.messages, *own], key=lambda message: message.serial)

    @property
    def received(self) -> list[Message]:
        """The bot's messages, public or not."""
        return [message for message in self.messages if message.sender is None]

    @property
    def ephemeral(self) -> list[Message]:
        """The bot's messages that nobody else sees."""
        return [message for message in self.received if message.viewer]

    @property
    def last(self) -> Message:
        """The bot's newest message, public or not."""
        if not (received := self.received):
            raise CannotDo(f"{self._viewer.name} sees nothing from the bot in {self._group}.")
        return received[-1]

    @property
    def log(self) -> list[Event]:
        """Every send and edit that they were ever shown."""
        own = [event for event in self._ephemerals.log if self._is_own(event.message)]
        return sorted([*self._group.log, *own], key=lambda event: event.serial)

    @property
    def answers(self) -> list[Tap]:
        """Their presses here that the bot has answered: `.text` is an alert or a toast."""
        presses = self._ephemerals.presses.values()
        return [tap for presser, tap in presses if presser is self._viewer and tap.answered]

    @property
    def reply_box(self) -> Message | None:
        """The message whose `force_reply` holds the reply box open, until they next write."""
        for message in reversed(self.messages):
            if message.sender is self._viewer:
                break
            is_meant = not message.selective or self._viewer.id in message.mentioned
            if message.force_reply and is_meant:
                return message
        return None

    def unread(self) -> list[Event]:
        """The part of `log` that is new since the last call."""
        log = self.log
        events, self._read = log[self._read :], len(log)
        return events

    def vanish(self) -> None:
        """Lose every ephemeral message, as on another device or after the app's restart."""
        for message in list(filter(self._is_own, self._ephemerals.by_id.values())):
            self._ephemerals.remove(message)

    def go_offline(self) -> None:
        """Ephemeral messages are accepted from now on, but never delivered."""
        self._ephemerals.offline.add(self._viewer)

    def go_online(self) -> None:
        self._ephemerals.offline.discard(self._viewer)

    def _is_own(self, message: Message) -> bool:
        return message.viewer is self._viewer and message.delivered
