"""How many segments a text is billed as. Kept apart from the bot's own count, to check it."""

import string

_ESCAPED = frozenset("^{}[]~\\|€\f")
_GSM7 = _ESCAPED.union(
    string.ascii_letters,
    string.digits,
    " \n\r!\"#$%&'()*+,-./:;<=>?@_",
    "æøåÆØÅéÉèàìòùäöüÄÖÜñÑßÇ£¥¤§¡¿ΓΔΘΛΞΠΣΦΨΩ",
)


def is_gsm7(body: str) -> bool:
    return _GSM7.issuperset(body)


def count_segments(body: str) -> int:
    if is_gsm7(body):
        widths, whole, part = [2 if char in _ESCAPED else 1 for char in body], 160, 153
    else:
        widths, whole, part = [2 if ord(char) > 0xFFFF else 1 for char in body], 70, 67
    if sum(widths) <= whole:
        return 1
    # A double-width character is never split between segments.
    segments, used = 1, 0
    for width in widths:
        if used + width > part:
            segments, used = segments + 1, 0
        used += width
    return segments
