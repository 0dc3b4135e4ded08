"""What a channel makes of something that came in."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from service.play.messages import Stamp, Text
from service.store.letters import Letter


class Sender(NamedTuple):
    id: str
    channel: str
    name: str = ""
    language: str | None = None
    number: str | None = None
    username: str | None = None
    origin: str | None = None
    """The network address of someone whom no platform vouches for."""


class Attachment(NamedTuple):
    file: str
    """What the channel needs to fetch it."""
    size: int = 0
    seconds: float = 0


async def _not_an_admin() -> bool:
    return False


@dataclass(slots=True)
class Action:
    """`verb` is a command's English name, or `say` for bare text, which play interprets.

    `reserved` is bare text that Twilio has acted on too, and `aloud` a public reply to us.
    """

    sender: Sender
    verb: str
    text: str = ""
    group: str | None = None
    topic: int | None = None
    stamp: Stamp | None = None
    """Set when it comes from a button."""
    attachment: Attachment | None = None
    sent_at: float = 0
    """By the platform's clock, if it says."""
    opts_in: bool = False
    is_anonymous: bool = False
    is_admin: Callable[[], Awaitable[bool]] = _not_an_admin
    """Asks the platform, so it is called only when the answer matters."""
    message_id: int = 0
    """On a platform where a message can be edited."""
    is_edit: bool = False
    spelling: str = ""
    """The word after a slash. What it means can depend on the table's language."""
    through: str | None = None
    """The channel that it came by and is answered on, if that is not the sender's own."""
    is_whisper: bool = False
    """It is in a group, but only we can see it: an ephemeral message, or a button on one."""
    replies_to: int = 0
    """The public message of ours that it answers."""
    about: str | None = None
    """The person whom it mentions, or whose message it answers."""


@dataclass(slots=True)
class Answer:
    """What the presser of a button sees at once, and nobody else does."""

    language: str = "en"
    text: Text | None = None
    is_refusal: bool = False
    invite: str | None = None
    """A deep link's payload, to take them to the private chat."""
    whispers: list[Letter] = field(default_factory=list)
    """They cannot wait for a worker, so the channel sends them as soon as the commit is made."""
    instead: list[Text] = field(default_factory=list)
    """What the presser is shown, should those not get through."""
