"""A page draws the game from its view. Mail that says anything more is left for it as notices."""

from service.channels import chat_mail
from service.channels.browser.wording import WORDING
from service.play.core.vocabulary import listed
from service.play.core.work import Work
from service.play.messages import Address, Button, Mail, Message, Text, as_one
from service.store import pages
from service.store.pages import Choice, Notice

_IN_THE_VIEW = frozenset(
    {
        *("lobby", "table-opened", "seated", "seated-toast", "began", "reopened", "knock"),
        *("guesses-next", "picked", "you-guess", "clue-taken", "reminder", "still-waiting"),
        *("board-guessing", "review-approved", "reveal", "paused", "paused-for-away", "resumed"),
        *("you-are-away", "admitted", "declined", "in-line"),
    }
)
"""Messages, by their first lines."""


async def leave_notices(work: Work, mail: Mail) -> None:
    notices: dict[str, list[Notice]] = {}
    for address, message in mail:
        is_asked_anyway = message.asks or not message.lines or message.lines[0].key in _IN_THE_VIEW
        if not is_asked_anyway:
            notices.setdefault(address.id, []).append(_notice(address, message))
    if spoken := chat_mail.to_be_spoken(mail):
        has_voice = await work.tx.is_alive("voice")
        for address, messages in spoken.items():
            message = as_one(messages)
            words = work.channels.aloud.render(message.lines, address.language)
            notices.setdefault(address.id, []).append(Notice("aloud", words, has_sound=has_voice))
            if has_voice:
                chat_mail.read_aloud(work, address, message)
    for player, theirs in notices.items():
        for notice in theirs:
            notice.at = round(work.tx.wall_time, 3)
        work.tx.write(*pages.writes_for(player, theirs))


def _notice(address: Address, message: Message) -> Notice:
    rows = [[_choice(b, address.language) for b in row if b.verb] for row in message.buttons]
    return Notice(
        kind=_kind(message),
        text=WORDING.render(message.lines, address.language),
        buttons=[row for row in rows if row],
        table=message.stamp.table,
        step=message.stamp.step,
        perishable=message.perishable,
        recap=message.picture,
    )


def _kind(message: Message) -> str:
    first = message.lines[0]
    if first.key == "you-left" and first.args.get("why") == "kicked":
        return "kicked"  # the page offers no way back
    return message.slot[0] if message.slot else first.key


def _choice(button: Button, language: str) -> Choice:
    label, text = button.label, f"/{button.verb} {button.argument}".strip()
    inner = label.args.get("label")
    if label.key != "button-choice" or not isinstance(inner, Text):
        return Choice(WORDING.say(label, language), text)
    setting = listed(f"words-setting.{button.argument.split()[0]}", language)[0]
    return Choice(WORDING.say(inner, language), text, label.args["mark"] == "chosen", setting)
