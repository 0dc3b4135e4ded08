"""The referee's load time, memory and speed: python -m benchmarks.referee [--associations TSV].

The TSV has the columns `word` and `clues` (legal ones, comma-separated, in English); with it the
benchmark also counts how many good clues are cancelled.
"""

import argparse
import csv
import random
import statistics
import time
from collections import Counter
from pathlib import Path

import marisa_trie
import psutil

from service.referee import Verdict, referee_for
from service.referee.entry import Entry
from service.referee.languages import LANGUAGES
from service.referee.table import TABLES

ROUNDS = 1000
CLUES = 6


def fresh_rounds(language: str) -> list[list[str]]:
    """A word and six clues, two of them mistyped. No word comes twice, so no cache helps."""
    trie = marisa_trie.Trie().mmap(str(TABLES / language / "words.marisa"))
    dice = random.Random(0)
    words: dict[str, None] = {}
    while len(words) < ROUNDS * (CLUES + 1):
        form, packed = trie.restore_key(dice.randrange(len(trie))).split("\t")
        if Entry.unpack(form, packed).zipf >= 2.5:
            words[form] = None
    rounds = [list(words)[start::ROUNDS] for start in range(ROUNDS)]
    letters = LANGUAGES[language].alphabet
    for each in rounds:
        each[-2:] = [word[:2] + dice.choice(letters) + word[2:] for word in each[-2:]]
    return rounds


def measure_speed() -> None:
    process = psutil.Process()
    rounds = {language: fresh_rounds(language) for language in LANGUAGES}
    before = process.memory_info().rss
    for language in LANGUAGES:
        started = time.perf_counter()
        referee = referee_for(language)
        load = time.perf_counter() - started
        times = []
        for word, *clues in rounds[language]:
            started = time.process_time()
            referee.rule_clues(word, clues)
            times.append(1000 * (time.process_time() - started))
        print(
            f"{language}: loads in {1000 * load:.0f} ms; six unseen clues take"
            f" {statistics.median(times):.2f} ms of CPU at the median,"
            f" {statistics.quantiles(times, n=100)[-1]:.2f} ms at the 99th percentile"
        )
    grown = (process.memory_info().rss - before) / 1e6
    print(f"with all {len(LANGUAGES)}, resident memory grew by {grown:.0f} MB")


def measure_good_clues(path: Path) -> None:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    verdicts: Counter[Verdict] = Counter()
    for row in rows:
        clues = [clue.strip() for clue in row["clues"].split(",")]
        for clue, ruling in zip(
            clues, referee_for("en").rule_clues(row["word"], clues), strict=True
        ):
            verdicts[ruling.verdict] += 1
            if ruling.cancels:
                print(f"  {row['word']}: {clue} is {ruling.verdict} ({ruling.reason})")
    counts = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict)
    print(f"{verdicts.total()} good clues: {counts}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--associations", type=Path, metavar="TSV")
    associations = parser.parse_args().associations
    measure_speed()
    if associations:
        measure_good_clues(associations)
