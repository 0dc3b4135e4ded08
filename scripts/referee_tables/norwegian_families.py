"""Which Norwegian word comes from which: suffixes propose, English meanings confirm or veto."""

import re
from collections.abc import Iterator
from functools import cache

from scripts.referee_tables.tables import Links, Pairs, Tables, bases, links, zipfs
from scripts.referee_tables.wordnet import WordNet

# Each suffix, with the parts of speech that it joins and those that it makes.
SURE = {
    "het": ("an", "n"),
    "løs": ("nv", "a"),
    "full": ("nv", "a"),
    "aktig": ("na", "a"),
    "messig": ("n", "a"),
    "ete": ("nv", "a"),
    "inne": ("n", "n"),
    "isme": ("na", "n"),
    "ist": ("n", "n"),
    "isk": ("n", "a"),
    "dom": ("nav", "n"),
    "som": ("nv", "a"),
    "ing": ("v", "n"),
    "ning": ("v", "n"),
    "else": ("v", "n"),
    "lig": ("nva", "a"),
    "elig": ("nva", "a"),
}
LIKELY = {
    "skap": ("nav", "n"),
    "ig": ("nv", "a"),
    "sk": ("n", "a"),
    "bar": ("v", "a"),
    "er": ("v", "n"),
    "eri": ("nv", "n"),
    "isere": ("na", "v"),
    "iker": ("n", "n"),
    "sel": ("v", "n"),
}
# These also end many a word by chance, so the meanings must agree.
DOUBTFUL = ("e", "ne", "re", "ere", "er", "ner", "ar", "ør", "t", "de", "en", "al", "ell", "asjon")
REPLACED = dict.fromkeys((*SURE, *LIKELY, *DOUBTFUL), ("", "e", "s", "o", "a", "i", "ikk", "ere"))
FEMININE = {"inne": ("", "e"), "esse": ("",), "erske": ("er",), "øse": ("ør",), "kvinne": ("mann",)}
PEOPLES = dict.fromkeys(("sk", "isk", "ansk", "iansk", "ensk", "esisk", "eser"), ("", "a"))
SPELLING_PAIRS = [("ei", "e"), ("u", "o"), ("jø", "e"), ("ø", "e"), ("au", "ø"), ("øy", "ø")]
SPELLING_PAIRS += [("am", "em"), ("ju", "yv"), ("g", "v"), ("tn", "nn"), ("ju", "y")]
COMMON_ZIPF = 2.5


