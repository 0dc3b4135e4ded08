"""One Twilio account with one number: how it is set up, and the signed webhooks that follow."""

import asyncio
import itertools
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl, urlencode

from twilio.request_validator import (
    HMAC_SHA256,
    SIGNATURE_HEADER,
    SIGNATURE_SETTINGS_HEADER,
    RequestValidator,
)

from service.sandbox.traffic import FORM, Courier, Media, Reply, Traffic
from service.sandbox.twilio.errors import injected
from service.sandbox.twilio.twiml import BadTwiml, parse_twiml

API_VERSION = "2010-04-01"
MAX_RETRIES = 5
RETRIEVAL_FAILURE = "11200"


class Account:
    """Every setting may be changed at any time."""

    def __init__(
        self,
        account_sid: str,
        auth_token: str,
        phone_number: str,
        now: Callable[[], float],
        *,
        keep_log: bool,
    ) -> None:
        self.account_sid = account_sid
        self.auth_token = auth_token
        self.phone_number = phone_number
        self.now = now
        self.account_type = "Full"  # or "Trial"
        self.account_status = "active"  # or "suspended", "closed"
        self.refusal: int | None = None  # of every send; 20003 refuses every request
        self.sms_url = ""
        self.sms_fallback_url = ""
        self.voice_url = ""
        self.voice_fallback_url = ""
        self.status_callback = ""  # the number's, which is told when a call ends
        self.sms_application_sid = ""
        self.voice_application_sid = ""
        self.trunk_sid = ""
        self.messaging_service_sid = ""  # the Messaging Service that the number is in
        self.use_inbound_webhook_on_number = True
        self.advanced_opt_out = False  # adds OptOutType to webhooks, and passes HELP on
        self.own_keywords: dict[str, str] = {}  # under that, such as {"ARRET": "STOP"}
        self.shared_key = ""  # a webhook rule's, which signs in place of the auth token
        self.retry_delay = 0.0  # real seconds between a webhook's attempts
        self.url = ""  # where it is served, for media links; learnt from the first request
        self.media: dict[str, Media] = {}
        self.listeners: list[Callable[[Any], object]] = []  # told of each Text and Call
        self.traffic = Traffic(injected, keep_log=keep_log)
        self.courier = Courier(timeout=15)
        # Beginning at the time keeps a restarted sandbox from reusing ids that the bot has seen.
        self._sids = itertools.count(int(now() * 1000) << 32)

    @property
    def is_trial(self) -> bool:
        return self.account_type == "Trial"

    @property
    def takes_texts(self) -> bool:
        """Whether a text goes to the number's own URL."""
        diverted = self.messaging_service_sid and not self.use_inbound_webhook_on_number
        return bool(self.sms_url) and not (self.sms_application_sid or diverted)

    @property
    def takes_calls(self) -> bool:
        return bool(self.voice_url) and not (self.voice_application_sid or self.trunk_sid)

    async def fetch_twiml(
        self,
        url: str,
        fallback_url: str,
        params: dict[str, str],
        verbs: frozenset[str],
        method: str = "POST",
    ) -> tuple[str, Reply]:
        """Ask a URL what to do, and the fallback if that fails. Returns who answered, and what."""
        reply = await self.webhook(url, params, method)
        if fallback_url and (code := _error_in(reply, verbs)):
            failure = {"ErrorCode": code, "ErrorUrl": url.partition("#")[0]}
            return fallback_url, await self.webhook(fallback_url, params | failure)
        return url, reply

    async def webhook(self, url: str, params: dict[str, str], method: str = "POST") -> Reply:
        """Call a URL with Twilio's signature, retrying as its own fragment asks."""
        if self.traffic.is_down:
            return Reply(0)
        url, _, fragment = url.partition("#")
        overrides = dict(parse_qsl(fragment))
        count = overrides.get("rc", "1")
        retries = min(int(count), MAX_RETRIES) if count.isdecimal() else 1
        policy = set(overrides.get("rp", "ct").split(","))
        params = {"AccountSid": self.account_sid, "ApiVersion": API_VERSION, **params}
        if method == "GET":
            url, params = f"{url}{'&' if '?' in url else '?'}{urlencode(params)}", {}
        headers = {"Content-Type": FORM, **self._signature(url, params)}
        body = urlencode(params).encode()
        try:
            async with asyncio.timeout(self.courier.timeout):  # for all attempts together
                while True:
                    reply = await self.courier.send(method, url, body, headers)
                    if reply.ok or not retries or not policy & {"all", _failure(reply)}:
                        return reply
                    retries -= 1
                    await asyncio.sleep(self.retry_delay)
        except TimeoutError:
            return Reply(0, timed_out=True)

    def _signature(self, url: str, params: dict[str, str]) -> dict[str, str]:
        sign = RequestValidator(self.shared_key or self.auth_token).compute_signature
        if not self.shared_key:
            return {SIGNATURE_HEADER: sign(url, params)}
        return {
            SIGNATURE_HEADER: sign(url, params, HMAC_SHA256),
            SIGNATURE_SETTINGS_HEADER: f"key=webhooks_sharedkey_1,algorithm={HMAC_SHA256}",
        }

    def tell(self, news: object) -> None:
        for listener in self.listeners:
            listener(news)

    def host_media(self, message_sid: str, media: Media) -> str:
        sid = self.new_sid("ME")
        self.media[sid] = media
        account = f"{self.url}/{API_VERSION}/Accounts/{self.account_sid}"
        return f"{account}/Messages/{message_sid}/Media/{sid}"

    def new_sid(self, prefix: str) -> str:
        return f"{prefix}{next(self._sids):032x}"


def _failure(reply: Reply) -> str:
    """The kind of failure, as a retry policy names it."""
    if reply.status:
        return f"{reply.status // 100}xx"
    return "rt" if reply.timed_out else "ct"


def _error_in(reply: Reply, verbs: frozenset[str]) -> str | None:
    if not reply.ok:
        return RETRIEVAL_FAILURE
    try:
        if reply.body:
            parse_twiml(reply, verbs)
    except BadTwiml as problem:
        return str(problem).partition(" ")[0]
    return None
