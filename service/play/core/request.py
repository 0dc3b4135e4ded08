"""A person's action together with its context: who, at which table, and where to answer."""

from dataclasses import dataclass, field, replace

from service.game.refusal import Refusal
from service.game.seating import has_a_say
from service.play.actions import Action, Answer
from service.play.channel import Traits
from service.play.core.work import OpenTable, Work
from service.play.messages import Address, Message, Text
from service.store.records import Home, Person


@dataclass
class Request:
    work: Work
    action: Action
    person: Person
    own_table: OpenTable | None
    """Where they have a seat."""
    table: OpenTable | None
    """What they are addressing: the group's or the button's table, else their own."""
    group: Home | None
    verb: str
    text: str
    answer: Answer = field(default_factory=Answer)
    wants_receipt: bool = False
    """We did not take their words just as they were typed, so even a text gets a reply."""
    instead_of: tuple[str, ...] | None = None
    """The clues that their words correct, once that is known."""

    @property
    def player(self) -> str:
        return self.person.id

    @property
    def payer(self) -> str:
        """Whose budgets are spent. A stranger can be a new person at will, but keeps an address."""
        return self.action.sender.origin or self.player

    @property
    def channel(self) -> str:
        return self.action.through or self.action.sender.channel

    @property
    def traits(self) -> Traits:
        return self.work.channels.traits(self.channel)

    @property
    def language(self) -> str:
        if self.table:
            return self.table.record.language
        chosen = self.group.options.language if self.group else None
        return chosen or self.person.language or self.work.settings.language

    @property
    def private(self) -> Address:
        channel, topic = self.channel, None if self.group else self.action.topic
        return Address(self.player, channel, self.language, topic, self.person.voice)

    @property
    def whisper(self) -> Address:
        """In the group, for their eyes alone. Only a press or a whisper can be answered so."""
        assert self.group is not None
        return self.private._replace(topic=self.action.topic, voice=False, within=self.group.id)

    @property
    def is_public(self) -> bool:
        return self.group is not None and not self.action.is_whisper

    @property
    def here(self) -> Address:
        if self.group and self.action.is_whisper:
            return self.whisper
        if self.group:
            return Address(
                self.group.id,
                self.action.sender.channel,
                self.language,
                self.action.topic,
                readers=(self.player,),
            )
        return self.private

    def require_table(self) -> OpenTable:
        if self.table is None:
            raise Refusal("no-table-here" if self.group else "no-table")
        return self.table

    async def pulls_rank(self) -> bool:
        """Whether they have a say as an admin, which their seat alone would not give them."""
        has_it = self.table and has_a_say(self.table.game, self.player)
        return not has_it and await self.is_admin()

    async def is_admin(self) -> bool:
        """Of the table's own group."""
        is_its_group = self.table and self.group and self.table.record.home == self.group.id
        return bool(is_its_group) and await self.action.is_admin()

    def reply(self, message: Message) -> None:
        self.work.tell(self.here, replace(message, is_courtesy=True))

    def note(self, text: Text, *, privately: bool = False) -> None:
        """A short answer. Someone who pressed a button sees it there, and nobody else does."""
        if self.action.stamp:
            self.answer.text = text
        elif privately and self.person.reachable and self.is_public:
            self.work.tell(self.private, Message([text], is_courtesy=True))
        else:
            self.reply(Message([text]))
