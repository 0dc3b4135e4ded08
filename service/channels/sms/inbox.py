"""From Twilio's message and status webhooks to actions and happenings."""

import logging
import re
from collections.abc import Mapping
from functools import partial

from config.decks import TWILIO_HELP, TWILIO_OPT_IN, TWILIO_OPT_OUT
from config.words import fold
from service.channels.sms.errors import TROUBLES
from service.channels.sms.gsm import MAX_BODY_LENGTH
from service.channels.sms.texts import is_reaction, without_signature
from service.channels.twilio.numbers import Numbers
from service.play.actions import Action, Attachment, Sender
from service.play.core.codes import find_code
from service.play.core.vocabulary import command_in_any
from service.play.core.work import Work
from service.play.handlers import platform_events
from service.play.play import Play
from service.store.keys import HOUR
from service.store.transaction import Receipt

log = logging.getLogger(__name__)

_RETRIED_FOR_SECONDS = HOUR  # Twilio gives up after 15 s
_SLASH_COMMAND = re.compile(r"/ ?(\w+)[.!:]?(?:\s+(.*))?", re.DOTALL)
_WORD_LISTS = ("text/csv", "text/plain", "application/vnd.openxmlformats")


class SmsInbox:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._numbers = Numbers(play.settings)

    async def receive(self, form: Mapping[str, str]) -> None:
        number, sid = form.get("From", ""), form.get("MessageSid", "")
        if not sid:
            return
        sender = Sender(self._numbers.person_id(number), "sms", number=number)
        receipt = Receipt(f"twilio:{sid[:64]}", "1", _RETRIED_FOR_SECONDS)
        body = form.get("Body", "")[:MAX_BODY_LENGTH]
        if not self._numbers.is_allowed(number):
            log.info("a text from outside JUSTONE_SMS_ALLOWED_PREFIXES is ignored")
            if found := find_code(body):
                tell = partial(platform_events.turn_away_abroad, sender=sender.id, code=found.code)
                await self._play.transact(tell, receipt)
            return
        if is_reaction(body):
            return
        body = without_signature(body)

        word, kind = fold(body), form.get("OptOutType", "").upper()
        if kind == "STOP" or word in TWILIO_OPT_OUT:
            await self._play.transact(partial(platform_events.opt_out, player=sender.id), receipt)
        elif word == "/stop":
            await self._play.transact(
                partial(platform_events.opt_out_and_say_so, sender=sender), receipt
            )
        elif kind in ("START", "HELP") or word in TWILIO_OPT_IN | TWILIO_HELP:
            opts_in = kind == "START" or word in TWILIO_OPT_IN
            await self._play.act(Action(sender, "reserved", body[:40], opts_in=opts_in), receipt)
        else:
            await self._play.act(_action(sender, body, form), receipt)

    async def receive_status(
        self, form: Mapping[str, str], heard: int | None = None, step: int | None = None
    ) -> None:
        """Accepted is not delivered. These can be lost, so only bad news is acted on.

        `heard` is how many texts that number had sent us when ours left, and `step` what it asked.
        """
        if form.get("MessageStatus") not in ("undelivered", "failed"):
            return
        code = form.get("ErrorCode", "")
        code = code if re.fullmatch("[0-9]{1,7}", code) else "unknown"
        player = self._numbers.person_id(form.get("To", ""))
        log.warning("a text did not arrive: %s", code)

        async def report(work: Work) -> None:
            work.tx.count(f"send_errors sms {code}")
            if heard in (None, await work.tx.times_heard(player)):  # else they have texted since
                why = TROUBLES.get(code, "failed")
                await platform_events.lose_touch(work, player, why, "sms", step)
                # Twilio took this text, so its taking a trial would not show that they are back.
                work.mail[:] = [(to, each) for to, each in work.mail if not to.is_trial]

        sid = form.get("MessageSid", "")[:64]
        await self._play.transact(report, Receipt(f"twilio:{sid}", "2", _RETRIED_FOR_SECONDS))


def _action(sender: Sender, body: str, form: Mapping[str, str]) -> Action:
    if url := form.get("MediaUrl0"):
        kind = form.get("MediaContentType0", "").lower()
        if kind.startswith(("audio/", "video/3gpp")):
            return Action(sender, "note", attachment=Attachment(url))
        if kind.startswith(_WORD_LISTS):
            return Action(sender, "deck", attachment=Attachment(url))
    if not body:
        return Action(sender, "no-text")
    if slashed := _SLASH_COMMAND.fullmatch(body):
        found = command_in_any(slashed[1])
        verb = found[0] if found else "unheard-of"
        return Action(sender, verb, slashed[2] or "", spelling=slashed[1])
    return Action(sender, "say", body)
