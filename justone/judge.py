"""`justone judge`: the referee's rulings on one round, or on a table of pairs."""

import os
import sys
from pathlib import Path

import click

ADDED_COLUMNS = ("verdict", "reason")


@click.command()
@click.argument("words", nargs=-1, metavar="[WORD CLUE...]")
@click.option(
    "--language",
    "-l",
    metavar="CODE",
    help="Such as en or nb. Default: JUSTONE_LANGUAGE, else en. With --pairs: for rows with none.",
)
@click.option(
    "--pairs",
    metavar="FILE",
    help="A TSV with the columns language, a (the word) and b (the clue); - for standard input.",
)
def judge(words: tuple[str, ...], language: str | None, pairs: str | None) -> None:
    """Show the referee's rulings on the clues for a mystery word.

    With --pairs, print each row with its verdict (match or distinct) and reason. Given kind and
    expected columns too, report accuracy by kind on standard error.
    """
    if pairs is not None and words:
        raise click.ClickException("give either WORD CLUE... or --pairs FILE, not both")
    if pairs is not None:
        _judge_pairs(pairs, language and _code(language))
    elif len(words) < 2:
        raise click.ClickException("give a word and at least one clue, or --pairs FILE")
    else:
        language = language or os.environ.get("JUSTONE_LANGUAGE") or "en"
        _judge_round(words[0], words[1:], _code(language))


def _judge_round(word: str, clues: tuple[str, ...], language: str) -> None:
    from config.words import visible
    from service.referee import referee_for

    shown = [visible(clue) for clue in clues]
    if not (visible(word) and all(shown)):
        raise click.ClickException("a word or a clue is empty")
    _warn_without_tables({language})
    width = max(map(len, shown))
    for clue, ruling in zip(shown, referee_for(language).rule_clues(word, shown), strict=True):
        against = f" ({ruling.other})" if ruling.other else ""
        click.echo(f"{clue:{width}}  {ruling.verdict:9}  {ruling.reason or ''}{against}".rstrip())


def _judge_pairs(source: str, language: str | None) -> None:
    from service.referee import referee_for
    from service.referee.pairs import DISTINCT, MATCH, BadPairs, read_pairs
    from service.referee.scoring import scores

    try:
        data = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
        table = read_pairs(data, language)
    except OSError as problem:
        raise click.ClickException(f"{source}: {problem.strerror}") from None
    except BadPairs as problem:
        raise click.ClickException(f"{source}: {problem}") from None
    _warn_without_tables({pair.language for pair in table.rows})

    # Judging our own output again replaces the old verdicts.
    kept = [at for at, name in enumerate(table.header) if name.lower() not in ADDED_COLUMNS]

    def show(cells: list[str], *added: str) -> None:
        click.echo("\t".join([*(cells[at] for at in kept), *added]).encode())

    show(table.header, *ADDED_COLUMNS)
    ruled = []
    for pair in table.rows:
        ruling = referee_for(pair.language).rule_clue(pair.word, pair.clue)
        show(pair.cells, MATCH if ruling.cancels else DISTINCT, ruling.reason or "")
        ruled.append((pair, ruling.cancels))
    if report := scores(ruled):
        _report("language", "kind", "pairs", "referee", "equality", "snowball")
    for score in report:
        percents = (score.referee, score.equality, score.stemmer)
        figures = ("-" if percent is None else f"{percent:.1f}%" for percent in percents)
        _report(score.language, score.kind, str(score.pairs), *figures)


def _report(language: str, kind: str, *figures: str) -> None:
    click.echo(f"{language:9} {kind:12}" + "".join(f"{each:>10}" for each in figures), err=True)


def _code(language: str) -> str:
    from service.referee.pairs import language_code

    if code := language_code(language):
        return code
    raise click.ClickException(f"{language!r} is not a language code such as en or nb")


def _warn_without_tables(languages: set[str]) -> None:
    from service.referee.languages import LANGUAGES

    for language in sorted(languages - LANGUAGES.keys()):
        note = f"Note: no tables for {language}; at best, forms of one word match."
        click.echo(note, err=True)
