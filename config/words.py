"""What counts as one word, and which differences in typing never matter."""

import re
import unicodedata
from itertools import groupby, islice

MAX_WORD_LENGTH = 40

_QUOTES = "\"'`´‘’‚‛“”„‟«»‹›"
_PLAIN_MARKS = str.maketrans(dict.fromkeys("‘’ʼ`´", "'") | dict.fromkeys("‐‑–", "-"))
_JOINER = "\u200d"  # invisible, but it holds emoji such as the rainbow flag together
_BLANK_LETTERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
_SHADES = str.maketrans("", "", _JOINER + "\ufe0e\ufe0f🏻🏼🏽🏾🏿")
_MOST_MARKS = 30
_LONGEST_FOLDED = 200  # nothing longer is a word or a command
_DOTTED_ACRONYM = re.compile(r"(?:[^\W\d_]\.){2,}")


def _with_few_marks(text: str) -> str:
    """Normalising a run of accents takes time by its square, and no script piles up so many."""
    if len(text) <= _MOST_MARKS:
        return text
    runs = groupby(text, lambda char: unicodedata.category(char)[0] == "M")
    return "".join(
        "".join(islice(run, _MOST_MARKS if is_marks else None)) for is_marks, run in runs
    )


def _is_shown(char: str) -> bool:
    if char.isspace() or char == _JOINER:
        return True
    return char not in _BLANK_LETTERS and unicodedata.category(char) not in ("Cc", "Cf", "Cs")


def visible(text: str) -> str:
    """The text without control and direction marks, with every run of space made one space."""
    if not (text.isascii() and text.isprintable()):
        shown = "".join(char for char in text if _is_shown(char))
        text = unicodedata.normalize("NFC", _with_few_marks(shown))
    return " ".join(text.split())


def tidy(text: str) -> str:
    """A clue or guess as it is shown: no surrounding spaces or quotes, no closing punctuation."""
    if text.isascii() and text.isalnum():
        return text
    word = visible(text).strip(_JOINER + " ")
    bare = word.lstrip(_QUOTES + " ").rstrip(_QUOTES + " .!?…")
    if _DOTTED_ACRONYM.fullmatch(bare + "."):
        bare += "."
    # A symbol is a word, even when it is a quotation mark or a full stop.
    return bare.translate(_PLAIN_MARKS) or word


def is_cyrillic(char: str) -> bool:
    return "\u0400" <= char <= "\u04ff"


def fold(text: str) -> str:
    """The form in which two words are letter for letter the same."""
    if text.isascii() and text.isalnum():
        return text.lower()
    word = unicodedata.normalize("NFKC", tidy(text[:_LONGEST_FOLDED])).casefold()
    word = unicodedata.normalize("NFC", word.translate(_SHADES).rstrip(".") or word)
    return word.replace("ё", "е")  # Russians seldom type the dots
