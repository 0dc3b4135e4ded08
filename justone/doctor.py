"""`justone doctor`: what is wrong with this deployment, and how to mend it. It changes nothing."""

import asyncio
import time
from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import aiohttp
import click
import redis
from telegram import WebhookInfo
from telegram.error import InvalidToken, TelegramError
from twilio.base.exceptions import TwilioException

from config.logs import redacted
from config.settings import Settings, SettingsError, load_settings
from justone import wiring
from service.channels.sms.api import TwilioApi
from service.channels.sms.paths import SMS_PATH, VOICE_PATH
from service.channels.telegram.api import TelegramApi
from service.channels.telegram.registration import WEBHOOK_PATH
from service.speech.limits import SpeechUnavailable
from service.speech.models import DEFAULT_MODEL, is_prepared, require_extra
from service.store.agenda import is_alive
from service.store.connection import Connection, StoreUnavailable, blocking_client

OLDEST_REDIS = (6, 2)
_FILLING, _FULL = 0.75, 0.95
# Telegram tries a failing webhook at least every two minutes, so an older error has been mended.
_FRESH_ERROR_SECONDS = 300
_RELEASE = "run `justone release`"

Info = Mapping[str, Any]


class Verdict(Enum):
    """Each with its colour. Only a FAULT fails the command."""

    OK = "green"
    OFF = "blue"  # optional, and not in use
    WARN = "yellow"  # it works, at a risk that may have been chosen
    FAULT = "red"


OK, OFF, WARN, FAULT = Verdict


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    state: str
    fix: str = ""


@click.command()
def doctor() -> None:
    """Check the settings, Redis, the processes and the platforms.

    Prints a line for each, with the fix. Exits with 1 if any is a FAULT.
    """
    try:
        settings = load_settings()
    except SettingsError as error:
        findings, secrets = [Finding(FAULT, "settings", str(error))], []
    else:
        findings, secrets = asyncio.run(examine(settings)), settings.secrets
    for verdict, subject, state, fix in findings:
        text = " ".join(redacted(f"{state}: {fix}" if fix else state, secrets).split())
        click.echo(f"{click.style(verdict.name.ljust(5), fg=verdict.value)}  {subject:17} {text}")
    if any(finding.verdict is FAULT for finding in findings):
        raise SystemExit(1)


async def examine(settings: Settings) -> list[Finding]:
    store, telegram, twilio = await asyncio.gather(
        _store(settings), _telegram(settings), _twilio(settings)
    )
    return [_channels(settings), _decks(settings), *store, *telegram, *twilio, _model(settings)]


def _channels(settings: Settings) -> Finding:
    if settings.has_telegram or settings.has_twilio:
        return Finding(OK, "settings", "well formed")
    if settings.public_url:
        fix = "set TELEGRAM_BOT_TOKEN, or Twilio's settings"
        return Finding(FAULT, "settings", "there is a PUBLIC_URL but no channel", fix)
    return Finding(OK, "settings", "no credentials, so `justone run` opens the sandbox")


def _decks(settings: Settings) -> Finding:
    try:
        return Finding(OK, "decks", ", ".join(wiring.deck_library(settings).names()))
    except SettingsError as error:
        return Finding(FAULT, "decks", str(error))


async def _store(settings: Settings) -> list[Finding]:
    if not settings.redis_url:
        state = "REDIS_URL is unset, so `justone run` starts its own"
        return [Finding(OFF, "redis", state, "its /readyz says if Redis and the worker are up")]
    try:
        info = await asyncio.to_thread(_read_info, settings)
    except redis.ResponseError:
        server = [Finding(WARN, "redis", "it refuses INFO", "allow this user that command")]
    except redis.RedisError as error:
        return [_unreachable(error)]
    else:
        server = list(judge_redis(info))
    return [*server, *await _processes(settings)]


def _read_info(settings: Settings) -> Info:
    """Not CONFIG, which hosted Redis often refuses."""
    client = blocking_client(settings)
    try:
        client.ping()
        return client.info()
    finally:
        client.connection_pool.disconnect()


