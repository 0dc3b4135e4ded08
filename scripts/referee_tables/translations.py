"""What the words of other languages mean, with English as the go-between."""

import re
from collections.abc import Container, Iterator
from pathlib import Path

from scripts.referee_tables.glossaries import freedict
from scripts.referee_tables.tables import (
    ONE_WORD,
    Links,
    Pairs,
    Tables,
    folded,
    folded_zipfs,
    links,
)
from scripts.referee_tables.wordnet import WordNet
from service.referee.entry import Entry
from service.referee.languages import bare

# By wordfreq's code: Wiktionary's code, and the language's own wordnet where one is used.
SOURCES = {
    "nb": ("nob", "nor/wn-data-nob.tab"),
    "da": ("dan", "dan/wn-data-dan.tab"),
    "sv": ("swe", "swe/wn-data-swe.tab"),
    "de": ("deu", None),
    "nl": ("nld", None),
    "fr": ("fra", None),
    "es": ("spa", "mcr/wn-data-spa.tab"),
    "it": ("ita", "ita/wn-data-ita.tab"),
    "pt": ("por", "por/wn-data-por.tab"),
    "pl": ("pol", "pol/wn-data-pol.tab"),
    "ru": ("rus", None),
    "uk": ("ukr", None),
}
WITH_BRANDS = ("es", "it", "pt", "pl")  # their wordnets file vespa under scooter
SENSES_A_WORD = 4
FOREIGN_ZIPF = 2.5  # nobody reaches for a rarer foreign word


def senses(code: str, corpora: Path, wordnet: WordNet, names: Container[str] = ()) -> Links:
    """WordNet's synsets for each word of a language. `names` may be brands."""
    wiktionary, *own = _wordnets(code, corpora)
    brands = names if code in WITH_BRANDS else ()
    found = list(_by_synset(wiktionary, wordnet))
    found += [pair for path in own for pair in _by_synset(path, wordnet) if pair[0] not in brands]
    return links(found)


def phrases(code: str, corpora: Path) -> Iterator[list[str]]:
    """A language's nouns and names of several words: oso polar, Nowy Jork."""
    for path in _wordnets(code, corpora):
        for lemma, key in _lemmas(path):
            if key.endswith("n") and len(words := re.split("[ _-]", lemma)) > 1:
                yield words


def in_english(synsets: Links, wordnet: WordNet) -> Links:
    return links(
        (word, english)
        for word, keys in synsets.items()
        for key in keys
        for english in wordnet.synsets[key].lemmas
        if key in wordnet.senses[english][key[-1]][:SENSES_A_WORD] and ONE_WORD.fullmatch(english)
    )


def read(
    share: Path, corpora: Path, wordnet: WordNet, names: Container[str] = ()
) -> dict[str, Links]:
    """For each language, the English words for each of its own."""
    meanings = {c: in_english(senses(c, corpora, wordnet, names), wordnet) for c in SOURCES}
    for english, word in freedict(share, "eng-nor"):
        if ONE_WORD.fullmatch(word) and ONE_WORD.fullmatch(english):
            meanings["nb"].setdefault(word.casefold(), set()).add(english.lower())
    return meanings


def foreign(meanings: dict[str, Links], en: Tables) -> Links:
    found = [
        (bare(word), english)
        for code, table in meanings.items()
        for word, englishes in table.items()
        if folded_zipfs(code).get(word, 0) >= FOREIGN_ZIPF
        for english in englishes & en.meanings.keys()
    ]
    wanted = set().union(*meanings["nb"].values(), (english for _, english in found))
    found += [
        (bare(form), lemma)
        for form, entry in en.words.items()
        for lemma in wanted.intersection((form, *entry.lemmas))
        if lemma == form or not _is_borrowed(form, entry, meanings["nb"])
    ]
    found += [(form, full) for form in wanted for full in en.variants.get(form, ())]  # fridge
    return links(found)


def _is_borrowed(form: str, entry: Entry, norwegian: Links) -> bool:
    """Abroad, shopping is not shop, nor marketing market."""
    return form in norwegian or (entry.stands_alone and form.endswith("ing"))


def _wordnets(code: str, corpora: Path) -> Iterator[Path]:
    iso, own_wordnet = SOURCES[code]
    yield corpora / f"extended_omw/wikt/wn-wikt-{iso}.tab"
    if own_wordnet:
        yield corpora / "omw-1.4" / own_wordnet


def _lemmas(path: Path) -> Pairs:
    for line in path.read_text(encoding="utf-8").splitlines():
        key, kind, word, *_ = [*line.split("\t"), "", ""]
        if kind.endswith("lemma"):
            yield folded(word.strip()), key.replace("-s", "-a")


def _by_synset(path: Path, wordnet: WordNet) -> Pairs:
    for word, key in _lemmas(path):
        if key in wordnet.synsets and ONE_WORD.fullmatch(word):
            yield word, key
