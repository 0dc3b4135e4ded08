"""Build the computer players' tables from SOURCES, a folder that fetch.sh has filled."""

from pathlib import Path

import click

from scripts.mind_tables import english, norwegian
from scripts.mind_tables.assemble import assemble
from scripts.mind_tables.sources import Sources
from workers.mind.mind import TABLES_DIR

INGREDIENTS = english.INGREDIENTS | norwegian.INGREDIENTS


@click.command(help=__doc__)
@click.argument("folder", metavar="SOURCES", type=click.Path(exists=True, path_type=Path))
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=TABLES_DIR)
@click.option(
    "--without",
    type=click.Choice(sorted(INGREDIENTS)),
    multiple=True,
    help="Leave an ingredient out, to see what it is worth.",
)
def main(folder: Path, out: Path, without: tuple[str, ...]) -> None:
    ingredients = INGREDIENTS - set(without)
    for needed in (english.MIX, norwegian.MIX):
        if not ingredients & needed.keys():
            raise click.UsageError(f"Keep at least one of {', '.join(needed)}.")
    sources = Sources(folder)
    if missing := sources.missing():
        raise click.UsageError(f"{folder} lacks {', '.join(missing)}. Run fetch.sh on it first.")
    in_english = english.english(sources, ingredients)
    for lexicon in (in_english, norwegian.norwegian(sources, in_english, ingredients)):
        tables = assemble(lexicon)
        tables.save(out / lexicon.language)
        print(
            f"{lexicon.language}: {len(tables.words)} words in {len(tables.forms)} forms,"
            f" {len(tables.priors)} answers, {len(tables.link_answers)} links"
        )


if __name__ == "__main__":
    main()
