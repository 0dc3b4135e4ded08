"""Calls, as the registry holds them."""

from typing import TYPE_CHECKING

from service.channels.call import outgoing
from service.channels.connector import Connector
from service.channels.wording import SpokenWording
from service.play.channel import Traits
from service.play.core.work import Work
from service.play.messages import Mail
from service.play.play import Play

if TYPE_CHECKING:
    from starlette.routing import BaseRoute


class Calls(Connector):
    name, prefix, wording = "call", "ph", SpokenWording("call")
    traits = Traits(is_slow=True, is_live=True)

    @property
    def is_set_up(self) -> bool:
        return self.settings.has_twilio

    async def prepare(self, work: Work, mail: Mail) -> bool:
        moved = False
        for table in work.tables.values():
            for player, member in table.record.members.items():
                if member.channel == self.name:
                    moved |= await outgoing.text_if_hung_up(work, table, player)
        return moved

    async def stage(self, work: Work, mail: Mail) -> None:
        for address, message in mail:
            await outgoing.leave_for_caller(work, address, message)

    def routes(self, play: Play) -> "list[BaseRoute]":
        from service.channels.call.routes import voice_route

        return [voice_route(play)]
