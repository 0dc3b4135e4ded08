"""Measuring, wrapping and drawing lines that mix letters and emoji."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw

from service.recap.emoji import emoji_image
from service.recap.glyphs import Glyph, Weight, font, glyphs

_SPACE = Glyph(" ")
_ELLIPSIS = Glyph("…")


@dataclass(frozen=True, slots=True)
class Style:
    weight: Weight
    size: int
    colour: str

    @property
    def line_height(self) -> int:
        return round(self.size * 1.25)


@dataclass(frozen=True, slots=True)
class Line:
    glyphs: list[Glyph]
    style: Style

    @property
    def width(self) -> int:
        return sum(_advance(glyph, self.style) for glyph in self.glyphs)

    def draw(self, image: Image.Image, left: int, top: int) -> None:
        style = self.style
        baseline = top + round(style.size * 0.99)
        for glyph in self.glyphs:
            if glyph.is_emoji:
                picture = emoji_image(glyph.text, style.size)
                corner = (left + style.size // 12, baseline - round(style.size * 0.86))
                image.paste(picture, corner, picture)
            else:
                mask, x, y, _ = _letter(glyph.text, style.weight, style.size)
                image.paste(style.colour, (left + x, baseline + y), mask)
            left += _advance(glyph, style)


def wrap(text: str, style: Style, width: int, max_lines: int) -> list[Line]:
    """Break at spaces, or inside a word that is too long; what does not fit ends in an ellipsis."""
    lines: list[Line] = []
    rest = glyphs(text)
    while rest:
        count = _fitting(rest, style, width)
        if count < len(rest) and len(lines) == max_lines - 1:
            count = _fitting(rest, style, width - _advance(_ELLIPSIS, style))
            return [*lines, Line([*rest[:count], _ELLIPSIS], style)]
        if count < len(rest):
            spaces = [index for index in range(count // 3 + 1, count + 1) if rest[index] == _SPACE]
            count = spaces[-1] if spaces else count
        lines.append(Line(rest[:count], style))
        rest = rest[count + (rest[count : count + 1] == [_SPACE]) :]
    return lines


def clip(text: str, style: Style, width: int) -> Line:
    return next(iter(wrap(text, style, width, max_lines=1)), Line([], style))


def shrink(text: str, styles: list[Style], width: int, max_lines: int) -> list[Line]:
    """One line in the first style that fits; failing that, several lines in the last."""
    whole = glyphs(text)
    style = next((style for style in styles if Line(whole, style).width <= width), styles[-1])
    return wrap(text, style, width, max_lines)


def flow(items: list[Line], width: int, gap: int) -> list[list[Line]]:
    """Items side by side, in as many rows as it takes."""
    rows: list[list[Line]] = []
    room = 0
    for item in items:
        if not rows or item.width > room:
            rows.append([])
            room = width
        rows[-1].append(item)
        room -= item.width + gap
    return rows


def height(lines: list[Line]) -> int:
    return sum(line.style.line_height for line in lines)


def draw_lines(image: Image.Image, lines: list[Line], left: int, top: int) -> int:
    """Draw lines below one another, and return where they end."""
    for line in lines:
        line.draw(image, left, top)
        top += line.style.line_height
    return top


def _fitting(line: list[Glyph], style: Style, width: int) -> int:
    for count, glyph in enumerate(line):
        width -= _advance(glyph, style)
        if width < 0:
            return max(count, 1)
    return len(line)


def _advance(glyph: Glyph, style: Style) -> int:
    if glyph.is_emoji:
        return style.size + style.size // 6
    return _letter(glyph.text, style.weight, style.size)[3]


@lru_cache(maxsize=2048)
def _letter(char: str, weight: Weight, size: int) -> tuple[Image.Image, int, int, int]:
    """A letter's mask, its offset from the baseline and its advance. Pillow caches none of it."""
    face = font(weight, size)
    left, top, right, bottom = map(int, face.getbbox(char, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), char, fill=255, font=face, anchor="ls")
    return mask, left, top, round(face.getlength(char))
