"""An answer by SMS is refused as early only if its prompt cannot have arrived."""

import pytest

from service.sandbox import Fault

ARRIVED_BUT_FAILED, PUT_OFF = Fault(500, after_effect=True), Fault(429)


@pytest.mark.parametrize(
    ("faults", "counts"),
    [
        ([ARRIVED_BUT_FAILED], True),
        ([ARRIVED_BUT_FAILED, PUT_OFF], True),
        ([PUT_OFF], False),
    ],
)
async def test_a_clue_counts_if_its_prompt_may_have_arrived(world, faults, counts):
    party = await world.lobby("Ana", "Ben", "Cleo")
    liv = await party.seat_phone("Liv")
    await party.begin()
    for fault in faults:
        world.twilio.traffic.fail_next(fault, "CreateMessage")
    await party.pick("banana")
    await world.wait(len(faults) - 1)
    assert any("BANANA" in text.body for text in liv.received) == counts

    await liv.text("yellow")
    assert [clue.text for clue in party.state.round.clues] == ["yellow"] * counts

    await world.wait(10)
    assert (await _mark(world, party, liv)).left_at is not None


async def _mark(world, party, player):
    prompts = await world.play.transact(lambda work: work.tx.prompts(party.code))
    return prompts[party.id_of(player)]
