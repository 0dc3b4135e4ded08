"""Smooth shapes. Pillow draws jagged edges, so masks are drawn large and scaled down."""

from functools import cache
from itertools import pairwise

from PIL import Image, ImageDraw

from service.recap.model import Outcome

_OVERSAMPLING = 4

# Strokes on a 100 by 100 badge: a tick, a cross, an arrow past, and a bar.
_SYMBOLS: dict[Outcome, list[list[tuple[int, int]]]] = {
    "right": [[(28, 52), (43, 67), (72, 35)]],
    "wrong": [[(33, 33), (67, 67)], [(67, 33), (33, 67)]],
    "passed": [[(27, 50), (72, 50)], [(54, 31), (73, 50), (54, 69)]],
    "cancelled": [[(28, 50), (72, 50)]],
}


def rounded_box(
    image: Image.Image, box: tuple[int, int, int, int], radius: int, colour: str
) -> None:
    left, top, right, bottom = box
    for x in (left, right - 2 * radius):
        for y in (top, bottom - 2 * radius):
            image.paste(colour, (x, y), disc(2 * radius))
    image.paste(colour, (left + radius, top, right - radius, bottom))
    image.paste(colour, (left, top + radius, right, bottom - radius))


@cache
def disc(size: int) -> Image.Image:
    mask, pen = _canvas(size)
    pen.ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
    return mask.reduce(_OVERSAMPLING)


@cache
def symbol(outcome: Outcome, size: int) -> Image.Image:
    mask, pen = _canvas(size)
    unit = mask.width / 100
    for stroke in _SYMBOLS[outcome]:
        points = [(x * unit, y * unit) for x, y in stroke]
        for ends in pairwise(points):
            pen.line(ends, fill=255, width=round(12 * unit))
        for point in points:
            pen.circle(point, 5.8 * unit, fill=255)
    return mask.reduce(_OVERSAMPLING)


def ring(size: int, thickness: int, segments: range, total: int) -> Image.Image:
    """Some of a ring's `total` segments, counted clockwise from the top."""
    mask, pen = _canvas(size)
    box = (0, 0, mask.width - 1, mask.height - 1)
    for segment in segments:
        start, end = (360 * edge / total - 90 for edge in (segment + 0.07, segment + 0.93))
        pen.pieslice(box, start, end, fill=255)
    pen.circle((mask.width / 2, mask.height / 2), (size / 2 - thickness) * _OVERSAMPLING, fill=0)
    return mask.reduce(_OVERSAMPLING)


def _canvas(size: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    mask = Image.new("L", (size * _OVERSAMPLING, size * _OVERSAMPLING))
    return mask, ImageDraw.Draw(mask)
