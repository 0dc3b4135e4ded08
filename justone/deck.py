"""`justone deck`: see what the bot would make of a word list."""

from pathlib import Path

import click

from config.decks import MAX_WORD_LENGTH, DeckRefused, Skipped, SkipReason, read_deck_file

_EXPLANATIONS = {
    SkipReason.HEADING: "a title or header",
    SkipReason.OTHER_COLUMN: "not in the column of words",
    SkipReason.OTHER_SHEET: "another sheet; only one is read",
    SkipReason.SEVERAL_WORDS: "more than one word",
    SkipReason.NOT_A_WORD: "not a word",
    SkipReason.TOO_LONG: f"over {MAX_WORD_LENGTH} characters",
    SkipReason.REPEAT: "a repeat",
    SkipReason.RESERVED: "Twilio reserves it, so nobody could guess it by SMS",
}


@click.group()
def deck() -> None:
    """Work with decks of your own."""


@deck.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def check(file: Path) -> None:
    """Print the words read from FILE, and on stderr what was skipped and why."""
    try:
        reading = read_deck_file(file)
    except DeckRefused as refusal:
        raise click.ClickException(f"{click.format_filename(file)}: {refusal}") from refusal
    click.echo("\n".join(reading.words))

    # The other columns would fill the screen with a line a cell, so they get one line in all.
    beside = [entry for entry in reading.skipped if entry.reason is SkipReason.OTHER_COLUMN]
    for entry in reading.skipped:
        if entry.reason is not SkipReason.OTHER_COLUMN:
            click.echo(_describe(entry), err=True)
    if beside:
        more = f" (and {len(beside) - 1:,} more)" if len(beside) > 1 else ""
        click.echo(_describe(beside[0]) + more, err=True)
    click.echo(f"{len(reading.words):,} words read, {len(reading.skipped):,} skipped", err=True)


def _describe(entry: Skipped) -> str:
    if entry.reason is SkipReason.OTHER_SHEET:
        place = "workbook"
    elif entry.place.startswith("item"):
        place = entry.place
    else:
        place = f"line {entry.place}" if entry.place.isdigit() else f"cell {entry.place}"
    text = entry.text if len(entry.text) <= 60 else entry.text[:57] + "..."
    return f'{place}: skipped "{text}": {_EXPLANATIONS[entry.reason]}'
