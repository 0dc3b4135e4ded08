"""Plain bilingual lists, for the everyday words that the wordnets happen to lack."""

import gzip
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from defusedxml import ElementTree

from scripts.referee_tables.tables import ONE_WORD, Links, Tables, folded, links

FREEDICTS = {
    "da": ("dan-eng",),
    "es": ("spa-eng", "eng-spa"),
    "fr": ("fra-eng", "eng-fra"),
    "it": ("ita-eng", "eng-ita"),
    "pl": ("pol-eng",),
    "pt": ("por-eng", "eng-por"),
    "ru": ("eng-rus",),
    "sv": ("swe-eng", "eng-swe"),
}


def read(code: str, share: Path, en: Tables) -> Links:
    """The English words for each of a language's own."""
    ours, theirs = (_emoji_names(share, each) for each in (code, "en"))
    found = [(ours[emoji], theirs[emoji]) for emoji in ours.keys() & theirs.keys()]
    found += [
        (word, lemma)  # the emoji are "socks" and "grapes"
        for word, english in found
        if english in en.words and english not in en.meanings
        for lemma in en.words[english].lemmas
    ]
    for name in FREEDICTS.get(code, ()):
        pairs = freedict(share, name)
        found += (pair[::-1] for pair in pairs) if name.startswith("eng") else pairs
    return links(
        (folded(word), english.lower())
        for word, english in found
        if ONE_WORD.fullmatch(word) and ONE_WORD.fullmatch(english)
    )


def freedict(share: Path, name: str) -> Iterator[tuple[str, str]]:
    """(headword, translation). These follow the headword's line, or start with a sense's number."""
    text = gzip.decompress((share / f"dictd/freedict-{name}.dict.dz").read_bytes()).decode()
    headword = ""
    heading = re.compile(r"(.+?) (?:/.*/|<\w+>)(?: <[\w, ]+>)?")
    for before, line in pairwise(text.splitlines()):
        if match := heading.fullmatch(before):
            headword = match[1]
        if match or re.match(r"\d+\. ", line):
            yield from ((headword, word.strip()) for word in re.sub(r"\d+\.", "", line).split(","))


def _emoji_names(share: Path, code: str) -> dict[str, str]:
    tree = ElementTree.parse(share / f"unicode/cldr/common/annotations/{code}.xml")
    names = tree.iterfind(".//annotation[@type='tts']")
    return {name.attrib["cp"]: name.text or "" for name in names if name.attrib["cp"] > "\u2600"}
