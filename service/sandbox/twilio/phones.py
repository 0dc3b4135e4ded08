"""What a person can do with a plain phone, and how texts travel to and from it."""

from __future__ import annotations

import asyncio
import heapq
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from service.sandbox.traffic import CannotDo, Media, Reply, is_real
from service.sandbox.twilio.account import Account
from service.sandbox.twilio.calls import Call
from service.sandbox.twilio.longcode import LongCode
from service.sandbox.twilio.segments import count_segments, is_gsm7
from service.sandbox.twilio.twiml import MESSAGE_VERBS, parse_twiml, text_of

SUSPENDED, CARRIER_CAP, EXPIRED = 30002, 30023, 30036
MMS_COUNTRIES = ("+1", "+61")
_TOLL_FREE = re.compile(r"\+18(00|33|44|55|66|77|88)")
STOP_WORDS = {"STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT"}
START_WORDS = {"START", "YES", "UNSTOP"}
HELP_WORDS = {"HELP", "INFO"}
NOTICES = {
    "STOP": "You are unsubscribed and will get no more texts from this number. "
    "Reply START to subscribe again.",
    "START": "You are subscribed to texts from this number again. Reply STOP to unsubscribe.",
    "HELP": "Reply STOP to unsubscribe. Message and data rates may apply.",
}


@dataclass(slots=True, eq=False)
class Text:
    """One SMS or MMS. Twilio itself is the author of its answers to STOP, START and HELP."""

    phone: Phone = field(repr=False)
    author: Literal["bot", "person", "twilio"]
    body: str
    sid: str = field(repr=False)
    at: float
    media: Media | None = field(default=None, repr=False)
    error: int | None = None  # why it did not arrive
    validity: int | None = None
    status_callback: str = field(default="", repr=False)
    status: int | None = None  # the webhook's answer to a person's text; 0 if it gave none
    params: dict[str, str] = field(default_factory=dict, repr=False)

    @property
    def segments(self) -> int:
        return count_segments(self.body)

    @property
    def gsm7(self) -> bool:
        return is_gsm7(self.body)

    @property
    def fate(self) -> str:
        """What never left Twilio has failed, and what a carrier lost is undelivered."""
        if self.error in (SUSPENDED, EXPIRED):
            return "failed"
        return "undelivered" if self.error else "delivered"

    @property
    def ok(self) -> bool:
        return self.status is not None and 200 <= self.status < 300

    async def send(self) -> None:
        """Post a person's text to the webhook, whether or not it was posted before."""
        twilio = self.phone.twilio
        if not self.params or not twilio.takes_texts:
            return
        _, reply = await twilio.fetch_twiml(
            twilio.sms_url, twilio.sms_fallback_url, self.params, MESSAGE_VERBS
        )
        self.status = reply.status
        if not reply.ok or not reply.body:
            return
        for verb in parse_twiml(reply, MESSAGE_VERBS):
            phone = twilio.phone(verb.get("to", self.phone.number))
            if not twilio.refusal_for(phone):
                twilio.send(phone, text_of(verb), verb.get("statusCallback", ""))


class Phone:
    """A number. Set `refusal` or `undelivered` to an error code to make texts to it fail."""

    def __init__(self, twilio: Network, number: str) -> None:
        self.twilio = twilio
        self.number = number
        self.texts: list[Text] = []  # both ways, undelivered ones included
        self.calls: list[Call] = []
        self.segments = 0  # sent to it by the bot
        self.opted_out = False
        self.verified = True  # which matters only to a trial account
        self.refusal: int | None = None  # such as 21211, 21408, 21608, 21614 or 20429
        self.undelivered: int | None = None  # such as 30003, 30005, 30006 or 30007
        self.on_t_mobile = False
        self._held: list[Text] | None = None
        self._received: list[Text] = []
        self._read = 0

    def __repr__(self) -> str:
        return f"<phone {self.number}>"

    @property
    def received(self) -> list[Text]:
        """The bot's texts that have arrived."""
        self.twilio.catch_up()
        return self._received

    @property
    def last(self) -> Text:
        if not self.received:
            raise CannotDo(f"No text has reached {self}.")
        return self.received[-1]

    def unread(self) -> list[Text]:
        """What has arrived since the last call."""
        texts, self._read = self.received[self._read :], len(self.received)
        return texts

    @contextmanager
    def out_of_order(self) -> Iterator[None]:
        """The carrier holds what is sent meanwhile, and then delivers the newest first."""
        held = self._held = []
        try:
            yield
        finally:
            self._held = None
            for text in reversed(held):
                self.twilio.record(text)

    async def text(
        self, body: str = "", *, media: Media | None = None, twice: bool = False, send: bool = True
    ) -> Text:
        """Text the bot. With `send=False` the webhook waits for `Text.send`."""
        twilio = self.twilio
        if media and not self.number.startswith(MMS_COUNTRIES):
            raise CannotDo("MMS reaches Twilio only from the US, Canada and Australia.")
        text = Text(self, "person", body, twilio.new_sid("MM" if media else "SM"), twilio.now())
        text.media = media
        twilio.record(text)
        keyword = self._act_on_keyword(body.strip().upper())
        if keyword != "HELP" or twilio.advanced_opt_out:
            text.params = self._webhook_params(text)
            if keyword and twilio.advanced_opt_out:
                text.params["OptOutType"] = keyword
        if send:
            for _ in range(2 if twice else 1):
                await text.send()
        return text

    async def call(self, *, withheld: bool = False) -> Call:
        call = Call(self, withheld=withheld)
        self.calls.append(call)
        await call.dial()
        return call

    def _act_on_keyword(self, word: str) -> str | None:
        if self.twilio.advanced_opt_out:
            word = self.twilio.own_keywords.get(word, word)
        if word == "YES" and _TOLL_FREE.match(self.twilio.phone_number):
            return None
        if word in STOP_WORDS:
            keyword, self.opted_out = "STOP", True
        elif word in START_WORDS and self.opted_out:
            keyword, self.opted_out = "START", False
        elif word in HELP_WORDS:
            keyword = "HELP"
        else:
            return None
        twilio = self.twilio
        twilio.record(Text(self, "twilio", NOTICES[keyword], twilio.new_sid("SM"), twilio.now()))
        return keyword

    def _webhook_params(self, text: Text) -> dict[str, str]:
        params = {
            "MessageSid": text.sid,
            "SmsSid": text.sid,
            "SmsMessageSid": text.sid,
            "SmsStatus": "received",
            "From": self.number,
            "FromCity": "",  # empty fields are signed too
            "To": self.twilio.phone_number,
            "Body": text.body,
            "NumSegments": str(text.segments),
            "NumMedia": "1" if text.media else "0",
        }
        if text.media:
            params["MediaUrl0"] = self.twilio.host_media(text.sid, text.media)
            params["MediaContentType0"] = text.media.content_type
        return params


