"""Browsers, as the registry holds them."""

import asyncio
from typing import TYPE_CHECKING

from config.settings import Settings
from service.channels.browser import outgoing
from service.channels.browser.wording import PAGE, WORDING
from service.channels.connector import Connector
from service.channels.findings import OFF, OK, WARN, Finding
from service.channels.sending import Courier, Painter
from service.play.channel import Traits
from service.play.core.work import Work
from service.play.messages import Mail
from service.play.play import Play
from service.store.outbox import Limits

if TYPE_CHECKING:
    from starlette.routing import BaseRoute

    from service.channels.browser.hub import Hub

_SOUNDS_A_SECOND = 50


class Browser(Connector):
    name, prefix, wording = PAGE, "br", WORDING
    traits = Traits(
        has_buttons=True,
        edits=True,
        supplies_names=True,
        dates_messages=True,  # by the step that a move was made for
        carries_audio=True,
        keeps_files=True,
        is_anonymous=True,
        is_a_page=True,
    )

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._hub: Hub | None = None

    @property
    def is_set_up(self) -> bool:
        return self.settings.browsers != "off"

    async def stage(self, work: Work, mail: Mail) -> None:
        await outgoing.leave_notices(work, mail)

    def routes(self, play: Play) -> "list[BaseRoute]":
        if not self.is_set_up:
            return []
        from service.channels.browser.api import Api
        from service.channels.browser.hub import Hub
        from service.channels.browser.pages import page_routes

        self._hub = Hub(play)
        return [*page_routes(self.settings), *Api(play, self._hub).routes]

    async def background(self, play: Play, *, polling: bool) -> None:
        await (self._hub.listen() if self._hub else asyncio.Event().wait())

    @property
    def limits(self) -> Limits:
        return Limits(_SOUNDS_A_SECOND)

    def courier(self, paint: Painter | None) -> Courier:
        from service.channels.browser.courier import FileCourier

        return FileCourier(self.settings)

    async def examine(self) -> list[Finding]:
        settings, subject = self.settings, "browsers"
        if not self.is_set_up:
            return [Finding(OFF, subject, "turned off by JUSTONE_BROWSER")]
        if settings.browser == "open" and settings.hosts:
            fix = "JUSTONE_HOSTS overrides JUSTONE_BROWSER=open, so unset one"
            return [Finding(WARN, subject, "may only join tables", fix)]
        if settings.browsers == "open":
            return [Finding(OK, subject, "may open and join tables")]
        if not (settings.has_telegram or settings.has_twilio):
            return [Finding(WARN, subject, "nobody can open a table", "set JUSTONE_BROWSER=open")]
        if not settings.pages_url:
            fix = "set PUBLIC_URL, or use `justone run --lan`"
            return [Finding(OFF, subject, "lobbies have no link to show", fix)]
        return [Finding(OK, subject, f"may join tables at {settings.pages_url}")]
