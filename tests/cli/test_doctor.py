"""The doctor at a healthy deployment, with one thing broken at a time."""

import asyncio
import re
import time

import pytest
from click.testing import CliRunner

from benchmarks.cluster import AUTH, OUR_NUMBER, TOKEN
from justone import doctor
from justone.cli import main
from service.sandbox import Fault
from service.speech.limits import SpeechUnavailable
from service.store import keys
from service.store.local import free_port
from tests.cli.conftest import PASSWORD, SOON


class Report(dict):
    """Each subject's line."""

    def __init__(self, result):
        assert result.exception is None or isinstance(result.exception, SystemExit)
        lines = result.output.splitlines()
        super().__init__((line[7:24].strip(), line) for line in lines)
        assert len(self) == len(lines)
        for secret in (TOKEN.partition(":")[2], AUTH, PASSWORD, OUR_NUMBER[2:], "hunter2"):
            assert secret not in result.output
        assert result.exit_code == any(line.startswith("FAULT") for line in lines)

    @property
    def troubles(self):
        return {subject: line for subject, line in self.items() if re.match("FAULT|WARN", line)}

    def only(self, verdict, subject):
        assert list(self.troubles) == [subject]
        assert self[subject].startswith(verdict)
        return self[subject]


async def consult():
    return Report(await asyncio.to_thread(CliRunner().invoke, main, ["doctor"]))


async def test_a_fresh_clone_has_no_fault():
    report = await consult()
    assert report.troubles == {}
    assert "sandbox" in report["settings"]


async def test_a_healthy_deployment_is_only_read(cluster):
    cluster.telegram.traffic.log.clear()
    cluster.twilio.traffic.log.clear()
    report = await consult()

    assert [subject for subject, line in report.items() if not line.startswith("OK")] == [
        "speech",
        "speech model",
    ]
    assert report.troubles == {}
    assert "@JustOneBot" in report["telegram"]
    assert {each.method[:3] for each in cluster.telegram.traffic.log} == {"get"}
    assert {each.http_method for each in cluster.twilio.traffic.log} == {"GET"}


@pytest.mark.parametrize(
    ("name", "value", "subject"),
    [
        ("TELEGRAM_BOT_TOKEN", "hunter2", "settings"),
        ("TELEGRAM_BOT_TOKEN", "4242:hunter2", "telegram"),
        ("TWILIO_AUTH_TOKEN", "hunter2", "twilio"),
        ("TWILIO_ACCOUNT_SID", "AC404", "twilio"),
        ("TWILIO_PHONE_NUMBER", "+12025550199", "twilio"),
        ("JUSTONE_DECK", "nowhere", "decks"),
    ],
)
async def test_a_wrong_setting_is_named(cluster, set_env, name, value, subject):
    set_env(**{name: value})
    assert name in (await consult()).only("FAULT", subject)


@pytest.mark.parametrize(
    ("name", "scheme", "subject"),
    [
        ("REDIS_URL", "redis", "redis"),
        ("TELEGRAM_API_URL", "http", "telegram"),
        ("TWILIO_API_URL", "http", "twilio"),
    ],
)
async def test_a_server_that_is_down_hides_no_other_line(cluster, set_env, name, scheme, subject):
    set_env(**{name: f"{scheme}://127.0.0.1:{free_port()}"})
    report = await consult()
    assert re.search(f"does not answer.*{name}", report.only("FAULT", subject))
    assert {"redis", "telegram", "twilio", "speech model"} <= report.keys()


async def test_an_outage_at_twilio_is_not_blamed_on_the_account(cluster):
    cluster.twilio.traffic.fail_next(Fault(500), "ListIncomingPhoneNumber")
    assert "does not answer" in (await consult()).only("FAULT", "twilio")


async def test_an_address_without_a_channel_is_a_fault(set_env):
    set_env(PUBLIC_URL="https://bot.example")
    assert "only browsers" in (await consult()).only("WARN", "settings")
    set_env(JUSTONE_BROWSER="off")
    assert "TELEGRAM_BOT_TOKEN" in (await consult()).only("FAULT", "settings")


async def test_a_deck_that_is_too_short(set_env, tmp_path):
    (tmp_path / "party.txt").write_text("cake\nballoon\n")
    set_env(JUSTONE_DECKS_DIR=tmp_path)
    assert "party" in (await consult()).only("FAULT", "decks")


async def test_a_wrong_redis_password(cluster, set_env):
    set_env(REDIS_URL=cluster.redis.url.replace("//", "//bot:hunter2@"))
    assert "password" in (await consult()).only("FAULT", "redis")


@pytest.mark.parametrize(
    ("command", "verdict", "subject", "words"),
    [
        ("CONFIG SET maxmemory-policy volatile-lru", "FAULT", "redis eviction", "noeviction"),
        ("CONFIG SET appendonly no", "WARN", "redis persistence", "appendonly yes"),
        ("CONFIG SET maxmemory 100kb", "FAULT", "redis memory", "larger plan"),
        ("ACL SETUSER bot -info", "WARN", "redis", "INFO"),
        ("HSET heartbeat worker 1", "FAULT", "worker", "justone worker"),
        ("FLUSHALL", "FAULT", "worker", "justone worker"),
    ],
)
async def test_trouble_in_redis(cluster, command, verdict, subject, words):
    cluster.admin.execute_command(*command.split())
    assert words in (await consult()).only(verdict, subject)


