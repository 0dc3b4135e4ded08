"""The decks that a table can choose by name: ours, and those in the operator's folder."""

from pathlib import Path

from config.decks.reader import read_deck_file

SHIPPED_FOLDER = Path(__file__).with_name("words")
SHIPPED_LANGUAGES = {"en": "en", "en-kids": "en", "nb": "nb", "nb-kids": "nb"}
SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx")  # of two files with one stem, the earlier wins


class DeckLibrary:
    """The folder is listed once, and each deck is read when first asked for."""

    def __init__(self, folder: Path | None = None) -> None:
        self._own = _deck_files(folder) if folder else {}
        self._paths = {name: SHIPPED_FOLDER / f"{name}.txt" for name in SHIPPED_LANGUAGES}
        self._paths |= self._own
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
        return None if name in self._own else SHIPPED_LANGUAGES.get(name)


def _deck_files(folder: Path) -> dict[str, Path]:
    # Hidden files, and the lock that Excel keeps beside an open workbook, are no decks.
    paths = [path for path in folder.glob("[!.~]*") if path.is_file()]
    files: dict[str, Path] = {}
    for suffix in SUFFIXES:
        for path in paths:
            if path.suffix.lower() == suffix:
                files.setdefault(path.stem, path)
    return dict(sorted(files.items()))
