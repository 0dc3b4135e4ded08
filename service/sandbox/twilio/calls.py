"""A phone call, which runs the bot's TwiML one step at a time and never really waits."""

import re
from collections import deque
from typing import NamedTuple, Protocol
from urllib.parse import urljoin
from xml.etree.ElementTree import Element

from service.sandbox.traffic import CannotDo
from service.sandbox.twilio.account import RETRIEVAL_FAILURE, Account
from service.sandbox.twilio.twiml import VOICE_VERBS, BadTwiml, parse_twiml, text_of

WITHHELD = "+266696687"  # ANONYMOUS on a keypad
TRIAL_HOPS = 10
_PROFANITY = re.compile(r"\b(?:ass|bastard|bitch|cock|crap|damn|faen|fuck|piss|shit)\b", re.I)


class Caller(Protocol):
    @property
    def twilio(self) -> Account: ...

    @property
    def number(self) -> str: ...


class CallFailed(Exception):
    """The voice webhook failed, so the caller heard an error and was cut off."""


class Line(NamedTuple):
    who: str  # "bot", "keys" or "speech"
    text: str
    at: float
    language: str = ""


class Call:
    """Each step runs until the call listens (`<Gather>`), is about to loop, or ends."""

    def __init__(self, phone: Caller, *, withheld: bool) -> None:
        self.twilio = phone.twilio
        self.phone = phone
        self.sid = self.twilio.new_sid("CA")
        self.caller = WITHHELD if withheld else phone.number
        self.status = "ringing"
        self.transcript: list[Line] = []
        self.documents: list[str] = []  # all the TwiML it was given
        self.heard = ""  # what the bot said in the latest step
        self.gather: dict[str, str] | None = None  # the attributes of the open <Gather>
        self.patience = 0  # the seconds of pause and silence that `wait` stands for
        self.steps = 0
        self._began = self.twilio.now()
        self._url = ""
        self._verbs: deque[Element] = deque()

    @property
    def ended(self) -> bool:
        return self.status not in ("ringing", "in-progress")

    def accepts(self, kind: str) -> bool:
        """Whether the call now listens for "dtmf" or "speech"."""
        return self.gather is not None and kind in self.gather.get("input", "dtmf").split()

    async def dial(self) -> str:
        if not self.twilio.takes_calls:
            raise CannotDo("The number has no voice webhook, or its calls go elsewhere.")
        return await self._step(self.twilio.voice_url)

    async def press(self, keys: str) -> str:
        """Key something in, then leave the keypad alone."""
        gather = self._listening_for("dtmf", Line("keys", keys, self.twilio.now()))
        finish = gather.get("finishOnKey", "#")
        digits = keys.partition(finish)[0] if finish else keys
        wanted = int(gather.get("numDigits", 0))
        finished = len(digits) < len(keys) and not 0 < wanted <= len(digits)
        digits = digits[: wanted or None]
        if not digits:
            return await self.wait()
        return await self._submit(Digits=digits, FinishedOnKey=finish if finished else "")

    async def say(self, words: str, confidence: float | None = 0.9) -> str:
        gather = self._listening_for("speech", Line("speech", words, self.twilio.now()))
        sureness = {} if confidence is None else {"Confidence": str(confidence)}
        language = gather.get("language", "en-US")
        if gather.get("profanityFilter", "true").lower() != "false":
            words = _PROFANITY.sub(lambda word: word[0][0].ljust(len(word[0]), "*"), words)
        return await self._submit(SpeechResult=words, Language=language, **sureness)

    async def wait(self) -> str:
        """Stay silent until the call moves on."""
        if self.ended:
            raise CannotDo("The call has ended.")
        if self.gather and self.gather.get("actionOnEmptyResult", "").lower() == "true":
            return await self._submit(**({"Digits": ""} if self.accepts("dtmf") else {}))
        return await self._step()

    async def hang_up(self) -> None:
        await self._end("completed")

    def _listening_for(self, kind: str, line: Line) -> dict[str, str]:
        if self.gather is None or not self.accepts(kind):
            state = "has ended" if self.ended else f"is not listening for {kind}"
            raise CannotDo(f"The call {state}. It last said: {self.heard!r}")
        self.transcript.append(line)
        return self.gather

    async def _submit(self, **result: str) -> str:
        assert self.gather is not None
        url = urljoin(self._url, self.gather.get("action", ""))
        return await self._step(url, self.gather.get("method", "POST"), result)

    async def _step(
        self, url: str = "", method: str = "POST", result: dict[str, str] | None = None
    ) -> str:
        start = len(self.transcript)
        self.gather, self.patience = None, 0
        try:
            if url:
                await self._fetch(url, method, result or {})
            await self._run()
        except (BadTwiml, CallFailed):
            await self._end("failed")
            raise
        finally:
            self.steps += 1
            self.heard = " ".join(line.text for line in self.transcript[start:])
            self.twilio.tell(self)
        return self.heard

    async def _run(self) -> None:
        visited: set[str] = set()
        while self._verbs and not self.ended:
            verb = self._verbs.popleft()
            if verb.tag == "Reject" and self.status == "ringing":
                await self._end("busy" if verb.get("reason") == "busy" else "no-answer")
                return
            self.status = "in-progress"
            if verb.tag in ("Hangup", "Reject"):
                break
            if verb.tag == "Redirect":
                url = urljoin(self._url, text_of(verb))
                if self.patience or url in visited:
                    self._verbs.appendleft(verb)
                    return
                visited.add(url)
                await self._fetch(url, verb.get("method", "POST"), {})
                continue
            self._play(verb)
            if verb.tag == "Gather":
                self.gather = dict(verb.attrib)
                self.patience += int(verb.get("timeout", "5"))
                return
        await self._end("completed")

    def _play(self, verb: Element) -> None:
        for part in verb.iter():
            if part.tag == "Say":
                language = part.get("language", "en-US")
                self.transcript.append(Line("bot", text_of(part), self.twilio.now(), language))
            elif part.tag == "Pause":
                self.patience += int(part.get("length", "1"))

    async def _fetch(self, url: str, method: str, result: dict[str, str]) -> None:
        twilio = self.twilio
        if twilio.is_trial and len(self.documents) >= TRIAL_HOPS:
            await self._end("completed")
            return
        url, reply = await twilio.fetch_twiml(
            url, twilio.voice_fallback_url, self._params() | result, VOICE_VERBS, method
        )
        if not reply.ok:
            raise CallFailed(f"{RETRIEVAL_FAILURE} HTTP retrieval failure: status {reply.status}")
        self.documents.append(reply.body.decode(errors="replace"))
        self._url, self._verbs = url.partition("#")[0], deque(parse_twiml(reply, VOICE_VERBS))

    async def _end(self, status: str) -> None:
        if self.ended:
            return
        self.status, self.gather, self.patience = status, None, 0
        self.twilio.tell(self)
        if self.twilio.status_callback:
            duration = {"CallDuration": str(int(self.twilio.now() - self._began))}
            await self.twilio.webhook(self.twilio.status_callback, self._params() | duration)

    def _params(self) -> dict[str, str]:
        return {
            "CallSid": self.sid,
            "CallStatus": "completed" if self.status == "failed" else self.status,
            "Direction": "inbound",
            "From": self.caller,
            "Caller": self.caller,
            "FromCity": "",
            "To": self.twilio.phone_number,
            "Called": self.twilio.phone_number,
        }
