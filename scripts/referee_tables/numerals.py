"""Figures and signs, each with the words that it is read as: 7 is seven, respelled."""

from num2words import num2words

from scripts.referee_tables.tables import Pairs, folded, written
from service.referee.languages import LANGUAGES

NUMBERS = (*range(101), 1000, 10**6, 10**9)
# Signs, and the readings that num2words does not give.
OTHERS = {
    "en": written("$:dollar €:euro £:pound %:percent +:plus 0:nought"),
    "nb": written("""
        $:dollar €:euro £:pund %:prosent +:pluss 1:ett 1:én 7:sju 7:syv 20:tjue 30:tretti
        30:tredve 40:førti
    """),
}


def readings(code: str) -> Pairs:
    yield from OTHERS[code]
    for number in NUMBERS:
        for figure in (str(number), f"{number:,}", f"{number:,}".replace(",", ".")):
            yield figure, _word(code, number, "cardinal")
        if code == "en" and number:  # Norwegian's "7." is folded to 7
            yield num2words(number, to="ordinal_num"), _word(code, number, "ordinal")


def cardinals(code: str) -> Pairs:
    """Those that are one word, in any language that num2words has."""
    for number in NUMBERS:
        *firsts, last = folded(num2words(number, lang=code)).split()
        if not firsts or number > 100:  # the million of "un million", but not "vingt et un"
            yield str(number), last
            yield str(number), LANGUAGES[code].plain(last)


def ordinals(code: str) -> Pairs:
    """Each ordinal that is made from its number: seventh, but not first."""
    return ((_word(code, n, "ordinal"), _word(code, n, "cardinal")) for n in NUMBERS if n > 3)


def _word(code: str, number: int, kind: str) -> str:
    words = num2words(number, lang="no" if code == "nb" else code, to=kind)
    return LANGUAGES[code].plain(words.split()[-1])  # the hundred of "one hundred"
