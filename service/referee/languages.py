"""The little that the referee knows about a language beyond its tables."""

import re
import unicodedata
from dataclasses import dataclass

# Not between digits: 3.14 is not 314.
_JOINING_MARKS = re.compile(r"(?<=[^\W\d_])[-.' ]+(?=\w)|(?<=\d)[-.' ]+(?=[^\W\d_])")
_DRESSED_UP = re.compile(r"[\W_]*([^\W_].*[^\W_])[\W_]*")  # *cat* and cat!, but not C++
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l"})
_REPEATS = re.compile(r"(.)\1+")

Rewrites = tuple[tuple[re.Pattern[str], str], ...]


def rewrites(*rules: tuple[str, str]) -> Rewrites:
    return tuple((re.compile(pattern), replacement) for pattern, replacement in rules)


def rewrite(word: str, rules: Rewrites) -> str:
    for pattern, replacement in rules:
        word = pattern.sub(replacement, word)
    return word


def bare(word: str) -> str:
    """A folded word as any keyboard can type it; foreign words are filed under this."""
    return _unaccented(_unmarked(word))


def _unmarked(word: str) -> str:
    if word.isalpha():
        return word
    match = _DRESSED_UP.fullmatch(word)
    if match and any(char.isalpha() for char in word):  # $100 is not 100%
        word = match[1]
    return _JOINING_MARKS.sub("", word)


def _unaccented(word: str) -> str:
    if word.isascii():
        return word
    apart = unicodedata.normalize("NFD", word).translate(_LIGATURES)
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", apart))


@dataclass(frozen=True)
class Language:
    own_letters: dict[str, str]  # letters that are not accents, each with its usual form
    endings: tuple[str, ...]  # regular inflections, for words that the tables lack
    suffixes: tuple[str, ...]  # those that anyone may coin a word with
    joints: tuple[str, ...]  # what may stand between the halves of a compound
    coins_compounds: bool  # whether any two words make a proper new one
    by_ear: Rewrites  # merges the spellings that people confuse

    def plain(self, word: str) -> str:
        """A folded word without accents, and without the marks inside and around it."""
        word = _unmarked(word)
        if word.isascii():
            return word
        return "".join(self.own_letters.get(char) or _unaccented(char) for char in word)

    def sketch(self, word: str) -> str:
        """Roughly how a plain word sounds. Too coarse to compare two real words by."""
        return _REPEATS.sub(r"\1", rewrite(word, self.by_ear))


LANGUAGES = {
    "en": Language(
        own_letters={},
        endings=("s", "es"),
        suffixes=("ish", "like", "less", "ness", "ful", "hood", "esque", "ify"),
        joints=("", "s"),
        coins_compounds=False,
        by_ear=rewrites(
            (r"^[kgp]n", "n"),
            (r"^ps", "s"),
            (r"^wr|rh", "r"),
            (r"wh", "w"),
            (r"ph", "f"),
            (r"mb$|mn$", "m"),
            (r"st(?=le|en$)", "s"),
            (r"qu(?=[aio]|e.)", "kw"),
            (r"ight", "ite"),
            (r"[ts]ion|cian|cean", "shun"),
            (r"t?ch", "C"),
            (r"s?c(?=[eiy])|z", "s"),
            (r"[cq]", "k"),
            (r"x", "ks"),
            (r"d?g(?=[eiy])", "j"),
            (r"ee|ea|ie|ei|ey$|y", "i"),
            (r"oo|ew|ue$", "u"),
            (r"oa|ow$", "o"),
            (r"ai", "a"),
            (r"[eiu]r(?![aeiou])|(?<=...)(?:[ao]r|our|ure)$", "er"),
            (r"(?<=..[^aeiou])[aeiou]l$", "le"),
        ),
    ),
    "nb": Language(
        own_letters={"æ": "æ", "ø": "ø", "å": "å", "ä": "æ", "ö": "ø"},
        endings=("s", "n", "r", "t", "a", "en", "er", "et", "ne", "ene"),
        suffixes=("aktig", "løs", "ete", "het", "messig", "inne"),
        joints=("", "s", "e"),
        coins_compounds=True,
        by_ear=rewrites(
            (r"aa|å", "o"),
            (r"oe", "ø"),
            (r"ae|æ", "e"),
            (r"s?[kt]j|sj|s?ch|sh|^s?k(?=[iy]|ei|øy)", "S"),
            (r"^[ghl]j|^g(?=[iy]|ei)", "j"),
            (r"^hv|w", "v"),
            (r"ph", "f"),
            (r"c(?=[eiy])|z", "s"),
            (r"[cq]", "k"),
            (r"x", "ks"),
            (r"(?<=[lnr])d|d(?=t)|(?<=i)g(?=$|h|t)", ""),
        ),
    ),
}