@pytest.mark.parametrize(
    ("change", "verdicts"),
    [
        ({"redis_version": "6.0.20"}, ["FAULT"]),
        ({"redis_version": "6.2.0"}, []),
        ({"redis_version": "10.0.1"}, []),
        ({"role": "slave"}, ["FAULT"]),
        ({"cluster_enabled": 1}, ["FAULT"]),
        ({"aof_last_write_status": "err"}, ["FAULT"]),
        ({"maxmemory_policy": None}, ["WARN"]),
        ({"used_memory": 70, "maxmemory": 100}, []),
        ({"used_memory": 80, "maxmemory": 100}, ["WARN"]),
    ],
)
def test_what_other_servers_may_report(store, change, verdicts):
    findings = doctor.judge_redis(store.info() | {"aof_enabled": 1} | change)
    assert [each.verdict.name for each in findings if each.verdict is not doctor.OK] == verdicts


async def test_a_real_worker_is_seen(cluster):
    cluster.admin.flushall()
    await cluster.ready(await cluster.start("worker"), await cluster.start("web"))
    assert (await consult())["worker"].startswith("OK")


async def test_heartbeats_are_judged_by_the_clock_of_redis(cluster, monkeypatch):
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + 2 * SOON)
    assert (await consult())["worker"].startswith("OK")

    cluster.admin.hset(keys.HEARTBEAT, "worker", real() - SOON)
    monkeypatch.setattr(time, "time", lambda: real() - 2 * SOON)
    assert (await consult())["worker"].startswith("FAULT")


async def test_a_live_speech_process_says_what_it_can_do(cluster):
    cluster.admin.hset(
        keys.HEARTBEAT, mapping=dict.fromkeys(("speech", "voice"), time.time() + SOON)
    )
    assert re.match("OK.*reads aloud", (await consult())["speech"])


@pytest.mark.parametrize("url", ["", "https://other.example/1:hunter2"])
async def test_a_webhook_that_is_not_ours(cluster, url):
    cluster.telegram.feed.url = url
    assert "justone release" in (await consult()).only("FAULT", "telegram webhook")


async def test_polling_needs_the_webhook_gone(cluster, set_env):
    set_env(
        PUBLIC_URL=None, TWILIO_ACCOUNT_SID=None, TWILIO_AUTH_TOKEN=None, TWILIO_PHONE_NUMBER=None
    )
    assert "--replace-webhook" in (await consult()).only("FAULT", "telegram webhook")

    cluster.telegram.feed.url = ""
    assert (await consult()).troubles == {}

    await cluster.telegram.person("Ana").start()
    assert "1 pending" in (await consult()).only("WARN", "telegram updates")


async def test_the_webhooks_last_error_is_a_fault_while_it_is_fresh(cluster):
    await cluster.telegram.person("Ana").start()  # no web process is there to take it
    line = (await consult()).only("FAULT", "telegram updates")
    assert re.search("Connection refused.*justone web", line)

    cluster.telegram.feed.last_error["last_error_date"] -= 3600
    assert re.match("OK.*Connection refused", (await consult())["telegram updates"])


async def test_a_changed_webhook_secret_asks_for_a_release(cluster):
    await cluster.ready(await cluster.start("web", TELEGRAM_WEBHOOK_SECRET="new"))
    await cluster.telegram.person("Ana").start()
    assert "justone release" in (await consult()).only("FAULT", "telegram updates")


@pytest.mark.parametrize(
    ("field", "url", "verdict", "subject"),
    [
        ("sms_url", "https://other.example/sms", "FAULT", "twilio texts"),
        ("voice_url", "", "FAULT", "twilio calls"),
        ("sms_url", "{ours}/twilio/sms", "WARN", "twilio texts"),
        ("voice_fallback_url", "", "WARN", "twilio calls"),
    ],
)
async def test_the_numbers_webhooks(cluster, field, url, verdict, subject):
    setattr(cluster.twilio, field, url.format(ours=cluster.url))
    assert "justone release" in (await consult()).only(verdict, subject)


async def test_the_speech_model(set_env, tmp_path, monkeypatch):
    monkeypatch.setattr(doctor, "require_extra", lambda: None)
    set_env(JUSTONE_SPEECH_MODEL=tmp_path)
    assert "prepare-speech" in (await consult()).only("WARN", "speech model")

    (tmp_path / "model.bin").touch()
    (tmp_path / "tokenizer.json").touch()
    assert (await consult())["speech model"].startswith("OK")

    def without_the_extra():
        raise SpeechUnavailable

    monkeypatch.setattr(doctor, "require_extra", without_the_extra)
    assert re.match("OFF.*speech extra", (await consult())["speech model"])
