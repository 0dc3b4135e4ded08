import itertools
import string
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from config.decks import (
    MAX_BYTES,
    MAX_WORDS,
    MIN_WORDS,
    DeckLibrary,
    DeckRefused,
    Skipped,
    SkipReason,
    read_deck,
)

ENGLISH = [word for word in DeckLibrary(None).words("en-kids") if word.islower()]
WORDS = [*ENGLISH[:67], "blåbær", "sjørøver", "café"]
OTHERS = ENGLISH[100:170]


def each(template, words=WORDS):
    """A line a word; {w} is the word, {n} its number, {k} a category and {o} another word."""
    kinds = itertools.cycle(["animal", "food", "thing"])
    return "".join(
        template.format(w=word, n=number, k=next(kinds), o=OTHERS[number % 70]) + "\n"
        for number, word in enumerate(words, 1)
    )


def across(width, separator=", ", prefix=""):
    rows = [WORDS[start : start + width] for start in range(0, len(WORDS), width)]
    return "".join(
        prefix.format(n=number) + separator.join(row) + "\n" for number, row in enumerate(rows, 1)
    )


def refusal(data):
    with pytest.raises(DeckRefused) as caught:
        read_deck(data)
    return caught.value


LINES = each("{w}")
LAYOUTS = {
    "lines": LINES,
    "windows lines": LINES.replace("\n", "\r\n"),
    "old mac lines": LINES.replace("\n", "\r"),
    "blank lines": each("\n  {w}\t\n"),
    "commas": ", ".join(WORDS) + ".",
    "semicolons": ";".join(WORDS),
    "spaces": " ".join(WORDS),
    "mixed separators": ", ".join(WORDS[:30]) + "; " + "; ".join(WORDS[30:]),
    "wrapped commas": across(8),
    "two a line": across(2),
    "trailing commas": each("{w},"),
    "quoted": each("“{w}”"),
    "a stray quote": '"' + LINES,
    "array": '["' + '", "'.join(WORDS) + '"]',
    "numbered on one line": ", ".join(each("{n}. {w}").splitlines()),
    "first number lost": each("{n}. {w}").removeprefix("1. "),
    "cards": across(5, ","),
    "numbered cards": across(5, prefix="{n}. "),
    "named cards": across(5, prefix="Card {n}: "),
    "cards under a header": "Card,Word 1,Word 2,Word 3,Word 4,Word 5\n" + across(5, ",", "{n},"),
    "cards under numbers": "Kort;1;2;3;4;5\n" + across(5, ";", "{n};"),
    "a column a theme": "Birds,Fruit,Tools,Toys,Sports\n" + across(5, ","),
    "categories": each("{w},{k}"),
    "categories first": each("{k}\t{w}"),
    "codes": each("W{n:03},{w}"),
    "notes": each('{w},"a {k}, they say"'),
    "translations": each("{w};{o}"),
    "header": "word,category\n" + each("{w},{k}"),
    "norwegian header": "Nr;Kategori;Ord\n" + each("{n};{k};{w}"),
    "words after hints": "hint,word\n" + each("{o},{w}"),
    "words after names": "Name,Word\n" + each("{o},{w}"),
    "languages": "English,Norsk\n" + each("{w},{o}"),
    "unknown header over numbers": "thingy,rating\n" + each("{w},{n}"),
    "unknown header beside a known one": "thingy,category\n" + each("{w},{k}"),
    "unknown capitalised header": "Thingy,Sort\n" + each("{w},{k}"),
    "data frame": ",word\n" + each("{n},{w}"),
    "title and header": "Party,\nMade by:,Ada\n,\nword,level\n" + each("{w},{n}"),
    "title that is a label": "Words\nid,word\n" + each("{n},{w}"),
    "title over a table": "Party\n" + each("{w},{k}"),
    "title over commas": "Party\n" + ", ".join(WORDS),
    "excel hint": "sep=;\nord;nivå\n" + each("{w};{n}"),
    "quoted tabs": '"word"\t"kind"\n' + each('"{w}"\t"{k}"'),
    "an error for a number": "nr,ord\n" + each("{n},{w}").replace("1,", "#N/A,", 1),
    "code fence": f"```text\n{LINES}```",
    "terminal colours": each("\x1b[32m{w}\x1b[0m"),
    "header over commas": "Words\n" + across(8),
    "title set off": f"Party\n\n{each('{w}', WORDS[:30])}\n{each('{w}', WORDS[30:])}",
    "total": "word,count\n" + each("{w},1") + "Total,70\n",
    "repeated header": each("word,level\n{w},1"),
    "markdown table": "| Word | Kind |\n|---|---|\n" + each("| {w} | {k} |"),
    "title over numbers": "Party\n" + each("{n}. {w}"),
    "title over bullets": "party\n" + each("- {w}"),
    "sections": "Birds\n" + each("{w}", WORDS[:30]) + "\nTools\n" + each("{w}", WORDS[30:]),
    "taboo": "Word to guess,Taboo 1,Taboo 2,Taboo 3\n" + each("{w},{o},{o}y,{o}s"),
    "taboo, forbidden first": "Banned,Banned,Card\n" + each("{o},{o}y,{w}"),
    "taboo under one label": "thingy;don't say;;\n" + each("{w};{o};{o}y;{o}s"),
    "taboo in another language": "palabra,vetada1,vetada2\n" + each("{w},{o},{o}y"),
    "clues beside each word": "thingy,Clue 1,Clue 2,Clue 3\n" + each("{w},{o},{o}y,{o}s"),
    "cards under an unknown series": "Pick 1,Pick 2,Pick 3,Pick 4,Pick 5\n" + across(5, ","),
    "named groups": f"Birds: {', '.join(WORDS[:30])}\nTools: {', '.join(WORDS[30:])}",
}
MARKERS = ["{n}. ", "{n}.", "{n}) ", "({n}) ", "{n}: ", "{n} ", "{n} - ", "{n}.\t", "#{n} ", "a) "]
MARKERS += ["- ", "-", "* ", "• ", "•\t", "\uf0b7\t", "o\t", "– ", "- [ ] ", "#", "🍎 "]
TITLES = ["word", "Words", "ORD", "Ordliste", "Mystery word", "Name", "Word (English)", "Animals"]
TITLES += ["Animal", "Fruit", "Countries", "Object", "Yrker"]
TITLES += ["Party:", "# Party", "# By Ada, Ben", "**Party**", "Party\n=====", "Party\n", "PARTY"]
TITLES += ["Our party words", "Party words, Christmas", "Party\nword", "Party words\n\nOrd"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_list_reads_the_same_however_it_is_laid_out(layout):
    assert read_deck(LAYOUTS[layout].encode()).words == WORDS


@pytest.mark.parametrize("marker", MARKERS)
def test_numbers_and_bullets_are_no_part_of_a_word(marker):
    assert read_deck(each(marker + "{w}").encode()).words == WORDS


@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_never_a_word(title):
    reading = read_deck(f"{title}\n{LINES}".encode())
    assert reading.words == WORDS
    assert reading.skipped[0].place == "1"


@pytest.mark.parametrize("first", ["Zebra", "Paris", "NASA", "card", "number", "list", "sword"])
@pytest.mark.parametrize("template", ["{w}", "{w}\n", "{n}. {w}", "{w},{k}", "{n};{w}", "{w},{n}"])
def test_a_first_word_is_never_lost_as_a_header(first, template):
    assert read_deck(each(template, [first, *WORDS]).encode()).words == [first, *WORDS]


@pytest.mark.parametrize("position", [1, 2, 5, 40])
@pytest.mark.parametrize("template", ["{w}", "{w},{k}", "{n},{w}"])
def test_a_label_among_the_words_is_a_word(position, template):
    words = [*WORDS[:position], "word", *WORDS[position:]]
    assert read_deck(each(template, words).encode()).words == words


@pytest.mark.parametrize("template", ["{w}", "{w},{k}", "{n},{w}", "{w},"])
@pytest.mark.parametrize("stem", ["word", "ord", "card"])
def test_words_may_end_in_numbers(template, stem):
    words = [f"{stem}{number}" for number in range(70)]
    assert read_deck(each(template, words).encode()).words == words


def test_a_first_row_of_words_that_could_be_labels_is_kept():
    assert read_deck(("card,food\n" + each("{w},{k}")).encode()).words == ["card", *WORDS]


def test_a_label_among_capitalised_words_is_a_word():
    words = [word.capitalize() for word in [*WORDS[:2], "name", *WORDS[2:]]]
    assert read_deck(each("{w}", words).encode()).words == words


@pytest.mark.parametrize("case", [str.lower, str.capitalize])
def test_a_theme_that_looks_like_the_words_below_it_is_one_of_them(case):
    words = [case(word) for word in ["fruit", *WORDS]]
    assert read_deck(each("{w}", words).encode()).words == words


def test_a_first_word_that_lacks_its_note_is_kept():
    assert read_deck(("zebra\n" + each("{w},{k}")).encode()).words == ["zebra", *WORDS]


@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"],
)
def test_encodings(encoding):
    assert read_deck(f"Ord\r\n{LINES}".encode(encoding)).words == WORDS


