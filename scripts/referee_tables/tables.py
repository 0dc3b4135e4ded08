"""The tables of one language, and the steps that all languages share in making them."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Self

import wordfreq

from service.referee.entry import Entry
from service.referee.table import Table

Links = dict[str, set[str]]
Pairs = Iterable[tuple[str, str]]

RAREST_UNLISTED_ZIPF = 1.75  # below this, unlisted tokens are mostly typos and debris
_LINK_TABLES = ("sounds", "variants", "masculines", "roots", "meanings", "origins")
_DOUBLED = re.compile(r"(?:^|[^aeiou]|qu)[aeiouyæøå](.)\1$")
ONE_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")


@dataclass
class Tables:
    words: dict[str, Entry]
    sounds: Links  # form -> pronunciations that another form has too
    variants: Links  # spelling -> another accepted spelling
    masculines: Links  # feminine form -> masculine
    roots: Links  # headword -> the headwords it is derived from
    meanings: Links  # headword -> English words for it
    origins: Links = field(default_factory=dict)  # word -> headwords that it hardly recalls

    def write(self, folder: Path) -> None:
        packed = {form: [entry.pack(form)] for form, entry in self.words.items()}
        Table.write(folder / "words.marisa", packed)
        for name in _LINK_TABLES:
            Table.write(folder / f"{name}.marisa", getattr(self, name))

    @classmethod
    def read(cls, folder: Path) -> Self:
        packed = Table(folder / "words.marisa").items()
        words = {form: Entry.unpack(form, fields) for form, fields in packed}
        others = {name: links(Table(folder / f"{name}.marisa").items()) for name in _LINK_TABLES}
        return cls(words, **others)


def folded(word: str) -> str:
    """What `config.words.fold` makes of a dictionary's word, in a tenth of the time."""
    return word.casefold().replace("ё", "е").replace("\u0301", "").replace("’", "'")


def links(pairs: Pairs) -> Links:
    found = defaultdict(set)
    for key, value in pairs:
        found[key].add(value)
    return dict(found)


def merged(*tables: Links) -> Links:
    return links((key, value) for table in tables for key in table for value in table[key])


def written(text: str) -> list[tuple[str, str]]:
    """Pairs from text such as "xmas:christmas bike:bicycle"."""
    return [(a, b) for a, b in (pair.split(":") for pair in text.split())]


@cache
def zipfs(language: str) -> dict[str, float]:
    frequencies = wordfreq.get_frequency_dict(language)
    return {word: math.log10(f) + 9 for word, f in frequencies.items() if ONE_WORD.fullmatch(word)}


@cache
def folded_zipfs(language: str) -> dict[str, float]:
    """Of two spellings that fold alike, the commoner counts."""
    return {folded(word): zipf for word, zipf in reversed(zipfs(language).items())}


def entries(
    language: str,
    words: set[str],
    names: set[str],
    lemmas: Links,
    compounds: set[str],
    standing_alone: Container[str],
) -> dict[str, Entry]:
    zipf = zipfs(language)
    seen = {w for w, z in zipf.items() if z >= RAREST_UNLISTED_ZIPF and not w.endswith("'s")}
    table = {}
    for form in words | names | seen:
        others = lemmas.get(form, set()) - {form}
        table[form] = Entry(
            zipf=zipf.get(form, 0),
            lemmas=tuple(others),
            is_word=form in words,
            is_name=form in names and form not in words,
            is_compound=form in compounds or not others.isdisjoint(compounds),
            stands_alone=bool(others) and form in standing_alone,
        )
    return table


def shared_sounds(pronunciations: Pairs) -> Links:
    """Each form's pronunciations, kept only where shared, and numbered."""
    alike = links((sound, form) for form, sound in pronunciations)
    groups = sorted({tuple(sorted(forms)) for forms in alike.values() if len(forms) > 1})
    return links((form, f"{number:x}") for number, forms in enumerate(groups) for form in forms)


def with_grandparents(
    parents: Links, may_be_kin: Callable[[str, str], bool] = lambda word, root: True
) -> Links:
    """Two steps join bakery to bake by baker; more would join words that only history does."""
    return {
        word: own
        | {root for parent in own for root in parents.get(parent, ()) if may_be_kin(word, root)}
        for word, own in parents.items()
    }


def bases(word: str, endings: Mapping[str, Iterable[str]]) -> Iterator[tuple[str, str]]:
    """Each (suffix, base) that the word might be made of, given what each suffix replaces."""
    for suffix, replaced in endings.items():
        stem = word.removesuffix(suffix)
        if stem != word and len(stem) > 1:
            yield from ((suffix, stem + ending) for ending in replaced)
            if _DOUBLED.search(stem):  # foggy, but not earring
                yield suffix, stem[:-1]


def halves(word: str, shortest: int) -> Iterator[tuple[str, str]]:
    return ((word[:cut], word[cut:]) for cut in range(shortest, len(word) - shortest + 1))
