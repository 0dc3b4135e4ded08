"""What a check of a deployment finds. `justone doctor` prints it; `release` stops at a fault."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple
from urllib.parse import urlsplit

from config.settings import SettingsError

RUN_RELEASE = "run `justone release`"


class Verdict(Enum):
    """Each with its colour. Only a FAULT fails a command."""

    OK = "green"
    OFF = "blue"  # optional, and not in use
    WARN = "yellow"  # it works, at a risk that may have been chosen
    FAULT = "red"


OK, OFF, WARN, FAULT = Verdict


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    state: str
    fix: str = ""

    @property
    def text(self) -> str:
        return " ".join((f"{self.state}: {self.fix}" if self.fix else self.state).split())


def warnings_or_raise(findings: Iterable[Finding]) -> list[str]:
    """A line for each warning, if there is no fault."""
    lines: dict[Verdict, list[str]] = {verdict: [] for verdict in Verdict}
    for finding in findings:
        lines[finding.verdict].append(f"{finding.subject}: {finding.text}")
    if lines[FAULT]:
        raise SettingsError("\n".join(lines[FAULT]))
    return [f"Warning: {line}" for line in lines[WARN]]


def astray(registered: str | None) -> str:
    if not registered:
        return "no webhook is registered"
    return f"the webhook, at {host(registered)}, is not the one under PUBLIC_URL"


def host(url: str) -> str | None:
    """Never the rest: many bots keep their token in the webhook's path."""
    return urlsplit(url).hostname
