"""What play needs of a way of playing. It asks about a channel's traits, never its name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from service.play.messages import Mail, Renderer

if TYPE_CHECKING:
    from service.play.core.work import Work


@dataclass(frozen=True, kw_only=True)
class Traits:
    has_buttons: bool = False
    edits: bool = False
    """A message can be brought up to date in place, so it can show a lobby as it fills."""
    costs_money: bool = False
    """Each message is paid for, so courtesies are left out and replies are rationed."""
    is_slow: bool = False
    """A table with such a seat plays at the slow pace."""
    supplies_names: bool = False
    dates_messages: bool = False
    carries_audio: bool = False
    is_live: bool = False
    """It reaches a player only while they are on the line, and prompts them itself."""
    adds_signatures: bool = False
    keeps_files: bool = False
    """The platform keeps a player's file until we delete it."""
    is_anonymous: bool = False
    """No platform vouches for its players, so each sender has an `origin`."""
    is_a_page: bool = False
    """/link opens a seat in it."""


class Channel(Protocol):
    name: str
    prefix: str
    """Its addresses are `prefix:123` for a person and `prefix:-123` for a group."""
    traits: Traits
    wording: Renderer

    async def prepare(self, work: "Work", mail: Mail) -> bool:
        """A last chance to change the tables, before any mail is staged. True if it did."""

    async def stage(self, work: "Work", mail: Mail) -> None:
        """Put this channel's mail into the commit."""

    async def can_reach(self, work: "Work", player: str) -> bool:
        """False if it is known that no prompt would be sent to them."""

    async def can_whisper(self, work: "Work") -> bool:
        """Whether one member of a group can be shown something there, as far as is known."""


class UnknownChannel(LookupError):
    pass


class Channels:
    """The registry."""

    def __init__(self, channels: Iterable[Channel], plain: Renderer, aloud: Renderer) -> None:
        """`plain` words the recap picture and buttons' answers, and `aloud` what is read out."""
        self._by_name = {channel.name: channel for channel in channels}
        self.plain, self.aloud = plain, aloud
        self.editing = frozenset(each.name for each in self if each.traits.edits)
        self.free = frozenset(each.name for each in self if not each.traits.costs_money)
        self.page = next((each.name for each in self if each.traits.is_a_page), "")

    def __iter__(self) -> Iterator[Channel]:
        return iter(self._by_name.values())

    def __getitem__(self, name: str) -> Channel:
        if name not in self._by_name:
            raise UnknownChannel(f"no channel called {name!r} is registered")
        return self._by_name[name]

    def traits(self, name: str) -> Traits:
        return self[name].traits

    def of_address(self, address: str) -> Channel:
        prefix = address.partition(":")[0]
        return self[next((each.name for each in self if each.prefix == prefix), prefix)]
