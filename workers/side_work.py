"""What runs inside a side process. It imports little, so that one starts quickly and is small."""

import contextlib
import os
import pickle
import resource
import signal
import struct
import sys
import traceback
from dataclasses import replace

import msgspec

from config.decks import DeckRefused, Reading, RefusalReason, read_deck
from service.recap import Recap, draw_recap
from service.referee import language_of

HEADER = struct.Struct("!?I")
"""Before each answer: whether the work was done, and the length of its result or its traceback."""
OUT_OF_MEMORY = 3  # an exit status

DeckAnswer = Reading | tuple[RefusalReason, str, int]


def draw(recap: bytes) -> bytes:
    return draw_recap(msgspec.msgpack.decode(recap, type=Recap))


def read(data: bytes) -> bytes:
    answer: DeckAnswer
    try:
        reading = read_deck(data)
        answer = replace(reading, language=language_of(reading.words))
    except DeckRefused as refusal:
        answer = refusal.reason, str(refusal), refusal.count
    return msgspec.msgpack.encode(answer)


def serve(channel: int) -> None:
    """Answer requests on this socket until the parent closes it, or dies."""
    _give_way()
    parent_gone = contextlib.suppress(EOFError, ConnectionError, pickle.UnpicklingError)
    with parent_gone, os.fdopen(channel, "rb") as requests:
        while True:
            work, request, cpu_seconds, most_bytes = pickle.load(requests)  # noqa: S301 (ours)
            # The kernel keeps both limits, so they hold inside a regex or any other C code.
            signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
            with contextlib.suppress(ValueError):  # macOS has no such limit
                resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
            try:
                is_done, answer = True, work(request)
            except MemoryError:
                os._exit(OUT_OF_MEMORY)
            except Exception as error:  # without its message, which may quote a player
                where = "".join(traceback.format_tb(error.__traceback__))
                is_done, answer = False, f"{type(error).__name__}\n{where}".encode()
            with os.fdopen(channel, "wb", closefd=False) as answers:
                answers.write(HEADER.pack(is_done, len(answer)) + answer)


def _give_way() -> None:
    os.nice(19)
    if sys.platform == "linux":  # so that any other process takes its core at once
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
