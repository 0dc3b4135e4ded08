"""A read-only map from a word to a few strings, kept as a compressed trie on disk."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import marisa_trie

TABLES = Path(__file__).parent / "tables"


class Table:
    """Each entry is one key of the trie: the word, a tab, the value."""

    def __init__(self, path: Path) -> None:
        self._trie = marisa_trie.Trie()
        self._trie.mmap(str(path))  # mapped, so that processes share one copy

    def __getitem__(self, word: str) -> list[str]:
        prefix = word + "\t"
        return [key[len(prefix) :] for key in self._trie.keys(prefix)]

    def __contains__(self, word: str) -> bool:
        return next(self._trie.iterkeys(word + "\t"), None) is not None

    def goes_on_from(self, start: str) -> bool:
        return next(self._trie.iterkeys(start), None) is not None

    def items(self) -> Iterator[tuple[str, str]]:
        return (key.partition("\t")[::2] for key in self._trie.iterkeys())

    @staticmethod
    def write(path: Path, entries: Mapping[str, Iterable[str]]) -> None:
        keys = sorted({f"{word}\t{value}" for word, values in entries.items() for value in values})
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)  # overwriting in place would crash a process that maps it
        marisa_trie.Trie(keys).save(str(path))
