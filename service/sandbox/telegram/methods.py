"""The Bot API's methods. Each takes the stand-in and the parameters, and returns the result."""

import re
from collections.abc import Callable
from functools import partial

from service.sandbox.telegram.chats import Chat, Json, Message
from service.sandbox.telegram.errors import Refused, bad_request
from service.sandbox.telegram.groups import Group
from service.sandbox.telegram.markup import Entity, with_mentions
from service.sandbox.telegram.params import flag, formatted, integer, keyboard, nested
from service.sandbox.telegram.server import Server
from service.sandbox.traffic import Media

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_EPHEMERAL_EDIT = 1024
MAX_ANSWER = 200
MAX_COMMANDS = 100
MAX_DOWNLOAD_BYTES = 20 * 2**20
MAX_UPLOAD_BYTES = {"photo": 10 * 2**20, "voice": 50 * 2**20}
ANSWER_SECONDS = 15
LINK_SECONDS = 3600
_VOICE_FILE = re.compile(rb"OggS.{24}OpusHead|ID3|\xff[\xe0-\xff]|.{4}ftyp", re.DOTALL)


def get_me(telegram: Server, params: Json) -> Json:
    return telegram.me | {
        "can_join_groups": True,
        "can_read_all_group_messages": not telegram.privacy_mode,
        "supports_inline_queries": False,
    }


def send_message(telegram: Server, params: Json) -> Json:
    text, entities = _text(telegram, params)
    return _send(telegram, params, Message(text=text, html=str(params["text"]), entities=entities))


