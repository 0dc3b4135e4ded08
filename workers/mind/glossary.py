"""A language's words in terms of the English tables, mapped from disk and never changed."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
from marisa_trie import RecordTrie, Trie
from numpy.typing import NDArray

from config.words import fold
from workers.mind.arrays import load_array, save_array
from workers.mind.levels import Candidate
from workers.mind.tables import TELL_STEP

SHARE_STEP = 1 / 255
NO_WORD = 2**16 - 1
CLUE_RECORD = "BB"  # a weight, and a tell in steps
HINT_RECORD = "<H"  # a word's number

_TRIES = ("words", "forms", "clues", "hints")

Shares = dict[int, float]  # alternatives by number, the likeliest first


def form_of(text: str) -> str:
    """The spelling under which a word is looked up."""
    return fold(text).replace("ё", "е")


@dataclass(frozen=True, slots=True)
class Glossary:
    """A word's number is its place in `words`, and a row is a word of the English tables."""

    words: Trie  # as they are written
    forms: Trie  # every spelling and inflection that is understood
    clues: RecordTrie  # those written for the deck, each under "word clue"
    hints: RecordTrie  # the same backwards: under a clue's form, each word that it was written for
    form_words: NDArray[np.uint16]  # the word that each form belongs to

    # A few alternatives each, padded with shares of zero.
    meaning_rows: NDArray[np.uint16]  # for each word, what it means
    meaning_shares: NDArray[np.uint8]
    rendering_words: NDArray[np.uint16]  # for each row, the words that a computer may say for it
    rendering_shares: NDArray[np.uint8]

    # For each row.
    checked_words: NDArray[np.uint16]  # its word in our own translations, or NO_WORD
    ambiguous: NDArray[np.bool_]  # whether it has unrelated meanings, like "bolt"

    @staticmethod
    def is_in(folder: Path) -> bool:
        return (folder / "forms.marisa").exists()

    @classmethod
    def load(cls, folder: Path) -> Self:
        tries = (Trie(), Trie(), RecordTrie(CLUE_RECORD), RecordTrie(HINT_RECORD))
        for name, trie in zip(_TRIES, tries, strict=True):
            trie.mmap(str(folder / f"{name}.marisa"))
        return cls(*tries, *(load_array(folder, name) for name in _ARRAYS))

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

    def written_clues(self, number: int) -> list[Candidate]:
        prefix = f"{self.word(number)} "
        return [
            Candidate(key.removeprefix(prefix), weight, tells * TELL_STEP)
            for key, (weight, tells) in self.clues.items(prefix)
        ]

    def hinted_at(self, clue: str) -> set[int]:
        """The words that the clue was written for, as it is or uninflected."""
        number = self.number(clue)
        spellings = {clue, clue if number is None else self.word(number)}
        return {word for text in spellings for (word,) in self.hints.get(form_of(text), ())}

    def meanings(self, number: int) -> Shares:
        return _shares(self.meaning_rows[number], self.meaning_shares[number])

    def renderings(self, row: int) -> Shares:
        return _shares(self.rendering_words[row], self.rendering_shares[row])


_ARRAYS = [field.name for field in fields(Glossary) if field.name not in _TRIES]


def _shares(numbers: NDArray[np.uint16], steps: NDArray[np.uint8]) -> Shares:
    pairs = zip(numbers.tolist(), steps.tolist(), strict=True)
    return {number: share * SHARE_STEP for number, share in pairs if share}
