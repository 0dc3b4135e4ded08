"""POST /telegram."""

import hmac
import logging

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route
from telegram.error import TelegramError

from config.settings import Settings
from service.channels.bodies import MAX_NESTING, is_nested_too_deep, read_body
from service.channels.telegram.inbox import TelegramInbox
from service.channels.telegram.registration import WEBHOOK_PATH
from service.channels.telegram.updates import Update
from service.store.connection import StoreUnavailable

log = logging.getLogger(__name__)

_decode = msgspec.json.Decoder(Update).decode


def telegram_route(settings: Settings, inbox: TelegramInbox | None) -> Route:
    secret = settings.webhook_secret.encode()

    async def webhook(request: Request) -> Response:
        given = request.headers.get("x-telegram-bot-api-secret-token", "").encode()
        if inbox is None or not hmac.compare_digest(given, secret):
            return PlainTextResponse("wrong or missing secret token", 403)
        try:
            body = await read_body(request)
        except HTTPException as error:
            if error.status_code == 413:
                return _skipped(error.detail)
            raise
        if is_nested_too_deep(body):
            return _skipped(f"nested more than {MAX_NESTING} deep")
        try:
            update = _decode(body)
        except (msgspec.DecodeError, UnicodeDecodeError):
            return _skipped("not an update")
        try:
            answer = await inbox.receive(update)
        except StoreUnavailable:
            raise
        except TelegramError:  # nothing was committed, and this makes Telegram send it again
            return PlainTextResponse("Telegram did not answer us", 503, {"Retry-After": "2"})
        except Exception:
            log.exception("an update failed")
            return _skipped("it cannot be handled")
        return JSONResponse({"method": "answerCallbackQuery", **answer}) if answer else Response()

    return Route(WEBHOOK_PATH, webhook, methods=["POST"])


def _skipped(why: str) -> Response:
    """200 all the same: Telegram would send it for a day, and hold back its chat meanwhile."""
    log.warning("an update is skipped: %s", why)
    return PlainTextResponse(f"skipped: {why}")
