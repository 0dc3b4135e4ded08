"""Registering our webhooks and menus with the platforms. Safe to repeat."""

import asyncio
from collections.abc import Awaitable, Callable

import aiohttp
from telegram.error import BadRequest, InvalidToken, NetworkError, RetryAfter, TelegramError
from twilio.base.exceptions import TwilioException, TwilioRestException

from config.settings import Settings, SettingsError
from service.channels.sms.api import TwilioApi
from service.channels.telegram.api import TelegramApi
from service.channels.telegram.registration import register_menus, register_webhook

_TRIES = 3


async def release(settings: Settings) -> list[str]:
    """What was done, a line each."""
    done = []
    if settings.has_telegram:

        async def register(api: TelegramApi) -> str:
            await register_webhook(api, settings)
            await register_menus(api, settings)
            return f"Telegram: @{await api.username()} has its menus and its webhook."

        done.append(await _with_telegram(settings, register))
    if settings.has_twilio:
        await _register_number(settings)
        done.append("Twilio: texts and calls to the number come here.")
    return done


async def prepare_polling(settings: Settings, *, replace_webhook: bool) -> str:
    async def prepare(api: TelegramApi) -> str:
        if (await api.bot.get_webhook_info()).url:
            if not replace_webhook:
                raise SettingsError(
                    "This bot has a webhook, so it may be serving groups elsewhere: "
                    "pass --replace-webhook to take over, or set PUBLIC_URL"
                )
            await api.bot.delete_webhook(drop_pending_updates=False)
        await register_menus(api, settings)
        return f"Telegram: polling. Add the bot to a group: {await api.link('?startgroup=new')}"

    return await _with_telegram(settings, prepare)


async def _with_telegram(settings: Settings, use: Callable[[TelegramApi], Awaitable[str]]) -> str:
    api = TelegramApi(settings)
    try:
        for _ in range(_TRIES - 1):
            try:
                return await use(api)
            except BadRequest:
                raise
            except (NetworkError, RetryAfter):
                await asyncio.sleep(1.5)
        return await use(api)
    except InvalidToken:
        raise SettingsError("TELEGRAM_BOT_TOKEN was refused: copy it from @BotFather") from None
    except BadRequest as error:
        raise SettingsError(f"Telegram refused PUBLIC_URL or a menu: {error.message}") from None
    except TelegramError as error:
        why = type(error).__name__
        raise SettingsError(f"Telegram did not answer at TELEGRAM_API_URL ({why})") from None
    finally:
        await api.close()


async def _register_number(settings: Settings) -> None:
    api = TwilioApi(settings)
    try:
        await api.register_webhooks()
    except TwilioRestException as error:
        raise SettingsError(
            f"Twilio refused the webhooks at PUBLIC_URL: error {error.code}"
        ) from None
    except TwilioException:
        raise SettingsError("Twilio refused TWILIO_ACCOUNT_SID or TWILIO_AUTH_TOKEN") from None
    except (TimeoutError, aiohttp.ClientError) as error:
        why = type(error).__name__
        raise SettingsError(f"Twilio did not answer at TWILIO_API_URL ({why})") from None
    finally:
        await api.close()
