"""Arrays that are mapped from disk and never changed."""

import mmap
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


def load_array(folder: Path, name: str) -> NDArray[Any]:
    array = np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
    # Read every page now, or a worker would grow with each new word that a computer meets.
    array.ravel("K").view(np.uint8)[:: mmap.PAGESIZE].sum()
    return array


def save_array(folder: Path, name: str, array: NDArray[Any]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # A running worker has the old file mapped, so it is replaced and not overwritten.
    partial = folder / "partial.npy"
    np.save(partial, array)
    partial.replace(folder / f"{name}.npy")
