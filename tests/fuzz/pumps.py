"""Inputs that can be made any size, by repeating their middle. That is what finds slow paths."""

from dataclasses import dataclass

from hypothesis import strategies as st

ACCENTS = "\u0301\u0316"  # in the wrong order, so that normalising has to sort them
SCRAPS = [
    *("a", "A", "ab ", "å", "1", "٣", "²", " ", "\n", "\r", "\t", "\u00a0"),
    *",;|.:-_=*#/\\@&%+!?<>()[]{}\"'“”",
    *(
        ACCENTS,
        "\u0f73",
        "\uff9e",
        "\ufdfa",
        "ß",
        "\u200b",
        "\u200c",
        "\u200d",
        "\u202e",
        "\ufe0f",
        "\u3164",
    ),
    *("👸🏽", "🇳🇴", "\u20e3", "\x00", "\x1b["),
]


@dataclass(frozen=True)
class Pump:
    """Each § in the middle becomes a different word, and each ¤ a different number."""

    start: str
    middle: str
    end: str = ""

    def __call__(self, size):
        """About `size` characters."""
        width = len(self.middle) + 3 * (self.middle.count("§") + self.middle.count("¤"))
        pieces = (
            self.middle.replace("§", _word(number)).replace("¤", str(number))
            for number in range(1, size // width + 1)
        )
        return "".join([self.start, *pieces, self.end])


def _word(number):
    return f"{number:04}".translate(str.maketrans("0123456789", "bcdfghjklm"))


def pumps(starts=("",), scraps=(), ends=("",)):
    """`scraps` are those of one format, and are drawn as often as all the general ones."""
    scrap = st.sampled_from([*SCRAPS, "§", "¤"]) | st.sampled_from([ACCENTS, "a", " ", *scraps])
    any_character = (st.integers(0, 0xD7FF) | st.integers(0xE000, 0x10FFFF)).map(chr)
    some = st.lists(scrap | any_character, max_size=2).map("".join)
    return st.builds(
        Pump,
        st.tuples(st.sampled_from(starts), some).map("".join),
        st.lists(scrap, min_size=1, max_size=3).map("".join),
        st.tuples(some, st.sampled_from(ends)).map("".join),
    )
