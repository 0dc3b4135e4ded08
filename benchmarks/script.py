"""How every scripted player reads a prompt, and answers it. What to say is up to its `Mind`."""

import re
from dataclasses import dataclass
from typing import Literal, Protocol

from benchmarks.chaos.transcript import Move

Ask = Literal["pick", "clue", "review", "guess", "recap"]

# A prompt's button, which is the same in every language; and its words, in English.
_SIGNS: dict[Ask, tuple[str, str]] = {
    "clue": ("unknown", r"The word is (\w+)\W+(?:Reply with|Text|Say) "),
    "review": ("ok", r"(?:Check the clues|Clues) for (\w+)|close enough\? (?:Text|Press|/accept)"),
    "guess": ("pass", r"Your clues:\W+(\w+).*(?i:your? (?:get )?(?:one )?guess)"),
    "pick": ("pick", r"Your turn to guess|You guess!"),
    "recap": ("again", r"Game over!|That game is over"),
}
_BY_BUTTON = {button: ask for ask, (button, _) in _SIGNS.items()}
_BUTTON = re.compile(rf'"(\w+):(\d+):({"|".join(_BY_BUTTON)}):')
_WORDS = {ask: re.compile(words, re.S) for ask, (_, words) in _SIGNS.items()}
_WORD = re.compile(r"(?:word is|the clues for|Clues for|[Yy]our clues:)\W+(\w+)")
_BOLD = re.compile(r"<b>(.*?)</b>")
_TWO_CLUES = re.compile(r"(?:Reply with|Text|Say|Send me) two")


@dataclass(slots=True)
class Prompt:
    ask: Ask
    text: str
    code: str = ""
    step: int = 0
    """The table's code and step are known only from a button."""

    @property
    def word(self) -> str:
        """The mystery word; or, for the guesser, a clue."""
        found = _BOLD.findall(self.text)[-1:] or _WORD.findall(self.text)[-1:] or [""]
        return str(found[0]).lower()

    @property
    def clues_wanted(self) -> int:
        return 2 if _TWO_CLUES.search(self.text) else 1


@dataclass(slots=True)
class Reply:
    move: Move
    text: str
    """As people type it, say it or find it on a button."""

    @property
    def command(self) -> str:
        """A form that no language, and no word, makes ambiguous."""
        if self.move in ("ok", "pass"):
            return f"/{self.move}"
        return f"/guess {self.text}" if self.move == "guess" else self.text

    @property
    def key(self) -> str | None:
        """On a call; None for what has to be said."""
        return {"pick": self.text, "ok": "0", "pass": "0"}.get(self.move)


class Mind(Protocol):
    def number(self) -> int: ...

    def clues(self, prompt: Prompt) -> list[str]: ...

    def guess(self, prompt: Prompt) -> str | None:
        """None is a pass."""


def read_buttons(text: str, buttons: str) -> Prompt | None:
    """`buttons` is any JSON that holds their callback data."""
    found = _BUTTON.search(buttons)
    return Prompt(_BY_BUTTON[found[3]], text, found[1], int(found[2])) if found else None


def read_words(text: str) -> Prompt | None:
    """The last prompt in a text, which may follow other news."""
    found = [(each.start(), ask) for ask, sign in _WORDS.items() for each in sign.finditer(text)]
    if not found:
        return None
    start, ask = max(found)
    return Prompt(ask, text[start:])


def answer(prompt: Prompt, mind: Mind) -> list[Reply]:
    match prompt.ask:
        case "pick":
            return [Reply("pick", str(mind.number()))]
        case "clue":
            return [Reply("clue", clue) for clue in mind.clues(prompt)]
        case "review":
            return [Reply("ok", "OK")]
        case "guess":
            guess = mind.guess(prompt)
            return [Reply("guess", guess) if guess else Reply("pass", "pass")]
        case "recap":
            return []
