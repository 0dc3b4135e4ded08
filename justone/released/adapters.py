"""Release 1.0.0's signatures and constants, in terms of today's code."""

from collections.abc import Iterable
from functools import cache
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, cast

from msgspec.structs import replace

from config import languages, words
from config.decks import DeckLibrary
from config.decks.library import shipped_decks
from config.settings import Settings
from justone import wiring
from service import talk
from service.channels.sms import outgoing
from service.game.refusal import Refusal
from service.game.state import Game, Rules, Seat
from service.game.views import PublicView, Reveal
from service.play.channel import Channels
from service.play.core import names, vocabulary
from service.play.core import work as today
from service.play.core.request import Request
from service.play.handlers import choices
from service.play.handlers import settings as options
from service.play.input import in_group
from service.play.input.verbs import VERBS
from service.play.messages import Mail, Message, Renderer
from service.play.output import board as boards
from service.play.output import recap, screens
from service.play.play import Play
from service.store.letters import Key
from service.store.records import Pace, Table
from service.store.transaction import Transaction

Channel = Literal["telegram", "sms", "call"]
CHATS, UNMETERED, EVERYWHERE = ("telegram",), ("telegram", "call"), ("telegram", "sms", "call")
CORRECTING_SECONDS = {"telegram": 8, "sms": 25}
CONFIRMING_SECONDS = {"telegram": 20, "sms": 45}
ACCEPT_BY_PHONE_SECONDS, SHORTEST_LAST_ACCEPT_SECONDS = 25, 60

LANGUAGES = tuple(languages.FOLDERS)
LOCALES = SHIPPED_FOLDER = languages.FOLDERS[languages.ENGLISH].parent
SHIPPED_LANGUAGES = {name: name.partition("-")[0] for name in shipped_decks()}

MOVES = tuple(name for name, verb in VERBS.items() if verb.is_move)
PLAIN_COMMANDS = tuple(name for name in vocabulary.COMMANDS if not VERBS[name].takes_text)
COMMANDS_WITH_TEXT = tuple(name for name in vocabulary.COMMANDS if VERBS[name].takes_text)


def fold(word: str) -> str:
    return words.fold(word)


def is_small_talk(text: str, language: str) -> bool:
    return talk.read(text, language, asked="guess").kind in ("talk", "unsure", "pass")


@cache
def _channels() -> Channels:
    """For their traits and wording, which no setting changes."""
    return wiring.build_channels(Settings.model_construct())


class ChatRenderer(Renderer, Protocol):
    def keys(self, message: Message, language: str) -> list[list[Key]]: ...


class Renderers(NamedTuple):
    telegram: ChatRenderer
    sms: Renderer
    call: Renderer
    aloud: Renderer
    plain: Renderer

    def warm_up(self, *, with_phones: bool) -> None:
        for renderer in self if with_phones else (self.telegram, self.plain):
            renderer.warm_up()


def _renderers(channels: Channels) -> Renderers:
    chat, sms, call = (channels[name].wording for name in EVERYWHERE)
    return Renderers(cast("ChatRenderer", chat), sms, call, channels.aloud, channels.plain)


def renderers() -> Renderers:
    return _renderers(_channels())


def renderers_of(services: today.Services) -> Renderers:
    return _renderers(services.channels)


class Services(today.Services):
    def __init__(
        self, settings: Settings, decks: DeckLibrary, renderers: Renderers, dice: Random
    ) -> None:
        channels = wiring.build_channels(settings)
        for name in EVERYWHERE:
            channels[name].wording = getattr(renderers, name)
        super().__init__(
            settings, decks, Channels(channels, renderers.plain, renderers.aloud), dice
        )


class OpenTable(today.OpenTable):
    def __init__(
        self, tx: Transaction, decks: DeckLibrary, record: Table, *, is_new: bool = False
    ) -> None:
        services = today.Services(Settings.model_construct(), decks, _channels(), Random())
        super().__init__(tx, services, record, is_new=is_new)


def pace_of(table: Table) -> Pace:
    return choices.pace_of(table, _channels())


def rules_of(table: Table, settings: Settings) -> Rules:
    return options.rules_of(table, settings, _channels())


def distinct_name(name: str, game: Game) -> str:
    return names.distinct_name(name, (seat.name for seat in game.seats), _channels())


def find_seat(text: str, game: Game) -> Seat:
    seated = {seat.player: seat.name for seat in game.seats}
    if seat := game.seat(names.find_player(text, seated, _channels()) or ""):
        return seat
    raise Refusal("which-player", names=list(seated.values()))


def _only(mail: Mail, channels: Iterable[str]) -> Mail:
    return [item for item in mail if item[0].channel in channels]


async def post(work: today.Work, mail: Mail) -> None:
    for name in UNMETERED:
        await work.channels[name].stage(work, _only(mail, [name]))


async def compose(work: today.Work, mail: Mail) -> list[outgoing.Draft]:
    return await outgoing.compose(work, _only(mail, ["sms"]))


def twilio_routes(play: Play) -> list[Any]:
    from service.channels.call.routes import voice_route
    from service.channels.sms.routes import sms_routes

    return [*sms_routes(play), voice_route(play)]


def invitation(table: today.OpenTable) -> str:
    return screens.invitation(table.code)


def seated(table: today.OpenTable, player: str) -> Message:
    return screens.seated(table.view(player))


def lobby(table: today.OpenTable, view: PublicView, settings: Settings) -> Message:
    message = screens.lobby(replace(table.view(), public=view), settings)
    message.channels = CHATS
    return message


def board(table: today.OpenTable, view: PublicView) -> Message:
    return boards.board(replace(table.view(), public=view))


def status(table: today.OpenTable, view: PublicView, settings: Settings) -> Message:
    return screens.status(replace(table.view(), public=view), settings)


def prompt(table: today.OpenTable, player: str) -> Message | None:
    return screens.prompt(table.view(player))


def reminder(table: today.OpenTable, player: str, seconds_left: float) -> Message | None:
    return screens.reminder(table.view(player), seconds_left)


def reveal(table: today.OpenTable, revealed: Reveal, *, can_accept: bool) -> Message:
    return screens.reveal(replace(table.view(), may_accept=can_accept), revealed)


def ending(table: today.OpenTable, plain: Renderer) -> Message:
    return recap.ending(table.view(), plain)


MAX_VALIDITY = 36_000


async def hint_at_private(request: Request) -> None:
    verb, request.text = await in_group.interpret(request)
    if verb == "clue":
        await VERBS[verb].handle(request)


def has_lemmas(language: str) -> bool:
    return language in languages.word_languages()


def frequencies(language: str) -> tuple[Any, Any]:
    """Sorted hashes of words, and each word's Zipf value."""
    import numpy as np

    from service.speech.frequencies import _bands

    bands = [np.fromiter(map(hash, band), np.int64) for band in _bands(language)]
    hashes = np.concatenate(bands)
    zipfs = np.repeat(9 - np.arange(len(bands)) / 100, [len(band) for band in bands])
    order = np.argsort(hashes)
    return hashes[order], zipfs[order].astype(np.float16)