class Network(Account):
    """The account's phones, and the texts on their way to them."""

    def __init__(
        self,
        account_sid: str,
        auth_token: str,
        phone_number: str,
        now: Callable[[], float],
        *,
        keep_log: bool,
    ) -> None:
        super().__init__(account_sid, auth_token, phone_number, now, keep_log=keep_log)
        self.segments_per_second: float | None = None  # a US long code sends 1
        self.daily_cap: int | None = None  # segments in any 24 hours
        self.t_mobile_cap: int | None = None  # the same, to its phones; about 1,000 for one person
        self.undelivered: int | None = None  # of every text, such as 30032 or 30034
        self.auto_status = False
        self.phones: dict[str, Phone] = {}
        self.segments = 0
        self.incoming_segments = 0
        self._long_code, self._to_t_mobile = LongCode(), LongCode()
        self._queue: list[tuple[float, str, Text]] = []
        self._unreported: list[Text] = []

    def phone(self, number: str) -> Phone:
        if number not in self.phones:
            self.phones[number] = Phone(self, number)
        return self.phones[number]

    def refusal_for(self, phone: Phone) -> int | None:
        """Why a text to this phone would not be accepted now."""
        if self.refusal and self.refusal != 20003:  # an answer in TwiML needs no credentials
            return self.refusal
        if self.is_trial:
            return 572006 if phone.verified else 21608
        if self.daily_cap is not None and self._long_code.used_today(self.now()) >= self.daily_cap:
            return 63038
        return 21610 if phone.opted_out else phone.refusal

    def send(self, phone: Phone, body: str, callback: str, validity: int | None = None) -> Text:
        """Accept a text from the bot."""
        text = Text(phone, "bot", body, self.new_sid("SM"), self.now())
        text.status_callback, text.validity = callback, validity
        due, is_valid = self._long_code.enqueue(
            text.segments, text.at, self.segments_per_second, validity
        )
        text.error = self._mishap(text) if is_valid else EXPIRED
        heapq.heappush(self._queue, (due, text.sid, text))
        self.catch_up()
        if due > text.at and is_real(self.now):
            self.courier.in_background(self._catch_up_at(due))
        return text

    def _mishap(self, text: Text) -> int | None:
        if self.account_status != "active":
            return SUSPENDED
        if text.phone.on_t_mobile and self.t_mobile_cap is not None:
            if self._to_t_mobile.used_today(text.at) >= self.t_mobile_cap:
                return CARRIER_CAP
            self._to_t_mobile.enqueue(text.segments, text.at, None, None)
        return self.undelivered or text.phone.undelivered

    def catch_up(self) -> None:
        """Let out of the long code's queue each text whose time has come."""
        while self._queue and self._queue[0][0] <= self.now():
            text = heapq.heappop(self._queue)[2]
            self.record(text)
            if text.status_callback:
                self._unreported.append(text)
                if self.auto_status:
                    self.courier.in_background(self.send_statuses())

    async def _catch_up_at(self, due: float) -> None:
        await asyncio.sleep(due - self.now() + 0.005)  # a timer may fire a moment early
        self.catch_up()

    def record(self, text: Text) -> None:
        phone, segments = text.phone, text.segments
        if text.author == "bot" and phone._held is not None:
            phone._held.append(text)
            return
        phone.texts.append(text)
        if text.author == "person":
            self.incoming_segments += segments
        elif text.author == "bot":
            self.segments += segments
            phone.segments += segments
            if not text.error:
                phone._received.append(text)
        self.tell(text)

    async def send_statuses(self, dice: Random | None = None) -> None:
        """Report each text's fate that has not been reported yet.

        With `dice`, "sent" is reported too, and reports are lost, repeated and reordered.
        """
        self.catch_up()
        texts, self._unreported = self._unreported, []
        news = [(text, text.fate, text.error) for text in texts]
        if dice:
            news += [(text, "sent", None) for text in texts]
            news = dice.choices(news, k=len(news))
        for each in news:
            await self.report(*each)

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
