"""`justone backup` and `justone restore`."""

import contextlib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import click

from config.settings import Settings
from justone.operating import at_redis
from justone.redis_checks import connected
from service.channels.twilio.numbers import Numbers
from service.store import backup as store
from service.store import backup_file
from service.store.backup_file import BackupRefused

_COUNTED = {
    "person": "people",
    "home": "chats",
    "deck": "decks",
    "banned": "bans",
    "opted_out": "opt-outs",
}
_OUTCOMES = {
    "added": "added",
    "same": "already there",
    "replaced": "replaced by the backup's",
    "kept": "kept as Redis had them",
}


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, allow_dash=True))
def backup(file: str) -> None:
    """Save statistics, settings, decks, bans and opt-outs to FILE.

    With - as FILE, it prints the backup and nothing else.
    """
    try:
        with at_redis() as settings, connected(settings) as client, _written(file) as out:
            contents = store.back_up(client, out, _phones(settings))
            _require_nothing_lost(file, contents)
    except OSError as error:
        raise click.ClickException(f"{file} cannot be written: {error.strerror}") from None
    if file != "-":  # `heroku run` would mix even stderr into the file
        _describe(f"Saved to {file}", contents)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--check", is_flag=True, help="Only say whether FILE is whole, and what it holds.")
@click.option(
    "--prefer",
    type=click.Choice(["backup", "redis"]),
    help="Which side wins where both have a person or a chat, and they differ.",
)
def restore(file: IO[bytes], check: bool, prefer: store.Winner | None) -> None:
    """Bring back what `justone backup` saved in FILE, or - for standard input."""
    with tempfile.TemporaryFile() as copy:
        try:
            shutil.copyfileobj(file, copy)
            contents = store.check(copy)
        except (BackupRefused, OSError) as error:
            raise click.ClickException(f"The file is refused, since {error}") from None
        _describe(f"A whole backup, of {contents.header.made}", contents)
        if not check:
            _restore(copy, contents, prefer)


def _require_nothing_lost(name: str, new: store.Contents) -> None:
    """A nightly backup goes on running after Redis has been lost."""
    path = Path(name)
    if name == "-" or not (path.is_file() and path.stat().st_size):
        return
    with path.open("rb") as file:
        try:
            _, rows = backup_file.read(file)
            is_emptied = not new.counts.total() and next(rows, None) is not None
        except BackupRefused:
            raise click.ClickException(
                f"{name} holds something else: choose another name"
            ) from None
    if is_emptied:
        raise click.ClickException(f"Redis is empty, so {name} is kept: choose another name")


def _restore(file: IO[bytes], contents: store.Contents, prefer: store.Winner | None) -> None:
    advice = "Some records may be restored, and it is safe to restore again. "
    with at_redis(may_be_new=True, advice=advice) as settings, connected(settings) as client:
        if not prefer and (clashes := store.count_clashes(client, file)):
            raise click.ClickException(
                f"Nothing is restored, since Redis has {clashes} of these records with other "
                "contents. Back those up, then choose with `--prefer backup` or `--prefer redis`."
            )
        outcomes = store.restore(client, file, prefer or "redis")
    told = [f"{outcomes[name]} {words}" for name, words in _OUTCOMES.items() if outcomes[name]]
    click.echo(f"Records restored: {', '.join(told) or 'none'}.")
    if contents.counts["phones"] and contents.header.phones not in ("", _phones(settings)):
        click.echo(
            "Warning: it was made with another TWILIO_ACCOUNT_SID. Without that one, phones "
            "count as new players, with no ban or opt-out.",
            err=True,
        )


def _describe(what: str, contents: store.Contents) -> None:
    counts = ", ".join(f"{words} {contents.counts[name]}" for name, words in _COUNTED.items())
    click.echo(f"{what}: {counts}.")
    for key in contents.left_out:
        click.echo(f"Warning: {key!r} was unreadable in Redis, and is left out.", err=True)


def _phones(settings: Settings) -> str:
    return Numbers(settings).person_id("") if settings.has_twilio else ""


@contextlib.contextmanager
def _written(name: str) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that takes its name only once it is whole."""
    if name == "-":
        out = sys.stdout.buffer
        yield out
        out.flush()
        return
    path = Path(name).resolve()
    if name.endswith("/") or (path.exists() and not path.is_file()):
        raise click.ClickException(f"{name} is not a plain file: to use a pipe, give - as FILE")
    descriptor, draft = tempfile.mkstemp(prefix=f".{path.name}.", dir=path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
