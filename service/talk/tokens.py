"""A message as words, each with the punctuation that follows it."""

import re
import unicodedata
from dataclasses import dataclass

from config.words import tidy, visible
from service.talk.phrasebook import Phrasebook

MOST_TOKENS = 60  # more than this is a letter, and holds no move
COMMA, SLASH, STOP, QUESTION = ",", "/", ".", "?"

_STRENGTH = ("", COMMA, SLASH, STOP, QUESTION)
_MARKS = (
    dict.fromkeys(",;:+&=•", COMMA)
    | dict.fromkeys("/|", SLASH)
    | dict.fromkeys(".!¡¿…\n-–—()[]~", STOP)
    | dict.fromkeys("?", QUESTION)
)
_QUOTES = "\"'`´‘’‚“”„«»‹›"
_PICTURES = "\u2190-\u2bff\U0001f000-\U0001faff\u200d\ufe0f"
_LETTER = rf"[^\s,;:+&=•/|.!¡¿…\-–—()\[\]~?*_{_QUOTES}{_PICTURES}]"
_INSIDE = (
    r"[-–'’‘`´_*=]|(?<=\d)[,:/+.](?=\d)"
    r"|(?<!\w{3})[/&+.]|[/&+](?!\w{3})|\.(?=[a-z])"  # AC/DC and R&B are words; elf/sleigh is two
)
_ELIDED = re.compile(r"([a-z]*[ln])['’‘`´](\w.*)", re.IGNORECASE)
_PIECE = re.compile(
    r"(?P<smiley>(?<!\w)(?:[:;=]['-]?[()DPpOo/|]+|<3+)(?!\w)|(?<=\w)[:;]-?[()]+)"
    r"|(?P<bullet>(?<!\S)[12][.):](?= ?[^\W\d]))"
    rf"|(?P<picture>(?:[\d#*]\ufe0f?\u20e3|[{_PICTURES}])+)"
    rf"|(?P<word>(?:[^\W\d_]\.){{2,}}(?!\w)|(?:(?<!\S)(?:-(?=\d)|\.(?=\w)))?{_LETTER}+"
    rf"(?:(?:{_INSIDE}){_LETTER}+)*(?:\++(?!\w))?)"
    r"|(?P<mark>[^ ])"
)


@dataclass(slots=True)
class Token:
    text: str
    key: str
    mark: str = ""
    is_picture: bool = False
    is_label: bool = False  # a colon follows
    is_quoted: bool = False
    is_starred: bool = False  # on one side only, as a correction is

    @property
    def is_capitalised(self) -> bool:
        return self.text[0].isupper() and not self.text.isupper()

    @property
    def is_gesture(self) -> bool:
        """A face, a hand or a heart: it says how the sender feels."""
        name = unicodedata.name(self.text[0], "") if self.is_picture else ""
        return "\U0001f600" <= self.text[0] <= "\U0001f64f" or any(
            part in name
            for part in ("FACE WITH", "ING FACE", "HAND", "FINGER", "THUMB", "SHRUG", "HEART")
        )


def tokens_of(text: str, book: Phrasebook) -> list[Token]:
    """Stops just past MOST_TOKENS, so all that follows takes a bounded time."""
    text = "\n".join(filter(None, map(visible, text.splitlines())))
    tokens: list[Token] = []
    for piece in _PIECE.finditer(text):
        kind, said = piece.lastgroup, piece[0]
        if kind in ("word", "picture") and tidy(said):
            before, after = text[piece.start() - 1 : piece.start()], text[piece.end() :][:1]
            elided = _ELIDED.fullmatch(said)
            if elided and book.frames.role(key := book.key(elided[1])) == "articles":
                tokens.append(Token(elided[1], key))  # l'ape is "the" and "bee"
                said = elided[2]
            token = Token(tidy(said), book.key(said), is_picture=kind == "picture")
            token.is_quoted = bool(before) and before in _QUOTES and after in _QUOTES + ".?!"
            token.is_label = text.startswith((":", " : "), piece.end())  # French has the space
            token.is_starred = (before == "*") != (after == "*")
            tokens.append(token)
            if len(tokens) > MOST_TOKENS:
                break
        elif tokens and not (said == "." and book.introductions.role(tokens[-1].key) == "titles"):
            mark = COMMA if kind == "bullet" else STOP if kind == "smiley" else _MARKS.get(said, "")
            tokens[-1].mark = max(tokens[-1].mark, mark, key=_STRENGTH.index)
    return tokens


def without_pictures(tokens: list[Token]) -> list[Token]:
    """Beside words, a picture is punctuation, unless it is listed as they are: "yellow, 🍌"."""
    if all(token.is_picture for token in tokens):
        return tokens
    kept: list[Token] = []
    for token in tokens:
        is_listed = kept[-1].mark == COMMA if kept else token.mark == COMMA
        if not token.is_picture or (is_listed and not token.is_gesture):
            kept.append(token)
        elif kept:
            kept[-1].mark = max(kept[-1].mark or COMMA, token.mark, key=_STRENGTH.index)
    return kept


def keys_of(tokens: list[Token]) -> list[str]:
    return [token.key for token in tokens]


def clauses_of(tokens: list[Token]) -> list[list[Token]]:
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        clauses[-1].append(token)
        if token.mark:
            clauses.append([])
    return [clause for clause in clauses if clause]
