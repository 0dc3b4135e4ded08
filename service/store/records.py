"""What is stored, as JSON with a format version.

A release must open what every earlier one stored, and an earlier one must not damage what a later
one stored. So fields are only ever added, with a default that never changes, and a record that
uses a new field is marked with a new format, which older code leaves alone.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import Any, ClassVar, Literal, TypeVar, cast

import msgspec
from msgspec import Struct, field

from service.game.state import CARDS, MAX_PLAYERS, Bookmark, Game, Phase, ReviewMode
from service.store.connection import StoreUnavailable
from service.store.keys import DAY, HOUR, MINUTE
from service.store.tallies import Stats

FORMAT = 2
MIGRATIONS: dict[int, Callable[[str, dict[str, Any]], dict[str, Any]]] = {}
"""For an old format that needs it, what turns a record of a given kind into one of the next."""

KEPT_DAYS = 180
_LONGEST_TURN_SECONDS = 45
_FORMAT_1_CHANNELS = frozenset({"telegram", "sms", "call"})
"""Release 1.0.0 would take a record with any other for a damaged one."""
_FORMAT_1_LANGUAGES = frozenset({None, "en", "nb"})
_FORMAT_1_DECKS = frozenset({None, "own", "en", "en-kids", "nb", "nb-kids"})
_BANNED_DAYS = 100 * 365

MIXED_WITH = "+"
"""Between the names of decks that are shuffled together."""

Pace = Literal["quick", "normal", "slow", "post"]


def is_group(address: str) -> bool:
    return ":-" in address


class Record(Struct, omit_defaults=True, kw_only=True):
    KIND: ClassVar[str]
    id: str
    format: int = field(default_factory=lambda: FORMAT)

    @property
    def keep_seconds(self) -> int:
        return KEPT_DAYS * DAY

    @property
    def oldest_format(self) -> int:
        """It is stored in this one, so that a rollback stalls as few records as can be."""
        return 1


class Options(Struct, omit_defaults=True):
    """What /settings sets. None follows the operator's default."""

    language: str | None = None
    pace: Pace | None = None
    cards: int = CARDS
    review: ReviewMode = "auto"
    deck: str | None = None
    own_deck: str | None = None
    voice: bool = False
    pick: Literal["auto", "number"] | None = None
    seats: int = MAX_PLAYERS
    strict: bool = False
    level: Literal["easy", "normal", "sly"] = "normal"
    words: str | None = None
    """The language of the words, where it is not that of the messages."""

    @property
    def is_format_1(self) -> bool:
        has_house_rules = self.pick or self.strict or self.seats != MAX_PLAYERS
        is_known = self.language in _FORMAT_1_LANGUAGES and self.deck in _FORMAT_1_DECKS
        return is_known and not (has_house_rules or self.words or self.level != "normal")


class Offer(Struct):
    """Words that a player has been asked to choose from or confirm."""

    step: int
    words: list[str]
    spoken: bool
    taken: list[str] = []


class Link(Struct, omit_defaults=True):
    """A page's hold on a seat: the digest of a link's secret, and then of the token it gave."""

    digest: str
    unused_until: int = 0
    is_open: bool = False


class Member(Struct, omit_defaults=True):
    """How to reach a person who has a seat."""

    channel: str = "telegram"
    in_group: bool = False
    voice: bool = False
    unopened: bool = False
    """We cannot write to them in private, so they play in the group."""
    offer: Offer | None = None
    notes: list[str] = []
    """The errands that are transcribing their voice notes."""
    trouble: str | None = None
    """What the table was last told about messages that do not reach them."""
    link: Link | None = None
    last_whisper: int = 0
    """The id of their latest ephemeral message. With one, they have chosen to play in the group."""
    shown: str = ""
    """The word that they last had from the group's board, or were asked about before a pause."""
    username: str | None = None
    """Noted at each action, so it does not matter if release 1.0.0 strips it."""


class Waiter(Struct):
    """Someone in line for a seat."""

    player: str
    name: str
    member: Member


class Table(Record):
    """Its id is its join code."""

    KIND = "table"
    home: str
    language: str
    options: Options
    game: Game
    game_id: str
    in_group: bool = False
    topic: int | None = None
    members: dict[str, Member] = {}
    deck: str = ""
    opened: int = 0
    phase_began: int = 0
    """Both in wall time, to compare with the dates on messages."""
    kicked: dict[str, str] = {}
    """Who may not take a seat, and their names."""
    muted: bool = False
    """We may not write in the group, so its players hear everything in private."""
    excused_until: float = 0
    """Outages up to this time have been added to the running deadline."""
    knocks: dict[str, str] = {}
    """Strangers who have asked the host for a seat, and their names."""
    line: list[Waiter] = []

    @property
    def oldest_format(self) -> int:
        channels = {member.channel for member in self.members.values()}
        on_table = (self.kicked, self.muted, self.excused_until, self.line, self.knocks)
        on_members = (
            each.link or each.last_whisper or each.shown for each in self.members.values()
        )
        is_newer = any(on_table) or any(on_members) or channels - _FORMAT_1_CHANNELS
        is_known = self.language in _FORMAT_1_LANGUAGES and self.options.is_format_1
        return 1 if is_known and _is_format_1(self.game) and not is_newer else 2

    @property
    def keep_seconds(self) -> int:
        # Tables close themselves; the margin is for an outage, which stops their clocks.
        return int(self.game.rules.idle_seconds) + 7 * DAY


