from hypothesis import given
from hypothesis import strategies as st

from service.channels.sms import gsm
from service.sandbox.twilio import segments as twilio


@given(st.text(max_size=70))
def test_any_name_becomes_short_gsm(name):
    short = gsm.short_name(name)
    assert twilio.is_gsm7(short)
    assert len(short) <= gsm.MAX_NAME_LENGTH


@given(st.lists(st.sampled_from(["a" * 50, "ø", "€", "ê", "🎉", "\n"]), min_size=1, max_size=40))
def test_we_never_count_fewer_segments_than_are_billed(parts):
    text = "".join(parts)
    assert 0 <= gsm.count_segments(text) - twilio.count_segments(text) <= 1


def test_names_that_differ_only_by_their_number_stay_apart():
    assert gsm.short_name("Bartholomew the Magnificent 2") == "Bartholomew th 2"
