import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.talk import OWN_ROWS, deck_words, missed, rows_in
from config.words import tidy
from service.talk import Reading, read


def clue(text, most=1, language="en"):
    return read(text, language, asked="clue", most=most)


def guess(text, language="en"):
    return read(text, language, asked="guess")


@pytest.mark.parametrize(
    "word",
    """Banana zorblax 007 3.14 1,000 -5 10:30 1/2 50% $5.99 C# C++ E=mc2 .com AC/DC AT&T U.S.A.
    T-shirt o'clock rock'n'roll l'été <b> * & + :) ™ 🍌 🇳🇴 1️⃣ 🏳️‍🌈 你好 हिन्दी buzzzz
    ill well hard love minute right can you""".split(),  # noqa: SIM905
)
def test_a_bare_word_is_one_clue_as_it_was_spelled(word):
    assert clue(word) == clue(word, most=2) == Reading("move", (word,))


@pytest.mark.parametrize(
    "text",
    [
        *("my clue is Yellow", "“Yellow”", "Yellow 😄", "Yellow😄", "um, Yellow, I think"),
        *("My clue is... Yellow!", "Yellow. Love, Grandma", "Yellow love Grandma", "Yellow x"),
        *("Yellow\n\nSent from my iPhone", "Yellow - Anne", "Yellow because it is", "*Yellow*"),
        *("oh this one is a pain my clue is Yellow", "Well, Yellow", "Yellow yellow"),
        *(
            "I was in the shower. Yellow",
            "Yellow (as in the colour)",
            "Yellow :D",
            "Yellow. Is that allowed?",
            "clue: Yellow",
        ),
    ],
)
def test_a_word_is_found_inside_a_sentence(text):
    assert clue(text) == Reading("move", ("Yellow",))


@pytest.mark.parametrize(
    "text",
    [
        *(
            "elf sleigh",
            "elf, sleigh",
            "elf/sleigh",
            "elf & sleigh",
            "elf\nsleigh",
            "1 elf 2 sleigh",
        ),
        *("1) elf 2) sleigh", "an elf and a sleigh", "elf og sleigh", "elf, og sleigh"),
        "my first clue is elf and my second clue is sleigh",
    ],
)
def test_two_clues_come_in_one_message(text):
    assert clue(text, most=2, language="nb") == Reading("move", ("elf", "sleigh"))


@pytest.mark.parametrize(
    "text", ["ice cream", "new york", "Purple Rain", "elvis presley", "Mr. Bean", "jule nisse"]
)
def test_a_phrase_or_a_name_is_not_split_without_asking(text):
    words = tuple(map(tidy, text.split()))
    assert clue(text, most=2, language="nb") == Reading("unsure", words)
    assert clue(text, language="nb").kind == "too-many"


@pytest.mark.parametrize("text", ["ice, cream", "question, answer", "try, rugby", "well, water"])
def test_a_comma_parts_two_clues_whatever_they_are(text):
    assert clue(text, most=2) == Reading("move", tuple(text.split(", ")))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        *((each, each) for each in ("wait", "thanks", "Hmmmm", "waaaait", "hahaha", "👍🏽", "?")),
        *(("cat or dog", "cat"), ("hold on, doorbell", "doorbell"), ("thanks Ben", "Ben")),
        *(("Who's next? Ben?", "Ben"), ("it's broken", "broken"), ("c a t", "cat")),
    ],
)
def test_doubt_offers_the_best_candidate(text, word):
    assert clue(text) == guess(text) == Reading("unsure", (word,))


@pytest.mark.parametrize("text", ["my clue is wait", '"wait"', "my clue: wait"])
def test_a_word_that_is_named_outright_needs_no_asking(text):
    assert clue(text) == Reading("move", ("wait",))


@pytest.mark.parametrize("text", ["tricky", "🙄", "I was in the shower. Yellow"])
def test_a_guess_is_asked_about_sooner_as_it_cannot_be_taken_back(text):
    assert (clue(text).kind, guess(text).kind) == ("move", "unsure")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "one sec",
            "this is too hard",
            "who's guessing?",
            "cool, thanks",
            "is it my turn?",
            "I mean it",
        ),
        *("I don't know how to play", "it's not working", "", " \x00", "\u200d", "word " * 800),
    ],
)
def test_talk_has_no_candidate(text):
    assert clue(text, most=2) == guess(text) == Reading("talk")


