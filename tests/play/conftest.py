import pytest

from tests.play.test_voice import scripted_ear


@pytest.fixture
async def three(world):
    world.start_speech(scripted_ear)
    return await world.game("Ana", "Ben", "Cleo", word="banana")
