"""`justone transcribe` and `justone prepare-speech`."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from config.settings import load_settings
from service.speech.languages import LANGUAGES
from service.speech.limits import (
    MAX_BYTES,
    MAX_SECONDS,
    AudioRefused,
    RefusalReason,
    SpeechUnavailable,
)
from service.speech.models import DEFAULT_MODEL, models_by_language, prepare
from service.speech.recogniser import Recogniser

_REFUSALS = {
    RefusalReason.TOO_LONG: f"longer than {MAX_SECONDS} seconds",
    RefusalReason.TOO_BIG: f"larger than {MAX_BYTES // 2**20} MB",
    RefusalReason.NOT_AUDIO: "not audio in a format that can be read",
}

_model_option = click.option(
    "--model",
    metavar="NAME|FOLDER",
    help="A Whisper model on the Hugging Face hub or in a folder; add ,nb=NAME to give a language "
    "its own.  "
    f"[default: JUSTONE_SPEECH_MODEL, or {DEFAULT_MODEL}]",
)


@click.command()
@click.option("--language", type=click.Choice(list(LANGUAGES)), default="en", show_default=True)
@_model_option
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def transcribe(language: str, model: str | None, files: tuple[str, ...]) -> None:
    """Print the word heard in each audio file.

    A line holds the path and up to three candidates, best first, separated by tabs. Silence or
    noise gives the path alone. docs/speech.md says which languages are experimental.
    """
    with _plain_errors():
        recogniser = Recogniser(*_model_and_folder(model))
    failed = False
    for name in files:
        try:
            with Path(name).open("rb") as file:
                candidates = recogniser.hear(file.read(MAX_BYTES + 1), language)
        except (AudioRefused, OSError) as error:
            cause = _REFUSALS[error.reason] if isinstance(error, AudioRefused) else error.strerror
            click.echo(f"{click.format_filename(name)}: {cause}", err=True)
            failed = True
        else:
            click.echo("\t".join([click.format_filename(name), *candidates]))
    if failed:
        raise SystemExit(1)


@click.command("prepare-speech")
@_model_option
def prepare_speech(model: str | None) -> None:
    """Fetch and prepare the speech models ahead of their first use."""
    from service.speech.voice import prepare_voice

    model, folder = _model_and_folder(model)
    with _plain_errors():
        for name in dict.fromkeys(models_by_language(model).values()):
            click.echo(f"Recognition: {prepare(name, folder)}")
    for language in LANGUAGES:
        # Read-aloud is optional and has a fallback, so a missing voice fails no build.
        try:
            voice = prepare_voice(language, folder)
        except SpeechUnavailable as error:
            click.echo(error, err=True)
            voice = None
        click.echo(f"Read-aloud ({language}): {voice or _without_piper()}")


def _without_piper() -> str:
    return shutil.which("espeak-ng") or "off; it needs espeak-ng or a Piper voice"


def _model_and_folder(model: str | None) -> tuple[str, Path]:
    settings = load_settings()
    return model or settings.speech_model or DEFAULT_MODEL, settings.models_dir


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except SpeechUnavailable as error:
        raise click.ClickException(str(error)) from error
