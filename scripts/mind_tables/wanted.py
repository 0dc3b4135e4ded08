"""Print the words that most want a written list and have none. No deck is read."""

import re
from pathlib import Path

import click
import simplemma
from wordfreq import top_n_list, zipf_frequency

from scripts.mind_tables.sources import Sources, noun_share, own_lists

_COMMON_ENOUGH = 5.0  # Zipf; beyond it, words are mostly grammar


def ranked(sources: Sources) -> list[str]:
    """Uninflected words by frequency, with a head start for nouns and for what can be sensed."""
    offensive = sources.offensive("en")

    def claim(word: str) -> float:
        felt = sources.perception.get(word, [2.5, 0, 0])
        sensed = 0.45 * max(felt) + 0.15 * felt[2]
        frequency = min(zipf_frequency(word, "en"), _COMMON_ENOUGH)
        return frequency + sensed + 0.9 * noun_share(sources.wordnet[word])

    words = [
        word
        for word in top_n_list("en", 50_000)
        if re.fullmatch("[a-z]{3,}", word)
        and word in sources.wordnet
        and word not in offensive
        and simplemma.lemmatize(word, "en").lower() == word
    ]
    return sorted(words, key=claim, reverse=True)


@click.command(help=__doc__)
@click.argument("folder", metavar="SOURCES", type=click.Path(exists=True, path_type=Path))
@click.option("--among", default=5000, help="How far down the ranking to look.")
def main(folder: Path, among: int) -> None:
    written = own_lists("en-associations")
    print(*(word for word in ranked(Sources(folder))[:among] if word not in written))


if __name__ == "__main__":
    main()
