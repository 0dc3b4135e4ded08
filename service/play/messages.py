"""What play wants said, before any channel has put it into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from service.store.letters import Key
from service.store.records import Channel

CHATS: tuple[Channel, ...] = ("telegram",)
UNMETERED: tuple[Channel, ...] = ("telegram", "call")
EVERYWHERE: tuple[Channel, ...] = ("telegram", "sms", "call")


class Text:
    """A catalogue entry and its arguments.

    An argument may be another Text, or a list, which reads "a, b and c" if it is called `names`
    and "a, b, c" otherwise. Arguments called `name` or `names` are people's names.
    """

    __slots__ = ("args", "key")

    def __init__(self, key: str, /, **args: object) -> None:
        self.key = key
        self.args = args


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


@dataclass(slots=True)
class Message:
    lines: Sequence[Text]
    buttons: Sequence[Sequence[Button]] = ()
    stamp: Stamp = Stamp()  # noqa: RUF009 (a tuple)
    channels: tuple[Channel, ...] = EVERYWHERE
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


class Address(NamedTuple):
    id: str
    channel: Channel
    language: str
    topic: int | None = None
    voice: bool = False
    readers: tuple[str, ...] = ()
    """Of a group: who gets the message in private if the group will not take it."""
    is_trial: bool = False
    """It has been refusing our messages, and we want to know when it takes one."""


Mail = list[tuple[Address, Message]]


class Renderer(Protocol):
    def render(self, lines: Sequence[Text], language: str) -> str: ...

    def warm_up(self) -> None: ...


class ChatRenderer(Renderer, Protocol):
    def keys(self, message: Message, language: str) -> list[list[Key]]: ...


class Renderers(NamedTuple):
    telegram: ChatRenderer
    sms: Renderer
    call: Renderer
    aloud: Renderer
    plain: Renderer

    def warm_up(self, *, with_phones: bool) -> None:
        for renderer in self if with_phones else (self.telegram, self.plain):
            renderer.warm_up()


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
    )