@pytest.mark.parametrize(
    ("text", "as_clue", "as_guess"),
    [
        ("I give up", "talk", "pass"),
        ("sorry, I'll pass", "talk", "pass"),
        ("no idea", "unknown", "pass"),
        ("I don’t know this word", "unknown", "talk"),
        ("what does that mean", "unknown", "talk"),
        ("um what's a gazebo?", "unknown", "talk"),
        ("jeg gir opp", "talk", "pass"),
        ("hva betyr lysthus?", "unknown", "talk"),
        ("no idea, goblin?", "move", "move"),
    ],
)
def test_giving_up_depends_on_what_was_asked(text, as_clue, as_guess):
    assert (clue(text, language="nb").kind, guess(text, "nb").kind) == (as_clue, as_guess)


@pytest.mark.parametrize(
    ("text", "most"),
    [
        ("grand thing", 1),
        ("red, round", 1),
        ("red round sweet", 2),
        ("heart, love, Cupid", 2),
        ("Statue of Liberty", 2),
    ],
)
def test_a_move_with_too_many_words_is_told_from_talk(text, most):
    assert clue(text, most).kind == "too-many"


@pytest.mark.parametrize(
    ("text", "old"),
    [
        *((each, "") for each in ("no, I meant saw", "change it to saw", "saw*", "*saw")),
        *(
            (each, "")
            for each in ("sorry, saw", "no, saw", "sore no wait I mean saw", "bytt til saw")
        ),
        *((each, "sore") for each in ("saw not sore", "a saw, not a sore", "not sore, saw")),
        *((each, "sore") for each in ("saw instead of sore", "please change sore to saw")),
        *((each, "sore") for each in ("I said saw not sore", "nei, saw ikke sore")),
    ],
)
def test_a_correction_says_what_it_replaces(text, old):
    assert clue(text, most=2, language="nb") == Reading("move", ("saw",), True, old)


def test_a_language_keeps_its_own_words_from_english_talk():
    assert clue("is og and", most=2, language="nb") == Reading("move", ("is", "and"))
    assert clue("and dam", most=2, language="nb") == Reading("move", ("and", "dam"))
    assert guess("is it a skip?", "nb") == Reading("move", ("skip",))
    assert (guess("skip").kind, guess("skip", "nb").kind) == ("pass", "move")


def test_a_language_with_no_lists_gets_english_alone():
    assert guess("is it a Kobold?", "fi") == Reading("move", ("Kobold",))
    assert (guess("vent", "fi").kind, guess("vent", "nb").kind) == ("move", "unsure")


SENTENCES = {
    "en": ("{}", "{}?", "is it a {}?", "I think it's {}", "{} maybe", "My guess is {}.", "{} 🤞"),
    "nb": ("{}", "{}?", "er det {}?", "jeg tror det er en {}", "kanskje {}", "{} tror jeg"),
}


@pytest.mark.parametrize(("deck", "language"), [("en", "en"), ("nb", "nb"), ("en", "nb")])
def test_every_deck_word_is_a_guess_alone_and_in_the_usual_sentences(deck, language):
    said = [(each.format(word), word) for word in deck_words(deck) for each in SENTENCES[deck]]
    assert [text for text, word in said if guess(text, language) != Reading("move", (word,))] == []


@pytest.mark.parametrize(("file", "share"), [("tuning.tsv", 0.02), ("tuning-ten.tsv", 0.06)])
def test_nearly_all_of_the_sample_messages_are_read_right(file, share):
    rows = [row for row in rows_in(OWN_ROWS / file) if "{word}" not in row["text"]]
    assert len(list(missed(rows))) <= share * len(rows)


PIECES = """my clue is it a the and or not no sorry wait I mean well love from Grandma cat dog
because maybe think er det og ikke 1. 2 , . ? * " / - 🍌 👍 :) hard pass \u200d \ufe0f""".split()  # noqa: SIM905


@settings(max_examples=1500, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join) | st.text(max_size=30),
    st.sampled_from(["en", "nb"]),
    st.sampled_from(["clue", "guess"]),
    st.integers(1, 2),
)
def test_whatever_is_sent_a_candidate_is_tidy_and_within_the_limit(text, language, asked, most):
    reading = read(text, language, asked=asked, most=most)
    if reading.kind in ("move", "unsure"):
        assert 1 <= len(reading.words) <= most
        assert all(word and " " not in word and word == tidy(word) for word in reading.words)
    elif reading.kind == "too-many":
        assert len(reading.words) > most
    else:
        assert reading.words == ()
        assert reading.kind != ("pass" if asked == "clue" else "unknown")
