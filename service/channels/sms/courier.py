"""Sending texts through Twilio, and fetching what came by MMS."""

import asyncio
import contextlib
from urllib.parse import urljoin, urlsplit

import aiohttp
from twilio.base import values
from twilio.base.exceptions import TwilioException, TwilioRestException

from service.channels import sending
from service.channels.sms.errors import TOO_MANY_REQUESTS, TROUBLES
from service.channels.twilio.api import TwilioApi, in_time
from service.channels.twilio.paths import STATUS_PATH
from service.store.letters import Letter

_MEDIA_DOMAIN = ".twiliocdn.com"
_MOST_REDIRECTS = 3
_FLOOD_WAIT_SECONDS = 2
_PROBE_SECONDS = 5
_FETCH_SECONDS = 8


class SmsCourier:
    def __init__(self, api: TwilioApi) -> None:
        self._api = api
        self._settings = api.settings

    async def send(self, letter: Letter, message_id: int | None) -> None:
        service = self._settings.twilio_messaging_service_sid
        callback = f"{STATUS_PATH}?heard={letter.heard}&step={letter.prompt or 0}"
        try:
            await in_time(
                self._api.client.messages.create_async(
                    to=letter.number,
                    from_=self._settings.twilio_phone_number,
                    messaging_service_sid=service or values.unset,
                    body=letter.text,
                    validity_period=letter.valid_seconds,
                    status_callback=self._api.webhook(callback),
                )
            )
        except TwilioRestException as error:
            raise _reaction(error) from None
        except aiohttp.ClientConnectorError:
            raise sending.TryAgain("no-connection") from None
        except (TimeoutError, aiohttp.ClientError, TwilioException, ValueError) as error:
            raise sending.TryAgain(type(error).__name__, may_have_cost=True) from None

    async def probe(self) -> None:
        """A refusal of our account is no outage: it lasts until the operator acts."""
        try:
            async with asyncio.timeout(_PROBE_SECONDS):
                await self._api.client.api.account.fetch_async()
        except TwilioRestException as error:
            if error.status >= 500:
                raise sending.TryAgain(str(error.status)) from None
        except (TimeoutError, aiohttp.ClientError, TwilioException, ValueError) as error:
            raise sending.TryAgain(type(error).__name__) from None

    async def fetch(self, file: str, most_bytes: int) -> bytes:
        if not self._is_twilios(file):
            raise sending.NotFetched
        timeout = aiohttp.ClientTimeout(total=_FETCH_SECONDS)
        try:
            async with aiohttp.ClientSession(timeout=timeout) as session:
                return await self._download(session, file, most_bytes)
        except (TimeoutError, aiohttp.ClientError, ValueError):
            raise sending.NotFetched from None

    async def _download(self, session: aiohttp.ClientSession, url: str, most_bytes: int) -> bytes:
        account = self._settings.twilio_account_sid or ""
        headers = {"Authorization": aiohttp.encode_basic_auth(account, self._settings.twilio_token)}
        for _ in range(_MOST_REDIRECTS):
            async with session.get(url, headers=headers, allow_redirects=False) as response:
                if response.status == 200:
                    return await _read(response, most_bytes)
                url = urljoin(url, response.headers.get("Location", ""))
                if not (300 <= response.status < 400 and self._may_follow(url)):
                    break
                headers = {}  # the credentials are for the first host alone
        raise sending.NotFetched

    def _is_twilios(self, url: str) -> bool:
        return url.startswith(f"{self._settings.twilio_api_url}/")

    def _may_follow(self, url: str) -> bool:
        target = urlsplit(url)
        is_cdn = target.scheme == "https" and (target.hostname or "").endswith(_MEDIA_DOMAIN)
        return is_cdn or target.hostname == urlsplit(self._settings.twilio_api_url).hostname

    async def discard(self, file: str) -> None:
        """Twilio would keep the recording until it is deleted."""
        parts = urlsplit(file).path.split("/")
        if self._is_twilios(file) and len(parts) >= 4 and parts[-2] == "Media":
            media = self._api.client.messages(parts[-3]).media(parts[-1])
            with contextlib.suppress(TimeoutError, aiohttp.ClientError, TwilioException):
                await in_time(media.delete_async())

    async def close(self) -> None:
        await self._api.close()


async def _read(response: aiohttp.ClientResponse, most_bytes: int) -> bytes:
    data = bytearray()
    async for chunk in response.content.iter_any():
        data += chunk
        if len(data) > most_bytes:
            raise sending.TooBig
    return bytes(data)


def _reaction(error: TwilioRestException) -> sending.SendError:
    code = str(error.code or error.status)
    if code in (TOO_MANY_REQUESTS, "429"):
        return sending.Wait(_FLOOD_WAIT_SECONDS, code)
    if error.status >= 500:
        return sending.TryAgain(code, may_have_cost=True)
    if error.status == 401:  # the operator can mend this, and the letters keep
        return sending.TryAgain(code, why="account")
    return sending.Unreachable(code, TROUBLES.get(code, "failed"))
