"""Bytes to text, in whatever encoding it was saved; and what is no plain text at all."""

import codecs
import re
from contextlib import suppress

from config.decks.model import unreadable

_OTHER_FORMATS = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:hei|avif|mif1)": "a picture",
    rb"\xd0\xcf\x11\xe0": "an old (.xls, .doc) or password-protected Office file",
    rb"\{\\rtf": "a rich-text (RTF) document",
}
_BYTE_ORDER_MARKS = {  # UTF-32's little-endian mark begins with UTF-16's, so it goes first
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LEGACY_ENCODINGS = ("cp1252", "mac_roman", "cp850")  # Excel's CSV: Windows, Macintosh, MS-DOS
_LIKELY_LETTERS = "æøåÆØÅéèäöüñ’“”•–"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
# Byte order marks, a terminal's colours, padding, and DOS's end-of-file mark.
_NOISE = re.compile(r"\ufeff|\x1b\[[\d;]*[mK]|[\x00\x1a]")
_MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml|table)", re.IGNORECASE)


def decode(data: bytes) -> str:
    for signature, name in _OTHER_FORMATS.items():
        if re.match(signature, data, re.DOTALL):
            raise unreadable(f"this is {name}")
    encoding = _wide_encoding(data)
    text = data.decode(encoding, "replace") if encoding else _decode_narrow(data)
    text = _NOISE.sub("", text)
    if _CONTROL.search(text):
        raise unreadable("this is not a text file")
    if _MARKUP.match(text):
        raise unreadable("this is HTML or XML")
    with suppress(UnicodeError):  # UTF-8 that was opened as Windows-1252 and saved: "blÃ¥"
        text = text.encode("cp1252").decode("utf-8-sig")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, Latin letters in UTF-16 show as a zero in every other byte.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_narrow(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode()
    # Whatever is valid UTF-8 stays so: a list may have been added to in two editors.
    text = data.decode(errors="surrogateescape")
    strays = re.sub("[^\udc80-\udcff]+", "", text).encode(errors="surrogateescape")
    if len(strays) > len(data) / 3 and not _CONTROL.search(text):
        raise unreadable("the text is not in UTF-8, UTF-16 or Windows-1252")
    encoding = max(
        _LEGACY_ENCODINGS,
        key=lambda name: sum(map(strays.decode(name, "replace").count, _LIKELY_LETTERS)),
    )
    upper_half = bytes(range(0x80, 0x100)).decode(encoding, "replace")
    return text.translate(dict(enumerate(upper_half, start=0xDC80)))
