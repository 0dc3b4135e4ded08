"""From a Telegram update to an action, or to something that has happened to a chat."""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from telegram.constants import CallbackQueryLimit, ChatID, ChatMemberStatus, MessageLimit
from telegram.error import TelegramError

from config.languages import nearest_language
from service.channels.telegram.api import TelegramApi, address_of, with_a_second_try
from service.channels.telegram.ephemeral import Whisperer
from service.channels.telegram.render import link_query, unpack
from service.channels.telegram.updates import (
    CallbackQuery,
    MembershipChange,
    Message,
    Update,
    User,
)
from service.play.actions import Action, Answer, Attachment, Sender
from service.play.core.vocabulary import command_in_any
from service.play.core.work import Work
from service.play.handlers import groups, platform_events
from service.play.play import Play
from service.store.keys import HOUR
from service.store.letters import Letter, Whisper
from service.store.transaction import Receipt

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?[.!]?(?:\s+(.*))?", re.DOTALL)
_SHARED_ACCOUNTS = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)
_ADMINS = (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)
_LONGEST_NAME = 128
_LONGEST = MessageLimit.MAX_TEXT_LENGTH
_RETRIED_FOR_SECONDS = 25 * HOUR
_IDS_A_BUCKET = 512  # up to this many, Redis packs a set of integers tightly

Happening = Callable[[Work], Awaitable[None]]


class TelegramInbox:
    def __init__(self, play: Play, api: TelegramApi) -> None:
        self._play = play
        self._api = api
        self._whisperer = Whisperer(play, api)

    async def receive(self, update: Update) -> dict[str, Any] | None:
        """Returns the parameters of answerCallbackQuery, if a button was pressed."""
        bucket = f"telegram:{self._api.id}:{update.update_id // _IDS_A_BUCKET}"
        receipt = Receipt(bucket, str(update.update_id), _RETRIED_FOR_SECONDS)
        if update.callback_query:
            return await self._press(update.callback_query, receipt)
        if happening := self._happening(update):
            await self._play.transact(happening, receipt)
        elif (message := update.message or update.private_edit) and (
            action := await self._action(message)
        ):
            action.is_edit = update.message is None
            answer = await self._play.act(action, receipt)
            is_sent = await self._whisper(action, answer, after=message.ephemeral_message_id)
            if answer.whispers and not is_sent:
                await self._play.transact(partial(_follow_up, letter=answer.whispers[-1]))
        return None

    async def _whisper(
        self, action: Action, answer: Answer, press: str | None = None, after: int | None = None
    ) -> bool:
        if not (answer.whispers and action.group):
            return False
        whisper = Whisper(action.group, press, after)
        return await self._whisperer.answer(answer.whispers, whisper, answer.language)

    def _happening(self, update: Update) -> Happening | None:
        if update.my_chat_member:
            return _membership(update.my_chat_member)
        message = update.message
        if message is None or not message.chat.is_group:
            return None
        here = address_of(message.chat.id)
        if message.migrate_to_chat_id:
            new = address_of(message.migrate_to_chat_id)
            return partial(groups.move_group, old=here, new=new)
        if message.migrate_from_chat_id:
            old = address_of(message.migrate_from_chat_id)
            return partial(groups.move_group, old=old, new=here)
        if left := message.left_chat_member:
            if left.id == self._api.id:
                return partial(groups.lose_group, group=here)
            player = address_of(left.id)
            if message.sender and message.sender.id != left.id and not left.is_bot:
                return partial(
                    groups.remove_from_group, group=here, player=player, name=left.first_name
                )
            return partial(groups.leave_group, group=here, player=player)
        if message.sender and any(user.id == self._api.id for user in message.new_chat_members):
            language = nearest_language(message.sender.language_code)
            return partial(groups.greet, group=here, language=language)
        return None

    async def _action(self, message: Message) -> Action | None:
        user, chat = message.sender, message.chat
        if user is None or not (chat.is_group or chat.type == "private"):
            return None
        is_anonymous = message.sender_chat is not None or user.id in _SHARED_ACCOUNTS
        meaning = await self._meaning(message)
        if meaning is None or (user.is_bot and not is_anonymous):
            return None
        action = Action(_sender(user), *meaning, sent_at=message.date, is_anonymous=is_anonymous)
        action.message_id = message.message_id or message.ephemeral_message_id
        if command := _command_in(message):
            action.spelling = "" if command[1].lower() == "start" else command[1]
        action.replies_to = message.quoted.message_id if message.quoted else 0
        if (about := message.about) and not about.is_bot:
            action.about = address_of(about.id)
        if file := message.voice or message.audio or message.document:
            action.attachment = Attachment(file.file_id, file.file_size, file.duration)
        self._place(action, message, user)
        return action

    async def _meaning(self, message: Message) -> tuple[str, str] | None:
        in_group = message.chat.is_group
        if command := _command_in(message):
            word, bot, text = command.groups("")
            if bot and bot.lower() != (await self._api.username()).lower():
                return None
            verb = _verb(word.lower(), has_text=bool(text), in_group=in_group)
            # In a group, a bare command that we do not know is some other bot's.
            return None if verb == "unheard-of" and in_group and not bot else (verb, text)
        if in_group and not message.ephemeral_message_id:
            has_words = message.text or message.voice
            return (
                ("aloud", (message.text or "")[:_LONGEST])
                if has_words and self._is_to_us(message)
                else None
            )
        if message.text is not None:
            return "say", message.text[:_LONGEST]
        kind = message.document.mime_type.partition("/")[0] if message.document else None
        if message.voice or message.audio or kind == "audio":
            return "note", ""
        if message.document and not message.is_wordless and kind not in ("image", "video"):
            return "deck", ""
        return None if message.is_service else ("no-text", "")

    def _is_to_us(self, message: Message) -> bool:
        quoted = message.quoted
        is_a_person = message.sender_chat is None
        return bool(quoted and quoted.sender and quoted.sender.id == self._api.id and is_a_person)

    def _place(self, action: Action, message: Message, user: User) -> None:
        action.topic = message.topic
        if message.chat.is_group:
            action.group = address_of(message.chat.id)
            action.is_whisper = bool(message.ephemeral_message_id)
            action.is_admin = partial(self._is_admin, message, user, action.is_anonymous)

    async def _is_admin(self, message: Message, user: User, is_anonymous: bool) -> bool:
        if is_anonymous:  # only its admins can speak as the group
            return message.sender_chat is not None and message.sender_chat.id == message.chat.id
        try:
            member = await with_a_second_try(
                lambda: self._api.bot.get_chat_member(message.chat.id, user.id)
            )
        except TelegramError:
            return False
        return member.status in _ADMINS

    async def _press(self, query: CallbackQuery, receipt: Receipt) -> dict[str, Any]:
        stamp, verb, argument = unpack(query.data)
        action = Action(_sender(query.sender), verb, argument, stamp=stamp)
        action.is_anonymous = query.sender.id in _SHARED_ACCOUNTS
        if query.message:
            self._place(action, query.message, query.sender)
        answer = await self._play.act(action, receipt)

        parameters: dict[str, Any] = {"callback_query_id": query.id}
        if await self._whisper(action, answer, press=query.id):
            answer.invite, answer.instead = None, []
        if answer.invite:
            parameters["url"] = await self._api.link(link_query(answer.invite))
        elif lines := answer.instead or ([answer.text] if answer.text else []):
            words = self._play.services.channels.plain.render(lines, answer.language)
            parameters["text"] = words[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH]
            parameters["show_alert"] = answer.is_refusal or bool(answer.instead)
        return parameters


