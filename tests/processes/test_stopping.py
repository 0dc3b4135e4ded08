import asyncio
import signal

from benchmarks.cluster import until
from benchmarks.players import Crowd
from service.sandbox import Fault
from tests.processes.watching import (
    all_gone,
    complaints,
    hears,
    pester,
    played_faultlessly,
    reaches,
)


async def test_sigterm_ends_each_process_cleanly_however_it_is_sent(make_cluster):
    cluster = await make_cluster(webs=2, workers=2)
    cluster.telegram.feed.attempts = 100
    table = Crowd(cluster.telegram, cluster.twilio, pause=0.05).table(*["telegram"] * 4)
    playing = asyncio.create_task(table.play())
    await reaches(table, "Round 2")
    processes = [*cluster.webs, *cluster.workers]
    families = [member for process in processes for member in process.family()]

    once = [cluster.webs[0].stop(), cluster.workers[0].stop()]
    assert await asyncio.gather(*once) == [0, 0]
    assert (await played_faultlessly(playing)).repeats == 0

    families += cluster.workers[1].family()  # by now with the process that drew the recap
    assert await asyncio.gather(pester(cluster.webs[1]), pester(cluster.workers[1])) == [0, 0]
    await all_gone(families)
    assert [complaints(process) for process in processes] == [[]] * 4


async def test_a_stopping_worker_sees_its_send_through(make_cluster):
    cluster = await make_cluster(channels=["telegram"])
    [worker], traffic, ana = cluster.workers, cluster.telegram.traffic, cluster.telegram.person("A")
    traffic.fail_next(Fault(delay=0.5, after_effect=True), "sendMessage")
    traffic.on_request = lambda _: worker.send(signal.SIGTERM, group=True)
    await ana.start()
    assert await worker.wait() == 0

    traffic.on_request = None
    await worker.start()
    await ana.say("/rules")
    await hears(ana.chat, "How to play")
    assert len(ana.chat.received) == 2


async def test_a_killed_worker_leaves_no_orphan_and_a_killed_child_ends_the_worker(make_cluster):
    cluster = await make_cluster(channels=["telegram"])
    [worker] = cluster.workers
    before_recap = worker.family()
    await played_faultlessly(
        Crowd(cluster.telegram, cluster.twilio).table(*["telegram"] * 3).play()
    )
    family = worker.family()
    assert len(family) > len(before_recap) > 1

    await worker.kill(group=False)
    await all_gone(family)

    await worker.start()
    await cluster.ready(worker)
    family = worker.family()
    await until(lambda: "running" in worker.log.splitlines()[-1], "the worker's loop")
    next(child for child in family if "spawn_main" in " ".join(child.cmdline())).kill()
    assert await worker.wait() == 1
    await all_gone(family)
