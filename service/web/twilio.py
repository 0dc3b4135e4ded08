"""POST /twilio/sms, /twilio/status and /twilio/voice."""

import logging
from collections.abc import Awaitable, Callable, Mapping

from starlette.datastructures import MultiDict
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from twilio.request_validator import RequestValidator
from twilio.twiml.messaging_response import MessagingResponse

from service.channels.call.switchboard import Switchboard
from service.channels.call.twiml import try_again
from service.channels.sms.inbox import SmsInbox
from service.channels.sms.paths import SMS_PATH, STATUS_PATH, VOICE_PATH
from service.play.play import Play
from service.store.connection import StoreUnavailable
from service.web.bodies import read_form

log = logging.getLogger(__name__)

Handler = Callable[[Request, Mapping[str, str]], Awaitable[str | None]]

_NO_REPLY = str(MessagingResponse())  # replies go through the outbox, in order and within limits
_MOST_RETRIES_OF_A_TURN = 20


def twilio_routes(play: Play) -> list[Route]:
    settings = play.settings
    validator = RequestValidator(settings.twilio_token)
    inbox, switchboard = SmsInbox(play), Switchboard(play)

    def signed(path: str, handle: Handler) -> Route:
        async def webhook(request: Request) -> Response:
            signature = request.headers.get("x-twilio-signature", "")
            fields = await read_form(request)
            # Over the address that Twilio used, not the one that a proxy passed on.
            query = request.scope["query_string"].decode(errors="replace")
            url = f"{settings.public_url}{path}" + (f"?{query}" if query else "")
            is_signed = signature and validator.validate(url, MultiDict(fields), signature)
            if not (settings.has_twilio and is_signed):
                return PlainTextResponse("wrong or missing signature", 403)
            try:
                twiml = await handle(request, dict(fields))
            except StoreUnavailable:
                raise
            except Exception:
                log.exception("a webhook from Twilio failed, and is skipped")
                twiml = None
            return Response(twiml or _NO_REPLY, media_type="text/xml")

        return Route(path, webhook, methods=["POST"])

    async def status(request: Request, form: Mapping[str, str]) -> None:
        if "CallStatus" in form:
            await switchboard.take_status(form)
        else:
            heard = _number(request, "heard") if "heard" in request.query_params else None
            await inbox.receive_status(form, heard)

    async def voice(request: Request, form: Mapping[str, str]) -> str:
        turn, tries = _number(request, "turn"), _number(request, "tries")
        is_fallback = "fallback" in request.query_params
        try:
            return await (
                switchboard.pick_up(form) if is_fallback else switchboard.answer(form, turn)
            )
        except StoreUnavailable:
            if tries >= _MOST_RETRIES_OF_A_TURN:
                raise
            # A 503 would end the call.
            return try_again(switchboard.url(None if is_fallback else turn, tries + 1))

    return [
        signed(SMS_PATH, lambda _, form: inbox.receive(form)),
        signed(STATUS_PATH, status),
        signed(VOICE_PATH, voice),
    ]


def _number(request: Request, name: str) -> int:
    text = request.query_params.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 9 else 0
