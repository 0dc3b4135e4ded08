"""Telegram, as the registry holds it."""

import asyncio
import logging
from functools import cached_property
from typing import TYPE_CHECKING

from service.channels import chat_mail
from service.channels.connector import Connector
from service.channels.findings import Finding
from service.channels.sending import Courier, Painter
from service.channels.telegram.render import TelegramWording
from service.play.channel import Traits
from service.play.core.work import Work
from service.play.messages import Mail
from service.play.play import Play
from service.store.outbox import Limits

if TYPE_CHECKING:
    from starlette.routing import BaseRoute

    from service.channels.telegram.api import TelegramApi

log = logging.getLogger(__name__)

_WORDING = TelegramWording()


class Telegram(Connector):
    name, prefix, wording = "telegram", "tg", _WORDING
    traits = Traits(
        has_buttons=True, edits=True, supplies_names=True, dates_messages=True, carries_audio=True
    )

    @property
    def is_set_up(self) -> bool:
        return self.settings.has_telegram

    async def stage(self, work: Work, mail: Mail) -> None:
        await chat_mail.post(work, mail, _WORDING.keys)

    async def can_whisper(self, work: Work) -> bool:
        return self.settings.telegram_ephemeral and not await work.tx.whispers_are_suspended()

    @cached_property
    def _api(self) -> "TelegramApi":
        from service.channels.telegram.api import TelegramApi

        return TelegramApi(self.settings)

    def routes(self, play: Play) -> "list[BaseRoute]":
        from service.channels.telegram.inbox import TelegramInbox
        from service.channels.telegram.routes import telegram_route

        inbox = TelegramInbox(play, self._api) if self.is_set_up else None
        return [telegram_route(self.settings, inbox)]

    async def background(self, play: Play, *, polling: bool) -> None:
        from telegram.error import TelegramError

        from service.channels.telegram.inbox import TelegramInbox
        from service.channels.telegram.polling import poll

        try:
            if polling:
                await poll(self._api, TelegramInbox(play, self._api))
            try:
                await self._api.username()  # or the first command would have to wait for it
            except TelegramError as error:
                why = type(error).__name__
                log.warning("Telegram did not say who we are (%s): see `justone doctor`", why)
            await asyncio.Event().wait()
        finally:
            await self._api.close()

    @property
    def limits(self) -> Limits:
        settings = self.settings
        return Limits(
            settings.telegram_per_second,
            settings.telegram_chat_per_second,
            settings.telegram_group_per_minute,
        )

    def courier(self, paint: Painter | None) -> Courier:
        from service.channels.telegram.api import TelegramApi
        from service.channels.telegram.courier import TelegramCourier

        return TelegramCourier(TelegramApi(self.settings), paint)

    async def release(self) -> list[str]:
        from service.channels.telegram import deployment

        return await deployment.release(self.settings)

    async def examine(self) -> list[Finding]:
        from service.channels.telegram import deployment

        return await deployment.examine(self.settings)
