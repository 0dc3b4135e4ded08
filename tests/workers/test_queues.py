"""The RQ process, under jobs that never end."""

import hashlib
import multiprocessing
import os
import signal

import pytest
import redis

from workers import queues


def work(url, job_seconds, stuck_seconds):
    queues.JOB_SECONDS, queues.STUCK_CPU_SECONDS = job_seconds, stuck_seconds

    def run(entry):
        while entry == "spin":
            pass
        if entry == "stick":
            hashlib.pbkdf2_hmac("sha512", b"", b"", 2**31 - 1, 2**16)
        os.kill(os.getpid(), signal.SIGTERM)

    queues.work_queues(["rounds"], redis.Redis.from_url(url), run)


@pytest.fixture
def work_through(redis_server, store):
    """The exit code of a process that is given these jobs, and then one that stops it."""

    def work_through(entry, *, job_seconds, stuck_seconds):
        for each in (entry, "stop"):
            queues.open_queue("rounds", store).enqueue("workers.queues.perform", each, job_id=each)
        arguments = (redis_server.url, job_seconds, stuck_seconds)
        process = multiprocessing.get_context("spawn").Process(target=work, args=arguments)
        process.start()
        try:
            process.join(300)
            return process.exitcode
        finally:
            process.kill()

    return work_through


def test_the_next_job_runs_after_one_that_computes_for_ever(work_through, capfd):
    assert work_through("spin", job_seconds=1, stuck_seconds=600) == 0
    assert "job spin ran out of time" in capfd.readouterr().err


def test_a_job_stuck_in_a_library_ends_its_process_and_says_where(work_through, capfd):
    assert work_through("stick", job_seconds=600, stuck_seconds=0.5) == -signal.SIGPROF
    assert "in run" in capfd.readouterr().err
