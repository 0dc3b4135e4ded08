"""A language's words in terms of the English tables, mapped from disk and never changed."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
from marisa_trie import Trie
from numpy.typing import NDArray

from config.words import fold
from workers.mind.arrays import load_array, save_array

SHARE_STEP = 1 / 255

_TRIES = ("words", "forms")

Shares = dict[int, float]  # alternatives by number, the likeliest first


def form_of(text: str) -> str:
    """The spelling under which a word is looked up."""
    return fold(text).replace("ё", "е")


@dataclass(frozen=True, slots=True)
class Glossary:
    """A word's number is its place in `words`, and a row is a word of the English tables."""

    words: Trie  # as they are written
    forms: Trie  # every spelling and inflection that is understood
    form_words: NDArray[np.uint16]  # the word that each form belongs to

    # A few alternatives each, padded with shares of zero.
    meaning_rows: NDArray[np.uint16]  # for each word, what it means
    meaning_shares: NDArray[np.uint8]
    rendering_words: NDArray[np.uint16]  # for each row, the words that a computer may say for it
    rendering_shares: NDArray[np.uint8]

    ambiguous: NDArray[np.bool_]  # for each row, whether it has unrelated meanings, like "bolt"

    @staticmethod
    def is_in(folder: Path) -> bool:
        return (folder / "forms.marisa").exists()

    @classmethod
    def load(cls, folder: Path) -> Self:
        words, forms = (Trie().mmap(str(folder / f"{name}.marisa")) for name in _TRIES)
        return cls(words, forms, *(load_array(folder, name) for name in _ARRAYS))

    def save(self, folder: Path) -> None:
        for name in _ARRAYS:
            save_array(folder, name, getattr(self, name))
        for name in _TRIES:
            partial = folder / "partial.marisa"
            getattr(self, name).save(str(partial))
            partial.replace(folder / f"{name}.marisa")

    def word(self, number: int) -> str:
        return str(self.words.restore_key(number))

    def number(self, text: str) -> int | None:
        """The word that the text is a form of, if it is known."""
        at = self.forms.get(form_of(text))
        return None if at is None else int(self.form_words[at])

    def meanings(self, number: int) -> Shares:
        return _shares(self.meaning_rows[number], self.meaning_shares[number])

    def renderings(self, row: int) -> Shares:
        return _shares(self.rendering_words[row], self.rendering_shares[row])


_ARRAYS = [field.name for field in fields(Glossary) if field.name not in _TRIES]


def _shares(numbers: NDArray[np.uint16], steps: NDArray[np.uint8]) -> Shares:
    pairs = zip(numbers.tolist(), steps.tolist(), strict=True)
    return {number: share * SHARE_STEP for number, share in pairs if share}
