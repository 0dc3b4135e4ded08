"""Redis's part of `justone release` and `justone doctor`, with the processes that beat in it."""

import asyncio
import contextlib
import re
from collections.abc import Iterator, Mapping
from typing import Any

import redis

from config.logs import redacted
from config.settings import Settings
from service.channels.findings import FAULT, OFF, OK, WARN, Finding, warnings_or_raise
from service.store.agenda import is_alive
from service.store.connection import Connection, Script, StoreUnavailable, blocking_client

OLDEST_REDIS = (6, 2)
_FILLING, _FULL = 0.75, 0.95
_PROBE = Script("probe")
# Of a server that is in no state to run anything, and so says nothing about scripts.
_PASSING = re.compile(r"\b(BUSY|MISCONF|READONLY|MASTERDOWN)\b|read only replica")

Info = Mapping[str, Any]


@contextlib.contextmanager
def connected(settings: Settings) -> Iterator[redis.Redis]:
    client = blocking_client(settings)
    with client.connection_pool:
        yield client


async def release(settings: Settings) -> list[str]:
    """A Redis that is away only earns a warning: it may be starting beside us."""
    if not settings.redis_url:
        return []
    try:
        return warnings_or_raise([await asyncio.to_thread(_scripts, settings)])
    except redis.RedisError as error:
        return warnings_or_raise([_unreachable(error)._replace(verdict=WARN)])


async def examine(settings: Settings) -> list[Finding]:
    if not settings.redis_url:
        state = "REDIS_URL is unset, so `justone run` starts its own"
        return [Finding(OFF, "redis", state, "ask again while it runs")]
    try:
        server = await asyncio.to_thread(_from_info, settings)
        scripts = await asyncio.to_thread(_scripts, settings)
    except redis.RedisError as error:
        return [_unreachable(error)]
    return [*server, scripts, *await _processes(settings)]


def _from_info(settings: Settings) -> list[Finding]:
    """Not CONFIG, which hosted Redis often refuses."""
    try:
        with connected(settings) as client:
            return list(judge_redis(client.info()))
    except redis.ResponseError:
        return [Finding(WARN, "redis", "it refuses INFO", "allow this user that command")]


def _scripts(settings: Settings) -> Finding:
    subject = "redis scripts"
    try:
        with connected(settings) as client:
            client.eval(_PROBE.source, 0)
            client.evalsha(_PROBE.sha, 0)
    except redis.ResponseError as error:
        said = re.sub(r" script: \w{40}.*", "", redacted(str(error), settings.secrets))[:160]
        if _PASSING.search(str(error)):
            return Finding(WARN, subject, f"they could not be tried ({said})", "ask again later")
        fix = (
            "allow this user EVAL, EVALSHA and TIME, and every key and channel. They use keys that "
            "they do not declare, so take Redis or Valkey, neither clustered nor serverless, "
            "or start Dragonfly with --default_lua_flags=allow-undeclared-keys"
        )
        return Finding(FAULT, subject, f"it refuses ours ({said})", fix)
    return Finding(OK, subject, "it runs ours")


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
        await connection.set_clock()
        now = connection.time()
        worker, speech, voice = [
            await is_alive(connection, name, now) for name in ("worker", "speech", "voice")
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