@pytest.mark.parametrize(
    "data",
    [
        unicodedata.normalize("NFD", LINES).encode(),
        LINES.encode().decode("cp1252").encode(),
        each("{w}", WORDS[:68]).encode() + each("{w}", WORDS[68:]).encode("cp1252"),
        each("\u200e{w}\u00a0\u200b").encode(),
    ],
    ids=["decomposed", "encoded twice", "two encodings", "invisible marks"],
)
def test_mishandled_text_is_mended(data):
    assert read_deck(data).words == WORDS


def test_a_half_space_is_part_of_a_persian_word_and_of_no_english_one():
    butterfly_net, plain = "پروانه\u200cگیر", "پروانهگیر"
    reading = read_deck(f"{LINES}\u200c{butterfly_net}\u200c\nzeb\u200cra\n{plain}".encode())
    assert reading.words == [*WORDS, butterfly_net, "zebra"]
    assert reading.skipped == [Skipped("73", plain, SkipReason.REPEAT)]


@pytest.mark.parametrize("padding", ["\u0301\u0316", "\u200b", ".", " "])
def test_only_the_start_of_a_long_entry_is_looked_at_and_it_is_never_a_word(padding):
    reading = read_deck(f"{LINES}zeb{padding * 249_000}ra".encode())
    [skipped] = reading.skipped
    assert reading.words == WORDS
    assert skipped.reason == "too-long"
    assert len(skipped.text) <= 120


