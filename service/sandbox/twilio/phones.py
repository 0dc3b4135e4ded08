"""What a person can do with a plain phone."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from service.sandbox.traffic import CannotDo, Media
from service.sandbox.twilio.calls import Call
from service.sandbox.twilio.segments import count_segments, is_gsm7
from service.sandbox.twilio.twiml import MESSAGE_VERBS, parse_twiml, text_of

if TYPE_CHECKING:
    from service.sandbox.twilio.standin import TwilioStandIn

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
    def ok(self) -> bool:
        return self.status is not None and 200 <= self.status < 300

    async def send(self) -> None:
        """Post a person's text to the webhook, whether or not it was posted before."""
        twilio = self.phone.twilio
        if not self.params or not twilio.sms_url:
            return
        reply = await twilio.webhook(twilio.sms_url, self.params)
        self.status = reply.status
        if not reply.ok or not reply.body:
            return
        for verb in parse_twiml(reply, MESSAGE_VERBS):
            phone = twilio.phone(verb.get("to", self.phone.number))
            if not phone.opted_out and not phone.refusal:
                twilio.send(phone, text_of(verb), verb.get("statusCallback", ""))


class Phone:
    """A number. Set `refusal` or `undelivered` to an error code to make texts to it fail."""

    def __init__(self, twilio: TwilioStandIn, number: str) -> None:
        self.twilio = twilio
        self.number = number
        self.texts: list[Text] = []  # both ways, undelivered ones included
        self.received: list[Text] = []  # the bot's texts that arrived
        self.calls: list[Call] = []
        self.segments = 0  # sent to it by the bot
        self.opted_out = False
        self.refusal: int | None = None  # 21211, 21614, 21408, 21610 or 20429
        self.undelivered: int | None = None  # 30003, 30007, 30034 or 30036
        self._read = 0

    def __repr__(self) -> str:
        return f"<phone {self.number}>"

    @property
    def last(self) -> Text:
        if not self.received:
            raise CannotDo(f"No text has reached {self}.")
        return self.received[-1]

    def unread(self) -> list[Text]:
        """What has arrived since the last call."""
        texts, self._read = self.received[self._read :], len(self.received)
        return texts

    async def text(
        self, body: str = "", *, media: Media | None = None, twice: bool = False, send: bool = True
    ) -> Text:
        """Text the bot. With `send=False` the webhook waits for `Text.send`."""
        twilio = self.twilio
        text = Text(self, "person", body, twilio.new_sid("MM" if media else "SM"), twilio.now())
        text.media = media
        twilio.record(text)
        keyword = self._act_on_keyword(body.strip().upper())
        if keyword != "HELP":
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
