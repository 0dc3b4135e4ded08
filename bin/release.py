"""Heroku's release phase: `justone release`, or its like for long polling.

A new app's address has a random part, so the Deploy button cannot ask for PUBLIC_URL. Until that
is set, the Procfile's web process polls Telegram, and the bot works all the same.
"""

import asyncio
import sys

from config.settings import SettingsError, load_settings
from justone import cli, wiring
from justone.release import prepare_polling

try:
    settings = load_settings()
    if settings.public_url:
        cli.main(["release"])
    else:
        wiring.require_a_channel(settings)
        wiring.deck_library(settings)
        print(asyncio.run(prepare_polling(settings, replace_webhook=False)))
        print("For webhooks, which Twilio and a second web dyno need, set PUBLIC_URL.")
except SettingsError as error:
    sys.exit(f"Error: {error}")
