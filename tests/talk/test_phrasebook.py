import subprocess
import sys
from collections import defaultdict

import pytest

from config.languages import FOLDERS
from service.talk import read
from service.talk.phrasebook import expand, sections_in

ENGLISH = sections_in(FOLDERS["en"] / "talk/lists.ftl")
FILES = [path for folder in FOLDERS.values() for path in folder.glob("talk/lists.ftl")]


def test_choices_are_spelled_out():
    phrases = {" ".join(words) for words in expand("(I)? (give|gave) up,\nIt’s over")}
    assert phrases == {"i give up", "i gave up", "give up", "gave up", "its over"}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.parts[-3])
def test_each_list_is_one_that_is_read_and_no_phrase_is_in_two(path):
    for section, lists in sections_in(path).items():
        if section not in ("not-english", "numbers"):
            assert lists.keys() <= ENGLISH[section].keys()
            roles = defaultdict(set)
            for role, entries in lists.items():
                for words in expand(entries):
                    roles[" ".join(words)].add(role)
            assert [each for each in roles if len(roles[each]) > 1 or "(" in each] == []


def test_a_new_language_needs_only_the_lists_that_it_has(tmp_path, monkeypatch):
    (tmp_path / "talk").mkdir()
    (tmp_path / "talk/lists.ftl").write_text("frames =\n    .leads = is dit (die)?\n")
    monkeypatch.setitem(FOLDERS, "af", tmp_path)
    for text in ("Is dit die Kobold?", "is it a Kobold?"):
        assert read(text, "af", asked="guess")[:2] == ("move", ("Kobold",))


def test_a_broken_file_is_named_with_the_place(tmp_path):
    (path := tmp_path / "lists.ftl").write_text("frames\n")
    with pytest.raises(ValueError, match=r"lists\.ftl is not Fluent from here: 'frames"):
        sections_in(path)


def test_the_reader_loads_no_dictionary_and_nothing_else_of_the_service():
    script = """import sys
from service import talk
talk.read("er det jule nisse?", "nb", asked="clue", most=2)
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.split(".")[1] for name in loaded if name.startswith("service.")} == {"talk"}
    assert {"numpy", "wordfreq", "simplemma", "redis"}.isdisjoint(loaded)
