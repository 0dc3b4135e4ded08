"""A Redis of our own, for `justone run` and the tests."""

import asyncio
import ctypes
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import redis

from config.settings import SettingsError, downloads_dir

_START_SECONDS = 60
_PR_SET_PDEATHSIG = 1


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def end_with_parent() -> None:
    """Run in a child before exec: on Linux it then gets SIGTERM even if we are killed outright."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)


def find_server() -> Path:
    """Redis or Valkey from PATH, else conda-forge's build, which installs without root."""
    if found := shutil.which("redis-server") or shutil.which("valkey-server"):
        return Path(found)
    install_dir = downloads_dir() / "redis-server"
    installed = install_dir / "bin" / "redis-server"
    if not installed.exists():
        with ThreadPoolExecutor(1) as apart:  # the caller may be running an event loop
            apart.submit(asyncio.run, _install(install_dir)).result()
    return installed


async def _install(prefix: Path) -> None:
    advice = "install Redis or Valkey, or set REDIS_URL"
    try:
        import rattler
    except ImportError:
        raise SettingsError(
            f"REDIS_URL is missing and there is no redis-server: {advice}, "
            "or install justone's `local` extra"
        ) from None
    try:
        machine = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], ["redis-server"], virtual_packages=machine)
        await rattler.install(packages, prefix)
    except Exception as error:  # rattler's errors share no base class
        cause = str(error).partition("\n")[0]
        raise SettingsError(f"Redis could not be fetched ({cause}): {advice}") from None


class LocalRedis:
    """On loopback, with an append-only file in `folder`."""

    def __init__(self, server: Path, folder: Path, options: Sequence[str] = ()) -> None:
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.process: subprocess.Popen[bytes] | None = None
        self._folder = folder
        self._command = [
            *(str(server), "--bind", "127.0.0.1", "--port", str(self.port)),
            *("--dir", str(folder), "--logfile", "redis.log", "--save", ""),
            *("--appendonly", "yes", *options),
        ]

    def start(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        # In a session of its own, Ctrl-C does not stop it before the processes that need it.
        self.process = subprocess.Popen(
            self._command,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
            preexec_fn=end_with_parent,
        )
        give_up = time.monotonic() + _START_SECONDS
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > give_up:
                self.stop()
                raise SettingsError(f"Redis did not start: see {self._folder / 'redis.log'}")
            time.sleep(0.02)

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            self.process.wait()

    def _answers(self) -> bool:
        try:
            with redis.Redis.from_url(self.url, protocol=2) as client:
                return bool(client.ping())
        except redis.RedisError:
            return False
