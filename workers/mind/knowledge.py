"""What a computer makes of a word or of clues, in a language that has tables of its own."""

from collections.abc import Iterator, Sequence

from workers.mind import guessing
from workers.mind.levels import Candidate
from workers.mind.tables import TELL_STEP, Tables

ANSWERS_CONSIDERED = 12


def clues_for(tables: Tables, row: int) -> Iterator[tuple[int, int, float]]:
    """The row, weight and tell of each of a word's clues, best first."""
    columns = (tables.clue_rows, tables.clue_weights, tables.clue_tells)
    for clue, weight, tells in zip(*(column[row].tolist() for column in columns), strict=True):
        if weight:
            yield clue, weight, tells * TELL_STEP


class Knowledge:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def candidates(self, word: str) -> list[Candidate]:
        """The clues that might be given for a word."""
        tables = self._tables
        if (row := tables.row(word)) is None:
            return []
        return [Candidate(tables.word(clue), *rest) for clue, *rest in clues_for(tables, row)]

    def answers(self, clues: Sequence[str]) -> list[tuple[str, float]]:
        """The likeliest words first, each with its chance."""
        tables = self._tables
        known = {clue: rows for clue in clues if (rows := guessing.understood(tables, clue))}
        if not known:
            return []
        likeliest = guessing.likeliest(guessing.chances(tables, known), ANSWERS_CONSIDERED)
        return [(tables.word(row), chance) for row, chance in likeliest]