def _is_format_1(game: Game) -> bool:
    current = game.round
    if game.paused == "cut-off" or (current and (current.exposed or current.refusers)):
        return False
    if current and any(clue.ruled_by or clue.disputed_by for clue in current.clues):
        return False
    has_house_rules = game.rules.strict or game.rules.seats != MAX_PLAYERS or game.accepted_by
    was_overruled = 5 in map(len, chain.from_iterable([each.rows for each in game.played]))
    return not (has_house_rules or was_overruled or game.phase is Phase.LAST_CALL)


class Home(Record):
    """What outlasts a table: kept for a group, or for the host of tables without one."""

    KIND = "home"
    table: str | None = None
    options: Options = field(default_factory=Options)
    bookmarks: dict[str, Bookmark] = {}
    stats: Stats | None = None
    moved_to: str | None = None
    others: list[str] = []
    """In a forum: the tables that other topics had when `table` was opened."""

    @property
    def oldest_format(self) -> int:
        return 1 if self.options.is_format_1 and not self.others else 2


class Call(Struct, omit_defaults=True):
    sid: str
    metered_until: float
    """The end of the last minute begun. If that is well past, the line is dead."""
    stage: Literal["code", "language", "name", "play", "over"] = "code"
    code: str = ""
    listened: int = -1
    answered: int = -1
    reply: str = ""
    """Our answer to the turn numbered `answered`, for when Twilio asks again."""
    last_news: str = ""
    repeat: bool = False
    unheard: list[str] = []
    heard_step: int = -1
    confirming: tuple[str, str] | None = None
    """The verb and text that have been read back."""
    silences: int = 0
    recognition: Literal["as-set", "default", "off"] = "as-set"
    """It steps down when Twilio has no recogniser for the language."""

    def has_ended(self, wall_time: float) -> bool:
        return self.stage == "over" or wall_time > self.metered_until + _LONGEST_TURN_SECONDS


class Person(Record):
    KIND = "person"
    name: str = ""
    language: str | None = None
    chose_language: bool = False
    table: str | None = None
    reachable: bool = False
    """They have opened the private chat, or texted us first."""
    number: str | None = None
    opted_out: bool = False
    knows_opt_out: bool = False
    unnamed: tuple[str, str] | None = None
    """A verb and its argument that wait for their next message: a name, or more of a list."""
    voice: bool = False
    call: Call | None = None
    stats: Stats | None = None
    homes: list[str] = []
    """The groups whose statistics name them, so that /forgetme can reach those."""
    banned: bool = False
    chose_name: bool = False

    @property
    def oldest_format(self) -> int:
        call = self.call
        is_newer_call = call and (call.stage == "language" or call.recognition != "as-set")
        is_newer = self.banned or self.chose_name or is_newer_call
        return 1 if self.language in _FORMAT_1_LANGUAGES and not is_newer else 2

    @property
    def keep_seconds(self) -> int:
        if self.banned:
            return _BANNED_DAYS * DAY
        is_stranger = self.number and not (self.name or self.opted_out)
        return DAY if is_stranger else KEPT_DAYS * DAY


class OwnDeck(Record):
    """Its id is a digest of its home and its words."""

    KIND = "deck"
    words: list[str]


class Errand(Record):
    """The details of a slow job. They stay out of RQ, which logs a job's arguments."""

    KIND = "errand"
    address: str
    channel: str
    language: str
    table: str | None = None
    home: str | None = None
    topic: int | None = None
    step: int = 0
    file: str = ""
    text: str = ""
    perishable: bool = False

    @property
    def oldest_format(self) -> int:
        is_known = self.language in _FORMAT_1_LANGUAGES
        return 1 if is_known and self.channel in _FORMAT_1_CHANNELS else 2

    @property
    def keep_seconds(self) -> int:
        return MINUTE if self.perishable else 24 * HOUR


R = TypeVar("R", bound=Record)

encode = msgspec.json.Encoder().encode


_decoder = cache(msgspec.json.Decoder)


class _Versioned(Struct):
    format: int


def decode(kind: type[R], raw: bytes) -> R:
    """Raises msgspec.DecodeError if the record is damaged."""
    with suppress(msgspec.ValidationError):
        record = cast(R, _decoder(kind).decode(raw))
        if max(MIGRATIONS, default=0) < record.format <= FORMAT:
            return record
    version = msgspec.json.decode(raw, type=_Versioned).format
    if version > FORMAT:
        # Old and new code overlap in a deploy: leave this one to the new.
        raise StoreUnavailable(f"a {kind.KIND} was stored by a newer release")
    if version < 1:
        raise msgspec.DecodeError(f"there was never a format {version}")
    stored = msgspec.json.decode(raw)
    for old in sorted(MIGRATIONS):
        if old >= version:
            stored = MIGRATIONS[old](kind.KIND, stored)
    return msgspec.convert(stored | {"format": FORMAT}, kind)
