"""The speed benchmark counts what really happened, and notices when it did not."""

import pytest

from benchmarks.speed.deployment import baseline, deploy
from benchmarks.speed.flood import OpenTables
from benchmarks.speed.load import Spoiled
from benchmarks.speed.report import Line, percentile, table


async def test_a_flood_counts_only_clues_that_are_answered_and_stored():
    async with deploy() as deployment:
        tables = await OpenTables.open(deployment, 6)
        ours = tables.flood(6)
        await ours.exchange(tables.webhook, deployment.standin)
        assert len(ours) == 30
        tables.require_stored(ours)

        # The rival answers the same updates, but none of them reaches a table.
        theirs = tables.flood(6)
        async with baseline(deployment, "rival", "httpx", 8) as (webhook, _):
            await theirs.exchange(webhook, deployment.standin)
        with pytest.raises(Spoiled, match="30 of 30 clues are not at their tables"):
            tables.require_stored(theirs)


def test_a_percentile_is_a_value_that_was_seen():
    assert percentile(range(200, 0, -1), 99) == 198
    assert percentile([3, 1, 2], 99) == 3


def test_only_a_line_with_a_target_has_a_verdict():
    lines = [Line("a", "1", "2", "3", True), Line("b", "4", is_met=False), Line("c", "5")]
    assert table(lines).splitlines()[2:] == [
        "| a | 1 | 2 | 3 | met |",
        "| b | 4 |  |  | **missed** |",
        "| c | 5 |  |  |  |",
    ]
