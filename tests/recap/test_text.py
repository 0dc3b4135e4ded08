import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from service.recap.glyphs import Glyph, font, glyphs
from service.recap.text import Style, wrap
from tests.decks.test_shipped import ALPHABETS

STYLE = Style("Medium", 30, "white")


def spelled(line):
    return "".join(glyph.text for glyph in line)


@pytest.mark.parametrize(
    "text", ["Bjørn-Åge Sæther", "Ελένη", "Ґалина", "Nguyễn", "Mia <3 R&D #1 ©"]
)
def test_latin_greek_and_cyrillic_appear_as_typed(text):
    assert glyphs(text) == [Glyph(char) for char in text]


@pytest.mark.parametrize("weight", ["Medium", "ExtraBold"])
def test_the_letters_and_marks_of_all_twelve_languages_are_drawn(weight):
    letters = "".join(sorted(set("".join(ALPHABETS.values()))))
    text = f"{letters}{letters.upper()}ẞ¿¡«»„“”’\u02bc№"
    assert glyphs(text) == [Glyph(char) for char in text]
    face = font(weight, 30)
    assert bytes(face.getmask("李")) not in {bytes(face.getmask(char)) for char in text}


@pytest.mark.parametrize(
    "emoji", ["🍋", "🇳🇴", "👨‍👩‍👧‍👦", "🏳️‍🌈", "👍🏽", "1️⃣", "❤️", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "👩🏻‍❤️‍💋‍👨🏿"]
)
def test_an_emoji_is_one_picture_however_many_characters_it_takes(emoji):
    picture = Glyph(emoji, is_emoji=True)
    assert glyphs(f"a{emoji}{emoji}b") == [Glyph("a"), picture, picture, Glyph("b")]


def test_a_joined_emoji_that_we_lack_is_drawn_as_its_parts():
    assert glyphs("🍋\u200d🎸") == [Glyph("🍋", is_emoji=True), Glyph("🎸", is_emoji=True)]


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("李明", "LiMing"),
        ("さくら", "sakura"),
        ("प्रिया", "priya"),
        ("𝓐𝓭𝓪", "Ada"),
        ("A\u030ase", "Åse"),
        ("Z\u0337\u0322oe", "Zoe"),
        ("\u202eAda\x00\nBen", "Ada Ben"),
        ("Ada\ue000\ue001\ud800", "Ada•"),
    ],
)
def test_what_the_font_lacks_is_spelled_or_left_out(text, drawn):
    assert spelled(glyphs(text)) == drawn


def test_lines_break_at_spaces_and_the_last_ends_in_an_ellipsis():
    lines = wrap("Alexandra guessed something extraordinarily long", STYLE, 300, max_lines=2)
    assert spelled(lines[0].glyphs) == "Alexandra guessed"
    assert spelled(lines[1].glyphs).startswith("something extra")
    assert (len(lines), lines[1].glyphs[-1].text) == (2, "…")


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=80))
def test_any_text_stays_in_its_box(text):
    lines = wrap(text, STYLE, 200, max_lines=2)
    image = Image.new("RGB", (400, 60))
    for line in lines:
        line.draw(image, 0, 10)
    assert len(lines) <= 2
    assert image.crop((210, 0, 400, 60)).getbbox() is None
