"""Structured logs: one JSON object a line, with no secret, phone number, clue or word in it."""

import json
import logging
import re
import sys
import traceback
import warnings
from collections.abc import Sequence
from datetime import UTC, datetime

from config.settings import Settings

# These log URLs with the token in them, or whole requests with their numbers and texts.
_TALKATIVE = (
    *("telegram", "twilio", "httpx", "httpx2", "httpcore", "httpcore2", "aiohttp"),
    *("asyncio", "rq", "uvicorn"),
)
_PHONE_NUMBER = re.compile(r"(?:\+|%2B)\d{7,15}")


def redacted(text: str, secrets: Sequence[str]) -> str:
    for secret in sorted(secrets, key=len, reverse=True):  # one may hold another
        text = text.replace(secret, "[secret]")
    return _PHONE_NUMBER.sub("[number]", text)


class JsonLines(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__()
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": redacted(record.getMessage(), self._secrets),
        }
        if game := getattr(record, "game", None):
            line["game"] = game
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's own text may quote what a player sent, so only its trail is kept.
            frames = traceback.extract_tb(error.__traceback__)
            line["error"] = type(error).__name__
            line["trace"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(line)


def set_up_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(settings.secrets))
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    logging.basicConfig(level=level, handlers=[handler], force=True)
    # A crash is written to the same stream, and its text may hold a URL with the token in it.
    sys.excepthook = lambda *crash: sys.stderr.write(
        redacted("".join(traceback.format_exception(*crash)), settings.secrets)
    )
    logging.captureWarnings(True)
    warnings.filterwarnings("ignore", message=".*retry_after.*")  # we take either type
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(max(level, logging.WARNING))
