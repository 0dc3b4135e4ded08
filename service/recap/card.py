"""One round: its word, how it went, and the clues that fell."""

from collections import Counter
from collections.abc import Sequence

from PIL import Image

from service.recap.model import Outcome, RecapRound
from service.recap.shapes import disc, rounded_box, symbol
from service.recap.text import Line, Style, clip, draw_lines, flow, height, shrink, wrap

_BADGE_COLOURS: dict[Outcome, str] = {
    "right": "#12874f",
    "wrong": "#d1342f",
    "passed": "#b36b00",
    "cancelled": "#6b6785",
}
_WON, _LOST, _EDGE = "#ffffff", "#fbf7ef", "#e0d6c3"

_WORD = [Style("ExtraBold", size, "#241b4f") for size in (44, 37, 30)]
_NOTE = Style("Medium", 29, "#504b6b")
_FALLEN = Style("Medium", 29, "#a8322d")

_PADDING, _RADIUS, _BADGE = 16, 20, 56
_TEXT_LEFT = _BADGE + 2 * _PADDING + 2
_CLUE_GAP, _MAX_CLUE_ROWS = 20, 3


class Card:
    def __init__(self, played: RecapRound, width: int) -> None:
        self._outcome = played.outcome
        self._width = width
        room = width - _TEXT_LEFT - _PADDING
        self._word = shrink(played.word, _WORD, room, max_lines=2)
        self._note = wrap(played.note, _NOTE, room, max_lines=3)
        self._fallen = _fallen_rows(played.fallen, room)
        self._word_height = max(_BADGE, height(self._word))
        details = height(self._note) + len(self._fallen) * _FALLEN.line_height
        self.height = 2 * _PADDING + self._word_height + details - 4

    def draw(self, image: Image.Image, left: int, top: int, bottom: int) -> None:
        right = left + self._width
        face = _WON if self._outcome == "right" else _LOST
        rounded_box(image, (left, top + 3, right, bottom + 3), _RADIUS, _EDGE)
        rounded_box(image, (left, top, right, bottom), _RADIUS, face)
        badge = (left + _PADDING + 2, top + _PADDING)
        image.paste(_BADGE_COLOURS[self._outcome], badge, disc(_BADGE))
        image.paste("white", badge, symbol(self._outcome, _BADGE))

        left, top = left + _TEXT_LEFT, top + _PADDING - 4
        draw_lines(image, self._word, left, top + (self._word_height - height(self._word)) // 2)
        top = draw_lines(image, self._note, left, top + self._word_height)
        for row in self._fallen:
            _draw_struck(image, row, left, top)
            top += _FALLEN.line_height


def _fallen_rows(clues: Sequence[str], width: int) -> list[list[Line]]:
    """Every clue, twins side by side; long ones are shortened only when room runs out."""
    ordered = list(Counter(clues).elements())
    for clue_width in (width, (width - _CLUE_GAP) // 2):
        rows = flow([clip(clue, _FALLEN, clue_width) for clue in ordered], width, _CLUE_GAP)
        if len(rows) <= _MAX_CLUE_ROWS:
            break
    return rows


def _draw_struck(image: Image.Image, clues: list[Line], left: int, top: int) -> None:
    middle = top + round(_FALLEN.size * 0.7)
    for clue in clues:
        clue.draw(image, left, top)
        image.paste(_FALLEN.colour, (left - 2, middle, left + clue.width + 2, middle + 2))
        left += clue.width + _CLUE_GAP
