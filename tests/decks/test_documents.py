"""Decks in JSON and YAML."""

import json

import pytest
import yaml

from config.decks import DeckLibrary, DeckRefused, Skipped, SkipReason, read_deck

WORDS = [*[word for word in DeckLibrary().words("en-kids") if word.islower()][:69], "blåbær"]
CARDS = [WORDS[start : start + 5] for start in range(0, 70, 5)]
SHAPES = {
    "a list": WORDS,
    "a list with a title": {"name": "Party", "version": 2, "tags": ["fun"], "items": WORDS},
    "words beside other lists": {"players": ["Ada", "Ben"], "words": WORDS},
    "a few words beside more": {"words": WORDS[:30], "animals": WORDS[30:]},
    "deep inside": {"data": {"deck": {"list": WORDS}}},
    "themes": {"animals": WORDS[:30], "food": WORDS[30:], "banned": ["zebra"]},
    "named groups": [{"name": "Birds", "list": WORDS[:30]}, {"name": "Toys", "list": WORDS[30:]}],
    "cards": {"cards": CARDS},
    "numbered cards": [{"id": number, "words": card} for number, card in enumerate(CARDS)],
    "records": [{"kind": "mime", "word": word, "level": 1, "seen": False} for word in WORDS],
    "records of one field": [{"thingy": word} for word in WORDS],
    "records with unknown fields": [{"sort": "noun", "thingy": word} for word in WORDS],
    "taboo records": [{"word": word, "taboo": [f"{word}y", f"{word}ish"]} for word in WORDS],
    "taboo by word": {word: [f"{word}y", f"{word}ish"] for word in WORDS},
    "words with meanings": [{word: "a thing to guess"} for word in WORDS],
    "records by id": {f"w{number}": {"word": word} for number, word in enumerate(WORDS)},
}
WRITERS = {
    "json": json.dumps,
    "indented json": lambda shape: json.dumps(shape, indent="\t", ensure_ascii=False),
    "yaml": lambda shape: "# Ours\n" + yaml.safe_dump(shape, sort_keys=False, explicit_start=True),
}


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("shape", SHAPES)
def test_a_list_reads_the_same_wherever_a_document_keeps_it(shape, writer):
    assert read_deck(WRITERS[writer](SHAPES[shape]).encode()).words == WORDS


RECORDS = "".join(f"- word: {word}\n  level: 1\n" for word in WORDS)
AS_TYPED = {
    "json in a code fence": f"```json\n{json.dumps({'words': WORDS})}\n```",
    "json under a comment": f"// Ours\n{json.dumps(WORDS)}",
    "json with last commas": json.dumps({"words": WORDS}).replace("]}", ",],\n}"),
    "python": repr(SHAPES["records"]),
    "yaml in a code fence": f"```yaml\n{RECORDS}```",
    "yaml with tabs": RECORDS.replace("  ", "\t"),
    "yaml with hard spaces": RECORDS.replace(": ", ":\u00a0"),
    "yaml from windows": RECORDS.replace("\n", "\r\n"),
}


@pytest.mark.parametrize("way", AS_TYPED)
def test_a_document_is_read_as_people_type_and_paste_it(way):
    assert read_deck(AS_TYPED[way].encode()).words == WORDS


def test_one_record_a_line():
    lines = "\n".join(json.dumps({"word": word}) for word in WORDS)
    assert read_deck(lines.encode()).words == WORDS


def test_yaml_takes_no_word_for_a_value_or_a_heading():
    words = ["word", "no", "null", "on", *WORDS]
    text = "words:\n" + "".join(f"  - {word}  # a note\n" for word in words)
    assert read_deck(text.encode()).words == words


def test_a_skipped_entry_has_its_place_in_the_list():
    reading = read_deck(json.dumps([*WORDS, "ice cream", "a\ud800"]).encode())
    assert reading.skipped == [
        Skipped("item 71", "ice cream", SkipReason.SEVERAL_WORDS),
        Skipped("item 72", "a\ufffd", SkipReason.NOT_A_WORD),
    ]


@pytest.mark.parametrize("title", ["[Party]", "Party:", "Party: for Ada"])
def test_a_plain_list_that_begins_like_a_document_is_still_read(title):
    assert read_deck("\n".join([title, *WORDS]).encode()).words == WORDS


@pytest.mark.parametrize("second", ["Round:\n- {dashes}", "Tools: {commas}"])
def test_no_group_is_lost_from_a_list_that_happens_to_be_yaml(second):
    last = second.format(dashes="\n- ".join(WORDS[66:]), commas=", ".join(WORDS[66:]))
    text = "Round:\n- " + "\n- ".join(WORDS[:66]) + f"\n{last}"
    assert read_deck(text.encode()).words == WORDS


LAUGHS = "a0: &a0 [ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
REFUSALS = {
    "cut short": (json.dumps({"words": WORDS}, indent=1)[:-4], "unreadable", "damaged at line 73"),
    "out of line": (RECORDS + " level: 2\n", "unreadable", "YAML is damaged at line 141"),
    "a short list": (json.dumps({"title": "Party", "words": WORDS[:3]}), "too-few", "found 3"),
    "deep json": ("[" * 100_000, "unreadable", "nested"),
    "deep yaml": ("a: " + "[" * 50 + "]" * 50, "unreadable", "nested"),
    "aliases that double": (LAUGHS, "too-few", "found 1"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusals_name_their_cause(case):
    text, reason, cause = REFUSALS[case]
    with pytest.raises(DeckRefused, match=cause) as caught:
        read_deck(text.encode())
    assert caught.value.reason == reason
