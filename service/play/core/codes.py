"""Join codes: five characters to type, or the same code as seven digits to key in."""

import re
from random import Random
from typing import NamedTuple

from config.words import tidy

# No look-alikes (0 O, 1 I L, 2 Z, 5 S, 8 B, 6 G, U V), and no vowels to spell words with.
ALPHABET = "34679CDFHJKMNPQRTWXY"
LENGTH = 5
DIGITS = 7
_LOWEST_IN_DIGITS = 10 ** (DIGITS - 1)
_WORDS_BEFORE_A_CODE = 12
_ON_A_CYRILLIC_KEYBOARD = str.maketrans("СНКМРТХУ", "CHKMPTXY")
_CODES = len(ALPHABET) ** LENGTH


def new_code(dice: Random) -> str:
    """It mixes letters and digits, so that neither a name nor a number is taken for one."""
    while True:
        code = _spell(dice.randrange(_CODES))
        if not (code.isalpha() or code.isdigit()):
            return code


def read_code(text: str) -> str | None:
    """The code in either form, if the text has the shape of one."""
    code = tidy(text).upper().rstrip(",:").translate(_ON_A_CYRILLIC_KEYBOARD)
    if not (code.isascii() and code.isalnum()):
        return None
    if len(code) == DIGITS and code.isdigit():
        number = int(code) - _LOWEST_IN_DIGITS
        return _spell(number) if 0 <= number < _CODES else None
    return code if len(code) == LENGTH and not (code.isalpha() or code.isdigit()) else None


def is_a_code_of_ours(text: str) -> bool:
    """Such as no clue or guess would be, unlike R2-D2 or a million."""
    code = read_code(text)
    return code == tidy(text).upper() and set(code) <= set(ALPHABET)


def in_digits(code: str) -> str:
    number = 0
    for char in code:
        number = number * len(ALPHABET) + ALPHABET.index(char)
    return str(_LOWEST_IN_DIGITS + number)


def _spell(number: int) -> str:
    code = ""
    for _ in range(LENGTH):
        number, index = divmod(number, len(ALPHABET))
        code = ALPHABET[index] + code
    return code


def split_code(text: str) -> tuple[str, str]:
    """What is meant as the code, and the rest. The lobby shows the digits in two groups."""
    found = re.match(r"\s*((?:\d[ -]?){6}\d\b|\S*)[.,:]?\s*", text)
    assert found
    return re.sub(r"(?<=\d)[ -](?=\d)", "", found[1]), text[found.end() :]


class Found(NamedTuple):
    before: str
    code: str
    after: str


def find_code(text: str) -> Found | None:
    """The first code among the text's first words, with what stands on either side of it."""
    words = text.split(maxsplit=_WORDS_BEFORE_A_CODE)
    for start in range(len(words)):
        typed, after = split_code(" ".join(words[start:]))
        if code := read_code(typed):
            return Found(" ".join(words[:start]), code, after)
    return None
