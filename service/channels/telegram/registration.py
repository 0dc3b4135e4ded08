"""Telling Telegram where our webhook is, and which commands to offer."""

import asyncio
from typing import NamedTuple

from telegram import (
    BotCommand,
    BotCommandScope,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeDefault,
)

from config.catalogue import plain_catalogue
from config.languages import FOLDERS, tags_of
from config.settings import Settings
from service.channels.telegram.api import TelegramApi
from service.channels.telegram.updates import ALLOWED_UPDATES
from service.play.core.vocabulary import spelling
from service.play.input import verbs

WEBHOOK_PATH = "/telegram"

_IN_GROUPS, _IN_PRIVATE = verbs.in_menu(verbs.Menu.GROUP), verbs.in_menu(verbs.Menu.PRIVATE)


def menu(commands: tuple[str, ...], language: str) -> list[BotCommand]:
    catalogue = plain_catalogue(language)
    return [
        BotCommand(spelling(name, language), catalogue.format(f"command-{name}.about"))
        for name in commands
    ]


class Menu(NamedTuple):
    commands: list[BotCommand]
    scope: BotCommandScope
    tag: str | None


def _menus(settings: Settings) -> list[Menu]:
    by_tag: dict[str | None, str] = {None: settings.language}
    by_tag |= {tag: each for each in FOLDERS for tag in tags_of(each)}
    scopes = (
        (BotCommandScopeAllGroupChats(), _IN_GROUPS),
        (BotCommandScopeAllPrivateChats(), _IN_PRIVATE),
    )
    menus = [
        Menu(menu(commands, language), scope, tag)
        for tag, language in by_tag.items()
        for scope, commands in scopes
    ]
    return [*menus, Menu(menu(_IN_GROUPS, settings.language), BotCommandScopeDefault(), None)]


async def stale_menus(api: TelegramApi, settings: Settings) -> list[Menu]:
    """Those of ours that Telegram does not have as they are."""
    ours = _menus(settings)
    theirs = await asyncio.gather(
        *(api.bot.get_my_commands(each.scope, each.tag) for each in ours), return_exceptions=True
    )
    for answer in theirs:
        if isinstance(answer, BaseException):
            raise answer
    return [each for each, has in zip(ours, theirs, strict=True) if tuple(each.commands) != has]


async def register_menus(api: TelegramApi, settings: Settings) -> None:
    """Only those that differ: a few restarts' worth can earn a wait of many minutes."""
    for stale in await stale_menus(api, settings):
        await api.bot.set_my_commands(stale.commands, stale.scope, language_code=stale.tag)


async def register_webhook(api: TelegramApi, settings: Settings) -> None:
    """Pending updates are kept: they are moves made while we were being deployed."""
    await api.bot.set_webhook(
        f"{settings.public_url}{WEBHOOK_PATH}",
        allowed_updates=ALLOWED_UPDATES,
        secret_token=settings.webhook_secret,
    )
