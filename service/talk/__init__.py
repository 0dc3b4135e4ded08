"""Tells a move from talk, in typed text, voice notes and calls alike. See docs/talk.md."""

from service.talk.answers import is_a_filler, name_in, number_in, yes_or_no
from service.talk.moves import Reading, read
from service.talk.requests import QUESTIONS, request_in

__all__ = [
    "QUESTIONS",
    "Reading",
    "is_a_filler",
    "name_in",
    "number_in",
    "read",
    "request_in",
    "yes_or_no",
]
