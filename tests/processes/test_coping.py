"""Scripted players get their table going again, as people would."""

import asyncio
import time

from benchmarks.chaos.checker import check
from benchmarks.chaos.transcript import Spell
from benchmarks.cluster import PATIENCE_SECONDS
from benchmarks.players import Crowd
from tests.processes.watching import reaches


async def test_they_resume_a_pause_and_come_back_when_texts_work_again(make_cluster):
    cluster = await make_cluster()
    crowd = Crowd(cluster.telegram, cluster.twilio, pause=0.05, patience=0.5)
    table = crowd.table("telegram", "sms", "telegram")
    playing = asyncio.create_task(table.play())
    await reaches(table, "Round 2")
    await table.players[0].send("other", "/pause")
    await reaches(table, "Round 4")
    cluster.twilio.daily_cap, capped = 0, time.time()
    await reaches(table, "paused until there are three")
    cluster.twilio.daily_cap = None
    table.transcript.capped.append(Spell(capped, time.time()))
    transcript = await asyncio.wait_for(playing, PATIENCE_SECONDS)

    sent = {(line.who, line.text) for line in transcript.lines if not line.is_received}
    assert {("Cleo", "/resume"), ("Ben", "/status")} <= sent
    assert check(transcript).faults == []
