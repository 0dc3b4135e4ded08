"""A player of a Cyrillic language is taught words in it, and reads names in it."""

import pytest

from service.channels.sms.render import SmsWording
from service.channels.wording import SpokenWording, Wording
from service.play.core import vocabulary
from service.play.messages import Mention, Text

SMS, VOICE = SmsWording(), SpokenWording("aloud")


def test_texts_and_voices_teach_the_cyrillic_word_and_a_chat_the_one_that_can_be_tapped():
    assert (SMS.command("newgame", "ru"), SMS.slashed("newgame", "ru")) == ("НОВАЯ", "/новая")
    assert VOICE.slashed("newgame", "ru") == "команда новая игра"
    assert Wording().command("newgame", "ru") == "/newgame"


@pytest.mark.parametrize("language", ["ru", "uk"])
def test_every_word_that_is_taught_is_cyrillic_and_understood(language):
    for command in vocabulary.COMMANDS:
        typed, slashed = SMS.command(command, language), SMS.slashed(command, language)[1:]
        assert not any(word[0].isascii() for word in (typed, slashed))
        assert vocabulary.command_in(typed, language) == command
        assert vocabulary.after_slash(slashed, language) == command
        assert vocabulary.slashed(VOICE.slashed(command, language), language) == (command, "")


@pytest.mark.parametrize(
    ("name", "language", "shown"),
    [
        ("Оля", "ru", "Оля"),
        (Mention("Оля 🎉", "p1"), "ru", "Оля"),
        ("Александра Владимировна 2", "ru", "Александра Вла 2"),
        ("Оля", "en", "Olya"),
    ],
)
def test_a_name_stays_cyrillic_only_in_a_text_that_is_so_anyway(name, language, shown):
    assert SMS.render([Text("reveal-clue", name=name, clue="x")], language) == f"{shown}: x"
