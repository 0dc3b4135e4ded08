"""How well and how fast the computer players play. docs/computers.md explains the figures."""

import csv
import random
import resource
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TextIO, TypeVar

import click

import config.languages
from config.decks.reader import read_deck_file
from scripts.mind_tables.sources import guessers_lists, own_lists
from service.referee import Verdict, referee_for
from workers.mind import LEVELS, Level, Mind, mind_for
from workers.mind.mind import CARD_WORTH, TABLES_DIR, languages

LANGUAGES = languages()
DECKS = {
    language + path.stem.removeprefix("deck"): path
    for language in LANGUAGES
    for path in sorted(Path(config.languages.__file__).parent.glob(f"{language}/deck*.txt"))
}
CLUES_GIVEN = 4
SHEET_WORDS = 100
SHEET_COMPUTERS = 3
SAMPLE_WORDS = 40

Row = tuple[str, list[str]]  # a word and its clues
T = TypeVar("T")

language_option = click.option("--language", type=click.Choice(LANGUAGES), default="en")
level_option = click.option("--level", type=click.Choice(LEVELS), default="normal")
seed_option = click.option("--seed", default=1)


def _mind(language: str) -> Mind:
    folder = click.get_current_context().find_root().params["tables"]
    if not (folder.is_dir() and (mind := mind_for(language, folder))):
        raise click.ClickException(f"There are no tables at {folder / language}.")
    return mind


def deck_words(name: str) -> list[str]:
    return sorted(read_deck_file(DECKS[name]).words)


def _share(part: int, whole: int) -> str:
    return f"{part / max(whole, 1):.1%} ({part}/{whole})"


def _surviving(language: str, word: str, clues: Sequence[str]) -> list[str]:
    rulings = referee_for(language).rule_clues(word, clues)
    return [clue for clue, ruling in zip(clues, rulings, strict=True) if not ruling.cancels]


class Association(NamedTuple):
    word: str
    clues: list[str]
    group: str
    source: str


def read_associations(path: Path) -> list[Association]:
    with path.open(encoding="utf-8", newline="") as file:
        reader = csv.DictReader(file, delimiter="\t", restval="")
        if not {"word", "clues"} <= set(reader.fieldnames or ()):
            raise click.ClickException(f"{path} needs the tab-separated columns word and clues.")
        return [
            Association(
                row["word"],
                [clue.strip() for clue in row["clues"].split(",")],
                row.get("group", ""),
                row.get("source", ""),
            )
            for row in reader
        ]


def parts_of(associations: Sequence[Association], language: str = "en") -> dict[str, list[int]]:
    """The numbers of all the rows, of each group and source, and of words with no written list."""
    listed = {word for lists in guessers_lists(language) for word in lists}
    parts = defaultdict(list)
    for number, row in enumerate(associations):
        names = {"all", row.group, ", ".join(filter(None, (row.group, row.source)))}
        if row.word.lower() not in listed:
            names.add("without a list")
        for name in names - {""}:
            parts[name].append(number)
    return dict(sorted(parts.items()))


def guessing_report(mind: Mind, language: str, rows: Sequence[Row]) -> str:
    referee = referee_for(language)

    def outcomes(*, must: bool) -> Counter[str]:
        guesses = ((word, mind.guess(clues, must=must)) for word, clues in rows)
        return Counter(
            "passed" if guess is None else "right" if referee.rule_guess(word, guess) else "wrong"
            for word, guess in guesses
        )

    forced, free = outcomes(must=True), outcomes(must=False)
    worth = [(n["right"] - CARD_WORTH * n["wrong"]) / max(len(rows), 1) for n in (forced, free)]
    return (
        f"made to guess {_share(forced['right'], len(rows))}; free to pass: {free['right']} right,"
        f" {free['wrong']} wrong, {free['passed']} passed;"
        f" points a card {worth[0]:.2f} made to, {worth[1]:.2f} free"
    )


def _timed(move: Callable[[], T], milliseconds: list[float]) -> T:
    start = time.process_time()
    result = move()
    milliseconds.append(1000 * (time.process_time() - start))
    return result


def _play(deck: str, computers: int, level: Level, seed: int) -> None:
    """Every word of a deck once, with one of the computers guessing."""
    language = deck.partition("-")[0]
    mind, referee, words = _mind(language), referee_for(language), deck_words(deck)
    writers, count = computers - 1, 2 if computers == 3 else 1
    rngs = [random.Random(f"{seed} {place}") for place in range(writers)]
    times: dict[str, list[float]] = {"clue": [], "guess": []}
    verdicts: Counter[Verdict] = Counter()
    rounds: list[Row] = []
    for word in words:
        moves = (
            partial(mind.clues, word, count, rng, place=place, among=writers, level=level)
            for place, rng in enumerate(rngs)
        )
        if clues := [clue for move in moves for clue in _timed(move, times["clue"])]:
            verdicts.update(ruling.verdict for ruling in referee.rule_clues(word, clues))
            rounds.append((word, _surviving(language, word, clues)))
            _timed(partial(mind.guess, rounds[-1][1]), times["guess"])
    print(f"{deck}, {computers} computers: knows {_share(len(rounds), len(words))}")
    for verdict in (Verdict.INVALID, Verdict.DUPLICATE):
        print(f"  {verdict} clues {_share(verdicts[verdict], verdicts.total())}")
    print(f"  {guessing_report(mind, language, rounds)}")
    for move, taken in times.items():
        median, slow = statistics.median(taken), statistics.quantiles(taken, n=100)[-1]
        print(f"  CPU ms a {move}: median {median:.2f}, 99% {slow:.2f}, most {max(taken):.1f}")


