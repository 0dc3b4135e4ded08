"""The whole picture: a banner, the rounds two abreast, and a footer."""

import io

from PIL import Image

from service.recap.banner import Banner
from service.recap.card import Card
from service.recap.model import Recap
from service.recap.text import Style, height, wrap

# Telegram scales a photo by its longer side, so two columns stay legible where one would not.
WIDTH = 1120
_MARGIN, _GAP = 28, 14
_PAPER = "#f1e9da"
_FOOTER = Style("Medium", 28, "#5f5a78")


def draw(recap: Recap) -> bytes:
    room = WIDTH - 2 * _MARGIN
    half = (room - _GAP) // 2
    banner = Banner(recap, WIDTH)
    pairs = [recap.rounds[start : start + 2] for start in range(0, len(recap.rounds), 2)]
    rows = [[Card(played, half if len(pair) == 2 else room) for played in pair] for pair in pairs]
    row_heights = [max(card.height for card in row) for row in rows]
    footer = wrap(recap.footer, _FOOTER, room, max_lines=2)

    cards_height = sum(row_heights) + len(rows) * _GAP
    size = (WIDTH, banner.height + cards_height + height(footer) + 2 * _MARGIN)
    image = Image.new("RGB", size, _PAPER)
    banner.draw(image)
    top = banner.height + _MARGIN
    for row, row_height in zip(rows, row_heights, strict=True):
        for column, card in enumerate(row):
            card.draw(image, _MARGIN + column * (half + _GAP), top, top + row_height)
        top += row_height + _GAP
    for line in footer:
        line.draw(image, (WIDTH - line.width) // 2, top + _GAP // 2)
        top += _FOOTER.line_height

    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)  # Telegram compresses it again anyway
    return file.getvalue()
