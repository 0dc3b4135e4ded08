"""The little that the referee knows about a language beyond its tables."""

import re
import unicodedata
from dataclasses import dataclass, field
from string import ascii_lowercase

# Not between digits: 3.14 is not 314.
_JOINING_MARKS = re.compile(r"(?<=[^\W\d_])[-.' ]+(?=\w)|(?<=\d)[-.' ]+(?=[^\W\d_])")
_DRESSED_UP = re.compile(r"[\W_]*([^\W_].*[^\W_])[\W_]*")  # *cat* and cat!, but not C++
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l"})
_REPEATS = re.compile(r"(.)\1+")

Rewrites = tuple[tuple[re.Pattern[str], str], ...]


def rewrites(*rules: tuple[str, str]) -> Rewrites:
    return tuple((re.compile(pattern), replacement) for pattern, replacement in rules)


def _merging(*rules: str) -> Rewrites:
    """From text such as "ph:f h:", where the second rule drops a letter."""
    return rewrites(*(rule.partition(":")[::2] for rule in " ".join(rules).split()))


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
    by_ear: Rewrites  # merges the spellings that people confuse
    suffixes: tuple[str, ...]  # those that anyone may coin a word with
    # Letters that are not accents, each with its usual form.
    own_letters: dict[str, str] = field(default_factory=dict)
    alphabet: str = ascii_lowercase  # the other letters
    accents_matter: bool = True  # whether an accent alone makes another word: pâte, pâté
    joins_siblings: bool = False  # whether the roots are so sure that sharing one makes a family
    # Regular inflections, for forms that the tables lack. With none, Snowball's stem serves.
    endings: tuple[str, ...] = ()
    joints: tuple[str, ...] = ("",)  # what may stand between the halves of a compound
    coins_compounds: bool = False  # whether any two words make a proper new one

    @property
    def is_cyrillic(self) -> bool:
        return not self.alphabet.isascii()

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
        accents_matter=False,
        joins_siblings=True,
        endings=("s", "es"),
        suffixes=("ish", "like", "less", "ness", "ful", "hood", "esque", "ify"),
        joints=("", "s"),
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
        accents_matter=False,
        joins_siblings=True,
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
    "da": Language(
        own_letters={"æ": "æ", "ø": "ø", "å": "å", "ä": "æ", "ö": "ø"},
        suffixes=(
            "agtig",
            "løs",
            "hed",
            "mæssig",
            "lig",
            "bar",
            "dom",
            "skab",
            "som",
            "ing",
            "ende",
            "ere",
            "ist",
            "inde",
        ),
        joints=("", "s", "e"),
        coins_compounds=True,
        by_ear=_merging(
            "aa|å:o oe:ø ae|æ:e ^h(?=[jv]): w:v ph:f c(?=[eiy])|z:s [cq]:k x:ks",
            "(?<=[lnr])d|d(?=[st])|(?<=i)g$: [ts]ion:sjon",
        ),
    ),
    "de": Language(
        own_letters={"ä": "ä", "ö": "ö", "ü": "ü"},
        suffixes=(
            "artig",
            "los",
            "heit",
            "keit",
            "haft",
            "lich",
            "chen",
            "lein",
            "bar",
            "schaft",
            "ung",
            "tum",
            "sam",
            "voll",
            "nis",
            "ling",
        ),
        joints=("", "s", "n", "en", "e", "es", "er"),
        coins_compounds=True,
        by_ear=_merging(
            "ae|ä:e oe:ö ue|y:ü ph|v:f (?<=[aeiouöürt])h: ie:i ai:ei chs|x:ks",
            "ck|c(?!h):k tz:z dt|d$:t b$:p g$:k qu:kw",
        ),
    ),
    "es": Language(
        own_letters={"ñ": "ñ"},
        suffixes=("ito", "ita", "mente", "ismo", "ista"),
        by_ear=_merging("ch:C h: [vw]:b ll|y:i c(?=[ei])|z|x:s qu|c:k g(?=[ei]):j m(?=[bp]):n"),
    ),
    "fr": Language(
        suffixes=("ment", "isme", "iste", "ette", "esque"),
        by_ear=_merging(
            "ph:f s?ch|sh:C h: e?au:o y:i s?c(?=[ei])|z:s qu?|c:k g(?=[ei]):j",
            "[ae]i:e [ae][mn](?![aeioumn]):an tion:sion",
        ),
    ),
    "it": Language(
        suffixes=("ino", "ina", "mente", "ismo", "ista"),
        by_ear=_merging(
            "ch|c?q|c(?![ei]):k h: (?<=[cg])ie:e gli|li(?=[aeou]):L gn|ni(?=[aeou]):N",
            "[jy]:i m(?=[bp]):n",
        ),
    ),
    "pl": Language(
        own_letters={"ó": "ó"},
        suffixes=("owy", "owa", "owe", "ek"),
        by_ear=_merging("ó:u rz:z ch:h [vw]:f (?<=[^aeiouy])j:i x:ks b$:p d$:t g$:k"),
    ),
    "pt": Language(
        suffixes=("zinho", "zinha", "mente", "ismo", "ista"),
        by_ear=_merging("ch:x ^h: [sx]?c(?=[ei])|z:s qu|c:k g(?=[ei]):j m(?![aeiou]):n l$:u y:i"),
    ),
    "ru": Language(
        alphabet="абвгдежзийклмнопрстуфхцчшщъыьэюя",
        suffixes=("ик", "чик", "ный", "ский", "ость"),
        by_ear=_merging(
            "[ьъ]: о:а [еэыяй]:и тс:ц сч:щ (?<=[сз])[тд](?=[нл]): б$:п в$:ф г$:к д$:т",
            "ж$:ш з(?=$|[кпстфх]):с",
        ),
    ),
    "sv": Language(
        own_letters={"å": "å", "ä": "ä", "ö": "ö", "æ": "ä", "ø": "ö"},
        suffixes=(
            "aktig",
            "lös",
            "het",
            "mässig",
            "lig",
            "bar",
            "dom",
            "skap",
            "sam",
            "ing",
            "ande",
            "ende",
            "era",
            "ist",
        ),
        joints=("", "s", "e", "o", "u"),
        coins_compounds=True,
        by_ear=_merging(
            "aa|å:o oe:ö s[kt]j|sj|s?ch|sh|sk(?=[eiyäö])|[ts]i(?=on):S ae|ä:e",
            "^[kt]j|^k(?=[eiyö]):C ^[dghl]j|^g(?=[eiyö]):j w:v c(?=[eiy])|z:s",
            "[cq]:k x:ks",
        ),
    ),
    "uk": Language(
        alphabet="абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
        suffixes=("ик", "чик", "ний", "ський", "ість"),
        by_ear=_merging("[ьъ]: [еєэіїый]:и ґ:г тс:ц шч:щ (?<=[сз])[тд](?=[нл]): ^з(?=[кптфх]):с"),
    ),
}
