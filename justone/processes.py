"""The Procfile's processes. Each imports only what it needs, to stay small."""

import asyncio
import gc
import multiprocessing
import os
import signal
import socket
import sys
from functools import lru_cache

import uvloop

from config.languages import FOLDERS
from config.logs import set_up_logging
from config.settings import Settings, SettingsError
from justone import wiring
from service.channels.connector import warm_up
from service.store.connection import blocking_client
from workers.stopping import when_asked_to_stop

_ALLOCATIONS_A_COLLECTION = 10_000  # requests in flight are many objects, and next to no cycles
_WEB_STOP_SECONDS = 15
_ROUTER_IDLE_SECONDS = 95  # longer than Heroku's router keeps a connection


def claim_port(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        why = (error.strerror or "").partition(" (")[0].lower()
        raise SettingsError(f"PORT {port} cannot be used on {host} ({why}): set another") from None


def web(settings: Settings, host: str, *, polling: bool) -> None:
    import uvicorn

    from service.web.app import create_app
    from service.web.connections import BoundedProtocol

    play = wiring.build_play(settings)
    wiring.require_a_channel(settings)
    status = 0

    def fail() -> None:
        nonlocal status
        status = 1
        signal.raise_signal(signal.SIGTERM)

    app = create_app(play, polling=polling, on_failure=fail)
    claim_port(host, settings.port).close()
    # uvicorn passes the signal on, once it has finished its requests.
    when_asked_to_stop(lambda: sys.exit(status))
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    # One process, whatever WEB_CONCURRENCY says: more dynos is the way to more.
    uvicorn.run(
        app,
        host=host,
        port=settings.port,
        workers=1,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        http=BoundedProtocol,
        ws="none",
        timeout_keep_alive=_ROUTER_IDLE_SECONDS,
        timeout_graceful_shutdown=_WEB_STOP_SECONDS,
    )


def worker(settings: Settings) -> bool:
    from workers.aside import Aside
    from workers.clock import Clock
    from workers.files import file_jobs
    from workers.jobs import Jobs
    from workers.loop import run_until_stopped
    from workers.pages import let_close
    from workers.sweeps import sweep

    play, aside = wiring.build_play(settings), Aside()
    wiring.require_a_channel(settings)
    jobs = multiprocessing.get_context("spawn").Process(target=_run_jobs, args=(settings,))

    async def run() -> bool:
        couriers = await wiring.build_couriers(settings, aside.paint)
        chores = Jobs(play, file_jobs(couriers, aside) | {"sweep": sweep, "page": let_close})
        clock = Clock(play, blocking_client(settings), chores)
        deliveries = wiring.build_deliveries(play, couriers)
        gc.freeze()
        try:
            return await run_until_stopped(play, clock, deliveries, jobs)
        finally:
            for courier in couriers.values():
                await courier.close()
            await play.connection.close()

    jobs.start()
    try:
        return uvloop.run(run())
    finally:
        jobs.kill()
        aside.close()


def _run_jobs(settings: Settings) -> None:
    # Spare threads for matrix products would only fight the other processes for the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from service.referee import referee_for
    from workers.aside import when_parent_dies
    from workers.jobs import Jobs
    from workers.mind import mind_for
    from workers.queues import GAME_QUEUES, WAITING_SECONDS, work_queues

    set_up_logging(settings)
    when_parent_dies(lambda: os.kill(os.getpid(), signal.SIGTERM))
    referee_for(settings.language)
    mind_for(settings.language)
    play = wiring.build_play(settings)
    warm_up(play.services.channels, settings.language)
    jobs = Jobs(play, wiring.game_jobs(), WAITING_SECONDS)
    gc.freeze()
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        client = blocking_client(settings)
        work_queues(GAME_QUEUES, client, lambda entry: runner.run(jobs.perform(entry)))


def speech(settings: Settings) -> None:
    from service.speech.models import DEFAULT_MODEL, require_extra
    from workers.jobs import Jobs
    from workers.queues import SPEECH_QUEUES, WAITING_SECONDS, work_queues
    from workers.speech import announcing, speech_jobs

    play, client = wiring.build_play(settings), blocking_client(settings)
    wiring.require_a_channel(settings)
    require_extra()
    from service.speech.recogniser import Recogniser
    from service.speech.voice import Speaker

    speaker = Speaker(settings.models_dir)
    voices = [speaker.has_voice(language) for language in FOLDERS]
    recogniser = Recogniser(settings.speech_model or DEFAULT_MODEL, settings.models_dir)
    speak = lru_cache(maxsize=4)(speaker.speak)  # a table often hears the same words

    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        couriers = runner.run(wiring.build_couriers(settings))
        jobs = Jobs(play, speech_jobs(couriers, recogniser.hear, speak), WAITING_SECONDS)
        with announcing(client, ["speech", "voice"] if any(voices) else ["speech"]):
            work_queues(SPEECH_QUEUES, client, lambda entry: runner.run(jobs.perform(entry)))
        for courier in couriers.values():
            runner.run(courier.close())
