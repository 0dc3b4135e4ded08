"""One of the service's processes, and waiting on what it does."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any

import psutil

from benchmarks.proxy import LOOPBACK
from service.store.local import end_with_parent

PATIENCE_SECONDS = 120


async def until(
    condition: Callable[[], object], what: str, seconds: float = PATIENCE_SECONDS
) -> Any:
    """The first true value of a condition, which may be async."""
    give_up = time.monotonic() + seconds
    while True:
        result = condition()
        if value := await result if isinstance(result, Awaitable) else result:
            return value
        if time.monotonic() > give_up:
            raise TimeoutError(f"waited {seconds:g} s for {what}")
        await asyncio.sleep(0.02)


class Process:
    """One `justone` command, in a process group of its own. It can be started again."""

    def __init__(self, arguments: Sequence[str], environment: dict[str, str], log: Path) -> None:
        self.arguments, self.environment, self.log_file = arguments, environment, log
        self.port = int(environment["PORT"])
        self.url = f"http://{LOOPBACK}:{self.port}"
        self._child: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int:
        assert self._child
        return self._child.pid

    @property
    def is_running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    @property
    def log(self) -> str:
        return self.log_file.read_text()

    def family(self) -> list[psutil.Process]:
        """The process and all its descendants."""
        parent = psutil.Process(self.pid)
        return [parent, *parent.children(recursive=True)]

    def resident_bytes(self) -> int:
        return sum(member.memory_info().rss for member in self.family())

    async def start(self) -> None:
        assert not self.is_running
        with self.log_file.open("ab") as log:
            self._child = subprocess.Popen(  # noqa: ASYNC220 (it does not wait)
                [sys.executable, "-m", "justone", *self.arguments],
                cwd=self.log_file.parent,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                preexec_fn=end_with_parent,
            )

    def send(self, number: signal.Signals, *, group: bool = False) -> None:
        if self.is_running:
            (os.killpg if group else os.kill)(self.pid, number)

    async def wait(self) -> int:
        """Its exit status, once it has ended."""
        assert self._child
        await until(lambda: not self.is_running, f"{self.log_file.stem} to end")
        return self._child.returncode

    async def stop(self, *, group: bool = False) -> int:
        """SIGTERM; with `group`, to its children too, as Heroku sends it."""
        self.send(signal.SIGTERM, group=group)
        return await self.wait()

    async def kill(self, *, group: bool = True) -> int:
        self.send(signal.SIGKILL, group=group)
        return await self.wait()

    async def restart(self) -> None:
        await self.stop()
        await self.start()
