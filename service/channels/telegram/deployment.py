"""Telegram's part of `justone release` and `justone doctor`."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from telegram import WebhookInfo
from telegram.error import BadRequest, InvalidToken, NetworkError, RetryAfter, TelegramError

from config.settings import Settings, SettingsError
from service.channels.findings import (
    FAULT,
    OFF,
    OK,
    RUN_RELEASE,
    WARN,
    Finding,
    astray,
    host,
    warnings_or_raise,
)
from service.channels.telegram.api import TelegramApi, seconds_to_wait
from service.channels.telegram.registration import (
    WEBHOOK_PATH,
    register_menus,
    register_webhook,
    stale_menus,
)

_TRIES = 3
_PAUSE_SECONDS = 1.5
_LONGEST_WAIT_SECONDS = 15
# Telegram tries a failing webhook at least every two minutes, so an older error has been mended.
_FRESH_ERROR_SECONDS = 300
_MENUS = "telegram menus"


async def release(settings: Settings) -> list[str]:
    """What was done, a line each. Safe to repeat."""

    async def register(api: TelegramApi) -> str:
        await register_webhook(api, settings)
        return f"Telegram: @{await api.username()} has its webhook."

    return await _with_menus(settings, register) if settings.has_telegram else []


async def prepare_polling(settings: Settings, *, replace_webhook: bool) -> list[str]:
    async def prepare(api: TelegramApi) -> str:
        if (await api.bot.get_webhook_info()).url:
            if not replace_webhook:
                raise SettingsError(
                    "This bot has a webhook, so it may be serving groups elsewhere: "
                    "pass --replace-webhook to take over, or set PUBLIC_URL"
                )
            await api.bot.delete_webhook(drop_pending_updates=False)
        return f"Telegram: polling. Add the bot to a group: {await api.link('?startgroup=new')}"

    return await _with_menus(settings, prepare)


async def _with_menus(
    settings: Settings, vital: Callable[[TelegramApi], Awaitable[str]]
) -> list[str]:
    api = TelegramApi(settings)
    try:
        return [await _patiently(api, vital), *await _set_menus(api, settings)]
    except InvalidToken:
        raise SettingsError("TELEGRAM_BOT_TOKEN was refused: copy it from @BotFather") from None
    except BadRequest as error:
        raise SettingsError(f"Telegram refused PUBLIC_URL: {error.message}") from None
    except RetryAfter as error:
        seconds = seconds_to_wait(error)
        raise SettingsError(f"Telegram asks us to wait: try again in {seconds:g} s") from None
    except TelegramError as error:
        why = type(error).__name__
        raise SettingsError(f"Telegram did not answer at TELEGRAM_API_URL ({why})") from None
    finally:
        await api.close()


async def _patiently(api: TelegramApi, use: Callable[[TelegramApi], Awaitable[str]]) -> str:
    for _ in range(_TRIES - 1):
        try:
            return await use(api)
        except BadRequest:
            raise
        except NetworkError:
            await asyncio.sleep(_PAUSE_SECONDS)
        except RetryAfter as error:
            if seconds_to_wait(error) > _LONGEST_WAIT_SECONDS:
                raise
            await asyncio.sleep(seconds_to_wait(error))
    return await use(api)


async def _set_menus(api: TelegramApi, settings: Settings) -> list[str]:
    """Commands work without their menus, so nothing here may stop a release."""
    try:
        await register_menus(api, settings)
    except TelegramError as error:
        why, when = type(error).__name__, "later"
        if isinstance(error, RetryAfter):
            why, when = "Telegram asks us to wait", f"in {seconds_to_wait(error):g} s"
        state = f"they are not all set ({why}), but commands can be typed"
        return warnings_or_raise([Finding(WARN, _MENUS, state, f"release or start again {when}")])
    return []


async def examine(settings: Settings) -> list[Finding]:
    if not settings.has_telegram:
        return [Finding(OFF, "telegram", "not in use", "set TELEGRAM_BOT_TOKEN to play there")]
    api = TelegramApi(settings)
    try:
        me, webhook = await api.bot.get_me(), await api.bot.get_webhook_info()
        menus = await _menus(api, settings)
    except InvalidToken:
        fix = "copy it again from @BotFather"
        return [Finding(FAULT, "telegram", "TELEGRAM_BOT_TOKEN is refused", fix)]
    except TelegramError as error:
        fix = "check the network and TELEGRAM_API_URL"
        return [Finding(FAULT, "telegram", f"it does not answer ({type(error).__name__})", fix)]
    finally:
        await api.close()
    bot = Finding(OK, "telegram", f"the token is @{me.username}'s")
    if me.can_join_groups is False:
        fix = "send /setjoingroups to @BotFather"
        bot = Finding(WARN, "telegram", f"@{me.username} may not join groups", fix)
    return [bot, _webhook(webhook.url, settings.public_url), _updates(webhook), menus]


async def _menus(api: TelegramApi, settings: Settings) -> Finding:
    try:
        stale = await stale_menus(api, settings)
    except TelegramError as error:
        return Finding(WARN, _MENUS, f"they cannot be read ({type(error).__name__})", "ask again")
    if not stale:
        return Finding(OK, _MENUS, "up to date")
    fix = RUN_RELEASE if settings.public_url else "they are set when polling starts"
    return Finding(WARN, _MENUS, f"{len(stale)} not up to date", fix)


def _webhook(registered: str, public_url: str | None) -> Finding:
    subject = "telegram webhook"
    if not (public_url or registered):
        return Finding(OK, subject, "none, as long polling needs")
    if not public_url:
        fix = "set PUBLIC_URL, or take over with `justone run --replace-webhook`"
        return Finding(FAULT, subject, f"it goes to {host(registered)}, so we cannot poll", fix)
    if registered != public_url + WEBHOOK_PATH:
        return Finding(FAULT, subject, astray(registered), RUN_RELEASE)
    return Finding(OK, subject, f"it comes to {host(registered)}")


def _updates(webhook: WebhookInfo) -> Finding:
    subject, state = "telegram updates", f"{webhook.pending_update_count} pending"
    if webhook.last_error_date:
        age = max(0, time.time() - webhook.last_error_date.timestamp())
        state += f"; the last error, {age // 60:.0f} min ago, was “{webhook.last_error_message}”"
        if age < _FRESH_ERROR_SECONDS:
            fix = "see that `justone web` answers at PUBLIC_URL and reaches Redis"
            is_refused = "403" in (webhook.last_error_message or "")
            return Finding(
                FAULT,
                subject,
                state,
                f"the secret differs, so {RUN_RELEASE}" if is_refused else fix,
            )
    if webhook.pending_update_count:
        return Finding(WARN, subject, state, "if they stay, see that `justone web` is running")
    return Finding(OK, subject, state)
