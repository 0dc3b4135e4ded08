"""Long polling, for a machine that Telegram cannot reach."""

import contextlib
import logging
from asyncio import sleep
from typing import Any

import msgspec
from telegram.error import Conflict, RetryAfter, TelegramError

from service.channels.telegram.api import TelegramApi, seconds_to_wait
from service.channels.telegram.inbox import TelegramInbox
from service.channels.telegram.updates import ALLOWED_UPDATES, Update
from service.store.connection import StoreUnavailable

log = logging.getLogger(__name__)

_POLL_SECONDS = 25
_PAUSE_SECONDS = 2


async def poll(api: TelegramApi, inbox: TelegramInbox) -> None:
    """An update is confirmed to Telegram, by the next offset, only once it is committed."""
    offset, trouble = None, None
    while True:
        try:
            # As plain JSON, so that one update which cannot be read does not spoil its batch.
            updates = await api.call(
                "getUpdates", offset=offset, timeout=_POLL_SECONDS, allowed_updates=ALLOWED_UPDATES
            )
            if not updates:
                offset = None  # ids may start anywhere after an idle week
            for update in updates:
                await _receive(api, inbox, update)
                offset = update["update_id"] + 1
            trouble = None
        except (TelegramError, StoreUnavailable) as error:
            if trouble is not type(error):
                _log(error)
            trouble = type(error)
            await sleep(seconds_to_wait(error) if isinstance(error, RetryAfter) else _PAUSE_SECONDS)


def _log(error: Exception) -> None:
    if isinstance(error, Conflict):
        log.error("Telegram refuses to be polled: a webhook or another poller has the updates")
    else:
        log.warning("polling is held up: %s", type(error).__name__)


async def _receive(api: TelegramApi, inbox: TelegramInbox, update: dict[str, Any]) -> None:
    try:
        answer = await inbox.receive(msgspec.convert(update, Update))
    except (TelegramError, StoreUnavailable):
        raise
    except msgspec.ValidationError:
        log.warning("an update is skipped: not an update")
        return
    except Exception:
        log.exception("an update cannot be handled, and is skipped")
        return
    if answer:
        with contextlib.suppress(TelegramError):  # too old: the press has counted all the same
            await api.bot.answer_callback_query(**answer)