def sheet_words(language: str, seed: int, level: Level = "normal") -> list[str]:
    """Each level has words of its own, so that one guesser can try all three."""
    words = random.Random(seed).sample(deck_words(language), SHEET_WORDS * len(LEVELS))
    return words[LEVELS.index(level) :: len(LEVELS)]


def _written(language: str, words: Sequence[str], level: Level, seed: int) -> Iterator[Row]:
    """Each word with the surviving clues of three computers."""
    mind = _mind(language)
    rngs = [random.Random(f"{seed} {place}") for place in range(SHEET_COMPUTERS)]
    for word in words:
        clues = [
            clue
            for place, rng in enumerate(rngs)
            for clue in mind.clues(word, 1, rng, place=place, among=SHEET_COMPUTERS, level=level)
        ]
        yield word, _surviving(language, word, clues)


@click.group(help=__doc__)
@click.option(
    "--tables", type=click.Path(path_type=Path), default=TABLES_DIR, help="Another build."
)
def main(tables: Path) -> None:
    pass


@main.command()
@click.argument("associations", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@language_option
def guess(associations: Path, language: str) -> None:
    """Guess from the first four clues of each row of ASSOCIATIONS. Prints totals only."""
    every = read_associations(associations)
    for name, numbers in parts_of(every, language).items():
        rows = [(every[n].word, every[n].clues[:CLUES_GIVEN]) for n in numbers]
        print(f"{name}: {guessing_report(_mind(language), language, rows)}")


@main.command()
def unlisted() -> None:
    """Guess from the model-written lists that only clue writers read."""
    for language in ("en", "nb"):
        lists = own_lists(f"{language}-clues-only")
        rows = [(word, clues[:CLUES_GIVEN]) for word, clues in lists.items()]
        print(f"{language}: {guessing_report(_mind(language), language, rows)}")


@main.command()
@click.option("--computers", type=click.IntRange(3, 7), default=4)
@click.option("--deck", "decks", type=click.Choice(list(DECKS)), multiple=True, default=list(DECKS))
@level_option
@seed_option
def table(computers: int, decks: Sequence[str], level: Level, seed: int) -> None:
    """Play the shipped decks at a table of computers."""
    for deck in decks:
        _play(deck, computers, level, seed)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Peak memory, with Python and the referee: {peak:.0f} MB")


@main.command()
@language_option
@level_option
@seed_option
def sheet(language: str, level: Level, seed: int) -> None:
    """Print the surviving clues of three computers for 100 words, without the words."""
    written = _written(language, sheet_words(language, seed, level), level, seed)
    for number, (_, clues) in enumerate(written, start=1):
        print(f"{number}. {', '.join(clues) or '(no clues)'}")


@main.command()
@language_option
@level_option
@seed_option
def sample(language: str, level: Level, seed: int) -> None:
    """Print 40 words with the surviving clues of three computers, for a reader to judge."""
    words = random.Random(f"{seed} {language}").sample(deck_words(language), SAMPLE_WORDS)
    for word, clues in _written(language, words, level, seed):
        print(f"{word}: {', '.join(clues) or '(no clues)'}")


@main.command()
@click.argument("guesses", type=click.File(encoding="utf-8-sig"))
@language_option
@level_option
@seed_option
def score(guesses: TextIO, language: str, level: Level, seed: int) -> None:
    """Score GUESSES at a sheet: lines such as "7. honey". A missing number is a miss."""
    guessed: dict[int, str] = {}
    for line in filter(str.strip, guesses):
        label, _, word = " ".join(line.split()).partition(" ")
        number = label.rstrip(".:)")
        if not (number.isdecimal() and 1 <= int(number) <= SHEET_WORDS) or int(number) in guessed:
            raise click.ClickException(
                f"Each line needs its own number from 1 to {SHEET_WORDS}, then a guess: {line!r}"
            )
        guessed[int(number)] = word
    referee = referee_for(language)
    words = sheet_words(language, seed, level)
    right = sum(bool(referee.rule_guess(words[n - 1], word)) for n, word in guessed.items() if word)
    print(f"{language}: {_share(right, SHEET_WORDS)} right")


if __name__ == "__main__":
    main()
