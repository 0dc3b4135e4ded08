"""How well talk is told from moves, and at what cost: python -m benchmarks.talk [FOLDER].

FOLDER holds talk.tsv, with the columns of tests/talk/tuning.tsv, and associations.tsv, whose
`clues` column has people's English clues, parted by commas.
"""

import argparse
import csv
import time
import timeit
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import psutil

from config.decks.library import DeckLibrary, shipped_decks
from config.words import fold
from service import talk

OWN_ROWS = Path(__file__).parents[1] / "tests/talk"
WORD = "{word}"
SHARE_OF_A_DECK = 0.99  # a row with {word} in it is right if it is for so many deck words


def rows_in(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def deck_words(language: str) -> list[str]:
    library = DeckLibrary()
    names = [name for name in shipped_decks() if library.language(name) == language]
    return sorted({word for name in names for word in library.words(name)})


def reading_of(row: dict[str, str], word: str = "") -> talk.Reading:
    return talk.read(
        row["text"].replace(WORD, word).replace("\\n", "\n"),
        row["language"],
        asked="guess" if row["asked"] == "guess" else "clue",
        most=2 if row["asked"] == "two-clues" else 1,
    )


def has_the_words(row: dict[str, str], reading: talk.Reading, word: str = "") -> bool:
    wanted = row["result"].replace(WORD, word).split()
    return row["result"] != "talk" and list(map(fold, reading.words)) == list(map(fold, wanted))


def is_read_right(row: dict[str, str], word: str = "") -> bool:
    """The result `talk` means that no move is made without asking."""
    reading = reading_of(row, word)
    return has_the_words(row, reading, word) if reading.kind == "move" else row["result"] == "talk"


def missed(rows: list[dict[str, str]]) -> Iterator[dict[str, str]]:
    decks = {language: deck_words(language) for language in {row["language"] for row in rows}}
    for row in rows:
        words = decks[row["language"]] if WORD in row["text"] else [""]
        if sum(is_read_right(row, word) for word in words) < SHARE_OF_A_DECK * len(words):
            yield row


def share(name: str, count: int, total: int) -> None:
    print(f"{name}: {count} of {total} ({count / total:.2%})")


def report_rows(path: Path, target: str = "") -> None:
    rows = rows_in(path)
    wrong = list(missed(rows))
    share(f"{path.name}, read right{target}", len(rows) - len(wrong), len(rows))
    talking = sum(row["result"] == "talk" for row in rows)
    share("  talk taken as a move", sum(row["result"] == "talk" for row in wrong), talking)
    readings = [(row, reading_of(row)) for row in wrong if WORD not in row["text"]]
    offered = sum(each.kind == "unsure" and has_the_words(row, each) for row, each in readings)
    share("  the right words, but after a yes", offered, len(rows))
    share("  played as a wrong move", sum(each.kind == "move" for _, each in readings), len(rows))


def report_clues(path: Path) -> None:
    sets = [row["clues"].split(",") for row in rows_in(path)]
    clues = [clue for each in sets for clue in each]
    asked_back = sum(talk.read(clue, "en", asked="clue").kind != "move" for clue in clues)
    share("Clues that are no move when sent alone (target: under 1%)", asked_back, len(clues))
    pairs = [pair for each in sets for pair in zip(each[::2], each[1::2], strict=False)]
    for joint in (" ", ", ", " and "):
        readings = (talk.read(joint.join(pair), "en", asked="clue", most=2) for pair in pairs)
        count = sum(each[:2] != ("move", pair) for each, pair in zip(readings, pairs, strict=True))
        share(f"  two of them, as 'a{joint}b'", count, len(pairs))


def report_costs() -> None:
    process = psutil.Process()
    for language in ("en", "nb"):
        before, start = process.memory_info().rss, time.perf_counter()
        talk.read("is it ice cream?", language, asked="guess")
        took, grew = time.perf_counter() - start, process.memory_info().rss - before
        print(f"First use of {language}: {took * 1e3:.0f} ms, {grew / 1e6:.1f} MB")
    texts = {"A word": "banana", "A sentence": "I think it's a banana, maybe?"}
    long = ("a", "no ", "a.", "é!", "🍌", "? ", "ha", "\n.")
    texts |= {f"4,096 characters of {each!r}": (each * 4096)[:4096] for each in long}
    for name, text in texts.items():
        runs = timeit.repeat(partial(talk.read, text, "nb", asked="clue"), number=20, repeat=9)
        print(f"{name}: {min(runs) / 20 * 1e6:,.1f} µs")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.talk", description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    folder = parser.parse_args().folder
    for name in ("talk.tsv", "associations.tsv") if folder else ():
        if not (folder / name).is_file():
            parser.error(f"{folder} has no {name}")
    report_costs()
    if folder:
        report_rows(folder / "talk.tsv", " (target: 90%)")
        report_clues(folder / "associations.tsv")
    for name in ("tuning", "held-out", "tuning-ten", "held-out-ten"):
        report_rows(OWN_ROWS / f"{name}.tsv")


if __name__ == "__main__":
    main()
