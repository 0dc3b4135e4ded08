"""Joining, and giving a name, as people write them."""

import pytest

from service.play.core.codes import in_digits


@pytest.mark.parametrize(
    "text",
    [
        *("JOIN\n{code} Sam", "JOIN {spaced} Sam", "bli med {code} Sam", "Hi, {code}. I'm Sam"),
        *("join game {code} Sam", "Join Sam {code}"),
    ],
)
async def test_joining_is_understood_as_people_write_it(world, text):
    party = await world.lobby()
    digits = in_digits(party.code)
    await world.phone().text(text.format(code=party.code, spaced=f"{digits[:3]} {digits[3:]}"))
    assert party.state.seats[-1].name == "Sam"


async def test_a_name_is_found_in_a_sentence_and_can_be_changed(world):
    party, phone = await world.lobby(), world.phone()
    for text in (f"JOIN {party.code}", "It is Grandma Rose", "SETTINGS 4 cards"):
        await phone.text(text)
    assert (party.state.seats[-1].name, party.state.rules.cards) == ("Grandma Rose", 4)
    await phone.text("NAME it is Rose A")
    assert "Dev and Rose A" in party.group.received[1].text


async def test_a_blank_name_shows_and_skin_tones_cancel(world):
    party = await world.game("Ana", "\u3164", "Cleo", "Dev", word="queen")
    assert party.state.seats[1].name == "Player"
    await party.clues("👸", "👸🏽", "crown")
    assert [clue.survives for clue in party.state.round.clues] == [False, False, True]
