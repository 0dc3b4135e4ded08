"""The worker's memory does not rise with the words that it has met."""

import sys

import psutil
import pytest

from workers.mind.mind import TABLES_DIR
from workers.mind.tables import Tables


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux says which pages are in memory")
@pytest.mark.parametrize("language", [path.parent.name for path in TABLES_DIR.glob("*/words.npy")])
def test_a_computers_tables_are_all_in_memory_from_the_start(language):
    folder = (TABLES_DIR / language).resolve()

    def resident():
        maps = psutil.Process().memory_maps()
        return sum(each.rss for each in maps if each.path.startswith(str(folder)))

    before, _tables = resident(), Tables.load(folder)
    assert resident() - before > 0.9 * sum(file.stat().st_size for file in folder.glob("*.npy"))
