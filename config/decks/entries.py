"""One entry of a list: the word inside its numbering and quotes, and whether it will do."""

import re
import unicodedata

from config import words
from config.decks.model import MAX_ENTRY_LENGTH, MAX_WORD_LENGTH, SkipReason
from config.decks.reserved import TWILIO_RESERVED

# "1.", "(2)", "3 -", "b)", a bullet (Word's is a private character) or a tick box.
MARKER = re.compile(
    r"(?:[(\[#]?\d+ ?[.):\]]+(?!\d)|\d+ [-–—] |\(?[a-z]\) |[a-z]\. |\[[ x]?\]"
    r"|[-+>–—•·∙‣⁃■-◿☐-☒✓✔➢➤→\uf0a7\uf0b7]|\*(?!\S+\*$))\s*"
)
# These could be part of an entry ("7 dwarfs", "3-D"), so they count only if most entries have one.
LOOSE_MARKER = re.compile(r"(?:#?\d+(?:\.\d+)*[\s–-]+|[ivxlcIVXLC]+[.)] |o |#|[^\w\s]+ )\s*")
GROUP_NAME = re.compile(r"^[^\W\d][^:,;]{0,60}:\s+")  # "Animals: cat, dog"

_WRAPPING = " \"'`´‘’‚“”„«»‹›*_[]"
_PLAIN_MARKS = str.maketrans(dict.fromkeys("‘’ʼ", "'") | dict.fromkeys("‐‑", "-"))
_DOTTED_ACRONYM = re.compile(r"(?:[^\W\d_]\.){2,}")
_SEVERAL_WORDS = re.compile(r"[ ,;|]")
# Formulas and their errors, links, HTML, letters lost to a wrong encoding, and dates.
_DEBRIS = re.compile(r"^[=#]|://|</|&[a-z]{2,}$|\ufffd|^\d{4}-\d\d-\d\d")
# Inside a Persian or an Indian word, these two are part of its spelling.
_JOINERS = "\u200c\u200d"
_IDLE_JOINER = re.compile(rf"(?<![\u0600-\u0dff])[{_JOINERS}]|[{_JOINERS}](?![\u0600-\u0dff])")
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")  # JSON can spell one


def visible(text: str) -> str:
    """Cut short first: normalising a run of accents takes time by the square of its length."""
    text = text[:MAX_ENTRY_LENGTH]
    if not text.isprintable():
        text = "".join(
            char
            for char in _HALF_CHARACTER.sub("\ufffd", text)
            if char.isspace() or char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf")
        )
        text = _IDLE_JOINER.sub("", text)
    text = unicodedata.normalize("NFC", text)
    return " ".join(text.split())


def bare(text: str) -> str:
    """The entry without its number or bullet, quotes and closing punctuation."""
    if len(text) <= MAX_ENTRY_LENGTH and text.isascii() and text.isalpha():
        return text
    text = visible(text)
    for _ in range(2):  # "- [ ] apple"
        if marker := MARKER.match(text):
            text = text[marker.end() :]
    word = text.lstrip(_WRAPPING).rstrip(_WRAPPING + ".,;!…").translate(_PLAIN_MARKS)
    return f"{word}." if _DOTTED_ACRONYM.fullmatch(f"{word}.") else word


def fault(word: str) -> SkipReason | None:
    """Why a bare entry cannot be a deck's word, if it cannot."""
    if not any(map(str.isalpha, word)) or _DEBRIS.search(word):
        return SkipReason.NOT_A_WORD
    if _SEVERAL_WORDS.search(word):
        return SkipReason.SEVERAL_WORDS
    if len(word) > MAX_WORD_LENGTH:
        return SkipReason.TOO_LONG
    if words.fold(word) in TWILIO_RESERVED:
        return SkipReason.RESERVED
    return None
