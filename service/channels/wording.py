"""Putting a Text into words. Each channel says how it marks words up and shows a player's."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from config.catalogue import Catalogue
from config.languages import ENGLISH
from config.words import is_cyrillic
from service.play.core.vocabulary import listed, spelling
from service.play.messages import GAP, Mention, Text

FILLED_IN = frozenset(
    {"name", "names", "word", "words", "clue", "clues", "guess", "code", "digits", "spelled", "url"}
)
"""Variables that a catalogue shows as they are, and never chooses by."""
_CUT, _BLANK = "\0", "\1"


class Wording:
    """Plain text. The catalogues' functions B, S, CMD and SLASH are the methods below."""

    channel = ""

    def __init__(self) -> None:
        self._catalogue = cache(self._load)
        self._template = lru_cache(maxsize=1024)(self._format_with_blanks)

    def warm_up(self, language: str = ENGLISH) -> None:
        """Parse a catalogue now, rather than make the first message late."""
        self._catalogue(language).join([self._catalogue(language).format("button-ok")] * 2)

    def bold(self, text: str) -> str:
        return text

    def struck(self, text: str) -> str:
        return text

    def command(self, name: str, language: str) -> str:
        return self.slashed(name, language)

    def slashed(self, name: str, language: str) -> str:
        """For where the bare word would be taken as a clue or a guess."""
        return "/" + spelling(name, language)

    def own_text(self, source: str) -> str:
        return source

    def player_text(self, text: str) -> str:
        return text

    def player_name(self, name: str) -> str:
        return self.player_text(name)

    def mention(self, name: Mention) -> str:
        return self.player_name(name)

    def named(self, name: str, language: str) -> str:
        """A name as it stands in a message in this language."""
        return self.mention(name) if isinstance(name, Mention) else self.player_name(name)

    def join(self, lines: list[str]) -> str:
        return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()

    def render(self, lines: Sequence[Text], language: str) -> str:
        worded = [(line, "" if line is GAP else self._word(line, language)) for line in lines]
        return self.join([words for line, words in worded if words or line is GAP])

    def _word(self, text: Text, language: str) -> str:
        args = {name: self._argument(name, value, language) for name, value in text.args.items()}
        filling = {name: str(args.pop(name)) for name in FILLED_IN.intersection(args)}
        parts = self._template(language, text.key, tuple(args.items()), frozenset(filling))
        return "".join(
            [filling.get(part[1:], part) if part[:1] == _BLANK else part for part in parts]
        )

    def _format_with_blanks(
        self, language: str, key: str, args: tuple[tuple[str, object], ...], blanks: frozenset[str]
    ) -> list[str]:
        """Fluent is slow, and most messages differ only in a name or a word."""
        marks = {name: f"{_CUT}{_BLANK}{name}{_CUT}" for name in blanks}
        return self._catalogue(language).format(key, dict(args) | marks).split(_CUT)

    def _argument(self, name: str, value: object, language: str) -> object:
        if isinstance(value, Text):
            return self._word(value, language)
        if isinstance(value, str):
            is_a_name = isinstance(value, Mention) or name in ("name", "names")
            return self.named(value, language) if is_a_name else self.player_text(value)
        if not isinstance(value, list | tuple):
            return value
        items = [str(self._argument(name, item, language)) for item in value]
        if name not in ("names", "either") or len(items) < 2:
            return ", ".join(items)
        return self._catalogue(language).join(items, "or" if name == "either" else "standard")

    def _load(self, language: str) -> Catalogue:
        functions: dict[str, Callable[[str], str]] = {
            "B": self.bold,
            "S": self.struck,
            "CMD": lambda name: self.command(name, language),
            "SLASH": lambda name: self.slashed(name, language),
        }
        return Catalogue(language, self.channel, functions, self.own_text)


def command_words(name: str, language: str) -> tuple[str, ...]:
    """Those to teach. Beside Cyrillic words, a Latin one is there only for Telegram's menu."""
    words = listed(f"command-{name}", language)
    return tuple(word for word in words if is_cyrillic(word[0])) or words


def is_picture(char: str) -> bool:
    """An emoji, or one of the invisible parts that emoji are built from."""
    return unicodedata.category(char) in ("So", "Cf", "Me") or char in "\ufe0e\ufe0f🏻🏼🏽🏾🏿"


def without_pictures(text: str) -> str:
    return text if text.isascii() else "".join(char for char in text if not is_picture(char))


class SpokenWording(Wording):
    """For a voice: sentences, with nothing that it would spell out or stumble over."""

    def __init__(self, channel: str) -> None:
        self.channel = channel
        super().__init__()

    def command(self, name: str, language: str) -> str:
        first, *others = command_words(name, language)
        return next((each for each in others if each.replace(" ", "") == first), first)

    def slashed(self, name: str, language: str) -> str:
        return f"{listed('words-slash', language)[0]} {self.command(name, language)}"

    def own_text(self, source: str) -> str:
        return without_pictures(source).replace(" ·", ",").replace("•", "")

    def player_text(self, text: str) -> str:
        text = "".join(char for char in text if char.isprintable())
        return text.lower() if text.isupper() and text.isalpha() else text

    def player_name(self, name: str) -> str:
        return self.player_text(without_pictures(name).strip() or name)

    def join(self, lines: list[str]) -> str:
        sentences = [line.strip() for text in lines for line in text.splitlines() if line.strip()]
        return " ".join(line if line[-1] in ".!?:" else line + "." for line in sentences)
