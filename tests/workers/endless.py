"""Work for a side process, which does what its request says."""

import os
import re
import signal
from pathlib import Path
from uuid import uuid4

import msgspec

from workers import side_work


def obey(request):
    if request == b"spin":  # inside one call to C, where no Python handler would get a turn
        re.fullmatch("(a+)+", "a" * 100 + "b")
    elif request == b"swell":
        hoard = [bytearray(10**7) for _ in range(60)]
        return side_work.read(bytes(len(hoard)))
    elif request == b"fail":
        raise ValueError(request)
    elif request == b"die":
        os.kill(os.getpid(), signal.SIGKILL)
    elif request.startswith(b"hang"):
        if note := request.removeprefix(b"hang").strip():
            Path(os.fsdecode(note)).write_text(str(os.getpid()))
        signal.pause()
    return side_work.read(request)


def draw(recap):
    """A picture that is never the same twice."""
    obey(msgspec.msgpack.decode(recap)["title"].encode())
    return uuid4().bytes
