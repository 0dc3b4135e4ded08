"""The ways to address a table: all of it, those who do not see its group, or one player."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from service.game import events as ev
from service.play.core.work import OpenTable, Services
from service.play.messages import Address, Mail, Mention, Message, Stamp, Text


class Telling:
    def __init__(self, table: OpenTable, services: Services, mail: Mail) -> None:
        self.table = table
        self.game = table.game
        self.services = services
        self.channels = services.channels
        self.mail = mail

    def has_buttons(self, address: Address) -> bool:
        return self.channels.traits(address.channel).has_buttons

    def happened(self, *kinds: type[ev.Event]) -> bool:
        return any(isinstance(event, kinds) for event in self.table.events)

    def outsiders(self) -> list[Address]:
        """The seated people who do not see the group, and so hear its news one by one."""
        members = self.table.record.members
        return [
            address
            for seat in self.game.seats
            if (address := self.table.address(seat.player))
            and not self.table.sees_group(seat.player)
            and not (seat.away and members[seat.player].trouble)
        ]

    def send(self, addresses: Iterable[Address | None], message: Message | None) -> None:
        if message:
            self.mail += [(address, message) for address in addresses if address]

    def to(self, player: str, message: Message | None) -> None:
        self.send([self.table.address(player)], message)

    def mention(self, name: str) -> str:
        player = next((seat.player for seat in self.game.seats if seat.name == name), "")
        return Mention(name, player) if self.table.sees_group(player) else name

    def call(self, name: str) -> str:
        """Someone with a private prompt has been notified already."""
        mention = self.mention(name)
        is_needed = isinstance(mention, Mention) and self.table.plays_in_group(mention.player)
        return mention if is_needed else name

    def announce(self, message: Message, *, but: str = "") -> None:
        self.send([self.table.group, *(a for a in self.outsiders() if a.id != but)], message)

    def notify(self, message: Message, subject: str, *, but: str = "") -> None:
        """For what a player can make happen over and over, which must not crowd the group."""
        message.subject = subject
        self.send([self.table.group], replace(message, is_courtesy=True))
        self.send([address for address in self.outsiders() if address.id != but], message)

    def for_now(self, *lines: Text, **details: Any) -> Message:
        stamp = Stamp(self.table.code, self.game.step)
        return Message(lines, stamp=stamp, perishable=True, **details)
