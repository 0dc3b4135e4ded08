"""A route that takes only what Twilio has signed."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from functools import cache

from starlette.datastructures import MultiDict
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from twilio.request_validator import SIGNATURE_SETTINGS_HEADER, RequestValidator
from twilio.twiml.messaging_response import MessagingResponse

from config.settings import Settings
from service.channels.bodies import read_form
from service.store.connection import StoreUnavailable

log = logging.getLogger(__name__)

Handler = Callable[[Request, Mapping[str, str]], Awaitable[str | None]]

_NO_REPLY = str(MessagingResponse())  # replies go through the outbox, in order and within limits


def signed_route(settings: Settings, path: str, handle: Handler) -> Route:
    validator = RequestValidator(settings.twilio_token)

    @cache
    def explain_once() -> None:
        log.warning(
            "a request to %s is refused, as it says that a shared key signed it: "
            "in Twilio's console, have these webhooks signed with the auth token",
            path,
        )

    async def webhook(request: Request) -> Response:
        signature = request.headers.get("x-twilio-signature", "")
        fields = await read_form(request)
        # Over the address that Twilio used, not the one that a proxy passed on.
        query = request.scope["query_string"].decode(errors="replace")
        url = f"{settings.public_url}{path}" + (f"?{query}" if query else "")
        is_signed = signature and validator.validate(url, MultiDict(fields), signature)
        if not (settings.has_twilio and is_signed):
            if SIGNATURE_SETTINGS_HEADER in request.headers:
                explain_once()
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


def number_in_query(request: Request, name: str) -> int | None:
    text = request.query_params.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 9 else None
