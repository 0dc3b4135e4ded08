"""`justone doctor`: what is wrong with this deployment, and how to mend it. It changes nothing."""

import asyncio

import click

from config.logs import redacted
from config.settings import Settings, SettingsError, load_settings
from justone import own_redis, redis_checks, wiring
from service.channels.connector import connectors
from service.channels.findings import FAULT, OFF, OK, WARN, Finding
from service.speech.limits import SpeechUnavailable
from service.speech.models import DEFAULT_MODEL, is_prepared, require_extra


@click.command()
def doctor() -> None:
    """Check the settings, Redis, the processes and the platforms.

    Prints a line for each, with the fix. Exits with 1 if any is a FAULT.
    """
    try:
        settings = load_settings()
        url = settings.redis_url or own_redis.running(settings)
    except SettingsError as error:
        findings, secrets = [Finding(FAULT, "settings", str(error))], []
    else:
        findings = asyncio.run(examine(settings.model_copy(update={"redis_url": url})))
        secrets = settings.secrets
    for finding in findings:
        verdict, subject, text = finding.verdict, finding.subject, redacted(finding.text, secrets)
        click.echo(f"{click.style(verdict.name.ljust(5), fg=verdict.value)}  {subject:17} {text}")
    if any(finding.verdict is FAULT for finding in findings):
        raise SystemExit(1)


async def examine(settings: Settings) -> list[Finding]:
    channels = connectors(wiring.build_channels(settings))
    parts = await asyncio.gather(
        redis_checks.examine(settings), *(each.examine() for each in channels)
    )
    found = [finding for part in parts for finding in part]
    return [_channels(settings), _decks(settings), *found, _model(settings)]


def _channels(settings: Settings) -> Finding:
    if settings.has_telegram or settings.has_twilio:
        return Finding(OK, "settings", "well formed")
    if settings.public_url and settings.browsers != "open":
        fix = "set TELEGRAM_BOT_TOKEN, or Twilio's settings"
        return Finding(FAULT, "settings", "there is a PUBLIC_URL but no channel", fix)
    if settings.public_url and not settings.browser:
        fix = "set TELEGRAM_BOT_TOKEN, or JUSTONE_BROWSER=open if that is what you meant"
        return Finding(WARN, "settings", "no credentials, so only browsers can play", fix)
    return Finding(OK, "settings", "no credentials, so `justone run` opens the sandbox too")


def _decks(settings: Settings) -> Finding:
    try:
        return Finding(OK, "decks", ", ".join(wiring.deck_library(settings).names()))
    except SettingsError as error:
        return Finding(FAULT, "decks", str(error))


def _model(settings: Settings) -> Finding:
    subject, model = "speech model", settings.speech_model or DEFAULT_MODEL
    try:
        require_extra()
    except SpeechUnavailable:
        return Finding(OFF, subject, "not installed here", "voice notes need the speech extra")
    if is_prepared(model, settings.models_dir):
        return Finding(OK, subject, f"{model} is prepared")
    fix = "run `justone prepare-speech`, or the speech process will at its start"
    return Finding(WARN if settings.speech_model else OFF, subject, f"{model} is not prepared", fix)
