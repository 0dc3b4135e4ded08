"""Messages as Telegram's HTML and inline keyboards."""

import html

from service.channels.wording import Wording
from service.play.messages import ADD_TO_GROUP, BACK_TO, Button, Mention, Message, Stamp
from service.store.letters import Key

MAX_CALLBACK_BYTES = 64
_SUPERGROUPS_FROM, _PAST_THE_END = 10**12, 999_999_999


def pack(stamp: Stamp, verb: str, argument: str) -> str:
    return f"{stamp.table}:{stamp.step}:{verb}:{argument}"


def unpack(data: str) -> tuple[Stamp, str, str]:
    """Data that is not ours comes back with no verb, which reads as an expired button."""
    if len(data) > MAX_CALLBACK_BYTES:
        return Stamp(), "", ""
    try:
        table, step, verb, argument = data.split(":", 3)
        return Stamp(table, int(step)), verb, argument
    except ValueError:
        return Stamp(), "", ""


def link_query(invite: str) -> str:
    """A deep link less `https://t.me/<bot>`: only the sender knows the bot's username."""
    return "?startgroup=new" if invite == ADD_TO_GROUP else f"?start={invite}"


def _link_to_group(invite: str) -> str | None:
    """Only a supergroup has one. A message id past the last opens it at its end."""
    group, _, topic = invite.partition(":")[2].partition(" ")
    number = -int(group) - _SUPERGROUPS_FROM
    return f"https://t.me/c/{number}/{topic or _PAST_THE_END}" if number > 0 else None


class TelegramWording(Wording):
    channel = "telegram"

    def __init__(self) -> None:
        super().__init__()
        self.plain = Wording()

    def bold(self, text: str) -> str:
        return f"<b>{text}</b>"

    def struck(self, text: str) -> str:
        return f"<s>{text}</s>"

    def player_text(self, text: str) -> str:
        return html.escape(text, quote=False)

    def mention(self, name: Mention) -> str:
        user = name.player.partition(":")[2]
        return f'<a href="tg://user?id={user}">{self.player_name(name)}</a>'

    def keys(self, message: Message, language: str) -> list[list[Key]]:
        rows = [
            [key for button in row if (key := self._key(button, message.stamp, language))]
            for row in message.buttons
        ]
        return [row for row in rows if row]

    def _key(self, button: Button, stamp: Stamp, language: str) -> Key | None:
        label = self.plain.render([button.label], language)
        if button.invite and not button.invite.startswith(BACK_TO):
            return Key(label, url=link_query(button.invite))
        if button.invite and (url := _link_to_group(button.invite)):
            return Key(label, url=url)
        data = pack(stamp, button.verb, button.argument)
        # A word too long for a button can still be typed.
        fits = len(data.encode()) <= MAX_CALLBACK_BYTES
        return Key(label, data) if fits else None