def send_media(kind: str, telegram: Server, params: Json) -> Json:
    media = params.get(kind)
    if isinstance(media, str):
        media = params.get(media.removeprefix("attach://")) or telegram.files.get(media)
        if not isinstance(media, Media):
            raise bad_request("wrong file identifier/HTTP URL specified")
    if not isinstance(media, Media):
        raise bad_request(f"there is no {kind} in the request")
    if not media.data:
        raise bad_request("file must be non-empty")
    if len(media.data) > MAX_UPLOAD_BYTES[kind]:
        raise bad_request("file is too big")
    if kind == "voice" and telegram.checks_voice_format and not _VOICE_FILE.match(media.data):
        kind = "document"
    text, entities = formatted(params, "caption")
    if len(text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    entities = with_mentions(entities, telegram.people)
    message = Message(text=text, html=str(params.get("caption", "")), entities=entities)
    message.kind, message.media = kind, media
    message.fields = telegram.attach(kind, media, integer(params, "duration"))
    return _send(telegram, params, message)


def edit_message(telegram: Server, params: Json, *, with_text: bool) -> Json:
    chat = _chat(telegram, params)
    message = chat.by_id.get(integer(params, "message_id"))
    if message is None:
        raise bad_request("message to edit not found")
    _edit(telegram, params, chat, message, with_text)
    chat.record("edit", message)
    return message.to_json()


def edit_ephemeral_message(telegram: Server, params: Json, *, with_text: bool) -> bool:
    group, message = _ephemeral(telegram, params, "edit")
    _edit(telegram, params, group, message, with_text)
    group.ephemerals.record("edit", message)
    return True


def delete_message(telegram: Server, params: Json) -> bool:
    chat = _chat(telegram, params)
    message = chat.by_id.get(integer(params, "message_id"))
    if message is None:
        raise bad_request("message to delete not found")
    if message.sender and isinstance(chat, Group) and chat.bot_status != "administrator":
        raise bad_request("message can't be deleted")
    chat.delete(message)
    return True


def delete_ephemeral_message(telegram: Server, params: Json) -> bool:
    group, message = _ephemeral(telegram, params, "delete")
    if message.sender is not None:
        raise bad_request("message can't be deleted")
    group.ephemerals.remove(message)
    return True


def _edit(telegram: Server, params: Json, chat: Chat, message: Message, with_text: bool) -> None:
    """No edit changes `force_reply`."""
    if message.sender is not None:
        raise bad_request("message can't be edited")
    chat.admit_message("text")
    if with_text and message.media:
        raise bad_request("there is no text in the message to edit")
    text, entities = _text(telegram, params) if with_text else (message.text, message.entities)
    if message.viewer and with_text and len(text) > MAX_EPHEMERAL_EDIT:
        raise bad_request("MESSAGE_TOO_LONG")
    buttons = keyboard(params)
    _count(telegram, chat, is_ephemeral=message.viewer is not None)
    if (text, entities, buttons) == (message.text, message.entities, message.buttons):
        raise bad_request(
            "message is not modified: specified new message content and reply markup are "
            "exactly the same as a current content and reply markup of the message"
        )
    message.text, message.entities, message.buttons = text, entities, buttons
    if with_text:
        message.html = str(params["text"])
    message.edits += 1
    message.fields["edit_date"] = int(telegram.now())


def answer_callback_query(telegram: Server, params: Json) -> bool:
    query_id = str(params.get("callback_query_id"))
    tap = telegram.unanswered.get(query_id)
    if tap is None or telegram.now() - tap.at > ANSWER_SECONDS:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    text, url = str(params.get("text") or ""), params.get("url")
    if len(text) > MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    if url and f"t.me/{telegram.username}?start=".lower() not in str(url).lower():
        raise bad_request("URL_INVALID")
    del telegram.unanswered[query_id]
    tap.answer(text, alert=flag(params, "show_alert"), url=url or None)
    return True


def get_file(telegram: Server, params: Json) -> Json:
    file_id = str(params.get("file_id"))
    if file_id not in telegram.files:
        raise bad_request("invalid file_id")
    size = len(telegram.files[file_id].data)
    if size > MAX_DOWNLOAD_BYTES:
        raise bad_request("file is too big")
    telegram.links_expire[file_id] = telegram.now() + LINK_SECONDS
    path = f"files/{file_id}"
    return {"file_id": file_id, "file_unique_id": file_id, "file_size": size, "file_path": path}


def get_chat_member(telegram: Server, params: Json) -> Json:
    chat, user_id = _chat(telegram, params), integer(params, "user_id")
    if user_id != telegram.id and user_id not in telegram.people:
        raise bad_request("user not found")
    user = telegram.me if user_id == telegram.id else telegram.people[user_id].to_json()
    return {"user": user, **chat.member(user_id)}


def set_my_commands(telegram: Server, params: Json) -> bool:
    commands, key = nested(params, "commands", list), _menu_key(params)
    if len(commands) > MAX_COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    menu = {}
    for entry in commands:
        name = str(entry.get("command", "")) if isinstance(entry, dict) else ""
        if not re.fullmatch("[a-z0-9_]{1,32}", name):
            raise bad_request("BOT_COMMAND_INVALID")
        menu[name] = str(entry.get("description", ""))
        if not 1 <= len(menu[name]) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    telegram.floods.admit_menu(telegram.limits, telegram.now())
    if menu:
        telegram.menus[key] = menu
    else:
        telegram.menus.pop(key, None)
    return True


def get_my_commands(telegram: Server, params: Json) -> list[Json]:
    """Only what was set for this very scope and language."""
    menu = telegram.menus.get(_menu_key(params), {})
    return [{"command": name, "description": words} for name, words in menu.items()]


def delete_my_commands(telegram: Server, params: Json) -> bool:
    return set_my_commands(telegram, params | {"commands": []})


def set_webhook(telegram: Server, params: Json) -> bool:
    """Unlike Telegram, this accepts plain HTTP and any port."""
    url, secret = str(params.get("url", "")), str(params.get("secret_token", ""))
    if url and not url.startswith(("http://", "https://")):
        raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
    if len(secret) > 256:
        raise bad_request("secret token is too long")
    if not re.fullmatch("[A-Za-z0-9_-]*", secret):
        raise bad_request("secret token contains unallowed characters")
    _choose_updates(telegram, params)
    if flag(params, "drop_pending_updates"):
        telegram.feed.drop_pending()
    telegram.feed.max_connections = min(max(integer(params, "max_connections", 40), 1), 100)
    telegram.feed.point_at(url, secret)
    return True


def delete_webhook(telegram: Server, params: Json) -> bool:
    return set_webhook(telegram, {"drop_pending_updates": params.get("drop_pending_updates")})


def get_webhook_info(telegram: Server, params: Json) -> Json:
    feed = telegram.feed
    info: Json = {
        "url": feed.url,
        "has_custom_certificate": False,
        "pending_update_count": len(feed.pending),
    }
    if feed.url:
        info |= {"max_connections": feed.max_connections, **feed.last_error}
    if feed.allowed:
        info["allowed_updates"] = feed.allowed
    return info


async def get_updates(telegram: Server, params: Json) -> list[Json]:
    if not telegram.feed.url:
        _choose_updates(telegram, params)
    limit = min(max(integer(params, "limit", 100), 1), 100)
    return await telegram.feed.poll(integer(params, "offset"), limit, integer(params, "timeout"))


# Telegram ignores the case of method names. getUpdates is apart, as the only one that waits.
METHODS: dict[str, Callable[[Server, Json], object]] = {
    "answercallbackquery": answer_callback_query,
    "deleteephemeralmessage": delete_ephemeral_message,
    "deletemessage": delete_message,
    "deletemycommands": delete_my_commands,
    "deletewebhook": delete_webhook,
    "editephemeralmessagereplymarkup": partial(edit_ephemeral_message, with_text=False),
    "editephemeralmessagetext": partial(edit_ephemeral_message, with_text=True),
    "editmessagereplymarkup": partial(edit_message, with_text=False),
    "editmessagetext": partial(edit_message, with_text=True),
    "getchatmember": get_chat_member,
    "getfile": get_file,
    "getme": get_me,
    "getmycommands": get_my_commands,
    "getwebhookinfo": get_webhook_info,
    "sendmessage": send_message,
    "sendphoto": partial(send_media, "photo"),
    "sendvoice": partial(send_media, "voice"),
    "setmycommands": set_my_commands,
    "setwebhook": set_webhook,
}


def _menu_key(params: Json) -> tuple[str, str]:
    scope, language = nested(params, "scope", dict), str(params.get("language_code", ""))
    if not re.fullmatch("([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    whose = [str(scope[name]) for name in ("chat_id", "user_id") if name in scope]
    return ":".join([str(scope.get("type", "default")), *whose]), language


def _choose_updates(telegram: Server, params: Json) -> None:
    if "allowed_updates" in params:
        telegram.feed.allowed = nested(params, "allowed_updates", list)


def _text(telegram: Server, params: Json) -> tuple[str, list[Entity]]:
    text, entities = formatted(params, "text")
    if not text:
        raise bad_request("message text is empty")
    if len(text) > MAX_TEXT:
        raise bad_request("message is too long")
    return text, with_mentions(entities, telegram.people)


def _chat(telegram: Server, params: Json) -> Chat:
    if not params.get("chat_id"):
        raise bad_request("chat_id is empty")
    chat_id = integer(params, "chat_id")
    chat = telegram.chats.get(chat_id)
    if chat is None:
        raise bad_request("chat not found")
    if chat.id != chat_id:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id
        )
    chat.admit_bot()
    return chat


def _send(telegram: Server, params: Json, message: Message) -> Json:
    chat = _chat(telegram, params)
    chat.admit_message(message.kind)
    message.topic = integer(params, "message_thread_id") or None
    if message.topic and message.topic not in chat.topics:
        raise bad_request("message thread not found")
    reply = nested(params, "reply_parameters", dict)
    if replied_id := integer(reply, "message_id"):
        message.reply_to = chat.by_id.get(replied_id)
        if message.reply_to is None and not flag(reply, "allow_sending_without_reply"):
            raise bad_request("message to be replied not found")
    message.buttons = keyboard(params)
    message.silent = flag(params, "disable_notification")
    if telegram.ephemeral.known or not message.buttons:
        markup = nested(params, "reply_markup", dict)
        message.force_reply, message.selective = (
            flag(markup, "force_reply"),
            flag(markup, "selective"),
        )
    if telegram.ephemeral.known:
        cited_id = integer(reply, "ephemeral_message_id")
        if address := nested(params, "ephemeral_message_parameters", dict):
            return _send_ephemeral(telegram, chat, message, address, cited_id)
        if cited_id:
            raise bad_request("a reply to an ephemeral message must be ephemeral")
    _count(telegram, chat, is_ephemeral=False)
    return chat.add(message).to_json()


def _send_ephemeral(
    telegram: Server, chat: Chat, message: Message, address: Json, cited_id: int
) -> Json:
    if not isinstance(chat, Group) or chat.type not in telegram.ephemeral.chat_types:
        raise bad_request("PEER_ID_INVALID")
    viewer = telegram.people.get(integer(address, "receiver_user_id"))
    if viewer is None or viewer not in chat.members:
        raise bad_request("USER_NOT_PARTICIPANT")
    query_id, as_admin = str(address.get("callback_query_id")), chat.bot_status == "administrator"
    cited = chat.ephemerals.admit(viewer, query_id, cited_id, as_admin=as_admin)
    message.reply_to = cited or message.reply_to
    _count(telegram, chat, is_ephemeral=True)
    return chat.ephemerals.add(message, viewer).to_json()


def _ephemeral(telegram: Server, params: Json, verb: str) -> tuple[Group, Message]:
    if not telegram.ephemeral.known:
        raise Refused(404, "Not Found")
    chat = _chat(telegram, params)
    address = integer(params, "receiver_user_id"), integer(params, "ephemeral_message_id")
    if isinstance(chat, Group) and (message := chat.ephemerals.find(*address)):
        return chat, message
    raise bad_request(f"message to {verb} not found")


def _count(telegram: Server, chat: Chat, *, is_ephemeral: bool) -> None:
    now, limits = telegram.now(), telegram.limits
    if is_ephemeral:
        limits = telegram.ephemeral.limits(limits, now)
    telegram.floods.admit(limits, chat.id, now)
