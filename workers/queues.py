"""The RQ side: which queue takes which job, and the worker that runs them.

All that we use of RQ's internals is here, which is why its minor version is pinned.
"""

import asyncio
import contextlib
import faulthandler
import logging
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence

import redis
from redis.client import Pipeline
from rq import Queue, SimpleWorker
from rq.exceptions import StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import JobTimeoutException
from rq.worker import WorkerStatus

from service.store.connection import Connection
from workers.stopping import when_asked_to_stop

log = logging.getLogger(__name__)

GAME_QUEUES = ("rounds", "checks")
SPEECH_QUEUES = ("speech", "read-aloud")
"""In order of priority."""

QUEUE_OF = {
    "timer": "rounds",
    "watch": "rounds",
    "referee": "rounds",
    "computer": "rounds",
    "check": "checks",
    "hear": "speech",
    "speak": "read-aloud",
}
WAITING_SECONDS = 18
"""A job's own limit, which comes first: an event loop that is waiting swallows RQ's alarm."""
JOB_SECONDS = 20
STUCK_CPU_SECONDS = 120
_BEAT_SECONDS = 10
_PAUSE_SECONDS = 1.0
_OLDEST_REDIS = (6, 2, 0)
_QUEUED_KEPT_SECONDS = 600

_perform: Callable[[str], None] | None = None


def perform(entry: str) -> None:
    """Every job is this function. RQ finds it by name, so its wiring has to be global."""
    assert _perform is not None
    _perform(entry)


def open_queue(name: str, client: redis.Redis) -> Queue:
    return Queue(name, connection=client, serializer=JSONSerializer)


class Feeder:
    """Puts jobs on the queues from an event loop."""

    def __init__(self, connection: Connection, client: redis.Redis) -> None:
        self._connection, self._client = connection, client
        self._queues = {kind: open_queue(name, client) for kind, name in QUEUE_OF.items()}
        for queue in self._queues.values():
            queue.redis_server_version = _OLDEST_REDIS  # or RQ would connect to ask

    async def enqueue(self, entries: Sequence[str]) -> None:
        queued = [(self._queues[entry.partition("-")[0]], entry) for entry in entries]
        # A lease may run out while its job still waits its turn. One copy is enough.
        call = self._connection.call
        places = await asyncio.gather(*(call("LPOS", queue.key, entry) for queue, entry in queued))
        # RQ can write only to a blocking client, and a thread would wait milliseconds for the GIL.
        pipeline = self._client.pipeline()
        for (queue, entry), place in zip(queued, places, strict=True):
            if place is None:
                job = Queue.prepare_data(
                    "workers.queues.perform",
                    args=(entry,),
                    job_id=entry,
                    description=entry,
                    ttl=_QUEUED_KEPT_SECONDS,
                )
                queue.enqueue_many([job], pipeline=pipeline)
        await self._connection.run_instead(pipeline)


@contextlib.contextmanager
def _dying_if_stuck() -> Iterator[None]:
    """No alarm reaches a loop inside a C library, and every other job waits behind it."""
    signal.setitimer(signal.ITIMER_PROF, STUCK_CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


class _Worker(SimpleWorker):
    """RQ's books take some twenty round trips a job, and the agenda already keeps ours."""

    max_connection_wait_time = _PAUSE_SECONDS
    dequeue_timeout = 1
    connection_timeout = 2  # RQ's would leave us a minute on a connection that is half open
    _next_beat = 0.0

    def execute_job(self, job: Job, queue: Queue) -> None:
        self.set_state(WorkerStatus.BUSY)
        # First, not last: the job's own commit may have its entry queued again under this id.
        self.connection.delete(job.key)
        try:
            with self.death_penalty_class(JOB_SECONDS, JobTimeoutException), _dying_if_stuck():
                job.perform()
        except JobTimeoutException:
            log.error("job %s ran out of time", job.id)
        self.set_state(WorkerStatus.IDLE)

    def set_state(self, state: str, pipeline: Pipeline | None = None) -> None:
        self._state = state

    def heartbeat(self, timeout: int | None = None, pipeline: Pipeline | None = None) -> None:
        if time.monotonic() >= self._next_beat:
            super().heartbeat(timeout, pipeline)
            self._next_beat = time.monotonic() + _BEAT_SECONDS

    def check_for_suspension(self, burst: bool) -> None:
        """A round trip a job, for `rq suspend`, which would only make deadlines late."""

    def subscribe(self) -> None:
        """RQ's remote control would take a connection, and a small plan has 20 in all."""

    def _install_signal_handlers(self) -> None:
        """`work_queues` has its own: RQ would abort a job at Heroku's second SIGTERM."""

    def ask_to_stop(self) -> None:
        self._stop_requested = True
        if self.get_state() != WorkerStatus.BUSY:
            raise StopRequested


def _is_no_outage(record: logging.LogRecord) -> bool:
    """RQ logs an outage as an error and says that it is quitting. We only wait it out."""
    error = sys.exception()
    if record.levelno < logging.ERROR or not isinstance(error, redis.RedisError):
        return True
    log.warning("Redis is unavailable: %s", type(error).__name__)
    return False


def work_queues(names: Sequence[str], client: redis.Redis, run: Callable[[str], None]) -> None:
    """Run jobs until SIGTERM, through any outage of Redis."""
    global _perform
    _perform = run
    worker: _Worker | None = None
    is_stopping = False

    def stop() -> None:
        nonlocal is_stopping
        is_stopping = True
        if worker:
            worker.ask_to_stop()

    when_asked_to_stop(stop)
    faulthandler.register(signal.SIGPROF, chain=True)  # logs where it was stuck, then dies of it
    logging.getLogger("rq.worker").addFilter(_is_no_outage)
    with contextlib.suppress(StopRequested):
        while not is_stopping:
            try:
                worker = _Worker(
                    [open_queue(name, client) for name in names],
                    connection=client,
                    serializer=JSONSerializer,
                    log_job_description=False,
                    worker_ttl=60,
                )
                if not is_stopping:
                    worker.work(logging_level="WARNING")
            except redis.RedisError as error:
                log.warning("Redis is unavailable: %s", type(error).__name__)
            if not is_stopping:
                client.connection_pool.disconnect()  # it may lead to a primary that was demoted
                time.sleep(_PAUSE_SECONDS)
