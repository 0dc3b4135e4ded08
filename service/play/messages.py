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
    seconds: float = 0
    """How long it is of use."""
    aloud: bool = False
    picture: dict[str, object] | None = None


class Address(NamedTuple):
    id: str
    channel: Channel
    language: str
    topic: int | None = None
    voice: bool = False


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
