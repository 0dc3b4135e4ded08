import subprocess
import sys

import pytest

from config.decks import DeckLibrary, DeckRefused
from config.languages import FOLDERS

SHIPPED = ["en", "en-famous", "en-hard", "en-kids", "nb", "nb-famous", "nb-hard", "nb-kids"]
SHIPPED += list(FOLDERS)[2:]
WORDS = DeckLibrary(None).words("nb")[100:170]


def test_shipped_decks_know_their_language():
    library = DeckLibrary(None)
    assert library.names() == SHIPPED
    assert [library.language(name) for name in SHIPPED] == [name[:2] for name in SHIPPED]


def test_an_operators_files_are_named_by_their_stem(tmp_path):
    for name in ("party.txt", "Work.CSV", "notes.pdf", ".hidden.txt", "~$open.xlsx"):
        (tmp_path / name).write_text("\n".join(WORDS), encoding="utf-8")
    (tmp_path / "folder.txt").mkdir()
    library = DeckLibrary(tmp_path)
    assert library.names() == [*SHIPPED, "Work", "party"]
    assert library.words("party") == WORDS
    assert library.language("party") is None


def test_an_operators_deck_wins_over_a_shipped_one(tmp_path):
    (tmp_path / "en.txt").write_text("\n".join(WORDS), encoding="utf-8")
    library = DeckLibrary(tmp_path)
    assert (library.names(), library.words("en"), library.language("en")) == (SHIPPED, WORDS, None)


def test_a_deck_is_read_once(tmp_path):
    (tmp_path / "party.txt").write_text("\n".join(WORDS), encoding="utf-8")
    library = DeckLibrary(tmp_path)
    library.words("party")
    (tmp_path / "party.txt").unlink()
    assert library.words("party") == WORDS


def test_a_bad_file_spoils_only_its_own_deck(tmp_path):
    (tmp_path / "short.txt").write_text("cat\ndog\n")
    library = DeckLibrary(tmp_path)
    with pytest.raises(DeckRefused, match="found 2"):
        library.words("short")
    assert "cat" in library.words("en")


@pytest.mark.parametrize("name", ["missing", "../words/en"])
def test_an_unknown_name_is_a_key_error(name):
    with pytest.raises(KeyError):
        DeckLibrary(None).words(name)


def test_text_decks_do_not_import_openpyxl():
    program = "import sys, config.decks as d; d.DeckLibrary().words('en'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "config.decks.reader" in modules
    assert "openpyxl" not in modules
