"""What play wants said, before any channel has put it into words."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from service.store.records import is_group


class Text:
    """A catalogue entry and its arguments.

    An argument may be another Text, or a list, which reads "a, b and c" if it is called `names`,
    "a, b or c" if `either`, and "a, b, c" otherwise.
    Arguments called `name` or `names` are people's names.
    """

    __slots__ = ("args", "key")

    def __init__(self, key: str, /, **args: object) -> None:
        self.key = key
        self.args = args


class Mention(str):
    """A name that calls its owner's attention, on a channel that can."""

    player: str

    def __new__(cls, name: str, player: str) -> "Mention":
        mention = super().__new__(cls, name)
        mention.player = player
        return mention


class Exact(str):
    """A word that its reader has no context for: the mystery word, or a clue to guess from."""


GAP = Text("gap")
"""An empty line, where a channel has room for one."""


class Stamp(NamedTuple):
    """The table and step that a button was made for."""

    table: str = ""
    step: int = 0


class Button(NamedTuple):
    """It does what typing `verb argument` does, or opens the deep link with payload `invite`."""

    label: Text
    verb: str = ""
    argument: str = ""
    invite: str | None = None


ADD_TO_GROUP = "+group"
"""An invitation for the bot itself."""
BACK_TO = "<"
"""Before a group's address and topic, it makes an invitation back to that group."""


@dataclass(slots=True)
class Message:
    lines: Sequence[Text]
    buttons: Sequence[Sequence[Button]] = ()
    stamp: Stamp = Stamp()  # noqa: RUF009 (a tuple)
    channels: Collection[str] | None = None
    """The channels on which it is worth sending, if not all."""
    slot: tuple[str, str] | None = None
    """A name and a tag. A later message with both the same replaces this one in a chat."""
    asks: bool = False
    """It is the prompt for its stamp's step, and the recipient's clock waits for it."""
    perishable: bool = False
    """It is of no use once play has moved past its stamp's step."""
    seconds: float = 0
    """How long it is of use."""
    aloud: bool = False
    picture: dict[str, object] | None = None
    subject: str | None = None
    """A later message on the same subject makes this one not worth sending."""
    is_courtesy: bool = False
    """It may wait behind the game's own messages."""
    is_dispensable: bool = False
    """It tells nobody anything that they need, and is shed under load."""
    wants_reply: bool = False
    viewer: str | None = None
    """It holds a secret, and the commit refuses to send it to anyone but this player."""

    def suits(self, address: "Address") -> bool:
        return self.channels is None or address.channel in self.channels


class Address(NamedTuple):
    id: str
    channel: str
    language: str
    topic: int | None = None
    voice: bool = False
    readers: tuple[str, ...] = ()
    """Of a group: who gets the message in private if the group will not take it."""
    is_trial: bool = False
    """It has been refusing our messages, and we want to know when it takes one."""
    within: str | None = None
    """Of a person: the group where they are shown it, and nobody else is."""
    after: int | None = None
    """Their latest message there, or 0. None if it answers what they are doing just now."""

    @property
    def viewer(self) -> str | None:
        """The one person who sees what is sent here. A group has none."""
        return None if is_group(self.id) else self.id


Mail = list[tuple[Address, Message]]


class Renderer(Protocol):
    def render(self, lines: Sequence[Text], language: str) -> str: ...

    def player_name(self, name: str) -> str: ...

    def warm_up(self, language: str = ...) -> None: ...


def slot_in(name: str, topic: int | None) -> str:
    """Each of a forum's topics has slots and subjects of its own."""
    return f"{name} {topic}" if topic else name


def as_one(messages: Sequence[Message], between: Sequence[Text] = ()) -> Message:
    """Several messages for one address in a single one, which is as lasting as any of them."""
    first, last = messages[0], messages[-1]
    if len(messages) == 1:
        return last
    subjects = {each.subject for each in messages if not each.perishable}
    return Message(
        [*first.lines, *(line for each in messages[1:] for line in (*between, *each.lines))],
        last.buttons,
        last.stamp,
        asks=last.asks,
        perishable=not subjects,
        seconds=last.seconds,
        subject=subjects.pop() if len(subjects) == 1 else None,
        is_courtesy=all(each.is_courtesy for each in messages),
        is_dispensable=all(each.is_dispensable for each in messages),
        wants_reply=last.wants_reply,
    )
