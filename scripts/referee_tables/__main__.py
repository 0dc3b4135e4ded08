"""python -m scripts.referee_tables FOLDER, where FOLDER is what fetch.sh filled."""

import argparse
import ctypes
import gc
import shutil
from pathlib import Path

from scripts.referee_tables import (
    common_words,
    english,
    glossaries,
    norwegian,
    notices,
    translations,
)
from scripts.referee_tables.recipe import build, dictionary, native
from scripts.referee_tables.recipe.grammar import Grammar
from scripts.referee_tables.recipe.sources import SOURCES
from scripts.referee_tables.tables import Tables, merged
from scripts.referee_tables.wordnet import WordNet
from service.referee.table import TABLES, Table

PARTS = ("en", "nb", *SOURCES, "foreign", "common")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.referee_tables")
    parser.add_argument("sources", type=Path, help="the folder that fetch.sh filled")
    parser.add_argument("--out", type=Path, default=TABLES, help="where the tables go")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="build just these")
    arguments = parser.parse_args()
    share = arguments.sources / "debian/usr/share"
    corpora = arguments.sources / "nltk/lib/nltk_data/corpora"
    for folder in (share, corpora):
        if not folder.is_dir():
            parser.error(f"{folder} is missing: run fetch.sh {arguments.sources} first")
    if not shutil.which("lt-proc"):
        parser.error("lt-proc is missing: install Debian's lttoolbox")
    for library, package in native.PACKAGES.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            parser.error(f"{library} is missing: install Debian's {package}")

    gc.disable()  # it would walk millions of live sets again and again
    write_tables(share, corpora, arguments.out, set(arguments.only))
    (arguments.out / "NOTICES.txt").write_text(notices.gather(share, corpora), encoding="utf-8")
    for path in sorted(arguments.out.iterdir()):
        size = sum(file.stat().st_size for file in (path, *path.glob("*")) if file.is_file())
        print(f"{size / 1e6:5.2f} MB  {path.name}")


def write_tables(share: Path, corpora: Path, out: Path, parts: set[str]) -> None:
    out.mkdir(parents=True, exist_ok=True)
    wordnet = WordNet(share / "wordnet")
    if "en" in parts:
        en = english.build(share, wordnet)
        en.write(out / "en")
    else:
        en = Tables.read(TABLES / "en")
    names = {form for form, entry in en.words.items() if entry.may_be_name and not entry.is_foreign}
    meanings = translations.read(share, corpora, wordnet, names)
    if "nb" in parts:
        norwegian.build(share, meanings, en, wordnet).write(out / "nb")
    for code, source in SOURCES.items():
        glossary = glossaries.read(code, share, en)
        meanings[code] = merged(meanings[code], glossary)
        if code in parts:
            words = dictionary.read(code, share / "hunspell")
            synsets = translations.senses(code, corpora, wordnet)
            if source.kin:
                kin_synsets = translations.senses(source.kin, corpora, wordnet)
                build.borrow(code, words, synsets, kin_synsets, share)
            grammar = Grammar(code, words, share)
            recipe = build.Recipe(code, words, grammar, synsets, glossary, wordnet, en)
            recipe.tables().write(out / code)
            del words, grammar, recipe
            gc.collect()
    if "foreign" in parts:
        Table.write(out / "foreign.marisa", translations.foreign(meanings, en))
    if "common" in parts:
        Table.write(out / "common.marisa", common_words.build())


if __name__ == "__main__":
    main()
