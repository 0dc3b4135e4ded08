"""Reading the state of a game off the screens, in any language: by what their buttons do."""

import html
import re
from enum import IntEnum
from typing import NamedTuple

from service.channels.telegram.render import unpack
from service.play.messages import Stamp
from service.sandbox.telegram.chats import Button, Event, Keyboard, Message
from service.sandbox.telegram.groups import Group
from service.sandbox.telegram.people import Person


class Ask(IntEnum):
    """In the order of a round."""

    PICK = 1
    CLUE = 2
    REVIEW = 3
    GUESS = 4
    LAST_CALL = 5


class Prompt(NamedTuple):
    ask: Ask
    person: Person
    event: Event
    word: str | None = None


VERBS = {
    Ask.PICK: "pick",
    Ask.CLUE: "unknown",
    Ask.REVIEW: "ok",
    Ask.GUESS: "pass",
    Ask.LAST_CALL: "ok",
}
"""The button that each kind of prompt has."""

_NOT_FOR_THE_WORD = {*VERBS.values(), "accept", "again"}


def people_in(group: Group) -> list[Person]:
    return [member for member in group.members if isinstance(member, Person)]


def stamp_of(buttons: Keyboard) -> Stamp:
    """The table and the latest step that these buttons were made for."""
    return max((unpack(each.data or "")[0] for row in buttons for each in row), default=Stamp())


def table_of(group: Group) -> str:
    """The code of the group's newest table. An older one's recap can arrive after its lobby."""
    by_first_sight = dict.fromkeys(stamp_of(each.buttons).table for each in group.log)
    return next(filter(None, reversed(by_first_sight)), "")


def open_prompts(group: Group, since: float = 0) -> list[Prompt]:
    """What people have been asked at the furthest step of the group's table."""
    shown = [
        (person, event)
        for person in people_in(group)
        for event in (*person.chat.log, *group.seen_by(person).log)
        if event.at >= since and event.buttons
    ]
    table = table_of(group)
    stamps = [stamp for _, event in shown if (stamp := stamp_of(event.buttons)).table == table]
    now = max(stamps, default=None)
    prompts = {
        person: prompt
        for person, event in shown
        if stamp_of(event.buttons) == now and (prompt := _read(person, event))
    }
    return list(prompts.values())


def word_button(group: Group) -> tuple[Button, Message] | None:
    """The board's way to the word, for a clue-giver who plays in the group."""
    for message in reversed(group.received):
        if stamp_of(message.buttons).step:
            keys = (each for row in message.buttons for each in row if each.data)
            return next(
                ((key, message) for key in keys if _verb(key) not in _NOT_FOR_THE_WORD), None
            )
    return None


def open_lobby(group: Group) -> Message | None:
    """The lobby of the group's table, unless a game has been played since."""
    table = table_of(group)
    for event in reversed(group.log):
        stamp = stamp_of(event.buttons)
        if stamp.table != table:
            continue
        if button_named("begin", event.buttons):
            return event.message
        if stamp.step:
            break
    return None


def revealed(group: Group, word: str, since: float) -> bool:
    """Only a reveal shows the word as the prompts do, in capitals."""
    as_shown = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)")
    return any(event.at >= since and as_shown.search(event.text) for event in group.log)


def button_named(name: str, buttons: Keyboard) -> Button | None:
    """A button is named after the command that it stands for, whatever its label."""
    return next((each for row in buttons for each in row if _verb(each) == name.lower()), None)


def number_buttons(buttons: Keyboard) -> list[Button]:
    return [each for row in buttons for each in row if _verb(each) == "pick"]


def _verb(button: Button) -> str:
    return unpack(button.data or "")[1]


def _read(person: Person, event: Event) -> Prompt | None:
    is_public = isinstance(event.chat, Group) and event.viewer is None
    if is_public and person.id not in event.message.mentioned:
        return None
    ask = next((ask for ask, verb in VERBS.items() if button_named(verb, event.buttons)), None)
    if ask is Ask.REVIEW and button_named("accept", event.buttons):
        ask = Ask.LAST_CALL
    word = _word_in(event) if ask in (Ask.CLUE, Ask.REVIEW) else None
    return Prompt(ask, person, event, word) if ask else None


def _word_in(event: Event) -> str | None:
    """The last in bold capitals: an earlier one may be the round before's."""
    bold = [html.unescape(each) for each in re.findall("<b>(.+?)</b>", event.html)]
    return next((each for each in reversed(bold) if each.isupper()), None)
