"""Reading the state of a game off the screens, as its players would."""

import html
import re
from enum import IntEnum
from typing import NamedTuple

from service.sandbox.telegram.chats import Button, Event, Keyboard, Message
from service.sandbox.telegram.groups import Group
from service.sandbox.telegram.people import Person

_WORD = re.compile(r"The word is <b>(.+?)</b>")
_SCORE = re.compile(r"Score: \d+")


class Ask(IntEnum):
    """In the order of a round."""

    PICK = 1
    CLUE = 2
    REVIEW = 3
    GUESS = 4


class Prompt(NamedTuple):
    ask: Ask
    person: Person
    event: Event
    word: str | None = None


def people_in(group: Group) -> list[Person]:
    return [member for member in group.members if isinstance(member, Person)]


def open_prompts(group: Group) -> list[Prompt]:
    """The private prompts of the round being played, oldest first."""
    prompts = [
        prompt
        for person in people_in(group)
        for event in person.chat.log
        if (prompt := _read(person, event))
    ]
    prompts.sort(key=lambda prompt: prompt.event.at)
    starts = [prompt.event.at for prompt in prompts if prompt.ask == Ask.PICK]
    starts += [event.at for event in group.log if event.kind == "send" and _between_games(event)]
    start = max(starts, default=0)
    prompts = [prompt for prompt in prompts if prompt.event.at >= start]
    # A guesser with a plain phone picks out of our sight, so a new word starts a round too.
    words = [prompt for prompt in prompts if prompt.word]
    if not words:
        return prompts
    first = next(prompt for prompt in words if prompt.word == words[-1].word)
    if revealed(group, first.word or "", first.event.at):
        return []
    return prompts[prompts.index(first) :]


def open_lobby(group: Group) -> Message | None:
    latest = next(
        (message for message in reversed(group.received) if _between_games(message)), None
    )
    return latest if latest and button_named("Begin", latest.buttons) else None


def revealed(group: Group, word: str, since: float) -> bool:
    """A board has a score too, but never the word as the prompts show it, in capitals."""
    as_shown = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)")
    return any(
        event.at > since and _SCORE.search(event.text) and as_shown.search(event.text)
        for event in group.log
    )


def button_named(name: str, buttons: Keyboard) -> Button | None:
    """A label may carry an emoji beside its name."""
    return next((button for row in buttons for button in row if _name(button) == name), None)


def number_buttons(buttons: Keyboard) -> list[Button]:
    return [button for number in "12345" if (button := button_named(number, buttons))]


def _name(button: Button) -> str:
    return " ".join(re.findall(r"\w+", button.label))


def _between_games(shown: Event | Message) -> bool:
    return any(button_named(name, shown.buttons) for name in ("Begin", "Play again"))


def _read(person: Person, event: Event) -> Prompt | None:
    if button_named("Pass", event.buttons):
        return Prompt(Ask.GUESS, person, event)
    if button_named("OK", event.buttons):
        return Prompt(Ask.REVIEW, person, event)
    if found := _WORD.search(event.html):
        return Prompt(Ask.CLUE, person, event, html.unescape(found[1]))
    return Prompt(Ask.PICK, person, event) if number_buttons(event.buttons) else None
