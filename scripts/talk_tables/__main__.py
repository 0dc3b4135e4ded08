"""Builds each language's names.marisa: python -m scripts.talk_tables FOLDER.

FOLDER is what scripts/referee_tables/fetch.sh filled; its wordnets and analysers are read.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import marisa_trie

from config.decks import DeckLibrary
from config.languages import FOLDERS
from config.words import fold
from scripts.referee_tables import apertium
from scripts.referee_tables.recipe.sources import SOURCES
from scripts.referee_tables.translations import phrases
from scripts.referee_tables.wordnet import WordNet
from service.referee.entry import Entry
from service.referee.languages import LANGUAGES
from service.referee.table import TABLES, Table
from service.talk.phrasebook import CAPITALISED, GIVEN_NAME, NAME, SENTENCE_WORD, key_of

KNOWN_ZIPF = 2.5  # nobody types a phrase with a rarer word in it
EVERYDAY_ZIPF = 3.0
SHORTEST_PART = 2
CAPITALISING_NOUNS = ("de",)

_NAMING = re.compile(r"<(?:n|np|adj|num|ij|abbr|acr|inf|pp|pprs|ger)>")  # Apertium's tags
_HALF_A_COMPOUND = re.compile(r"<compound-only|<cpd>")


def known_words(language: str) -> dict[str, Entry]:
    trie = marisa_trie.Trie().mmap(str(TABLES / language / "words.marisa"))
    packed = (key.split("\t") for key in trie.iterkeys())
    entries = ((form, Entry.unpack(form, fields)) for form, fields in packed)
    return {form: entry for form, entry in entries if entry.zipf >= KNOWN_ZIPF}


def collocations(wordnet: WordNet, words: dict[str, Entry]) -> Iterator[str]:
    """Ice cream, New York, Statue of Liberty."""
    for lemma in wordnet.senses:
        parts = lemma.replace("-", "_").split("_")
        if len(parts) in (2, 3) and all(part in words or len(part) < 3 for part in parts):
            is_a_thing = "n" in wordnet.senses[lemma]
            if len(parts) == 2 or is_a_thing:
                yield " ".join(map(key_of, parts))


def own_collocations(language: str, corpora: Path, words: dict[str, Entry]) -> Iterator[str]:
    """Oso polar, Nowy Jork, нью йорк. People leave the accents out, too."""
    for parts in phrases(language, corpora):
        if len(parts) in (2, 3) and all(part in words for part in parts):
            yield " ".join(map(key_of, parts))
            yield " ".join(key_of(LANGUAGES[language].plain(part)) for part in parts)


def split_compounds(language: str, words: dict[str, Entry]) -> Iterator[str]:
    """One word that people type as two: snow man, jule nisse."""

    def is_part(form: str) -> bool:
        return form in words and words[form].is_word and words[form].zipf >= EVERYDAY_ZIPF

    for form, entry in words.items():
        if entry.is_compound:
            for cut in range(SHORTEST_PART, len(form) - SHORTEST_PART):
                firsts = {form[:cut].removesuffix(joint) for joint in LANGUAGES[language].joints}
                if is_part(form[cut:]) and any(map(is_part, firsts)):
                    yield f"{form[:cut]} {form[cut:]}"


def given_names(wordnet: WordNet, words: dict[str, Entry]) -> Iterator[str]:
    """What several of WordNet's people are called first, unless it is an ordinary noun too."""
    firsts: Counter[str] = Counter()
    for synset in wordnet.synsets.values():
        if synset.is_creature and not synset.is_animal and not synset.common:
            surnames = synset.names
            full = (lemma.split("_") for lemma in synset.lemmas if "_" in lemma)
            firsts.update({parts[0] for parts in full if parts[-1] in surnames})
    for name in firsts:
        if name in words and words[name].is_name and len(name) > 2:
            is_ordinary = any(
                name in wordnet.synsets[sense].common for sense in wordnet.foremost(name)
            )
            if not words[name].is_word or (firsts[name] > 4 and not is_ordinary):
                yield name


def common_words(language: str, words: dict[str, Entry]) -> Iterator[str]:
    """Those with a translation, which few names have."""
    meanings = Table(TABLES / language / "meanings.marisa")
    for form, entry in words.items():
        if entry.zipf >= EVERYDAY_ZIPF and any(meanings[each] for each in (form, *entry.lemmas)):
            yield key_of(form)


def sentence_words(language: str, share: Path, words: dict[str, Entry]) -> set[str]:
    """Luego, usypiam, hittar: every reading is an adverb's, a finite verb's, or the like."""
    meanings = Table(TABLES / language / "meanings.marisa")
    analysed, naming = set(), set()
    for name in SOURCES[language].analysers:
        analyser = share / f"apertium/apertium-{name}.automorf.bin"
        for form, unit in apertium.run("-w", analyser, sorted(filter(str.isalpha, words))):
            readings = [each for each in unit.split("/") if not _HALF_A_COMPOUND.search(each)]
            if form in words and readings and not unit.startswith("*"):
                analysed.add(form)
                # The analysers lack many a noun that is spelt as a verb's form.
                is_headword = "<vblex>" in unit and (form in meanings or not words[form].lemmas)
                if is_headword or words[form].is_name or any(map(_NAMING.search, readings)):
                    naming.add(form)

    def keys(forms: Iterable[str]) -> set[str]:
        return {key_of(each) for form in forms for each in (form, LANGUAGES[language].plain(form))}

    found = analysed - naming
    others = (form for form, entry in words.items() if entry.listed and form not in found)
    return keys(found) - keys(others) - keys(map(fold, DeckLibrary().words(language)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.talk_tables")
    parser.add_argument("sources", type=Path, help="the folder that fetch.sh filled")
    sources = parser.parse_args().sources
    share, corpora = sources / "debian/usr/share", sources / "nltk/lib/nltk_data/corpora"
    for needed in (share, corpora):
        if not needed.is_dir():
            parser.error(f"{needed} is missing: run scripts/referee_tables/fetch.sh first")
    for language in LANGUAGES:
        words = known_words(language)
        keys = set(split_compounds(language, words))
        if language == "en":  # its table is read at every table
            wordnet = WordNet(share / "wordnet")
            keys.update(collocations(wordnet, words))
            keys.update(name + GIVEN_NAME for name in given_names(wordnet, words))
        else:
            keys.update(own_collocations(language, corpora, words))
        keys.update(key_of(form) + NAME for form, entry in words.items() if entry.is_name)
        if language in SOURCES:
            keys.update(word + SENTENCE_WORD for word in sentence_words(language, share, words))
        if language in CAPITALISING_NOUNS:
            keys.update(word + CAPITALISED for word in common_words(language, words))
        path = FOLDERS[language] / "talk/names.marisa"
        path.unlink(missing_ok=True)  # overwriting in place would crash a process that maps it
        marisa_trie.Trie(sorted(keys)).save(str(path))
        print(f"{path.stat().st_size / 1e3:4.0f} kB  {len(keys)} keys  {language}/{path.name}")


if __name__ == "__main__":
    main()
