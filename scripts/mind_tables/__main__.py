"""Build the computer players' tables from SOURCES, a folder that fetch.sh has filled."""

import shutil
from pathlib import Path

import click

from scripts.mind_tables import dictionaries, english, norwegian
from scripts.mind_tables.assemble import assemble
from scripts.mind_tables.glossed import glossary
from scripts.mind_tables.sources import Sources
from workers.mind.mind import TABLES_DIR
from workers.mind.tables import Tables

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
@click.option("--glossaries", is_flag=True, help="Build these alone, on the English tables in OUT.")
def main(folder: Path, out: Path, without: tuple[str, ...], glossaries: bool) -> None:
    ingredients = INGREDIENTS - set(without)
    for needed in (english.MIX, norwegian.MIX):
        if not ingredients & needed.keys():
            raise click.UsageError(f"Keep at least one of {', '.join(needed)}.")
    sources = Sources(folder)
    if missing := sources.missing():
        raise click.UsageError(f"{folder} lacks {', '.join(missing)}. Run fetch.sh on it first.")
    if not shutil.which("lt-proc"):
        raise click.UsageError("The glossaries need lt-proc. Install Debian's lttoolbox.")
    if not glossaries:
        _build_tables(sources, out, ingredients)
    # A glossary names English words by their rows, so new tables need new glossaries.
    tables = Tables.load(out / "en")
    for language in dictionaries.LANGUAGES:
        built = glossary(sources, language, tables)
        built.save(out / language)
        print(f"{language}: {len(built.words)} words in {len(built.forms)} forms")


def _build_tables(sources: Sources, out: Path, ingredients: frozenset[str]) -> None:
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