def _unreachable(error: redis.RedisError) -> Finding:
    if isinstance(error, redis.AuthenticationError):
        return Finding(FAULT, "redis", "it refuses our password", "check REDIS_URL")
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        fix = "if it is self-signed, as on Heroku, set JUSTONE_REDIS_SELF_SIGNED=true"
        return Finding(FAULT, "redis", "its certificate is not trusted", fix)
    if "max number of clients" in str(error):
        fix = "run fewer processes, or take a larger plan"
        return Finding(FAULT, "redis", "it has no connection to spare", fix)
    fix = "start it, or check the host, the port and redis:// or rediss:// in REDIS_URL"
    return Finding(FAULT, "redis", "it does not answer", fix)


def judge_redis(info: Info) -> Iterator[Finding]:
    yield from (_server(info), _eviction(info), _persistence(info), _memory(info))


def _server(info: Info) -> Finding:
    version = str(info.get("redis_version", "0"))
    if tuple(int(part) for part in version.split(".")[:2]) < OLDEST_REDIS:
        fix = "upgrade to {}.{} or later".format(*OLDEST_REDIS)
        return Finding(FAULT, "redis", f"version {version} is too old", fix)
    if info.get("role") == "slave" or info.get("cluster_enabled"):
        fix = "point REDIS_URL at a single primary"
        return Finding(FAULT, "redis", "it is a replica or part of a cluster", fix)
    return Finding(OK, "redis", f"version {version}")


def _eviction(info: Info) -> Finding:
    policy, fix = info.get("maxmemory_policy"), "set maxmemory-policy to noeviction"
    if policy is None:
        return Finding(WARN, "redis eviction", "the policy is not reported", fix)
    if policy != "noeviction":
        return Finding(FAULT, "redis eviction", f"{policy} drops games when memory is short", fix)
    return Finding(OK, "redis eviction", policy)


def _persistence(info: Info) -> Finding:
    if "err" in (info.get("aof_last_write_status"), info.get("rdb_last_bgsave_status")):
        fix = "give it disk space and a writable folder"
        return Finding(FAULT, "redis persistence", "its last write to disk failed", fix)
    if not info.get("aof_enabled"):
        state = "no append-only file, so a restart of Redis loses moves or whole games"
        fix = "set appendonly yes, or take a plan that persists"
        return Finding(WARN, "redis persistence", state, fix)
    return Finding(OK, "redis persistence", "append-only file")


def _memory(info: Info) -> Finding:
    used, limit = info.get("used_memory", 0) / 2**20, info.get("maxmemory", 0) / 2**20
    if not limit:
        return Finding(OK, "redis memory", f"{used:.1f} MB, with no limit")
    state = f"{used:.1f} of {limit:.1f} MB"
    if used < _FILLING * limit:
        return Finding(OK, "redis memory", state)
    fix = "raise maxmemory or take a larger plan, since a full Redis refuses every move"
    return Finding(WARN if used < _FULL * limit else FAULT, "redis memory", state, fix)


async def _processes(settings: Settings) -> list[Finding]:
    connection = Connection(settings)
    try:
        worker, speech, voice = [
            await is_alive(connection, name, time.time()) for name in ("worker", "speech", "voice")
        ]
    except StoreUnavailable as error:
        return [Finding(FAULT, "worker", f"Redis will not say ({error})", "check REDIS_URL")]
    finally:
        await connection.close()
    return [
        Finding(OK, "worker", "alive")
        if worker
        else Finding(FAULT, "worker", "none is alive to send messages", "start `justone worker`"),
        Finding(OK, "speech", "hears voice notes" + (" and reads aloud" if voice else ""))
        if speech
        else Finding(OFF, "speech", "voice notes are off", "start `justone speech` to have them"),
    ]


async def _telegram(settings: Settings) -> list[Finding]:
    if not settings.has_telegram:
        return [Finding(OFF, "telegram", "not in use", "set TELEGRAM_BOT_TOKEN to play there")]
    api = TelegramApi(settings)
    try:
        me, webhook = await api.bot.get_me(), await api.bot.get_webhook_info()
    except InvalidToken:
        fix = "copy it again from @BotFather"
        return [Finding(FAULT, "telegram", "TELEGRAM_BOT_TOKEN is refused", fix)]
    except TelegramError as error:
        fix = "check the network and TELEGRAM_API_URL"
        return [Finding(FAULT, "telegram", f"it does not answer ({type(error).__name__})", fix)]
    finally:
        await api.close()
    bot = Finding(OK, "telegram", f"the token is @{me.username}'s")
    if me.can_join_groups is False:
        fix = "send /setjoingroups to @BotFather"
        bot = Finding(WARN, "telegram", f"@{me.username} may not join groups", fix)
    return [bot, _webhook(webhook.url, settings.public_url), _updates(webhook)]


