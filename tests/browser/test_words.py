"""The page's labels, and the entries that it words in its own way."""

import re

import pytest

from config.catalogue import attributes_of, plain_catalogue
from config.languages import FOLDERS
from service.channels.browser.pages import STATIC
from service.channels.browser.wording import labels

SCRIPTS = "".join(path.read_text() for path in STATIC.glob("*.js"))


def test_the_page_asks_for_every_label_and_no_other():
    known = set(labels("en")) - {"language", "direction"}
    groups = "|".join({label.partition(".")[0] for label in known})
    named = set(re.findall(rf'"((?:{groups})\.[\w-]+)"', SCRIPTS))
    assert named - known == set()
    # Others are put together from a name that is in the scripts, or in a view.
    in_views = {"right", "wrong", "passed", "cancelled"}
    in_views |= {f"paused-{why}" for why in ("too-few", "cut-off", "sms-limit")}
    rest = {label.partition(".")[2] for label in known - named} - in_views
    assert {each for each in rest if each.rstrip("1234") not in SCRIPTS} == set()


@pytest.mark.parametrize("language", FOLDERS)
def test_a_label_has_the_same_blanks_in_every_language(language):
    def blanks(words):
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in words.items()}

    assert blanks(labels(language)) == blanks(labels("en"))


def test_what_a_page_says_instead_stands_in_for_a_real_entry():
    messages = (FOLDERS["en"] / "messages.ftl").read_text()
    assert [key for key in attributes_of("page-instead") if f"\n{key} =" not in messages] == []
    assert plain_catalogue("xx").format("page-lobby.begin") == "Begin"
