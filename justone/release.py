"""Registering with the platforms, once Redis is known to suit us. Safe to repeat."""

from config.settings import Settings
from justone import redis_checks, wiring
from service.channels.telegram import deployment as telegram


async def release(settings: Settings) -> list[str]:
    """What was done, a line each."""
    lines = await redis_checks.release(settings)
    for channel in wiring.channels_in_use(settings):
        lines += await channel.release()
    return lines


async def prepare_polling(settings: Settings, *, replace_webhook: bool) -> str:
    lines = await redis_checks.release(settings)
    if settings.has_telegram:
        lines += await telegram.prepare_polling(settings, replace_webhook=replace_webhook)
    return "\n".join(lines)
