"""Tells a move from talk, in typed text, voice notes and calls alike. See docs/talk.md."""

from service.talk.answers import (
    is_a_filler,
    is_a_remark,
    name_in,
    number_in,
    without_introduction,
    yes_or_no,
)
from service.talk.calling import calls_someone
from service.talk.moves import Reading, read
from service.talk.requests import QUESTIONS, request_in
from service.talk.rulings import ruling_in

__all__ = [
    "QUESTIONS",
    "Reading",
    "calls_someone",
    "is_a_filler",
    "is_a_remark",
    "name_in",
    "number_in",
    "read",
    "request_in",
    "ruling_in",
    "without_introduction",
    "yes_or_no",
]
