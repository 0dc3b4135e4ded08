"""The `justone` command."""

import click


@click.group()
def main() -> None:
    """Just One, played on Telegram, by SMS and by voice."""
