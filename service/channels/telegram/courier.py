"""Sending letters to Telegram, and reading its errors."""

import contextlib
import logging
from typing import Any

from telegram import InlineKeyboardMarkup, LinkPreviewOptions
from telegram.error import (
    BadRequest,
    ChatMigrated,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from service.channels import sending
from service.channels.telegram import ephemeral
from service.channels.telegram.api import (
    TelegramApi,
    address_of,
    chat_id_of,
    seconds_to_wait,
    with_a_second_try,
)
from service.store.letters import Letter, Whisper

log = logging.getLogger(__name__)

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_NOT_ALLOWED = ("rights", "_forbidden", "_restricted", "_admin_required", "_banned", "topic_closed")


def _says(error: TelegramError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def _code(error: TelegramError) -> str:
    """python-telegram-bot turns a 404 into either of these, by the way that it is called."""
    is_our_token = isinstance(error, InvalidToken | EndPointNotFound)
    return "401" if is_our_token else type(error).__name__


class TelegramCourier:
    def __init__(self, api: TelegramApi, paint: sending.Painter | None = None) -> None:
        self._api = api
        self._paint = paint

    async def send(self, letter: Letter, message_id: int | None) -> int | None:
        if letter.whisper:
            return await self._follow_up(letter, letter.whisper, message_id)
        try:
            keyboard = await self._api.keyboard(letter.keys) if letter.keys else None
            if message_id and await self._edit(letter, message_id, keyboard):
                return message_id
            return await self._send_anew(letter, keyboard)
        except RetryAfter as error:
            raise sending.Wait(seconds_to_wait(error)) from None
        except ChatMigrated as error:
            raise sending.Moved(address_of(error.new_chat_id)) from None
        except Forbidden as error:
            if _says(error, *_NOT_ALLOWED):
                raise sending.NotAllowed("no-rights", "failed") from None
            raise sending.Unreachable("blocked") from None
        except BadRequest as error:  # a kind of NetworkError, but no retry will help
            if _says(error, "chat not found", "peer_id_invalid", "chat was deactivated"):
                raise sending.Unreachable("blocked") from None
            if _says(error, *_NOT_ALLOWED):
                raise sending.NotAllowed("no-rights", "failed") from None
            raise sending.Undeliverable("400", "failed") from None
        except TelegramError as error:
            raise sending.TryAgain(_code(error)) from None

    async def _follow_up(self, letter: Letter, whisper: Whisper, latest: int | None) -> int | None:
        """As an answer to their own ephemeral message, or else as an edit of our latest.

        Either shows that the server knows the kind. It is never tried again: they have the button.
        """
        try:
            if whisper.after:
                with contextlib.suppress(BadRequest):  # its 15 seconds are over
                    return await ephemeral.send(self._api, letter, whisper)
            if latest:
                await ephemeral.edit(self._api, letter, whisper, latest)
        except RetryAfter as error:
            raise sending.Wait(seconds_to_wait(error)) from None
        except (TelegramError, ephemeral.WasPublic) as error:
            log.info("an ephemeral message did not get through: %s", type(error).__name__)
        return latest

    async def probe(self) -> None:
        try:
            await self._api.bot.get_me()
        except RetryAfter:
            return
        except TelegramError as error:
            raise sending.TryAgain(_code(error)) from None

    async def _edit(
        self, letter: Letter, message_id: int, keyboard: InlineKeyboardMarkup | None
    ) -> bool:
        """False if the message is gone."""
        try:
            await self._api.call(
                "editMessageText",
                text=letter.text,
                chat_id=chat_id_of(letter.to),
                message_id=message_id,
                parse_mode="HTML",
                reply_markup=keyboard,
                link_preview_options=_preview(letter),
            )
        except BadRequest as error:
            if _says(error, "to edit not found", "can't be edited", "message_id_invalid"):
                return False
            if not _says(error, "is not modified"):
                raise
        return True

    async def _send_anew(self, letter: Letter, keyboard: InlineKeyboardMarkup | None) -> int:
        photo = await self._paint(letter.picture) if letter.picture and self._paint else None
        topic = letter.topic
        while True:
            try:
                return await self._post(letter, keyboard, topic, photo)
            except BadRequest as error:
                # The words matter more than where they land, or the picture above them.
                if topic and _says(error, "thread not found", "topic_"):
                    topic = None
                elif photo:
                    photo = None
                else:
                    raise

    async def _post(
        self,
        letter: Letter,
        keyboard: InlineKeyboardMarkup | None,
        topic: int | None,
        photo: bytes | None,
    ) -> int:
        bot, chat = self._api.bot, chat_id_of(letter.to)
        shared: dict[str, Any] = {"message_thread_id": topic, "reply_markup": keyboard}
        if letter.audio:
            sent = bot.send_voice(chat, letter.audio, filename="voice.ogg", **shared)
        elif photo:
            sent = bot.send_photo(
                chat, photo, letter.text, parse_mode="HTML", filename="just-one.png", **shared
            )
        else:
            shared |= {"parse_mode": "HTML", "link_preview_options": _preview(letter)}
            message = await self._api.call("sendMessage", chat_id=chat, text=letter.text, **shared)
            return int(message["message_id"])
        return (await sent).message_id

    async def fetch(self, file: str, most_bytes: int) -> bytes:
        try:
            found = await with_a_second_try(lambda: self._api.bot.get_file(file))
            if (found.file_size or 0) > most_bytes:
                raise sending.TooBig
            return bytes(await with_a_second_try(found.download_as_bytearray))
        except TelegramError as error:
            raise (sending.TooBig if _says(error, "too big") else sending.NotFetched) from None

    async def discard(self, file: str) -> None:
        """The file is part of the player's own chat."""

    async def close(self) -> None:
        await self._api.close()


def _preview(letter: Letter) -> LinkPreviewOptions | None:
    """A clue such as amazon.com must not unfold into a page. Only a dot inside a word can."""
    has_link = any("." in word.rstrip(".") for word in letter.text.split())
    return _NO_PREVIEW if has_link else None
