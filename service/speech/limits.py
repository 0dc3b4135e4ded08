"""What a voice note may be, and the two ways in which hearing one can fail."""

from enum import StrEnum

MAX_SECONDS = 10
MAX_BYTES = 1024 * 1024


class RefusalReason(StrEnum):
    TOO_LONG = "too-long"
    TOO_BIG = "too-big"
    NOT_AUDIO = "not-audio"


class AudioRefused(Exception):
    """This recording will never be heard; the player is told why."""

    def __init__(self, reason: RefusalReason) -> None:
        super().__init__(reason)
        self.reason = reason


class SpeechUnavailable(Exception):
    """Speech cannot run on this machine. The message is one line for the operator, with the fix."""
