"""Registering with the platforms, once Redis is known to suit us. Safe to repeat."""

from config.settings import Settings
from justone import redis_checks
from service.channels.sms import deployment as twilio
from service.channels.telegram import deployment as telegram


async def release(settings: Settings) -> list[str]:
    """What was done, a line each."""
    return [
        line for part in (redis_checks, telegram, twilio) for line in await part.release(settings)
    ]


async def prepare_polling(settings: Settings, *, replace_webhook: bool) -> str:
    lines = await redis_checks.release(settings)
    lines += await telegram.prepare_polling(settings, replace_webhook=replace_webhook)
    return "\n".join(lines)
