"""What people say when they are asked to check the clues, or the last guess."""

import pytest

from service.game.state import Phase


@pytest.mark.parametrize(
    ("answer", "score"),
    [("Okay", 0), ("ok thanks", 0), ("no", 0), ("yes", 1), ("close enough", 1), ("accept it", 1)],
)
async def test_only_a_clear_yes_accepts_the_last_guess(world, answer, score):
    party = await world.sms_lobby("Ada", "Ben", "Cleo")
    await party.players[0].text("1 card")
    await party.begin()
    await party.round(guess="zzz")
    for phone in party.players[1:]:
        await phone.text(answer)
    assert (party.state.phase, party.state.won) == (Phase.FINISHED, score)


@pytest.fixture
async def review(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.players[0].text("SETTINGS review always")
    await party.begin()
    await party.pick("banana")
    await party.clues("yellow", "monkey", "peel")
    return party


@pytest.mark.parametrize(
    ("text", "is_cancelled"),
    [
        *(
            (each, False)
            for each in ("2 ok", "ok 2", "2?", "ok too", "keep monkey", "don't drop 2", "monkey")
        ),
        *(
            (each, True)
            for each in (
                "2",
                "cancel 2",
                "cancel clue 2",
                "drop monkey please",
                "/drop monkey",
                "2 is out",
            )
        ),
    ],
)
async def test_what_cancels_a_clue_in_a_review(review, text, is_cancelled):
    await review.players[1].text(text)
    assert [clue.survives for clue in review.state.round.clues] == [True, not is_cancelled, True]


async def test_two_who_text_the_same_number_do_not_undo_each_other(review):
    _, ben, cleo, dev = review
    await ben.text("2")
    assert "cancelled by Ben" in dev.last.body
    await cleo.text("2")
    assert "KEEP 2" in cleo.last.body
    assert not review.state.round.clues[1].survives
    await cleo.text("KEEP 2")
    assert review.state.round.clues[1].survives


async def test_a_clue_is_cancelled_by_its_text_though_it_sounds_like_a_number(world):
    party = await world.lobby()
    await party.players[0].say("/settings review always")
    await party.begin()
    await party.pick("banana")
    await party.clues("tree", "yellow", "peel")
    await party.players[1].say("/drop tree")
    assert [clue.survives for clue in party.state.round.clues] == [False, True, True]


async def test_a_caller_hears_a_changed_ruling_before_their_key_counts(world):
    party = await world.lobby("Ana", "Ben", "Cleo")
    await party.players[0].say("/settings review always")
    dev = await party.seat_phone("Dev")
    await party.begin()
    await party.pick("banana")
    await party.clues("yellow", "monkey", "peel")
    call = await dev.call()
    await party.players[1].say("/drop 2")
    assert "cancelled by Ben" in await call.press("2")
    assert not party.state.round.clues[1].survives


async def test_a_review_by_text_takes_agreement_and_a_bare_number(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    ada, ben, cleo, dev = party
    await ada.text("SETTINGS review always")
    await party.begin()
    await party.pick("banana")
    await party.clues("yellow", "monkey", "peel")
    await cleo.text("2")
    for phone, text in ((ben, "Looks fine dear"), (cleo, "ok"), (dev, "yes please")):
        await phone.text(text)
    assert "peel\nyellow\n(1 cancelled)" in ada.last.body


@pytest.mark.parametrize(("cards", "reply"), [(1, "yes"), (1, "close enough"), (5, "close enough")])
async def test_a_guess_is_accepted_by_a_reply_in_the_group(world, cards, reply):
    party = await world.lobby()
    await party.players[0].say(f"/settings length {cards}")
    await party.begin()
    await party.round(guess="zzz")
    await party.players[2].reply(reply, party.group.last)
    assert party.state.won == 1
