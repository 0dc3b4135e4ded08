"""What the words of other languages mean, with English as the go-between."""

import gzip
import re
from collections.abc import Container, Iterator
from itertools import chain, pairwise
from pathlib import Path

from scripts.referee_tables.tables import ONE_WORD, Links, Pairs, Tables, links, zipfs
from scripts.referee_tables.wordnet import WordNet
from service.referee.languages import bare

# wordfreq's code, Wiktionary's code, and the language's own wordnet where one is used.
SOURCES = [
    ("nb", "nob", "nor/wn-data-nob.tab"),
    ("da", "dan", "dan/wn-data-dan.tab"),
    ("sv", "swe", "swe/wn-data-swe.tab"),
    ("de", "deu", None),
    ("nl", "nld", None),
    ("fr", "fra", None),
    ("es", "spa", "mcr/wn-data-spa.tab"),
    ("it", "ita", "ita/wn-data-ita.tab"),
    ("pt", "por", None),
    ("pl", "pol", None),
    ("ru", "rus", None),
]
WITH_BRANDS = ("es", "it")  # their wordnets file a brand under the thing: vespa for scooter
SENSES_A_WORD = 4
FOREIGN_ZIPF = 2.5  # nobody reaches for a rarer foreign word


def read(
    share: Path, corpora: Path, wordnet: WordNet, names: Container[str] = ()
) -> dict[str, Links]:
    """For each language, the English words for each of its own. `names` may be brands."""
    meanings = {}
    for code, iso, own_wordnet in SOURCES:
        found = [_by_synset(corpora / f"extended_omw/wikt/wn-wikt-{iso}.tab", wordnet)]
        if own_wordnet:
            pairs = _by_synset(corpora / "omw-1.4" / own_wordnet, wordnet)
            brands = names if code in WITH_BRANDS else ()
            found.append([pair for pair in pairs if pair[0].casefold() not in brands])
        if code == "nb":
            found.append(_freedict(share / "dictd/freedict-eng-nor.dict.dz"))
        meanings[code] = links(
            (word.casefold(), english.lower())
            for word, english in chain(*found)
            if ONE_WORD.fullmatch(word) and ONE_WORD.fullmatch(english)
        )
    return meanings


def foreign(meanings: dict[str, Links], en: Tables) -> Links:
    found = [
        (bare(word), english)
        for code, table in meanings.items()
        for word, englishes in table.items()
        if zipfs(code).get(word, 0) >= FOREIGN_ZIPF
        for english in englishes & en.meanings.keys()
    ]
    wanted = set().union(*meanings["nb"].values())
    found += [
        (bare(form), lemma)
        for form, entry in en.words.items()
        for lemma in wanted.intersection((form, *entry.lemmas))
        if lemma == form or form not in meanings["nb"]  # borrowed, shopping is not shop
    ]
    return links(found)


def _by_synset(path: Path, wordnet: WordNet) -> Pairs:
    for line in path.read_text(encoding="utf-8").splitlines():
        key, kind, word, *_ = [*line.split("\t"), "", ""]
        key = key.replace("-s", "-a")
        if kind.endswith("lemma") and key in wordnet.synsets:
            for english in wordnet.synsets[key].lemmas:
                if key in wordnet.senses[english][key[-1]][:SENSES_A_WORD]:
                    yield word.strip().replace("\u0301", ""), english


def _freedict(path: Path) -> Iterator[tuple[str, str]]:
    """Translations follow the headword's line, or start with a sense's number."""
    english = ""
    heading = re.compile(r"(.+?) (?:/.*/|<\w+>)(?: <\w+>)?")
    for before, line in pairwise(gzip.decompress(path.read_bytes()).decode().splitlines()):
        if match := heading.fullmatch(before):
            english = match[1]
        if match or re.match(r"\d+\. ", line):
            yield from ((word.strip(), english) for word in re.sub(r"\d+\.", "", line).split(","))