class Families:
    def __init__(
        self, parts: Links, english: Links, compounds: set[str], en: Tables, wordnet: WordNet
    ) -> None:
        self._parts = parts
        self._english = english
        self._compounds = compounds
        self._en = en
        self._wordnet = wordnet
        self._zipf = zipfs("nb")
        self._defined_by = cache(self._defining_words)

    def variants(self) -> Pairs:
        """Synonyms that differ as the radical and conservative norms do: bein and ben."""
        for word, meanings in self._english.items():
            for radical, conservative in SPELLING_PAIRS:
                other = word.replace(radical, conservative, 1)
                if other != word and meanings & self._english.get(other, set()):
                    yield word, other

    def masculines(self) -> Pairs:
        for word in self._parts:
            for suffix, base in bases(word, FEMININE):
                if len(base) < 3 or not (self._is(word, "n") and self._is(base, "n")):
                    continue
                is_doer = suffix != "esse" and base.endswith(("er", "mann"))
                if is_doer or self._is_creature(base) or self._is_creature(word):
                    yield word, base

    def parents(self) -> Pairs:
        yield from self.masculines()
        yield from self.variants()
        yield from self._by_vowel_change()
        for word in self._parts:
            found = {base for suffix, base in _bases(word) if self._derives(word, suffix, base)}
            yield from ((word, base) for base in self._likeliest(word, found))
            base = word.removeprefix("u")
            if base != word and len(base) > 2 and self._zipf.get(base, 0) > self._zipf.get(word, 0):
                shared = self._parts[word] & self._parts.get(base, set())
                if "a" in shared or ("n" in shared and not word.startswith(("ut", "ur"))):
                    yield word, base

    def may_be_kin(self, word: str, root: str) -> bool:
        """A homograph joins strangers: regning is from regne, and so, in a way, is regn."""
        return word not in self._english or root not in self._english or self._agree(word, root)

    def _likeliest(self, word: str, found: set[str]) -> set[str]:
        """Of the bases that fit, those that meanings confirm, else the longest."""
        best = {base for base in found if self._agree(word, base)}
        if found and not best:
            best = {max(found, key=lambda base: (len(base), self._zipf[base], base))}
        if word.endswith(("ete", "lig", "dom", "løs", "full")):  # as much from fred as from frede
            stems = {base.removesuffix("e") for base in best}
            best = {base for base in found if base.removesuffix("e") in stems}
        return best

    def _derives(self, word: str, suffix: str, base: str) -> bool:
        if base == word or base not in self._parts:
            return False
        stem = word.removesuffix(suffix)
        if len(stem) < 3 and (base != stem + "e" * (suffix == "else") or suffix not in SURE):
            return False
        if self._agree(word, base):
            return True
        borrowed = suffix in ("isk", "ist", "isme", "iker") and len(stem) > 3  # pianist, politiker
        respelt = stem in (base + "m", base + "s") or (
            len(stem) > 3 and base[-2:] == "e" + stem[-1]
        )
        if not (base in (stem, stem + "e") or borrowed or respelt):
            return False
        if len(base) < 3 - (suffix in ("lig", "løs")) or self._zipf.get(base, 0) < COMMON_ZIPF:
            return False
        both_explained = word in self._english and base in self._english
        joins, makes = SURE.get(suffix) or LIKELY.get(suffix) or ("", "")
        if not (self._is(base, joins) and self._is(word, makes)):
            return False
        if suffix in SURE and len(stem if suffix[0] != "i" else base) > 3:
            return True
        if suffix == "dom":
            return base == stem  # sykdom is from syk, but kondom not from kone
        return not both_explained and (suffix in SURE or len(base) > 3)

    def _by_vowel_change(self) -> Pairs:
        """Words with the same consonants and English kin for meanings: sang and synge."""
        simple = [word for word in self._english if word in self._parts]
        by_root = links((root, word) for word in simple for root in self._roots(word))
        for relatives in by_root.values():
            for word in relatives - self._compounds:
                for base in relatives:
                    short, long = _consonants(base), _consonants(word)
                    if (len(base), base) >= (len(word), word) or word[0] != base[0]:
                        continue
                    alike = len(short) > 2 and long in (
                        short,
                        short + "d",
                        short + "t",
                        short + "ls",
                    )
                    if alike and self._parts[word] != self._parts[base]:
                        yield word, base

    def _agree(self, word: str, base: str) -> bool:
        ours, theirs = self._roots(word), self._roots(base)
        if not ours or not theirs:
            return False
        if ours & theirs or self._defined_by(word) & self._english[base]:
            return True
        return any(len(short) > 3 and short in long for short in theirs for long in ours)

    def _roots(self, word: str) -> set[str]:
        english = self._english.get(word, set())
        return english.union(*(self._en.roots.get(each, ()) for each in english))

    def _defining_words(self, word: str) -> set[str]:
        found = set().union(*map(self._wordnet.defining_words, self._english[word]))
        known = self._en.words
        found = {each for each in found if each in known and known[each].zipf < 5.7}
        return found.union(*(known[each].lemmas for each in found))

    def _is(self, word: str, parts: str) -> bool:
        """Whether it is one of these parts of speech, or a headword of no known part."""
        its = self._parts.get(word, set())
        return bool(parts) and (its == {"?"} or not its.isdisjoint(parts))

    def _is_creature(self, word: str) -> bool:
        return any(map(self._wordnet.is_creature, self._english.get(word, ())))


def peoples(words: set[str], names: set[str], english: Links, en: Tables) -> Pairs:
    """Places' adjectives and natives, by ending (Japan, japansk) or meaning (Norge, norsk)."""
    places = links((meaning, name) for name in names for meaning in english.get(name, ()))
    for word in words:
        if not word.endswith(("sk", "ske", "er", "mann", "ing")):
            continue
        found = {base for _, base in bases(word, PEOPLES) if base in english and base not in words}
        for meaning in english.get(word, ()):
            for root in (*en.roots.get(meaning, ()), *en.origins.get(meaning, ())):
                if root in en.words and en.words[root].is_name:
                    found |= {name for name in places.get(root, ()) if name[0] == word[0]}
        yield from ((word, name) for name in found if len(name) > 3)


def _bases(word: str) -> Iterator[tuple[str, str]]:
    for suffix, base in bases(word, REPLACED):
        yield suffix, base
        if base != word.removesuffix(suffix):
            continue
        if suffix[0] not in "aeiø":  # a doubled consonant or a joint gives way: bygning, arbeidsløs
            yield from ((suffix, each) for each in (base + base[-1] + "e", base.removesuffix("s")))
        elif match := re.fullmatch(r"(.+)([^aeiouyæøå])([lnr])", base):  # syklist, blomstre
            start, consonant, last = match.groups()
            yield from ((suffix, f"{start}{consonant * count}e{last}") for count in (1, 2))


def _consonants(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", re.sub("[aeiouyæøå]", "", word))
