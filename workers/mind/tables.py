"""What a computer knows of one language: plain arrays, mapped from disk and never changed."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from config.words import fold
from workers.mind.arrays import load_array, save_array

# Vectors have length one before they are rounded to whole steps of this size.
VECTOR_STEP = 1 / 127
TELL_STEP = 1 / 255


@dataclass(frozen=True, slots=True)
class Tables:
    """Arrays with a row for each word. The words that may be guessed come first."""

    words: NDArray[np.bytes_]  # as they are written, in UTF-8
    forms: NDArray[np.bytes_]  # sorted: every folded spelling and inflection that is understood
    form_rows: NDArray[np.uint16]  # the word that each form belongs to

    # For guessing.
    clue_vectors: NDArray[np.int8]  # what a word suggests when it is given as a clue
    answer_vectors: NDArray[np.int8]  # what suggests a word; only for those that may be guessed
    priors: NDArray[np.float16]  # log odds that an answer is a mystery word, before any clue
    link_starts: NDArray[np.uint32]  # where each word's run in the next two arrays begins
    link_answers: NDArray[np.uint16]  # answers that a clue points straight at
    link_strengths: NDArray[np.float16]

    # For writing clues. The guesser reads none of these.
    clue_rows: NDArray[np.uint16]  # the clues for each word, best first
    clue_weights: NDArray[np.uint8]  # how gladly each is given; zero pads a short row
    clue_tells: NDArray[np.uint8]  # the chance, in steps, of guessing the word from that clue alone

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(*(load_array(folder, field.name) for field in fields(cls)))

    def save(self, folder: Path) -> None:
        for field in fields(self):
            save_array(folder, field.name, getattr(self, field.name))

    def word(self, row: int) -> str:
        return bytes(self.words[row]).decode()

    def row(self, text: str) -> int | None:
        """The word that the text is a form of, if it is known."""
        form = fold(text).encode()
        if len(form) > self.forms.itemsize:
            return None
        at = int(self.forms.searchsorted(np.array(form, dtype=self.forms.dtype)))
        found = at < len(self.forms) and self.forms[at] == form
        return int(self.form_rows[at]) if found else None
