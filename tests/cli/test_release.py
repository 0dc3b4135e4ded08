"""`justone release`, and that the doctor agrees with it."""

import pytest

from config.settings import SettingsError, load_settings
from justone.release import prepare_polling
from service.sandbox import Fault
from service.store.local import free_port

SERVICE, OTHER_SERVICE = "MG" + "1" * 32, "MG" + "2" * 32
RETRIES = "#rc=3&rp=all"


def menus_set(cluster):
    """How many have been, since this was last asked."""
    methods = [each.method for each in cluster.telegram.traffic.log]
    cluster.telegram.traffic.log.clear()
    return methods.count("setMyCommands")


async def poll():
    return await prepare_polling(load_settings(), replace_webhook=True)


async def test_menus_are_set_only_where_they_have_changed(cluster, justone, set_env):
    everywhere = menus_set(cluster)
    await justone("release")
    await poll()
    assert menus_set(cluster) == 0

    set_env(JUSTONE_LANGUAGE="nb")
    await justone("release")
    assert menus_set(cluster) == 3 < everywhere


@pytest.mark.parametrize("method", ["getMyCommands", "setMyCommands"])
@pytest.mark.parametrize(
    ("fault", "advice"), [(Fault(429, retry_after=490), "in 490 s"), (Fault(500), "later")]
)
async def test_menus_that_cannot_be_set_are_a_warning(
    cluster, justone, set_env, method, fault, advice
):
    set_env(JUSTONE_LANGUAGE="nb")
    menus_set(cluster)
    cluster.telegram.traffic.fail_next(fault, method, times=1)
    assert advice in await poll()
    cluster.telegram.traffic.fail_next(fault, method, times=1)
    told = await justone("release")
    assert "Warning: telegram menus" in told
    assert advice in told
    assert menus_set(cluster) <= 2
    assert cluster.telegram.feed.url == f"{cluster.url}/telegram"

    assert "WARN   telegram menus" in await justone("doctor")
    assert "Warning" not in await justone("release")
    assert "WARN" not in await justone("doctor")


async def test_a_long_wait_for_the_webhook_is_not_called_an_outage(cluster, justone):
    cluster.telegram.traffic.fail_next(Fault(429, retry_after=490), "setWebhook")
    assert "try again in 490 s" in await justone("release", status=1)


async def test_each_of_the_numbers_urls_asks_for_retries(cluster, justone, set_env):
    twilio, ours = cluster.twilio, f"{cluster.url}/twilio"
    urls = [twilio.sms_url, twilio.voice_url, twilio.status_callback, twilio.voice_fallback_url]
    paths = ["sms", "voice", "status", "voice?fallback=1"]
    assert urls == [f"{ours}/{path}{RETRIES}" for path in paths]

    for fragment, registered in (("", RETRIES), ("#rc=1", "#rc=1")):
        set_env(JUSTONE_CALL_FALLBACK_URL=f"{cluster.url}/bin?a=1{fragment}")
        await justone("release")
        assert twilio.voice_fallback_url == f"{cluster.url}/bin?a=1{registered}"


@pytest.mark.parametrize(
    ("state", "named", "fix"),
    [
        ({"account_type": "Trial"}, None, "upgrade it"),
        ({"account_status": "suspended"}, None, "suspended: settle"),
        ({"account_status": "closed"}, None, "closed: settle"),
        ({"refusal": 20003}, None, "TWILIO_AUTH_TOKEN"),
        ({"sms_application_sid": "AP1"}, None, "Messaging configuration"),
        ({"voice_application_sid": "AP1"}, None, "Voice configuration"),
        ({"trunk_sid": "TK1"}, None, "Voice configuration"),
        ({"messaging_service_sid": SERVICE, "use_inbound_webhook_on_number": False}, None, "defer"),
        ({"messaging_service_sid": SERVICE}, OTHER_SERVICE, "set TWILIO_MESSAGING_SERVICE_SID"),
        ({}, SERVICE, "add the number"),
    ],
)
async def test_a_number_that_cannot_play_is_a_fault_and_is_left_alone(
    cluster, justone, set_env, state, named, fix
):
    for name, value in state.items():
        setattr(cluster.twilio, name, value)
    set_env(TWILIO_MESSAGING_SERVICE_SID=named)
    cluster.twilio.traffic.log.clear()
    assert fix in await justone("release", status=1)
    assert {each.http_method for each in cluster.twilio.traffic.log} == {"GET"}
    lines = (await justone("doctor", status=1)).splitlines()
    [fault] = (line for line in lines if line.startswith("FAULT"))
    assert fix in fault


async def test_a_messaging_service_that_defers_to_the_number_is_fine(cluster, justone, set_env):
    cluster.twilio.messaging_service_sid = SERVICE
    for command in ("release", "doctor"):
        assert f"{SERVICE}: set TWILIO_MESSAGING_SERVICE_SID" in await justone(command)
    set_env(TWILIO_MESSAGING_SERVICE_SID=SERVICE)
    for command in ("release", "doctor"):
        assert "warn" not in (await justone(command)).lower()


async def test_services_that_cannot_be_read_stop_no_release(cluster, justone):
    cluster.twilio.traffic.fail_next(Fault(500), "ListService")
    assert "Warning: twilio service" in await justone("release")


@pytest.mark.parametrize(
    "rule", ["-eval", "-evalsha", "-@scripting", "-time", "resetchannels", "resetkeys ~heartbeat"]
)
async def test_a_redis_that_refuses_our_scripts_stops_everything(cluster, justone, rule):
    cluster.admin.execute_command("ACL", "SETUSER", "bot", *rule.split())
    cluster.telegram.traffic.log.clear()
    with pytest.raises(SettingsError, match="allow this user EVAL"):
        await poll()
    assert "allow this user EVAL" in await justone("release", status=1)
    assert cluster.telegram.traffic.log == []
    assert "FAULT  redis scripts" in await justone("doctor", status=1)


async def test_trying_a_script_changes_nothing_and_needs_no_room(cluster, justone):
    changes = cluster.admin.info()["rdb_changes_since_last_save"]
    cluster.admin.config_set("maxmemory", 1)
    assert "Warning" not in await justone("release")
    assert cluster.admin.info()["rdb_changes_since_last_save"] == changes


async def test_a_redis_that_is_away_or_failing_over_stops_no_release(cluster, justone, set_env):
    cluster.admin.replicaof("127.0.0.1", free_port())
    assert "could not be tried" in await justone("release")
    set_env(REDIS_URL=f"redis://127.0.0.1:{free_port()}")
    assert "Warning: redis: it does not answer" in await justone("release")
