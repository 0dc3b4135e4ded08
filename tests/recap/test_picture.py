import io
import itertools
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from service.recap import RecapRound, draw_recap
from tests.recap.samples import LARGEST, ORDINARY

ROUND = RecapRound("lemon", "right", "Ben got it", ["sour", "sour"])
SHORT = replace(ORDINARY, rounds=[ROUND])


def picture(recap):
    return Image.open(io.BytesIO(draw_recap(recap)))


def with_round(**changes):
    return replace(SHORT, rounds=[replace(ROUND, **changes)])


def test_a_game_is_a_png_that_telegram_hardly_shrinks():
    image = picture(replace(ORDINARY, rounds=[ROUND] * 13))
    assert image.format == "PNG"
    assert 1280 / max(image.size) > 0.75


def test_the_largest_recap_is_a_photo_to_telegram_and_stays_inside_its_margins():
    image = picture(LARGEST)
    assert image.width + image.height <= 10_000
    for left in (0, image.width - 24):
        assert len(image.crop((left, 0, left + 24, image.height)).getcolors()) == 2  # backgrounds


@pytest.mark.parametrize(
    "changed",
    [
        *(replace(SHORT, **{field: "x"}) for field in ("title", "score_line", "rating", "footer")),
        replace(SHORT, score=9),
        replace(SHORT, total=12),
        replace(SHORT, players=[*SHORT.players[:-1], "Zoë"]),
        with_round(word="melon"),
        with_round(note="Ada got it"),
        with_round(fallen=["sour", "soar"]),
    ],
)
def test_everything_in_a_recap_is_drawn(changed):
    assert draw_recap(SHORT) == draw_recap(SHORT) != draw_recap(changed)


def test_the_sixth_long_clue_is_still_shown():
    five = ["m" * 40] * 5
    first, second = (with_round(fallen=[*five, letter * 40]) for letter in "ab")
    assert draw_recap(first) != draw_recap(second)


def test_outcomes_differ_in_black_and_white():
    outlines = [
        picture(with_round(outcome=outcome)).convert("L").point(lambda grey: 255 * (grey > 200))
        for outcome in ("right", "wrong", "passed", "cancelled")
    ]
    for one, other in itertools.combinations(outlines, 2):
        assert ImageChops.difference(one, other).histogram()[255] > 100


def test_an_emoji_is_drawn_in_colour():
    def green_pixels(recap):
        colours = picture(recap).getcolors(1 << 20)
        return sum(count for count, (r, g, b) in colours if g > r + 30 and g > b + 30)

    assert green_pixels(with_round(outcome="wrong")) == 0
    assert green_pixels(with_round(outcome="wrong", word="🐸")) > 300


def test_a_recap_with_nothing_to_say_is_still_a_picture():
    blank = RecapRound("", "passed", "", [""])
    recap = replace(SHORT, title="", score=0, total=0, players=["\u200b"], rounds=[blank])
    assert picture(recap).height < picture(SHORT).height


def test_describing_a_recap_does_not_load_pillow():
    program = "import sys, service.recap.model; print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