async def _follow_up(work: Work, letter: Letter) -> None:
    """A worker puts it in the place of their latest ephemeral message, which is never too late."""
    work.tx.post(letter)


def _command_in(message: Message) -> re.Match[str] | None:
    return _COMMAND.fullmatch((message.text or message.caption or "")[:_LONGEST].strip())


def _verb(word: str, *, has_text: bool, in_group: bool) -> str:
    if word == "start":
        return "join" if has_text and not in_group else "start"
    if word == "stop":
        return "stop"
    found = command_in_any(word)
    return found[0] if found else "unheard-of"


def _sender(user: User) -> Sender:
    language = nearest_language(user.language_code)
    return Sender(
        address_of(user.id),
        "telegram",
        user.first_name[:_LONGEST_NAME],
        language,
        None,
        user.username,
    )


def _membership(change: MembershipChange) -> Happening | None:
    here, is_in = address_of(change.chat.id), change.new_chat_member.is_in
    if change.chat.type == "private":
        if is_in:
            return partial(platform_events.regain_touch, player=here)
        return partial(platform_events.lose_touch, player=here, why="blocked")
    if not change.chat.is_group or not (is_in or change.old_chat_member.is_in):
        return None
    if is_in and change.old_chat_member.is_in:
        may_write = change.new_chat_member.can_send_messages
        return partial(groups.unmute if may_write else groups.mute, group=here)
    if not is_in:
        return partial(groups.lose_group, group=here)
    language = nearest_language(change.sender.language_code)
    return partial(groups.greet, group=here, language=language)
