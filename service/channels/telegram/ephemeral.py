"""Ephemeral messages, which one member of a group sees. The rest of the code says "whisper"."""

import asyncio
import logging
from typing import Any

from msgspec.structs import replace
from telegram.error import RetryAfter, TelegramError

from service.channels.telegram.api import TelegramApi, chat_id_of, seconds_to_wait
from service.play.messages import Text
from service.play.play import Play
from service.store import whispers
from service.store.keys import DAY, HOUR
from service.store.letters import Letter, Whisper
from service.store.outbox import MARGIN

log = logging.getLogger(__name__)

_ANSWER_SECONDS = 5  # the press has yet to be answered, and that too must come in time
_TRUST_SECONDS = HOUR
_LONGEST_EDIT = 1024


class WasPublic(Exception):
    """An older server has ignored whom it was for."""


async def _markup(api: TelegramApi, letter: Letter) -> dict[str, Any]:
    keyboard = await api.keyboard(letter.keys)
    return {"inline_keyboard": []} | keyboard.to_dict()  # which leaves an empty one out


async def send(api: TelegramApi, letter: Letter, whisper: Whisper) -> int:
    """Returns the id by which it can be edited."""
    group, markup = chat_id_of(whisper.group), await _markup(api, letter)
    if whisper.wants_reply:
        markup = (markup if letter.keys else {}) | {"force_reply": True}
    receiver: dict[str, Any] = {"receiver_user_id": chat_id_of(letter.to)}
    if whisper.press:
        receiver["callback_query_id"] = whisper.press
    sent = await api.call(
        "sendMessage",
        chat_id=group,
        message_thread_id=letter.topic,
        text=letter.text,
        parse_mode="HTML",
        link_preview_options={"is_disabled": True},
        reply_markup=markup if letter.keys or whisper.wants_reply else None,
        reply_parameters={"ephemeral_message_id": whisper.after} if whisper.after else None,
        ephemeral_message_parameters=receiver,
    )
    if sent["message_id"]:
        try:
            await api.call("deleteMessage", chat_id=group, message_id=sent["message_id"])
        except TelegramError:
            log.warning("a message that was meant to be ephemeral could not be deleted")
        raise WasPublic
    return int(sent["ephemeral_message_id"])


async def edit(api: TelegramApi, letter: Letter, whisper: Whisper, message_id: int) -> None:
    if len(letter.text) <= _LONGEST_EDIT:
        await api.call(
            "editEphemeralMessageText",
            chat_id=chat_id_of(whisper.group),
            receiver_user_id=chat_id_of(letter.to),
            ephemeral_message_id=message_id,
            text=letter.text,
            parse_mode="HTML",
            link_preview_options={"is_disabled": True},
            reply_markup=await _markup(api, letter),
        )


class Whisperer:
    """Answers a press or an ephemeral message from web, and is never tried again.

    It must come within 15 s, and only web can still show the presser an alert if it does not.
    """

    def __init__(self, play: Play, api: TelegramApi) -> None:
        self._play = play
        self._api = api
        self._trusted_until = 0.0
        self._held_until: dict[str, float] = {}
        """The groups for which Telegram has told us to wait."""

    async def answer(self, letters: list[Letter], whisper: Whisper, language: str) -> bool:
        """False if they did not all get through."""
        redis, now = self._play.connection, self._play.clock()
        self._held_until = {group: end for group, end in self._held_until.items() if end > now}
        if whisper.group in self._held_until:
            return False
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                if now >= self._trusted_until:
                    letters = [self._harmless(letters[0], language), *letters]
                for letter in letters:
                    if not await self._send(letter, whisper):
                        return False
        except WasPublic:
            log.warning("this Bot API server has no ephemeral messages, so alerts stand in")
            self._trusted_until = 0
            await whispers.suspend(redis, now, DAY)
        except RetryAfter as error:
            self._held_until[whisper.group] = now + seconds_to_wait(error)
        except (TelegramError, TimeoutError) as error:
            log.info("an ephemeral message did not get through: %s", type(error).__name__)
        else:
            return True
        return False

    def _harmless(self, letter: Letter, language: str) -> Letter:
        """No secret goes this way until one of these has come back as ephemeral."""
        wording = self._play.services.channels[letter.channel].wording
        text = wording.render([Text("only-you")], language)
        return Letter(letter.channel, letter.to, text, topic=letter.topic)

    async def _send(self, letter: Letter, whisper: Whisper) -> bool:
        play, gap = self._play, MARGIN / self._play.settings.telegram_per_second
        wait = await whispers.take_turn(play.connection, letter.channel, play.clock(), gap)
        if wait is None:
            return False
        await asyncio.sleep(wait)
        wants_reply = bool(letter.whisper and letter.whisper.wants_reply)
        sent = await send(self._api, letter, replace(whisper, wants_reply=wants_reply))
        self._trusted_until = play.clock() + _TRUST_SECONDS
        await whispers.remember(play.connection, letter.to, whisper.group, sent)
        return True
