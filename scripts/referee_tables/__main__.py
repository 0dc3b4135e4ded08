"""python -m scripts.referee_tables FOLDER, where FOLDER is what fetch.sh filled."""

import argparse
import shutil
from pathlib import Path

from scripts.referee_tables import common_words, english, norwegian, notices, translations
from scripts.referee_tables.wordnet import WordNet
from service.referee.table import TABLES, Table


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.referee_tables")
    parser.add_argument("sources", type=Path, help="the folder that fetch.sh filled")
    parser.add_argument("--out", type=Path, default=TABLES, help="where the tables go")
    arguments = parser.parse_args()
    share = arguments.sources / "debian/usr/share"
    corpora = arguments.sources / "nltk/lib/nltk_data/corpora"
    for folder in (share, corpora):
        if not folder.is_dir():
            parser.error(f"{folder} is missing: run fetch.sh {arguments.sources} first")
    if not shutil.which("lt-proc"):
        parser.error("lt-proc is missing: install Debian's lttoolbox")

    wordnet = WordNet(share / "wordnet")
    en = english.build(share, wordnet)
    en.write(arguments.out / "en")
    names = {form for form, entry in en.words.items() if entry.may_be_name and not entry.is_foreign}
    meanings = translations.read(share, corpora, wordnet, names)
    Table.write(arguments.out / "foreign.marisa", translations.foreign(meanings, en))
    norwegian.build(share, meanings, en, wordnet).write(arguments.out / "nb")
    Table.write(arguments.out / "common.marisa", common_words.build())
    (arguments.out / "NOTICES.txt").write_text(notices.gather(share, corpora), encoding="utf-8")
    for path in sorted(arguments.out.rglob("*.marisa")):
        print(f"{path.stat().st_size / 1e6:5.2f} MB  {path.relative_to(arguments.out)}")


if __name__ == "__main__":
    main()
