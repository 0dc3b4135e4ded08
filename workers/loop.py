"""The worker's event loop: heartbeat, clock and delivery, beside one RQ process."""

import asyncio
import logging
from collections.abc import Mapping
from multiprocessing.process import BaseProcess

from service.play.play import Play
from service.store import agenda, keys
from workers.clock import Clock
from workers.delivery import Delivery
from workers.outages import web_lookout
from workers.stopping import when_asked_to_stop
from workers.sweeps import Tidier
from workers.waking import keep_at_it, ring_bells

log = logging.getLogger(__name__)

STOP_SECONDS = 20
"""Heroku kills a process 30 s after asking it to stop."""


async def run_until_stopped(
    play: Play, clock: Clock, deliveries: Mapping[str, Delivery], jobs: BaseProcess
) -> bool:
    """True after a signal; False if a part has died, so that the whole can be restarted."""
    loop = asyncio.get_running_loop()
    stop, asked = asyncio.Event(), asyncio.Event()

    def ask() -> None:
        asked.set()
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    when_asked_to_stop(ask)
    loop.add_reader(jobs.sentinel, stop.set)

    async def beat() -> None:
        await agenda.beat(play.connection, await play.now())
        await clock.renew_leases()
        for delivery in deliveries.values():
            await delivery.renew_leases()

    bells = {name: delivery.bell for name, delivery in deliveries.items()}
    bells[keys.AGENDA] = asyncio.Event()
    lookouts = [web_lookout(play), *(each.lookout for each in deliveries.values())]
    heartbeat = asyncio.create_task(keep_at_it(beat, asyncio.Event()))
    tasks = [
        asyncio.create_task(ring_bells(play.settings, bells)),
        asyncio.create_task(keep_at_it(clock.step, bells[keys.AGENDA])),
        *(asyncio.create_task(keep_at_it(each.step, each.bell)) for each in deliveries.values()),
        *(asyncio.create_task(keep_at_it(each.watch, asyncio.Event())) for each in lookouts),
        asyncio.create_task(keep_at_it(Tidier(play).step, asyncio.Event())),
    ]
    for task in (heartbeat, *tasks):
        task.add_done_callback(lambda _: stop.set())
    log.info("the worker is running")
    await stop.wait()

    loop.remove_reader(jobs.sentinel)
    jobs.terminate()
    for task in tasks:
        task.cancel()
    await asyncio.gather(
        asyncio.to_thread(jobs.join, STOP_SECONDS),
        *(delivery.drain(STOP_SECONDS) for delivery in deliveries.values()),
    )
    jobs.kill()
    heartbeat.cancel()
    for outcome in await asyncio.gather(heartbeat, *tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            log.error("a part of the worker failed", exc_info=outcome)
    return asked.is_set()
