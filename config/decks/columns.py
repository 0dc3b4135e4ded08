"""Which columns of a grid hold the words, and which hold numbers, categories or notes."""

from collections import defaultdict

from config.decks.entries import GROUP_NAME, bare, fault
from config.decks.labels import is_forbidden_label, is_label, numbered_series, word_label_rank
from config.decks.model import MIN_WORDS
from config.decks.rows import Row
from config.words import fold

_SAMPLE_ROWS = 1000
_TOO_SHORT_TO_JUDGE = 10


def by_column(rows: list[Row]) -> dict[int, list[str]]:
    """The bare cells of each column, from enough rows to judge it by."""
    columns = defaultdict(list)
    for row in rows[:_SAMPLE_ROWS]:
        for column, cell in row.cells.items():
            columns[column].append(bare(GROUP_NAME.sub("", cell)))
    return dict(sorted(columns.items()))


def wordy_columns(columns: dict[int, list[str]], ragged: bool) -> list[int]:
    """The columns that are mostly single words, each different from the others."""
    words = {
        column: {fold(cell) for cell in cells if fault(cell) is None}
        for column, cells in columns.items()
    }
    # Codes such as "W001" are words only where there are no better ones.
    plain = {column: {word for word in words[column] if word[-1].isalpha()} for column in words}
    if sum(map(len, plain.values())) * 4 > sum(map(len, words.values())):
        words = plain
    if not words:
        return []
    best = max(words, key=lambda column: len(words[column]))
    best_share = len(words[best]) / len(columns[best])

    def is_wordy(column: int) -> bool:
        height = len(columns[column])
        if height < _TOO_SHORT_TO_JUDGE and (ragged or len(columns[best]) < _TOO_SHORT_TO_JUDGE):
            return True
        is_sparse = not ragged and height < len(columns[best]) / 4
        return not is_sparse and len(words[column]) / height >= 0.6 * best_share

    return [column for column in columns if is_wordy(column)]


def word_columns(header: Row | None, body: list[Row], ragged: bool) -> list[int]:
    labels = header.cells if header and len(header.cells) > 1 else {}  # one label names the list
    columns = by_column(body)
    ranks = {
        column: rank
        for column, label in labels.items()
        if column in columns and (rank := word_label_rank(label)) is not None
    }
    wordy = wordy_columns(columns, ragged)
    if ranks and min(ranks.values()) == 0:
        named = [column for column, rank in ranks.items() if rank == 0]
        # "Word 1, Word 2" are a card's words; "English word, Norwegian word" are two decks.
        is_cards = len({labels[column].rstrip("0123456789") for column in named}) == 1
        return named if is_cards else named[:1]
    if named := sorted((column for column in wordy if column in ranks), key=ranks.__getitem__):
        return named[:1]
    if target := _beside_forbidden_words(labels, wordy):
        return target
    # Two full columns of words are taken for words and their translations or hints.
    is_pairs = len(wordy) == 2 and all(len(columns[column]) >= MIN_WORDS for column in wordy)
    if is_pairs and len(columns[wordy[1]]) >= 0.9 * len(columns[wordy[0]]):
        unlabelled = [column for column in wordy if not is_label(labels.get(column, ""))]
        return (unlabelled or wordy)[:1]
    return wordy


def _beside_forbidden_words(labels: dict[int, str], wordy: list[int]) -> list[int]:
    """On a Taboo sheet, the one column to be guessed. Clues, "Hint 1, Hint 2", are no different."""
    forbidden = {column for column in wordy if is_forbidden_label(labels.get(column, ""))}
    series = numbered_series(labels)
    others = [column for column in wordy if column not in forbidden and column not in series]
    if forbidden:
        return ([column for column in others if column in labels] or others or wordy)[:1]
    # "Theme, Item 1, Item 2" is a card with a name.
    named = [column for column in others if column in labels and not is_label(labels[column])]
    return named[:1] if series.intersection(wordy) else []
