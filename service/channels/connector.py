"""A channel as the processes see it: what play needs, and its routes, courier and checks.

Libraries are imported where they are used, so that no process carries those that it has no use for.
"""

from abc import ABC, abstractmethod
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any

from config.settings import Settings
from service.channels.findings import Finding
from service.channels.sending import Courier, Painter
from service.play.channel import Channels, Traits
from service.play.core.work import Work
from service.play.messages import Mail, Renderer
from service.play.play import Play
from service.store.letters import Letter
from service.store.outbox import Limits

if TYPE_CHECKING:
    from starlette.routing import BaseRoute


class Connector(ABC):
    """Only `stage` has to be written. The rest do nothing, unless a channel has more to say."""

    name: str
    prefix: str
    traits: Traits
    wording: Renderer

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @property
    def is_set_up(self) -> bool:
        return True

    # In the commit.

    async def prepare(self, work: Work, mail: Mail) -> bool:
        return False

    @abstractmethod
    async def stage(self, work: Work, mail: Mail) -> None: ...

    async def can_reach(self, work: Work, player: str) -> bool:
        return True

    async def can_whisper(self, work: Work) -> bool:
        return False

    # In `justone web`.

    def routes(self, play: Play) -> "list[BaseRoute]":
        return []

    def background(self, play: Play, *, polling: bool) -> Coroutine[Any, Any, None] | None:
        """It runs for as long as the routes are served, and is then cancelled."""
        return None

    # In the workers, if its mail goes through the outbox.

    @property
    def limits(self) -> Limits | None:
        return None

    def courier(self, paint: Painter | None) -> Courier | None:
        """Called on the event loop that will use it."""
        return None

    async def charge_again(self, work: Work, letter: Letter) -> None:
        """A try that may have been billed is about to be repeated."""
        return

    # On the command line.

    async def release(self) -> list[str]:
        """Register with the platform. What was done, a line each."""
        return []

    async def examine(self) -> list[Finding]:
        return []


def connectors(channels: Channels) -> list[Connector]:
    return [channel for channel in channels if isinstance(channel, Connector)]


def warm_up(channels: Channels, language: str) -> None:
    """The usual language is made ready now. Any other is loaded when it is first played."""
    channels.plain.warm_up(language)
    for channel in connectors(channels):
        if channel.is_set_up:
            channel.wording.warm_up(language)
