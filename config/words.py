"""What counts as one word, and which differences in typing never matter."""

import re
import unicodedata
from itertools import groupby, islice

MAX_WORD_LENGTH = 40

_QUOTES = "\"'`´‘’‚‛“”„‟«»‹›"
_PLAIN_MARKS = str.maketrans(dict.fromkeys("‘’ʼ`´", "'") | dict.fromkeys("‐‑–", "-"))
_JOINER = "\u200d"  # invisible, but it holds emoji such as the rainbow flag together
_MOST_MARKS = 30
_DOTTED_ACRONYM = re.compile(r"(?:[^\W\d_]\.){2,}")


def _with_few_marks(text: str) -> str:
    """Normalising a run of accents takes time by its square, and no script piles up so many."""
    if len(text) <= _MOST_MARKS:
        return text
    runs = groupby(text, lambda char: unicodedata.category(char)[0] == "M")
    return "".join(
        "".join(islice(run, _MOST_MARKS if is_marks else None)) for is_marks, run in runs
    )


def visible(text: str) -> str:
    """The text without control and direction marks, with every run of space made one space."""
    if not (text.isascii() and text.isprintable()):
        text = "".join(
            char
            for char in unicodedata.normalize("NFC", _with_few_marks(text))
            if char.isspace()
            or char == _JOINER
            or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
        )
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


def fold(text: str) -> str:
    """The form in which two words are letter for letter the same."""
    if text.isascii() and text.isalnum():
        return text.lower()
    word = unicodedata.normalize("NFKC", tidy(text)).casefold().replace(_JOINER, "")
    word = unicodedata.normalize("NFC", word.replace("\ufe0f", "").rstrip(".") or word)
    return word.replace("ё", "е")  # Russians seldom type the dots
