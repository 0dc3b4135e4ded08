"""Texts, as the registry holds them. The number's checks and status route serve calls too."""

from typing import TYPE_CHECKING

from service.channels.connector import Connector
from service.channels.findings import Finding
from service.channels.sending import Courier, Painter
from service.channels.sms import outgoing
from service.channels.sms.render import SmsWording
from service.play.channel import Traits
from service.play.core.work import Work
from service.play.messages import Mail
from service.play.play import Play
from service.store.letters import Letter
from service.store.outbox import Limits

if TYPE_CHECKING:
    from starlette.routing import BaseRoute


class Sms(Connector):
    name, prefix, wording = "sms", "ph", SmsWording()
    traits = Traits(costs_money=True, is_slow=True, adds_signatures=True, keeps_files=True)

    @property
    def is_set_up(self) -> bool:
        return self.settings.has_twilio

    async def prepare(self, work: Work, mail: Mail) -> bool:
        return bool(mail) and await outgoing.stop_at_the_limits(work, mail)

    async def stage(self, work: Work, mail: Mail) -> None:
        await outgoing.send(work, await outgoing.compose(work, mail), work.withheld)

    async def can_reach(self, work: Work, player: str) -> bool:
        return await outgoing.has_texts_left(work, player)

    def routes(self, play: Play) -> "list[BaseRoute]":
        from service.channels.sms.routes import sms_routes

        return [*sms_routes(play)]

    @property
    def limits(self) -> Limits:
        return Limits(self.settings.sms_per_second)

    def courier(self, paint: Painter | None) -> Courier:
        from service.channels.sms.courier import SmsCourier
        from service.channels.twilio.api import TwilioApi

        return SmsCourier(TwilioApi(self.settings))

    async def charge_again(self, work: Work, letter: Letter) -> None:
        await outgoing.charge_again(work, letter)

    async def release(self) -> list[str]:
        from service.channels.twilio import deployment

        return await deployment.release(self.settings)

    async def examine(self) -> list[Finding]:
        from service.channels.twilio import deployment

        return await deployment.examine(self.settings)