def test_marks_inside_a_word_stay():
    odd = ["T-shirt", "o'clock", "R&D", "3-D", "U.S.A.", "R2D2", "Ελλάδα", "x" * 40]
    assert read_deck(each("{w}", WORDS + odd).encode()).words == WORDS + odd


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("ice cream", SkipReason.SEVERAL_WORDS),
        ("7 dwarfs", SkipReason.SEVERAL_WORDS),
        ("x" * 41, SkipReason.TOO_LONG),
        ("BLÅBÆR", SkipReason.REPEAT),
        ("End", SkipReason.RESERVED),
        ("yes", SkipReason.RESERVED),
        ("help!", SkipReason.RESERVED),
        ("<b>zebra</b>", SkipReason.NOT_A_WORD),
        ("1984", SkipReason.NOT_A_WORD),
        ("bl\ufffdtt", SkipReason.NOT_A_WORD),
    ],
)
def test_a_skipped_entry_has_its_line_and_reason(entry, reason):
    reading = read_deck(f"{LINES}\n{entry}\n".encode())
    assert (reading.words, reading.skipped) == (WORDS, [Skipped("72", entry, reason)])


def test_a_repeat_in_another_unicode_form_is_a_repeat():
    assert read_deck(f"{LINES}cafe\u0301\nｃａｆé".encode()).words == WORDS


def made_up(count):
    letters = itertools.product(string.ascii_lowercase, repeat=4)
    return ["q" * 2 + "".join(word) for word in itertools.islice(letters, count)]


@pytest.mark.parametrize("count", [MIN_WORDS, MAX_WORDS])
def test_the_limits_themselves_are_allowed(count):
    assert len(read_deck("\n".join(made_up(count)).encode()).words) == count


@pytest.mark.parametrize(
    ("count", "reason"),
    [(0, "too-few"), (1, "too-few"), (64, "too-few"), (20_001, "too-many"), (99_000, "too-many")],
)
def test_a_refusal_says_how_many_words_there_were(count, reason):
    refused = refusal("\n".join(made_up(count)).encode())
    assert (refused.reason, refused.count) == (reason, count)
    assert f"found {count:,}" in str(refused)


def test_too_few_names_what_was_skipped():
    assert "'big ant': several-words" in str(refusal(each("big {w}", ["ant", *WORDS]).encode()))


def test_a_megabyte_is_the_most():
    data = LINES.encode().ljust(MAX_BYTES, b"\n")
    assert read_deck(data).words == WORDS
    assert refusal(data + b"\n").reason == "too-big"


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (b"%PDF-1.7\n", "PDF"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xls"),
        (b"{\\rtf1\\ansi\n", "RTF"),
        (b"<!DOCTYPE html>\n", "HTML"),
        (b"\x1f\x8b\x08\x00", "not a text file"),
        (b"PK\x03\x04", "damaged"),
        ("собака\n".encode("cp1251") * 200, "Windows-1252"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_kinds_of_file_are_unreadable(start, cause):
    refused = refusal(start + LINES.encode())
    assert refused.reason == "unreadable"
    assert cause in str(refused)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.binary() | st.text('ab A1.,;:"#-\t\n\r|å\u200b').map(str.encode), st.booleans())
def test_any_bytes_give_clean_words_or_a_refusal(noise, with_words):
    try:
        words = read_deck(noise + b"\n" + LINES.encode() * with_words).words
    except DeckRefused:
        return
    assert len({word.casefold() for word in words}) == len(words) >= MIN_WORDS
    assert all(word.split() == [word] and len(word) <= 40 for word in words)
