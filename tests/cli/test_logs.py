"""In a process of its own, since setting up logging changes the whole interpreter."""

import json
import subprocess
import sys

import pytest

SECRETS = {
    "TELEGRAM_BOT_TOKEN": "4242:bot-hush",
    "TELEGRAM_WEBHOOK_SECRET": "bot-hush-and-murmur",
    "TWILIO_ACCOUNT_SID": "AC123",
    "TWILIO_AUTH_TOKEN": "twilio-hush",
    "TWILIO_PHONE_NUMBER": "+12025550100",
    "PUBLIC_URL": "https://bot.example",
    "JUSTONE_METRICS_TOKEN": "metrics-hush",
    "REDIS_URL": "redis://:redis%40hush@db",
}
PRELUDE = """
import logging, os, warnings
from config.logs import set_up_logging
from config.settings import load_settings
set_up_logging(load_settings())
log = logging.getLogger("service.play")
"""


@pytest.fixture
def logged(set_env):
    def logged(code, **settings):
        set_env(**SECRETS, **settings)
        command = [sys.executable, "-c", PRELUDE + code]
        return subprocess.run(command, capture_output=True, text=True).stderr

    return logged


def test_a_record_is_one_line_of_json_with_its_game(logged):
    [line] = logged(r'log.info("two\nlines %s", "\x1b[2J", extra={"game": "c0ffee"})').splitlines()
    record = json.loads(line)
    assert record.pop("time").endswith("+00:00")
    assert record == {
        "level": "info",
        "logger": "service.play",
        "message": "two\nlines \x1b[2J",
        "game": "c0ffee",
    }


def test_secrets_and_numbers_reach_no_record_warning_or_crash(logged):
    text = " ".join([*SECRETS.values(), "redis@hush", "To=%2B4712345678"])
    output = logged(f"log.error('%s', {text!r}); warnings.warn({text!r}); raise OSError({text!r})")
    assert output.count("4242:[secret] [secret] AC123 [secret] [number]") >= 3
    for kept_out in ("hush", "murmur", "2025550100", "4712345678"):
        assert kept_out not in output


def test_an_exception_leaves_its_trail_but_not_its_text(logged):
    output = logged("try: int('banana')\nexcept ValueError: log.exception('a move failed')")
    record = json.loads(output)
    assert (record["error"], len(record["trace"])) == ("ValueError", 1)
    assert "banana" not in output


@pytest.mark.parametrize(("level", "messages"), [("debug", ["ours"]), ("warning", [])])
def test_the_level_applies_to_our_records_and_libraries_stay_quiet(logged, level, messages):
    libraries = ("telegram.Bot", "twilio.async_http_client", "httpx", "rq.worker")
    code = f"log.debug('ours')\nfor name in {libraries}: logging.getLogger(name).info('a clue')"
    lines = logged(code, JUSTONE_LOG_LEVEL=level).splitlines()
    assert [json.loads(line)["message"] for line in lines] == messages
