"""One attempt at one action: the tables it touches, and what it has to say."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from config.decks import DeckLibrary
from config.settings import Settings
from service.game import commands as cmd
from service.game.events import Event
from service.game.rules import decide
from service.game.state import Game, Phase
from service.play.channel import Channels
from service.play.core.agenda import agenda_of
from service.play.core.decks import catch_up_with_home, deck_words, picks_itself, word_language
from service.play.messages import Address, Mail, Message
from service.play.view import SeatView, seat_view
from service.store.agenda import Entry
from service.store.letters import Letter
from service.store.records import Errand, Home, Person, Table
from service.store.transaction import Transaction


@dataclass(frozen=True)
class Services:
    settings: Settings
    decks: DeckLibrary
    channels: Channels
    dice: Random
    """For join codes and games' seeds."""


class OpenTable:
    """A table as this attempt found it, and what has happened to it since."""

    def __init__(
        self, tx: Transaction, services: Services, record: Table, *, is_new: bool = False
    ) -> None:
        # Not the Work itself: that cycle would leave every action's records to the collector.
        self._tx, self._decks, self.channels = tx, services.decks, services.channels
        self.record = record
        self.before = record.game
        self.agenda_before = {} if is_new else agenda_of(record)
        self.events: list[Event] = []
        self.lobby_changed = False

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def code(self) -> str:
        return self.record.id

    @property
    def word_language(self) -> str:
        return word_language(self.record, self._decks)

    async def apply(self, command: cmd.Command) -> list[Event]:
        deck: Sequence[str] = ()
        if self.game.phase is Phase.PICKING:
            deck = await deck_words(self._tx, self._decks, self.record)
            await catch_up_with_home(self._tx, self.record)
        self.record.game, events = decide(self.game, command, self._tx.now, deck)
        self.events += events
        if self.game.phase is Phase.PICKING and not self.game.paused and picks_itself(self.record):
            await self.apply(cmd.Deal())
        return events

    def view(self, player: str | None = None) -> SeatView:
        return seat_view(self.record, player)

    def address(self, player: str) -> Address | None:
        """None for a computer."""
        member = self.record.members.get(player)
        if member is None:
            return None
        record = self.record
        if self.plays_in_group(player):
            return Address(
                *(player, member.channel, record.language, record.topic),
                within=record.home,
                after=member.last_whisper,
            )
        return Address(player, member.channel, record.language, None, member.voice)

    def plays_in_group(self, player: str) -> bool:
        """They get no private prompts: the group's board is theirs."""
        member = self.record.members.get(player)
        return bool(member and (member.unopened or member.last_whisper)) and self.sees_group(player)

    @property
    def group(self) -> Address | None:
        table = self.record
        if not table.in_group:
            return None
        readers = () if table.muted else tuple(filter(self.sees_group, table.members))
        voice = table.options.voice and not table.muted
        channel = self.channels.of_address(table.home).name
        return Address(
            table.home, channel, table.language, table.topic, voice, readers, table.muted
        )

    def sees_group(self, player: str) -> bool:
        """Someone who plays by ear has the group's news read to them in private."""
        member = self.record.members.get(player)
        if member is None or not member.in_group or member.voice:
            return False
        return member.unopened or not self.record.muted  # they have nowhere else to look


@dataclass
class Work:
    services: Services
    tx: Transaction
    tables: dict[str, OpenTable] = field(default_factory=dict)
    mail: Mail = field(default_factory=list)
    numbers: dict[str, str] = field(default_factory=dict)
    """Phone numbers of people just erased or opted out, for the one text that says so."""
    log_lines: list[tuple[int, str, str]] = field(default_factory=list)
    """A level, what to log and of which game, if this attempt is the one that commits."""
    cause: str | None = None
    """Who is charged for the texts that this commit sends."""
    withheld: set[str] = field(default_factory=set)
    """Whose mail cannot be paid for."""
    whispers: list[Letter] = field(default_factory=list)
    """For the one who has acted. They are never stored."""

    @property
    def settings(self) -> Settings:
        return self.services.settings

    @property
    def channels(self) -> Channels:
        return self.services.channels

    async def table(self, code: str | None) -> OpenTable | None:
        if code and code not in self.tables and (record := await self.tx.get(Table, code)):
            self.tables[code] = OpenTable(self.tx, self.services, record)
        table = self.tables.get(code or "")
        return table if table and table.game.phase is not Phase.CLOSED else None

    def add_table(self, record: Table) -> OpenTable:
        self.tables[record.id] = OpenTable(self.tx, self.services, self.tx.add(record), is_new=True)
        return self.tables[record.id]

    async def table_of(self, person: Person | None) -> OpenTable | None:
        """A person's pointer is only a hint: the table's own seats say who sits there."""
        table = person and await self.table(person.table)
        return table if person and table and table.game.seat(person.id) else None

    async def home(self, name: str) -> Home:
        home = await self.tx.get(Home, name) or self.tx.add(Home(id=name))
        return await self.home(home.moved_to) if home.moved_to else home

    async def tables_in(self, home: Home | None) -> list[OpenTable]:
        """A group's open tables. A forum can have one in each topic."""
        codes = (home.table, *home.others) if home else ()
        return [table for code in codes if (table := await self.table(code))]

    def tell(self, address: Address | None, message: Message) -> None:
        if address:
            self.mail.append((address, message))

    def new_errand_id(self) -> str:
        """They sort by time, and so errands that are due together run in the order they came."""
        return f"{int(self.tx.wall_time * 1000):x}{secrets.token_hex(4)}"

    def start_errand(self, kind: str, errand: Errand, after: float = 0) -> None:
        self.tx.add(errand)
        self.tx.schedule(str(Entry(kind, errand.id)), after and self.tx.now + after)
