"""Emoji as small pictures.

Pillow can join a flag or a family from a font only where the system has FriBiDi, so we match the
sequences ourselves.
"""

import io
import zipfile
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image
from PIL.WebPImagePlugin import WebPImageFile

ARCHIVE = Path(__file__).with_name("assets") / "emoji.zip"
EMOJI_STYLE = "\ufe0f"  # asks for a symbol's coloured form; keyboards differ on where it goes
_LONGEST_SEQUENCE = 10


def file_name(sequence: str) -> str:
    return "-".join(f"{ord(char):x}" for char in sequence if char != EMOJI_STYLE) + ".webp"


def emoji_at(text: str, start: int) -> str:
    """The longest emoji that begins there, or nothing."""
    for end in range(min(len(text), start + _LONGEST_SEQUENCE), start, -1):
        if file_name(text[start:end]) in _names():
            return text[start:end]
    return ""


@lru_cache(maxsize=128)
def emoji_image(sequence: str, size: int) -> Image.Image:
    # Image.open would import every other format's plugin to find this one.
    image = WebPImageFile(io.BytesIO(_archive().read(file_name(sequence))))
    return image.convert("RGBA").resize((size, size), Image.Resampling.LANCZOS)


@cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(ARCHIVE)


@cache
def _names() -> frozenset[str]:
    return frozenset(_archive().namelist())
