"""The twilio library's client, with a time limit on every call."""

import asyncio
from collections.abc import Awaitable
from typing import Any, TypeVar

from twilio.http.async_http_client import AsyncTwilioHttpClient
from twilio.rest import Client

from config.settings import Settings, SettingsError
from service.channels.twilio.paths import RETRIES, SMS_PATH, STATUS_PATH, VOICE_PATH

T = TypeVar("T")

TIMEOUT_SECONDS = 20


async def in_time(call: Awaitable[T]) -> T:
    """The async client ignores its own timeout."""
    async with asyncio.timeout(TIMEOUT_SECONDS):
        return await call


class TwilioApi:
    """Make it on the event loop that will use it."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._http = AsyncTwilioHttpClient()
        self.client = Client(
            settings.twilio_account_sid, settings.twilio_token, http_client=self._http
        )
        self.client.api.base_url = settings.twilio_api_url
        if settings.twilio_api_url != Settings.model_fields["twilio_api_url"].default:
            self.client.messaging.base_url = settings.twilio_api_url  # it has a host of its own
            self.client.edge = self.client.region = None  # TWILIO_EDGE would rewrite the host

    def webhook(self, path: str) -> str:
        return f"{self.settings.public_url}{path}{RETRIES}"

    @property
    def call_fallback(self) -> str:
        url = self.settings.call_fallback_url or self.webhook(f"{VOICE_PATH}?fallback=1")
        return url if "#" in url else url + RETRIES

    async def own_number(self) -> Any:
        numbers = self.client.incoming_phone_numbers
        found = await in_time(numbers.list_async(phone_number=self.settings.twilio_phone_number))
        if not found:
            raise SettingsError("TWILIO_PHONE_NUMBER is not a number of this Twilio account")
        return found[0]

    async def register_webhooks(self) -> None:
        number = self.client.incoming_phone_numbers((await self.own_number()).sid)
        await in_time(
            number.update_async(
                sms_url=self.webhook(SMS_PATH),
                sms_method="POST",
                voice_url=self.webhook(VOICE_PATH),
                voice_method="POST",
                voice_fallback_url=self.call_fallback,
                voice_fallback_method="POST",
                status_callback=self.webhook(STATUS_PATH),  # for calls that end
                status_callback_method="POST",
            )
        )

    async def close(self) -> None:
        await self._http.close()
