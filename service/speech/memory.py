"""The halves of Whisper and a Piper voice do not fit a 512 MB dyno together, so they take turns.

A change of turn reloads a model from disk, which costs a fraction of a second.
"""

import ctypes
import threading
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

Model = TypeVar("Model")
Result = TypeVar("Result")

_M_MMAP_THRESHOLD, _LARGE_BLOCK = -3, 512 * 1024


class LargeModel(Generic[Model]):
    """A model that is loaded when it is used, in place of whichever was used last."""

    _turn = threading.Lock()
    _loaded: ClassVar[dict[object, Any]] = {}

    def __init__(self, load: Callable[[], Model]) -> None:
        self._load = load
        _map_large_blocks()

    def run(self, work: Callable[[Model], Result]) -> Result:
        with self._turn:
            if self not in self._loaded:
                self._loaded.clear()
                _return_free_memory()
                self._loaded[self] = self._load()
            try:
                return work(self._loaded[self])
            finally:
                _return_free_memory()


def _map_large_blocks() -> None:
    """In glibc's heap they leave holes, which raise the peak a little with every turn."""
    if set_option := getattr(ctypes.CDLL(None), "mallopt", None):
        set_option(_M_MMAP_THRESHOLD, _LARGE_BLOCK)


def _return_free_memory() -> None:
    """glibc keeps freed memory for the thread that used it, where the next model cannot have it."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
