import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.talk import name_in, number_in, request_in, yes_or_no

YES = (
    "yes please|that's right dear|Looks fine dear|ja takk|👍|👍🏽👍🏽|Yesss!|ok|Y|yep, that's it|"
    "um, yeah|det stemmer|no problem|All good, thanks|Yes. Love Grandma|yes I did|OK x|"
    "ser bra ut for meg"
)
NO = "no|nope sorry|No thank you|that's not right|nei takk|ok no|👎|noooo|no it isn't|det er feil"
NEITHER = (
    "no, saw|yes no|banana|thanks|yes wait|right?|2|not sure|maybe|maybe yes||yes but change it"
)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (text, answer)
        for texts, answer in ((YES, True), (NO, False), (NEITHER, None))
        for text in texts.split("|")
    ],
)
def test_yes_or_no(text, answer):
    assert yes_or_no(text, "nb") is answer


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *(("3", 3), ("Number three.", 3), ("I'll take 4 please", 4), ("nummer tre", 3), ("#2", 2)),
        *(("2️⃣", 2), ("🔟", 10), ("to", 2), ("for", 4), ("won", 1), ("number for", 4), ("٣", 3)),
        *(("the third one", 3), ("no. 5", 5), ("three, 3", 3), ("I want to pick five", 5)),
        *(("jeg tar en femmer", 5), ("jeg tar en", 1), ("4 😀", 4), ("twelve", 12), ("0", 0)),
        *(("2 or 3", None), ("1, 2", None), ("one sec", None), ("give me 2 minutes", None)),
        *(("a second", None), ("thanks for that", None), ("9" * 4096, None), ("", None)),
        *(("talk to me", None), ("²", 2), ("not 3", None), ("3. Love Grandma", 3)),
    ],
)
def test_number_in(text, number):
    assert number_in(text, "nb") == number


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *(("It is Grandma Rose", "Grandma Rose"), ("hi this is liv", "Liv"), ("Sam here", "Sam")),
        *(("jeg heter Siv", "Siv"), ("Hello, my name is, um, Ana. How do I play?", "Ana")),
        *(("will", "Will"), ("Jo", "Jo"), ("Dr. Lee", "Dr Lee"), ("McDonald", "McDonald")),
        *(("Anne-Marie O'Neil", "Anne-Marie O'Neil"), ("Zoë 🎉", "Zoë"), ("🦊", "🦊")),
        *(("call me Al please", "Al"), ("Hei, det er Per som ringer", "Per"), ("李明", "李明")),
        *(("Ben og Ida", "Ben og Ida"), ("I'm Tom and I want to play", "Tom"), ("Ed", "Ed")),
        *(("my name is An", "An"), ("Kim So Yeon", "Kim So Yeon"), ("Love, Grandma", "Grandma")),
        *(("Henry the Great", "Henry the Great"), ("Dag", "Dag"), ("Lucky", "Lucky")),
        *(("what is this?", ""), ("who are you", ""), ("hello", ""), ("ok thanks", ""), ("", "")),
        *(
            ("I'm confused", ""),
            ("one sec", ""),
            ("hva er dette", ""),
            ("👍", ""),
            ("is it free?", ""),
        ),
        *(("This is fun", ""), ("I want to play", ""), ("Wrong number", ""), ("Cool", "")),
    ],
)
def test_name_in(text, name):
    assert name_in(text, "nb") == name


def test_norwegian_is_not_understood_at_an_english_table():
    assert (yes_or_no("ja", "en"), number_in("tre", "en")) == (None, None)


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=40))
def test_no_text_is_both_an_answer_and_a_number(text):
    assert yes_or_no(text, "nb") is None or number_in(text, "nb") is None
    assert len(name_in(text, "nb").split()) <= 4


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Hi! Sorry, how do I play this thing?", "rules"),
        ("wait, what was the word again", "status"),
        ("can you read it aloud for me", "voice"),
        ("ok let's go!", "go-on"),
        ("yes, close enough", "accept"),
        ("don't start yet", None),
        ("no, let's go", None),
        ("we start at eight", None),
        ("please don't read it aloud", None),
        ("banana", None),
    ],
)
def test_request_in(text, wanted):
    assert request_in(text, "en") == wanted
