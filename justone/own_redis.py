"""The Redis that `justone run` keeps when REDIS_URL is unset, and how other commands reach it.

Whoever runs it holds a lock on a file in its folder, and writes its address there.
"""

import contextlib
import fcntl
import time
from collections.abc import Iterator
from pathlib import Path

from config.settings import Settings, SettingsError
from service.store.local import LocalRedis, find_server

_START_SECONDS = 60


def _folder(settings: Settings, *, is_sandbox: bool) -> Path:
    return settings.data_dir / (f"sandbox-{settings.port}" if is_sandbox else "redis")


def sandbox_folder(settings: Settings) -> Path:
    """Where the sandbox keeps its players and chats, beside its games."""
    folder = _folder(settings, is_sandbox=True)
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise _unusable(settings, error) from None
    return folder


@contextlib.contextmanager
def started(settings: Settings, *, is_sandbox: bool) -> Iterator[str]:
    """Its address, for as long as it runs."""
    folder = _folder(settings, is_sandbox=is_sandbox)
    with contextlib.ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            lock = stack.enter_context((folder / "lock").open("a"))
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            lock.truncate(0)
        except OSError as error:
            raise _unusable(settings, error) from None
        # By default Redis answers up to two seconds before a write is safe on disk.
        options = () if is_sandbox else ("--appendfsync", "always")
        server = LocalRedis(find_server(), folder.resolve(), options)
        server.start()
        stack.callback(server.stop)
        lock.write(server.url)
        lock.flush()
        yield server.url


def running(settings: Settings) -> str | None:
    """The address of the one that is running now. With no credentials it may be the sandbox's."""
    may_be_sandbox = not (settings.has_telegram or settings.has_twilio)
    sandbox = _address(settings, is_sandbox=True) if may_be_sandbox else None
    return sandbox or _address(settings, is_sandbox=False)


def _address(settings: Settings, *, is_sandbox: bool) -> str | None:
    give_up = time.monotonic() + _START_SECONDS
    while time.monotonic() < give_up:
        try:
            with (_folder(settings, is_sandbox=is_sandbox) / "lock").open() as lock:
                try:
                    fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
                except BlockingIOError:
                    if url := lock.read():
                        return url
                else:
                    return None
        except FileNotFoundError:
            return None
        except OSError as error:
            raise _unusable(settings, error) from None
        time.sleep(0.1)
    raise SettingsError("`justone run` has not said where its Redis is: restart it")


@contextlib.contextmanager
def reached(settings: Settings, *, may_be_new: bool = False) -> Iterator[Settings]:
    """The settings, with a REDIS_URL. If `justone run` has stopped, its Redis runs meanwhile."""
    with contextlib.ExitStack() as stack:
        url = settings.redis_url or running(settings)
        if url is None:
            if not (may_be_new or _folder(settings, is_sandbox=False).is_dir()):
                raise SettingsError(
                    f"REDIS_URL is unset, and {settings.data_dir.resolve()} holds no games: "
                    "set it, or go to the folder where `justone run` runs"
                )
            url = stack.enter_context(started(settings, is_sandbox=False))
        yield settings.model_copy(update={"redis_url": url})


def _unusable(settings: Settings, error: OSError) -> SettingsError:
    is_taken = isinstance(error, BlockingIOError)
    why = "another `justone run` has it, or another command" if is_taken else error.strerror
    return SettingsError(f"JUSTONE_DATA_DIR {settings.data_dir} cannot be used: {why}")
