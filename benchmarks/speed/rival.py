"""The bot that people would otherwise write: python-telegram-bot, with its state in memory."""

import argparse
import asyncio
from collections import defaultdict

import uvloop
from telegram import Update
from telegram.ext import Application, ContextTypes, MessageHandler, filters

from config.settings import load_settings
from service.channels.telegram.api import TelegramApi

clues: defaultdict[int, dict[int, str]] = defaultdict(dict)


async def take_clue(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    message = update.message
    assert message
    assert message.text
    clues[message.chat_id // 10][message.chat_id] = message.text
    await message.reply_html(
        f"✅ Your clue: <b>{message.text}</b>\n"
        "To change it, send another word before the others finish."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("transport", choices=["httpx", "aiohttp"])
    parser.add_argument("at_once", type=int, help="concurrent updates, and connections for them")
    arguments, settings = parser.parse_args(), load_settings()

    builder = Application.builder().concurrent_updates(arguments.at_once)
    builder.token(settings.bot_token).base_url(f"{settings.telegram_api_url}/bot")
    if arguments.transport == "aiohttp":
        builder.request(TelegramApi(settings).bot.request)
    else:  # patient, since a reply that timed out would be lost
        builder.connection_pool_size(arguments.at_once).pool_timeout(60)
        builder.connect_timeout(60).read_timeout(60).write_timeout(60)
    application = builder.build()
    application.add_handler(MessageHandler(filters.TEXT & ~filters.COMMAND, take_clue))

    asyncio.set_event_loop(uvloop.new_event_loop())
    application.run_webhook(
        "127.0.0.1", settings.port, "telegram", secret_token=settings.webhook_secret
    )


if __name__ == "__main__":
    main()
