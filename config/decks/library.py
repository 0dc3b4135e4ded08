"""The decks that a table can choose by name: ours, and those in the operator's folder."""

from pathlib import Path

from config.decks.reader import read_deck_file
from config.languages import FOLDERS

SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx")  # of two files with one stem, the earlier wins


class DeckLibrary:
    """The folder is listed once, and each deck is read when first asked for."""

    def __init__(self, folder: Path | None = None) -> None:
        self._own = _deck_files(folder) if folder else {}
        self._shipped = shipped_decks()
        self._paths = self._shipped | self._own
        self._words: dict[str, tuple[str, ...]] = {}

    def names(self) -> list[str]:
        return list(self._paths)

    def words(self, name: str) -> tuple[str, ...]:
        """Raises KeyError for an unknown name, and DeckRefused for a file that is no deck."""
        if name not in self._words:
            self._words[name] = tuple(read_deck_file(self._paths[name]).words)
        return self._words[name]

    def language(self, name: str) -> str | None:
        """The language of a shipped deck; that of any other is not known."""
        is_shipped = name in self._shipped and name not in self._own
        return name.partition("-")[0] if is_shipped else None


def shipped_decks() -> dict[str, Path]:
    """In the folder `nb`, deck.txt is the deck `nb`, and deck-kids.txt is `nb-kids`."""
    return {
        language + path.stem.removeprefix("deck"): path
        for language, folder in FOLDERS.items()
        for path in sorted(folder.glob("deck*.txt"), key=lambda path: path.stem)
    }


def _deck_files(folder: Path) -> dict[str, Path]:
    # Hidden files, and the lock that Excel keeps beside an open workbook, are no decks.
    paths = [path for path in folder.glob("[!.~]*") if path.is_file()]
    files: dict[str, Path] = {}
    for suffix in SUFFIXES:
        for path in paths:
            if path.suffix.lower() == suffix:
                files.setdefault(path.stem, path)
    return dict(sorted(files.items()))