def _webhook(registered: str, public_url: str | None) -> Finding:
    subject = "telegram webhook"
    if not (public_url or registered):
        return Finding(OK, subject, "none, as long polling needs")
    if not public_url:
        fix = "set PUBLIC_URL, or take over with `justone run --replace-webhook`"
        return Finding(FAULT, subject, f"it goes to {_host(registered)}, so we cannot poll", fix)
    if registered != public_url + WEBHOOK_PATH:
        return Finding(FAULT, subject, _astray(registered), _RELEASE)
    return Finding(OK, subject, f"it comes to {_host(registered)}")


def _updates(webhook: WebhookInfo) -> Finding:
    subject, state = "telegram updates", f"{webhook.pending_update_count} pending"
    if webhook.last_error_date:
        age = max(0, time.time() - webhook.last_error_date.timestamp())
        state += f"; the last error, {age // 60:.0f} min ago, was “{webhook.last_error_message}”"
        if age < _FRESH_ERROR_SECONDS:
            fix = "see that `justone web` answers at PUBLIC_URL and reaches Redis"
            is_refused = "403" in (webhook.last_error_message or "")
            return Finding(
                FAULT, subject, state, f"the secret differs, so {_RELEASE}" if is_refused else fix
            )
    if webhook.pending_update_count:
        return Finding(WARN, subject, state, "if they stay, see that `justone web` is running")
    return Finding(OK, subject, state)


async def _twilio(settings: Settings) -> list[Finding]:
    if not settings.has_twilio:
        return [Finding(OFF, "twilio", "not in use", "set its three settings for SMS and calls")]
    api = TwilioApi(settings)
    try:
        number = await api.own_number()
    except SettingsError as error:
        return [Finding(FAULT, "twilio", str(error), "copy it from Twilio's console")]
    except (TwilioException, TimeoutError, aiohttp.ClientError, ValueError) as error:
        if "HTTP 40" in str(error):
            fix = "check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN"
            return [Finding(FAULT, "twilio", "it refuses our account", fix)]
        fix = "check the network and TWILIO_API_URL"
        return [Finding(FAULT, "twilio", f"it does not answer ({type(error).__name__})", fix)]
    finally:
        await api.close()
    can = number.capabilities or {}
    return [
        Finding(OK, "twilio", "the number is this account's"),
        _number_webhook("twilio texts", can.get("sms"), number.sms_url, api.webhook(SMS_PATH)),
        _number_webhook(
            "twilio calls", can.get("voice"), number.voice_url, api.webhook(VOICE_PATH)
        ),
    ]


def _number_webhook(subject: str, is_able: bool | None, registered: str, ours: str) -> Finding:
    if is_able is False:
        return Finding(WARN, subject, "the number cannot take them", "get one that can")
    if registered == ours:
        return Finding(OK, subject, f"they come to {_host(ours)}")
    if registered == ours.partition("#")[0]:
        return Finding(WARN, subject, "Twilio is not told to retry after a 503", _RELEASE)
    return Finding(FAULT, subject, _astray(registered), _RELEASE)


def _astray(registered: str | None) -> str:
    if not registered:
        return "no webhook is registered"
    return f"the webhook, at {_host(registered)}, is not the one under PUBLIC_URL"


def _host(url: str) -> str | None:
    """Never the rest: many bots keep their token in the webhook's path."""
    return urlsplit(url).hostname


def _model(settings: Settings) -> Finding:
    subject, model = "speech model", settings.speech_model or DEFAULT_MODEL
    try:
        require_extra()
    except SpeechUnavailable:
        return Finding(OFF, subject, "not installed here", "voice notes need the speech extra")
    if is_prepared(model, settings.models_dir):
        return Finding(OK, subject, f"{model} is prepared")
    fix = "run `justone prepare-speech`, or the speech process will at its start"
    return Finding(WARN if settings.speech_model else OFF, subject, f"{model} is not prepared", fix)
