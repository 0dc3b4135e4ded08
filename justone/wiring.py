"""The real parts, put together. The processes and the tests share this."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from config.decks import DeckLibrary, DeckRefused
from config.settings import Settings, SettingsError
from service.channels.sms.render import SmsWording
from service.channels.telegram.render import TelegramWording
from service.channels.wording import SpokenWording, Wording
from service.play.messages import Renderers
from service.play.play import Play
from service.play.work import Services
from service.store.connection import Connection

if TYPE_CHECKING:
    from service.channels.sending import Courier
    from service.channels.telegram.courier import Painter
    from workers.delivery import Delivery
    from workers.jobs import Job


def require_a_channel(settings: Settings) -> None:
    if not (settings.has_telegram or settings.has_twilio):
        raise SettingsError(
            "TELEGRAM_BOT_TOKEN is missing: set it or Twilio's settings, "
            "or try the sandbox with `justone run`"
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


def renderers() -> Renderers:
    return Renderers(
        TelegramWording(), SmsWording(), SpokenWording("call"), SpokenWording("aloud"), Wording()
    )


def build_play(
    settings: Settings, clock: Callable[[], float] | None = None, dice: Random | None = None
) -> Play:
    services = Services(settings, deck_library(settings), renderers(), dice or SystemRandom())
    return Play(Connection(settings), services, clock)


async def build_couriers(
    settings: Settings, paint: "Painter | None" = None
) -> "dict[str, Courier]":
    """Async because Twilio's client binds to the running loop."""
    couriers: dict[str, Courier] = {}
    if settings.has_telegram:
        from service.channels.telegram.api import TelegramApi
        from service.channels.telegram.courier import TelegramCourier

        couriers["telegram"] = TelegramCourier(TelegramApi(settings), paint)
    if settings.has_twilio:
        from service.channels.sms.api import TwilioApi
        from service.channels.sms.courier import SmsCourier

        couriers["sms"] = SmsCourier(TwilioApi(settings))
    return couriers


def build_deliveries(play: Play, couriers: "dict[str, Courier]") -> "dict[str, Delivery]":
    from service.store.outbox import Limits, Outbox
    from workers.delivery import Delivery

    settings = play.settings
    limits = {
        "telegram": Limits(
            settings.telegram_per_second,
            settings.telegram_chat_per_second,
            settings.telegram_group_per_minute,
        ),
        "sms": Limits(settings.sms_per_second),
    }
    return {
        name: Delivery(play, Outbox(play.connection, name, limits[name], play.clock), courier)
        for name, courier in couriers.items()
    }


def game_jobs() -> "dict[str, Job]":
    from workers import cancellation, computers, sweeps, timeouts
    from workers.jobs import on_table

    return {
        "timer": on_table(timeouts.time_out),
        "watch": timeouts.watch,
        "referee": on_table(cancellation.rule),
        "check": on_table(cancellation.check),
        "computer": on_table(computers.move),
        "sweep": sweeps.sweep,
    }
