"""The `justone` command."""

import asyncio
import sys
from importlib import import_module
from typing import Any

import click

from config.logs import set_up_logging
from config.settings import Settings, SettingsError, load_settings
from service.speech.limits import SpeechUnavailable

# Imported only when asked for, so that no process carries another's libraries.
_TOOLS = {
    "backup": "justone.backups:backup",
    "ban": "justone.operating:ban",
    "deck": "justone.deck:deck",
    "doctor": "justone.doctor:doctor",
    "judge": "justone.judge:judge",
    "prepare-speech": "justone.transcribe:prepare_speech",
    "restore": "justone.backups:restore",
    "tables": "justone.operating:tables",
    "transcribe": "justone.transcribe:transcribe",
    "unban": "justone.operating:unban",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.commands, *_TOOLS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _TOOLS:
            return super().get_command(ctx, cmd_name)
        module, _, name = _TOOLS[cmd_name].partition(":")
        command: click.Command = getattr(import_module(module), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (SettingsError, SpeechUnavailable) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands)
@click.version_option(package_name="justone")
def main() -> None:
    """Just One, played in a browser, on Telegram, by SMS and by voice.

    Settings come from the environment or from .env.
    """


# A new Heroku app's address has a random part, so its first deploy cannot know PUBLIC_URL.
_or_poll = click.option(
    "--or-poll", is_flag=True, help="Without PUBLIC_URL, poll Telegram instead of using a webhook."
)


def _start() -> Settings:
    settings = load_settings()
    set_up_logging(settings)
    return settings


@main.command()
@click.option("--replace-webhook", is_flag=True, help="Remove a registered webhook, to poll.")
@click.option("--speech-command", metavar="COMMAND", help="Run this in place of `justone speech`.")
@click.option("--lan", is_flag=True, help="Let phones on this network play, and print a QR code.")
def run(replace_webhook: bool, speech_command: str | None, lan: bool = False) -> None:
    """Run everything on this machine; without credentials, with a sandbox too."""
    settings = _start()
    from justone.run import run

    sys.exit(
        not run(settings, replace_webhook=replace_webhook, speech_command=speech_command, lan=lan)
    )


@main.command()
@click.option("--host", default="0.0.0.0", show_default=True)  # noqa: S104
@_or_poll
def web(host: str, or_poll: bool) -> None:
    """Take webhooks and serve the table pages, on PORT."""
    settings = _start()
    from justone import processes

    processes.web(settings, host, polling=or_poll and not settings.public_url)


@main.command()
def worker() -> None:
    """Keep the deadlines, send the messages and run the referee."""
    settings = _start()
    from justone import processes

    sys.exit(not processes.worker(settings))


@main.command()
def speech() -> None:
    """Hear voice notes and read messages aloud."""
    settings = _start()
    from justone import processes

    processes.speech(settings)


@main.command()
@_or_poll
def release(or_poll: bool) -> None:
    """Register the webhooks and the command menus."""
    settings = _start()
    from justone import wiring
    from justone.release import prepare_polling, release

    wiring.require_a_channel(settings)
    wiring.deck_library(settings)
    if settings.public_url:
        click.echo("\n".join(asyncio.run(release(settings))))
    elif or_poll:
        click.echo(asyncio.run(prepare_polling(settings, replace_webhook=False)))
        click.echo("For webhooks, which Twilio and a second web process need, set PUBLIC_URL.")
    else:
        raise SettingsError("PUBLIC_URL is missing: a webhook needs it (`justone run` can poll)")
