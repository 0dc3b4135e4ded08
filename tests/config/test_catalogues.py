"""The catalogues are whole, nothing in them is unused, and every template fits its channel."""

import ast
import itertools
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from config.decks import TWILIO_RESERVED, DeckLibrary
from config.languages import FOLDERS, own_name
from config.settings import Settings
from justone.wiring import build_channels
from service.channels.sms.gsm import count_segments, is_gsm
from service.channels.wording import FILLED_IN
from service.play.core import vocabulary
from service.play.handlers.choices import SETTINGS
from service.play.messages import Text
from service.referee import Reason
from service.sandbox.telegram.markup import parse_html

ROOT = Path(__file__).parents[2]
LANGUAGES = list(FOLDERS)
CHANNELS = build_channels(Settings.model_construct())
LONGEST_NAME = ("Zoë 🎉 <b>&" + "Ŵ" * 64)[:62] + " 7"
CYRILLIC = re.compile("[\u0400-\u04ff\u02bc]")
LONGEST_WORD = "<&>" + "w" * 37


def most_segments(language, tuned, latin, cyrillic):
    if CYRILLIC.search(own_name(language)):
        return cyrillic
    return tuned if language in ("en", "nb") else latin


def entries(language):
    body = [
        each for file in FOLDERS[language].glob("*.ftl") for each in parse(file.read_text()).body
    ]
    assert not [entry.content for entry in body if isinstance(entry, ftl.Junk)]
    return {entry.id.name: entry for entry in body if isinstance(entry, ftl.Message)}


class Variables(Visitor):
    """Each variable of a message, with the values that it chooses between."""

    def __init__(self, message):
        self.found = {}
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.found.setdefault(node.id.name, set())

    def visit_SelectExpression(self, node):  # noqa: N802
        keys = {getattr(variant.key, "name", None) or "0" for variant in node.variants}
        self.found.setdefault(node.selector.id.name, set()).update(keys)
        self.generic_visit(node)


def keys_in_source():
    """Keys that are named in a Text or Refusal, and every string that might be one."""
    named, strings = {}, set()
    for path in [
        ROOT / "config/catalogue.py",
        *(ROOT / "service").rglob("*.py"),
        *(ROOT / "workers").glob("*.py"),
    ]:
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                strings |= {node.value, f"refused-{node.value}"}
            prefix = {"Text": "", "Refusal": "refused-"}.get(
                getattr(getattr(node, "func", None), "id", "")
            )
            if prefix is not None and node.args and isinstance(node.args[0], ast.Constant):
                named.setdefault(prefix + node.args[0].value, []).append(node)
    families = {f"command-{name}" for name in vocabulary.COMMANDS}
    families |= {f"setting-{name}" for name in (*SETTINGS, "decks")} | {
        "words-setting",
        "words-choice",
    }
    return named, strings | families


def test_no_message_is_missing_or_unused():
    named, strings = keys_in_source()
    english = entries("en")
    assert set(named) - set(english) == {"gap"}
    assert set(english) - strings == set()


def test_every_use_of_a_message_gives_it_its_variables():
    named, english = keys_in_source()[0], entries("en")
    for key in named.keys() & english.keys():
        for call in named[key]:
            given = {keyword.arg for keyword in call.keywords}
            assert None in given or given >= set(Variables(english[key]).found), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_messages_and_variables(language):
    def shape(catalogue):
        return {
            key: (set(Variables(entry).found), {each.id.name for each in entry.attributes})
            for key, entry in catalogue.items()
        }

    ours, english = shape(entries(language)), shape(entries("en"))
    assert ours | {"list-locale": None} == english | {"list-locale": None}
    for key, entry in entries(language).items():
        assert not any(Variables(entry).found.get(name) for name in FILLED_IN), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_of_the_referee_has_words(language):
    catalogue = entries(language)
    worded = [Variables(catalogue[key]).found["reason"] for key in ("why-invalid", "why-other")]
    assert set(Reason) <= set.union(*worded)


@pytest.mark.parametrize("language", LANGUAGES)
def test_typed_words_are_unambiguous_and_never_twilios_or_a_decks(language):
    library = DeckLibrary()
    names = [name for name in library.names() if library.language(name) == language]
    deck = {word.lower() for name in names for word in library.words(name)}
    for command in vocabulary.COMMANDS:
        assert re.fullmatch("[a-z]{1,32}", vocabulary.spelling(command, language))
        taught = CHANNELS["sms"].wording.command(command, language).lower()
        assert taught not in TWILIO_RESERVED
        for word in vocabulary.listed(f"command-{command}", language):
            assert vocabulary.command_in(word, language) == command, word
            assert vocabulary.command_in(word, "en") in (None, command), word
            assert word not in deck, word
        assert vocabulary.after_slash(vocabulary.spelling(command, language), language) == command


def worst_cases(language):
    longest = {"name": LONGEST_NAME, "names": [LONGEST_NAME] * 7, "clues": [LONGEST_WORD] * 2}
    longest |= dict.fromkeys(("word", "clue", "guess", "entry"), LONGEST_WORD)
    longest |= {"command": "settings", "code": "K7QX4", "time": Text("minutes", count=119)}
    numbers = {"one": 1, "other": 20_000, "0": 0}
    for key, entry in entries(language).items():
        if entry.value is None or key.startswith(("words-", "command-")):
            continue
        choices = {
            name: [numbers.get(each, each) for each in values] or [longest.get(name, 20_000)]
            for name, values in Variables(entry).found.items()
        }
        if key == "rating":
            choices["band"] = range(1, 8)
        for values in itertools.product(*choices.values()):
            yield Text(key, **dict(zip(choices, values, strict=True)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_template_is_gsm_and_short_with_the_longest_names_and_clues(language):
    for text in worst_cases(language):
        body = CHANNELS["sms"].wording.render([text], language)
        assert is_gsm(CYRILLIC.sub("", body)), text.key
        assert count_segments(body) <= most_segments(language, 2, 3, 7), text.key


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_word_prompt_is_one_segment_for_any_shipped_word(language):
    word = max(DeckLibrary().words(language), key=len).upper()
    ask = Text("ask-clue", name=LONGEST_NAME, count=2, time=Text("hours", count=12), lesson="later")
    body = CHANNELS["sms"].wording.render([Text("the-word", word=word), ask], language)
    assert count_segments(body) <= most_segments(language, 1, 1, 2)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_template_is_html_that_says_what_the_plain_text_says(language):
    for text in worst_cases(language):
        plain = CHANNELS.plain.render([text], language)
        assert parse_html(CHANNELS["telegram"].wording.render([text], language))[0] == plain, (
            text.key
        )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_template_can_be_spoken(language):
    for text in worst_cases(language):
        for wording in (CHANNELS["call"].wording, CHANNELS.aloud):
            assert not re.search(r"/\w|🎉|\n", wording.render([text], language)), text.key
