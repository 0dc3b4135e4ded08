"""A message that is ready to send, as it waits in the outbox."""

import secrets
from typing import Any

from msgspec import Struct, field

VOICE_LANE = "/voice"
COURTESY_LANE = "/courtesy"
LANES = ("", VOICE_LANE, COURTESY_LANE)
LETTER_FORMAT = 1
"""Release 1.0.0 sends whatever it finds in a chat's own lane or its voice lane, and ignores the
fields that it does not know. A letter that must not be sent so needs a lane with another queue."""


class Key(Struct, omit_defaults=True):
    """A button: it either sends `data` back to us or opens `url`."""

    label: str
    data: str | None = None
    url: str | None = None


class Whisper(Struct, omit_defaults=True):
    """How to show a letter to one member of a group. The letter is still addressed to them alone,
    so whatever does not know of this sends it to their private chat."""

    group: str
    press: str | None = None
    after: int | None = None
    """The press, or else the ephemeral message of theirs, that it answers."""
    wants_reply: bool = False


class Letter(Struct, omit_defaults=True):
    channel: str
    to: str
    text: str
    id: str = field(default_factory=lambda: secrets.token_urlsafe(9))
    format: int = field(default_factory=lambda: LETTER_FORMAT)
    queued: float = 0
    table: str | None = None
    prompt: int | None = None
    """The step at which it asks its recipient to move. Their clock starts when it has left."""
    keys: list[list[Key]] = []
    topic: int | None = None
    slot: str | None = None
    tag: str | None = None
    """A letter with the slot and tag of an earlier one is an edit of that message."""
    picture: dict[str, Any] | None = None
    """A recap to draw when it is sent, so that Redis never holds the pixels."""
    audio: bytes | None = None
    number: str | None = None
    segments: int = 1
    valid_seconds: int | None = None
    only_at_step: int | None = None
    """It is not worth sending once play has moved past this step."""
    subject: str | None = None
    """A later letter on the same subject overtakes this one, if it still waits."""
    is_courtesy: bool = False
    """An answer to a command, or a small notice. The game's own messages go before it."""
    readers: list[str] = []
    """Who should get it in private, if the group will not take it."""
    is_trial: bool = False
    """Our messages have been refused there. If this one is taken, that is over."""
    heard: int = 0
    """How many messages its recipient had sent us when it left."""
    whisper: Whisper | None = None
    is_dispensable: bool = False
    """It goes last, and not at all while the channel is far behind."""

    @property
    def lane(self) -> str:
        """Letters in one lane keep their order, and never wait for those in a lesser one."""
        return self.to + (VOICE_LANE if self.audio else COURTESY_LANE if self.is_courtesy else "")
