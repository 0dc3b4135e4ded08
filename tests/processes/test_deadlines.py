import asyncio
import signal

import redis

from tests.processes.watching import game_of_three, hears

PICK_SECONDS, OUTAGE_SECONDS = 2, 4


async def test_a_deadline_fires_through_rq(make_cluster):
    cluster = await make_cluster(settings={"JUSTONE_PICK_SECONDS": 0.5})
    with redis.Redis.from_url(cluster.redis.url) as client, client.monitor() as monitor:
        _, guesser, givers = await game_of_three(cluster)
        await hears(guesser.chat, "Time was up, so I picked")
        await hears(givers[0].chat, "The word is")

        client.echo("that is all")
        commands = list(iter(lambda: monitor.next_command()["command"], "ECHO that is all"))
    assert any(each.startswith("RPUSH rq:queue:rounds timer-") for each in commands)


async def test_a_deadline_outlives_the_worker_and_is_put_off_by_the_outage(make_cluster):
    cluster = await make_cluster(settings={"JUSTONE_PICK_SECONDS": PICK_SECONDS})
    [worker], telegram = cluster.workers, cluster.telegram
    # Killed as the prompt arrives, so that no machine is too slow to be in time.
    telegram.listeners.append(
        lambda event: "Your turn" in event.text and worker.send(signal.SIGKILL, group=True)
    )
    _, guesser, _ = await game_of_three(cluster)
    await worker.wait()
    telegram.listeners.clear()

    await asyncio.sleep(OUTAGE_SECONDS)
    back = telegram.now()
    await worker.start()
    timed_out = await hears(guesser.chat, "Time was up, so I picked")
    assert timed_out.at > back + PICK_SECONDS
