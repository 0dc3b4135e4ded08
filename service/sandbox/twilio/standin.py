"""One Twilio account with one number: its phones, its bill and its signed webhooks."""

import asyncio
import itertools
import time
from collections.abc import Callable
from urllib.parse import parse_qsl, urlencode

from twilio.request_validator import RequestValidator

from service.sandbox.traffic import FORM, Courier, Media, Reply, Traffic
from service.sandbox.twilio.calls import Call
from service.sandbox.twilio.phones import Phone, Text
from service.sandbox.twilio.rest import API_VERSION, RestApi, injected

MAX_RETRIES = 5


class TwilioStandIn:
    """Status callbacks wait for `send_statuses`, unless `auto_status` is set."""

    def __init__(
        self,
        account_sid: str,
        auth_token: str,
        phone_number: str,
        *,
        now: Callable[[], float] = time.time,
        segment_price: float = 0.0083,
        auto_status: bool = False,
        keep_log: bool = True,
    ) -> None:
        self.account_sid = account_sid
        self.auth_token = auth_token
        self.phone_number = phone_number
        self.now = now
        self.segment_price = segment_price
        self.auto_status = auto_status
        self.advanced_opt_out = False  # adds OptOutType to webhooks
        self.retry_delay = 0.0  # real seconds between a webhook's attempts
        self.url = ""  # where it is served, for media links; learnt from the first request
        self.sms_url = ""
        self.voice_url = ""
        self.status_callback = ""  # the number's, which is told when a call ends
        self.phones: dict[str, Phone] = {}
        self.media: dict[str, Media] = {}
        self.segments = 0
        self.incoming_segments = 0
        self.listeners: list[Callable[[Text | Call], object]] = []
        self.traffic = Traffic(injected, keep_log=keep_log)
        self.courier = Courier(timeout=15)
        self._validator = RequestValidator(auth_token)
        # Beginning at the time keeps a restarted sandbox from reusing ids that the bot has seen.
        self._sids = itertools.count(int(now() * 1000) << 32)
        self._unreported: list[Text] = []
        self.routes = RestApi(self).routes

    @property
    def cost(self) -> float:
        """Segments are billed both ways."""
        return (self.segments + self.incoming_segments) * self.segment_price

    def phone(self, number: str) -> Phone:
        if number not in self.phones:
            self.phones[number] = Phone(self, number)
        return self.phones[number]

    async def send_statuses(self) -> None:
        """Report each text's fate that has not been reported yet."""
        texts, self._unreported = self._unreported, []
        for text in texts:
            await self.report(text, "undelivered" if text.error else "delivered", text.error)

    async def report(self, text: Text, status: str, error: int | None = None) -> Reply:
        """Send one status callback, true or not, new or repeated."""
        params = {
            "MessageSid": text.sid,
            "SmsSid": text.sid,
            "MessageStatus": status,
            "SmsStatus": status,
            "From": self.phone_number,
            "To": text.phone.number,
        }
        if error:
            params["ErrorCode"] = str(error)
        return await self.webhook(text.status_callback, params)

    async def webhook(self, url: str, params: dict[str, str], method: str = "POST") -> Reply:
        """Call a URL with Twilio's signature, retrying as its fragment asks."""
        url, _, fragment = url.partition("#")
        overrides = dict(parse_qsl(fragment))
        count = overrides.get("rc", "1")
        retries = min(int(count), MAX_RETRIES) if count.isdecimal() else 1
        policy = set(overrides.get("rp", "ct").split(","))
        params = {"AccountSid": self.account_sid, "ApiVersion": API_VERSION, **params}
        if method == "GET":
            url, params = f"{url}{'&' if '?' in url else '?'}{urlencode(params)}", {}
        signature = self._validator.compute_signature(url, params)
        headers = {"X-Twilio-Signature": signature, "Content-Type": FORM}
        while True:
            reply = await self.courier.send(method, url, urlencode(params).encode(), headers)
            if reply.ok or not retries or not policy & {"all", _failure(reply)}:
                return reply
            retries -= 1
            await asyncio.sleep(self.retry_delay)

    def send(self, phone: Phone, body: str, callback: str, validity: int | None = None) -> Text:
        """Accept a text from the bot."""
        text = Text(phone, "bot", body, self.new_sid("SM"), self.now(), error=phone.undelivered)
        text.status_callback, text.validity = callback, validity
        self.record(text)
        if callback:
            self._unreported.append(text)
            if self.auto_status:
                self.courier.in_background(self.send_statuses())
        return text

    def record(self, text: Text) -> None:
        phone, segments = text.phone, text.segments
        phone.texts.append(text)
        if text.author == "person":
            self.incoming_segments += segments
        elif text.author == "bot":
            self.segments += segments
            phone.segments += segments
            if not text.error:
                phone.received.append(text)
        self.tell(text)

    def tell(self, news: Text | Call) -> None:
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
