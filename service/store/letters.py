"""A message that is ready to send, as it waits in the outbox."""

import secrets
from typing import Any

from msgspec import Struct, field

VOICE_LANE = "/voice"


class Key(Struct, omit_defaults=True):
    """A button: it either sends `data` back to us or opens `url`."""

    label: str
    data: str | None = None
    url: str | None = None


class Letter(Struct, omit_defaults=True):
    channel: str
    to: str
    text: str
    id: str = field(default_factory=lambda: secrets.token_urlsafe(9))
    format: int = field(default_factory=lambda: 1)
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
    """It is only a prompt, and not worth paying for once play has moved past this step."""

    @property
    def lane(self) -> str:
        """Letters in one lane keep their order. Audio has its own, so text never waits for it."""
        return self.to + VOICE_LANE if self.audio else self.to
