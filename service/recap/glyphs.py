"""Anybody's text as things we can draw: the font's characters, and emoji."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from anyascii import anyascii
from PIL import ImageFont

from service.recap.emoji import EMOJI_STYLE, emoji_at

Weight = Literal["Medium", "ExtraBold"]

_ASSETS = Path(__file__).with_name("assets")
_MAX_CHARACTERS = 400  # more than any box holds
_NO_SUCH_CHARACTER = "\U0010ffff"


class Glyph(NamedTuple):
    text: str
    is_emoji: bool = False


_UNSPELLABLE = Glyph("•")


@cache
def font(weight: Weight, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so every machine draws the same picture.
    path = _ASSETS / f"Inter-{weight}.otf"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def glyphs(text: str) -> list[Glyph]:
    """The text on one line. Scripts that the font lacks are spelled in Latin letters."""
    text = " ".join(unicodedata.normalize("NFC", text[:_MAX_CHARACTERS]).split())
    found: list[Glyph] = []
    position = 0
    while position < len(text):
        char = text[position]
        is_text = _in_font(char) and text[position + 1 : position + 2] not in (
            EMOJI_STYLE,
            "\u20e3",
        )
        if not is_text and char != EMOJI_STYLE and (sequence := emoji_at(text, position)):
            found.append(Glyph(sequence, is_emoji=True))
            position += len(sequence)
        else:
            spelling = _spelling(char)
            if spelling is not None:
                found += map(Glyph, spelling)
            elif found[-1:] != [_UNSPELLABLE]:  # one dot for a whole run
                found.append(_UNSPELLABLE)
            position += 1
    return found


def _spelling(char: str) -> str | None:
    """What to draw for a character: nothing if it is invisible, None if we have no way."""
    category = unicodedata.category(char)
    if category in ("Cc", "Cf") or "VARIATION SELECTOR" in unicodedata.name(char, ""):
        return ""
    if category in ("Co", "Cs", "Cn"):
        return None
    if category.startswith("M"):  # a vowel sign is spelled; an accent that NFC left over is dropped
        return "" if unicodedata.combining(char) else anyascii(char)
    if _in_font(char):
        return char
    if category.startswith("S"):  # anyascii would name an ornament, not spell it
        spelled = anyascii(char)
        return spelled if len(spelled) == 1 else None
    return anyascii(char)


@lru_cache(maxsize=4096)
def _in_font(char: str) -> bool:
    return " " <= char <= "~" or _bitmap(char) != _bitmap(_NO_SUCH_CHARACTER)


def _bitmap(char: str) -> bytes:
    return bytes(font("Medium", 16).getmask(char))
