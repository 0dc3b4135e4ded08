"""GSM-7. One character outside it makes a whole text UCS-2, at more than twice the price."""

import math
import re
import unicodedata

from anyascii import anyascii

from config.words import is_cyrillic

MAX_BODY_LENGTH = 1600
MAX_NAME_LENGTH = 16

_DOUBLE = frozenset("^{}[]~\\|€")
_ALPHABET = (
    (frozenset(map(chr, range(32, 127))) - {"`"})
    | frozenset("\næøåÆØÅéÉèàìòùäöüÄÖÜñÑßÇ£¥¤§¡¿ΓΔΘΛΞΠΣΦΨΩ")
    | _DOUBLE
)
_MARKS = str.maketrans(
    dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’`´", "'")
    | dict.fromkeys("–—·•−", "-")
    | dict.fromkeys("\u00a0\u202f", " ")
    | {"…": "..."}
)


def is_gsm(text: str) -> bool:
    return _ALPHABET.issuperset(text)


def count_segments(text: str) -> int:
    if is_gsm(text):
        sizes, alone, split = [1 + (char in _DOUBLE) for char in text], 160, 153
    else:
        sizes, alone, split = [1 + (char > "\uffff") for char in text], 70, 67
    if sum(sizes) <= alone:
        return 1
    # A double character is never cut in two, so a segment may end one short.
    return math.ceil(sum(sizes) / (split - (2 in sizes)))


def plain_marks(text: str) -> str:
    return text.translate(_MARKS)


def without_accents(text: str) -> str:
    """Those that GSM-7 lacks."""
    return "".join(map(_latin, plain_marks(text)))


def reduce_word(word: str) -> str:
    """Accents can go (crêpe, crepe). An emoji or another script is the meaning, and stays."""
    reduced = without_accents(word)
    return reduced if is_gsm(reduced) else word


def _latin(char: str) -> str:
    is_accented = char not in _ALPHABET and unicodedata.name(char, "").startswith("LATIN")
    return anyascii(char) if is_accented else char


def short_name(name: str, *, keep_cyrillic: bool = False) -> str:
    """Short, and GSM-7 but for what is kept. The number that tells two players apart is kept."""
    if len(name) <= MAX_NAME_LENGTH and is_gsm(name):
        return name
    stem, number = re.fullmatch(r"(.*?)( \d)?", name, re.DOTALL).groups("")  # type: ignore[union-attr]
    spelled = [
        char if keep_cyrillic and is_cyrillic(char) else _spell(char)
        for char in plain_marks(stem.replace("🤖", "(bot)"))
    ]
    # anyascii gives an emoji as :its_name:, which serves only when the name is nothing else.
    letters = "".join(part for part in spelled if not re.fullmatch(r":.+:", part))
    words = letters.split() or "".join(spelled).replace(":", " ").replace("_", " ").split()
    return (" ".join(words) or "?")[: MAX_NAME_LENGTH - len(number)].rstrip() + number


def _spell(char: str) -> str:
    if char in _ALPHABET:
        return char
    return "".join(part for part in plain_marks(anyascii(char)) if part in _ALPHABET)
