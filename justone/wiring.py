"""The real parts, put together. The processes and the tests share this."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from config.decks import DeckLibrary, DeckRefused
from config.settings import Settings, SettingsError
from service.channels.browser.channel import Browser
from service.channels.call.channel import Calls
from service.channels.connector import Connector, connectors
from service.channels.sending import Courier, Painter
from service.channels.sms.channel import Sms
from service.channels.telegram.channel import Telegram
from service.channels.wording import SpokenWording, Wording
from service.play.channel import Channels
from service.play.core.work import Services
from service.play.play import Play
from service.store.connection import Connection

if TYPE_CHECKING:
    from workers.delivery import Delivery
    from workers.jobs import Job

CHANNELS: list[type[Connector]] = [
    Telegram,
    Calls,  # before texts, which take over from a call that has ended
    Sms,
    Browser,
]


def build_channels(settings: Settings) -> Channels:
    return Channels((kind(settings) for kind in CHANNELS), Wording(), SpokenWording("aloud"))


def channels_in_use(settings: Settings) -> list[Connector]:
    return [channel for channel in connectors(build_channels(settings)) if channel.is_set_up]


def require_a_channel(settings: Settings) -> None:
    if not channels_in_use(settings):
        raise SettingsError(
            "TELEGRAM_BOT_TOKEN is missing: set it or Twilio's settings, "
            "or let browsers play with JUSTONE_BROWSER=open"
        )


def deck_library(settings: Settings) -> DeckLibrary:
    """Every deck is read now, so that a bad one stops the start rather than a game."""
    library = DeckLibrary(settings.decks_dir)
    if settings.deck and settings.deck not in library.names():
        raise SettingsError(f"JUSTONE_DECK should be one of {', '.join(library.names())}")
    for name in library.names():
        try:
            if library.language(name) is None:
                library.words(name)
        except (DeckRefused, OSError) as error:
            raise SettingsError(f"JUSTONE_DECKS_DIR: the deck {name}: {error}") from None
    return library


def build_play(
    settings: Settings, clock: Callable[[], float] | None = None, dice: Random | None = None
) -> Play:
    services = Services(
        settings, deck_library(settings), build_channels(settings), dice or SystemRandom()
    )
    return Play(Connection(settings), services, clock)


async def build_couriers(settings: Settings, paint: Painter | None = None) -> dict[str, Courier]:
    """Async because Twilio's client binds to the running loop."""
    channels = channels_in_use(settings)
    return {each.name: courier for each in channels if (courier := each.courier(paint))}


def build_deliveries(play: Play, couriers: dict[str, Courier]) -> "dict[str, Delivery]":
    from service.store.outbox import Outbox
    from workers.delivery import Delivery

    limits = {channel.name: channel.limits for channel in channels_in_use(play.settings)}
    return {
        name: Delivery(play, Outbox(play.connection, name, pace, play.clock), courier)
        for name, courier in couriers.items()
        if (pace := limits[name])
    }


def game_jobs() -> "dict[str, Job]":
    from workers import cancellation, computers, pages, sweeps, timeouts
    from workers.jobs import on_table

    return {
        "timer": on_table(timeouts.time_out),
        "watch": timeouts.watch,
        "referee": on_table(cancellation.rule),
        "check": on_table(cancellation.check),
        "computer": on_table(computers.move),
        "sweep": sweeps.sweep,
        "page": pages.let_close,
    }
