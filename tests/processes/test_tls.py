"""Redis as Heroku serves it: over TLS, with a password and a self-signed certificate."""

import subprocess

import pytest

from benchmarks.players import Crowd
from service.store.local import free_port
from tests.processes.watching import complaints, played_faultlessly


@pytest.fixture
async def cluster(make_cluster, tmp_path):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "certificate.pem", free_port()
    request = ["req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=another-name"]
    subprocess.run(
        ["openssl", *request, "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    # The plain port stays open for the harness; our processes are told only of this one.
    options = (
        *("--tls-port", port, "--tls-auth-clients", "no"),
        *("--tls-cert-file", certificate, "--tls-key-file", key),
        *("--user", "bot", "on", ">hunter2", "~*", "&*", "+@all", "-config"),
    )
    return await make_cluster(
        webs=0,
        workers=0,
        redis_options=[str(option) for option in options],
        settings={"REDIS_URL": f"rediss://bot:hunter2@127.0.0.1:{port}"},
    )


async def test_a_self_signed_certificate_is_refused_by_default(cluster):
    await cluster.release()
    web, doctor = await cluster.start("web"), await cluster.start("doctor")
    await cluster.ready(web)

    ana = cluster.telegram.person("Ana")
    assert (await ana.start()).status == 503
    assert "CERTIFICATE_VERIFY_FAILED" in web.log
    assert await doctor.wait() == 1
    assert "JUSTONE_REDIS_SELF_SIGNED" in doctor.log
    assert "hunter2" not in web.log + doctor.log


async def test_with_the_setting_a_game_goes_through_web_worker_and_rq(cluster):
    cluster.settings["JUSTONE_REDIS_SELF_SIGNED"] = "true"
    web, worker = await cluster.start("web"), await cluster.start("worker")
    await cluster.release()
    await cluster.ready()

    table = Crowd(cluster.telegram, cluster.twilio).table("telegram", "telegram", "sms")
    await played_faultlessly(table.play())  # no round gets past its clues without an RQ job
    assert complaints(web) + complaints(worker) == []
    assert await (await cluster.start("doctor")).wait() == 0
