"""A process that does one kind of slow work, and is killed if that takes too much."""

import asyncio
import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass

from workers.side_work import HEADER, OUT_OF_MEMORY

_START = "from workers.side_work import serve; serve({})"
_CHUNK = 256 * 1024
_EXIT_POLL_SECONDS = 0.01


@dataclass(frozen=True)
class Limits:
    """For one request."""

    cpu_seconds: float
    megabytes: int
    seconds: float | None = 60
    """By the clock. It is generous, since the process runs only when a core has nothing else."""


class OverLimit(Exception):
    """The work was stopped at the limit that the message names."""


class Crashed(Exception):
    """The work raised an error, or something else killed its process."""


class SideProcess:
    """It starts when it is first needed, and again after it has ended. One request at a time."""

    def __init__(self, work: Callable[[bytes], bytes], limits: Limits) -> None:
        """`work` is a module's own function: the process imports it."""
        self._work = work
        self._limits = limits
        self._child: subprocess.Popen[bytes] | None = None
        self._channel: socket.socket | None = None
        self._is_busy = self._is_closed = False

    async def run(self, request: bytes) -> bytes:
        self._require_open()
        if self._child is None or self._child.poll() is not None:
            self._start()
        self._is_busy = True
        try:
            async with asyncio.timeout(self._limits.seconds):
                return await self._exchange(request)
        except BaseException as error:  # also if cancelled: nobody waits for the work any more
            self.stop()
            if isinstance(error, TimeoutError):
                raise OverLimit("time") from None
            raise
        finally:
            self._is_busy = False

    def stop(self) -> None:
        """Between requests, to have its memory back. The next one starts it again."""
        if self._child and self._channel:
            self._child.kill()
            # Even dying takes a free core, and the event loop cannot wait for one.
            threading.Thread(target=self._child.wait, daemon=True).start()
            self._channel.close()
        self._child = self._channel = None

    def close(self) -> None:
        """For good, and at once, whatever it is doing."""
        self._is_closed = True
        if self._child:
            self._child.kill()
            self._child.wait()
        if not self._is_busy:  # otherwise the request must first hear of it, on the socket
            self.stop()

    def _require_open(self) -> None:
        if self._is_closed:
            raise RuntimeError("the side process has been closed")

    def _start(self) -> None:
        self.stop()
        ours, theirs = socket.socketpair()
        ours.setblocking(False)
        # It inherits the mask. Heroku signals every process, and we may need one last picture.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
        try:
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-c", _START.format(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
            theirs.close()
        self._channel = ours

    async def _exchange(self, request: bytes) -> bytes:
        child, channel, limits = self._child, self._channel, self._limits
        assert child
        assert channel
        order = self._work, request, limits.cpu_seconds, limits.megabytes * 1_000_000
        try:
            await asyncio.get_running_loop().sock_sendall(channel, pickle.dumps(order))
            is_done, length = HEADER.unpack(await _receive(channel, HEADER.size))
            answer = await _receive(channel, length)
        except ConnectionError:
            self._require_open()
            raise await _why_it_ended(child) from None
        if not is_done:
            raise Crashed(answer.decode())
        return answer


async def _receive(channel: socket.socket, length: int) -> bytes:
    loop, data = asyncio.get_running_loop(), bytearray()
    while len(data) < length:
        if not (chunk := await loop.sock_recv(channel, min(length - len(data), _CHUNK))):
            raise ConnectionResetError
        data += chunk
    return bytes(data)


async def _why_it_ended(child: subprocess.Popen[bytes]) -> OverLimit | Crashed:
    while (status := child.poll()) is None:  # noqa: ASYNC110 (it has already closed its socket)
        await asyncio.sleep(_EXIT_POLL_SECONDS)
    limit = {-signal.SIGPROF: "CPU time", OUT_OF_MEMORY: "memory"}.get(status)
    return OverLimit(limit) if limit else Crashed(f"its process ended with status {status}")
