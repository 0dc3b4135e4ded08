"""The top of the picture: the score in a ring, the rating, and who played."""

from PIL import Image

from service.recap.model import Recap
from service.recap.shapes import ring, rounded_box
from service.recap.text import Style, clip, draw_lines, flow, height, shrink, wrap

_NIGHT, _DUSK, _MIST, _GOLD, _WHITE = "#241b4f", "#463a85", "#cfc8f5", "#ffc83d", "#ffffff"

_TITLE = Style("ExtraBold", 34, _GOLD)
_SCORE_LINE = [Style("ExtraBold", size, _WHITE) for size in (72, 60, 48)]
_RATING = Style("Medium", 36, _MIST)
_SCORE = Style("ExtraBold", 104, _WHITE)
_TOTAL = Style("Medium", 32, _MIST)
_PLAYER = Style("Medium", 30, _WHITE)

_PADDING = 44
_RING, _RING_THICKNESS = 236, 24
_CHIP_HEIGHT, _CHIP_PADDING, _CHIP_GAP = 52, 20, 10


class Banner:
    def __init__(self, recap: Recap, width: int) -> None:
        self._recap = recap
        self._width = width
        room = width - 3 * _PADDING - _RING
        self._lines = [
            *wrap(recap.title, _TITLE, room, max_lines=2),
            *shrink(recap.score_line, _SCORE_LINE, room, max_lines=2),
            *wrap(recap.rating, _RATING, room, max_lines=3),
        ]
        self._top_height = max(_RING, height(self._lines))

        room = width - 2 * _PADDING
        names = [clip(name, _PLAYER, room - 2 * _CHIP_PADDING) for name in recap.players]
        self._chips = flow(
            [name for name in names if name.glyphs],
            room - 2 * _CHIP_PADDING,
            gap=2 * _CHIP_PADDING + _CHIP_GAP,
        )
        chips_height = len(self._chips) * (_CHIP_HEIGHT + _CHIP_GAP)
        self.height = 2 * _PADDING + self._top_height + chips_height

    def draw(self, image: Image.Image) -> None:
        image.paste(_NIGHT, (0, 0, self._width, self.height))
        self._draw_ring(image, _PADDING, _PADDING + (self._top_height - _RING) // 2)
        top = _PADDING + (self._top_height - height(self._lines)) // 2
        draw_lines(image, self._lines, 2 * _PADDING + _RING, top)
        self._draw_players(image, _PADDING + self._top_height + 2 * _CHIP_GAP)

    def _draw_ring(self, image: Image.Image, left: int, top: int) -> None:
        score, total = self._recap.score, self._recap.total
        won = min(score, total)
        for colour, segments in ((_GOLD, range(won)), (_DUSK, range(won, total))):
            image.paste(colour, (left, top), ring(_RING, _RING_THICKNESS, segments, total))
        for text, style, offset in ((str(score), _SCORE, 36), (f"/ {total}", _TOTAL, 148)):
            line = clip(text, style, _RING)
            line.draw(image, left + (_RING - line.width) // 2, top + offset)

    def _draw_players(self, image: Image.Image, top: int) -> None:
        for row in self._chips:
            left = _PADDING
            for name in row:
                right = left + name.width + 2 * _CHIP_PADDING
                rounded_box(image, (left, top, right, top + _CHIP_HEIGHT), _CHIP_PADDING, _DUSK)
                name.draw(image, left + _CHIP_PADDING, top + (_CHIP_HEIGHT - height([name])) // 2)
                left = right + _CHIP_GAP
            top += _CHIP_HEIGHT + _CHIP_GAP
