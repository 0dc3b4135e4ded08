"""Telling Telegram where our webhook is, and which commands to offer."""

from telegram import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeDefault,
)

from config.catalogue import LANGUAGES, plain_catalogue, tags_of
from config.settings import Settings
from service.channels.telegram.api import TelegramApi
from service.channels.telegram.updates import ALLOWED_UPDATES
from service.play.vocabulary import spelling

WEBHOOK_PATH = "/telegram"

_ALWAYS = ("status", "score", "stats", "settings", "voice", "rules", "help")
_IN_GROUPS = (
    *("newgame", "join", "begin", "guess", "pass", "accept", "addbot"),
    *("pause", "resume", "leave", "kick", "endgame", *_ALWAYS),
)
_IN_PRIVATE = (
    *("solo", "newgame", "begin", "unknown", "pass", "addbot", "pause", "resume", "leave"),
    *(*_ALWAYS, "deck", "privacy"),
)


def menu(commands: tuple[str, ...], language: str) -> list[BotCommand]:
    catalogue = plain_catalogue(language)
    return [
        BotCommand(spelling(name, language), catalogue.format(f"command-{name}.about"))
        for name in commands
    ]


async def register_menus(api: TelegramApi, settings: Settings) -> None:
    by_tag: dict[str | None, str] = {tag: each for each in LANGUAGES for tag in tags_of(each)}
    by_tag[None] = settings.language
    for tag, language in by_tag.items():
        for scope, commands in (
            (BotCommandScopeAllGroupChats(), _IN_GROUPS),
            (BotCommandScopeAllPrivateChats(), _IN_PRIVATE),
        ):
            await api.bot.set_my_commands(menu(commands, language), scope, language_code=tag)
    await api.bot.set_my_commands(menu(_IN_GROUPS, settings.language), BotCommandScopeDefault())


async def register_webhook(api: TelegramApi, settings: Settings) -> None:
    """Pending updates are kept: they are moves made while we were being deployed."""
    await api.bot.set_webhook(
        f"{settings.public_url}{WEBHOOK_PATH}",
        allowed_updates=ALLOWED_UPDATES,
        secret_token=settings.webhook_secret,
    )
