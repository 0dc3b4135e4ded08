"""Redis moves, or its connections die in silence. `benchmarks.distance` times both."""

import pytest

from benchmarks.cluster import PATIENCE_SECONDS, Cluster
from benchmarks.distance import game_at_its_last_clue, play_on
from tests.processes.watching import complaints, hears


@pytest.mark.parametrize("blow", [Cluster.fail_over, Cluster.half_open])
async def test_play_goes_on_without_a_restart(make_cluster, blow):
    cluster = await make_cluster(round_trip=0.002)
    guesser, last = await game_at_its_last_clue(cluster)
    await blow(cluster)
    await play_on(cluster, guesser, last, PATIENCE_SECONDS)
    await guesser.say("/pass")
    await hears(guesser.chat, "passed")
    for process in (*cluster.webs, *cluster.workers):
        assert (process.is_running, complaints(process)) == (True, [])
