"""Twilio's part of `justone release` and `justone doctor`."""

import asyncio
from collections.abc import Iterator
from typing import Any

import aiohttp
from twilio.base.exceptions import TwilioException, TwilioRestException

from config.settings import Settings, SettingsError
from service.channels.findings import (
    FAULT,
    OFF,
    OK,
    RUN_RELEASE,
    WARN,
    Finding,
    astray,
    host,
    warnings_or_raise,
)
from service.channels.twilio.api import TwilioApi, in_time
from service.channels.twilio.paths import SMS_PATH, VOICE_PATH

_FAILURES = (TwilioException, TimeoutError, aiohttp.ClientError, ValueError)
_TEXTS, _CALLS, _SERVICE = "twilio texts", "twilio calls", "twilio service"
_OR_DO_WITHOUT = "or unset Twilio's settings to play without phones"
_TAKEOVERS = (
    (_TEXTS, "sms_application_sid", "a TwiML app", "Messaging"),
    (_CALLS, "voice_application_sid", "a TwiML app", "Voice"),
    (_CALLS, "trunk_sid", "a SIP trunk", "Voice"),
)


async def release(settings: Settings) -> list[str]:
    """What was done, a line each. Safe to repeat. A number that cannot work is left as it is."""
    if not settings.has_twilio:
        return []
    api = TwilioApi(settings)
    try:
        warnings = warnings_or_raise((await _survey(api))[1])
        await api.register_webhooks()
    except _FAILURES as error:
        if isinstance(error, TwilioRestException) and error.status == 400:
            refused = "PUBLIC_URL" + " or JUSTONE_CALL_FALLBACK_URL" * bool(
                settings.call_fallback_url
            )
            raise SettingsError(f"Twilio refused {refused}: error {error.code}") from None
        raise SettingsError(f"twilio: {_failure(error).text}") from None
    finally:
        await api.close()
    return ["Twilio: texts and calls to the number come here.", *warnings]


async def examine(settings: Settings) -> list[Finding]:
    if not settings.has_twilio:
        return [Finding(OFF, "twilio", "not in use", "set its three settings for SMS and calls")]
    api = TwilioApi(settings)
    try:
        number, findings = await _survey(api)
    except _FAILURES as error:
        return [_failure(error)]
    finally:
        await api.close()
    covered = {finding.subject for finding in findings}
    routes = _routes(api, number) if number else ()
    return [*findings, *(each for each in routes if each.subject not in covered)]


def _failure(error: Exception) -> Finding:
    # Listing raises the base class, with the status only in its text.
    if getattr(error, "status", None) in (401, 403, 404) or "HTTP 40" in str(error):
        fix = "check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN, and that it is not suspended"
        return Finding(FAULT, "twilio", "it refuses our account", fix)
    fix = "check the network and TWILIO_API_URL"
    return Finding(FAULT, "twilio", f"it does not answer ({type(error).__name__})", fix)


async def _survey(api: TwilioApi) -> tuple[Any, list[Finding]]:
    """Our number if it can be had, and all that registering its webhooks would not mend."""
    account = await in_time(api.client.api.account.fetch_async())
    if account.status != "active":
        fix = f"settle that in Twilio's console, {_OR_DO_WITHOUT}"
        return None, [Finding(FAULT, "twilio", f"the account is {account.status}", fix)]
    if account.type == "Trial":
        state = "a trial account sends only Twilio's own texts, and cuts calls short"
        return None, [Finding(FAULT, "twilio", state, f"upgrade it, {_OR_DO_WITHOUT}")]
    try:
        number = await api.own_number()
    except SettingsError as error:
        return None, [Finding(FAULT, "twilio", str(error), "copy it from Twilio's console")]
    ours = Finding(OK, "twilio", "the number is this account's")
    return number, [ours, await _service(api), *_obstacles(number)]


def _obstacles(number: Any) -> Iterator[Finding]:
    for subject, ability in ((_TEXTS, "sms"), (_CALLS, "voice")):
        if (number.capabilities or {}).get(ability) is False:
            yield Finding(WARN, subject, "the number cannot take them", "get one that can")
    for subject, field, taker, section in _TAKEOVERS:
        if sid := getattr(number, field):
            fix = f"in the number's {section} configuration choose Webhook, then {RUN_RELEASE}"
            yield Finding(FAULT, subject, f"{taker}, {sid}, takes them from us", fix)


async def _service(api: TwilioApi) -> Finding:
    named, setting = api.settings.twilio_messaging_service_sid, "TWILIO_MESSAGING_SERVICE_SID"
    try:
        holder = await in_time(_service_of_our_number(api))
    except _FAILURES as error:
        state = f"Messaging Services cannot be read ({type(error).__name__})"
        return Finding(WARN, _SERVICE, state, "run `justone doctor` later")
    if holder is None and named:
        fix = "add the number to that service's senders, or unset it"
        return Finding(FAULT, _SERVICE, f"the number is not in {setting}'s service", fix)
    if holder is None:
        return Finding(OK, _SERVICE, "the number is in no Messaging Service")
    if not holder.use_inbound_webhook_on_number:
        state = f"the Messaging Service {holder.sid} takes the number's texts from us"
        fix = "under its Integration, have incoming messages defer to the sender's webhook"
        return Finding(FAULT, _SERVICE, state, fix)
    if holder.sid != named:
        state = f"the number is in the Messaging Service {holder.sid}"
        return Finding(FAULT if named else WARN, _SERVICE, state, f"set {setting} to that")
    return Finding(OK, _SERVICE, f"texts go through {named}")


async def _service_of_our_number(api: TwilioApi) -> Any:
    """A number does not say which service it is in, so each service is asked."""
    services = await api.client.messaging.v1.services.list_async()
    senders = await asyncio.gather(*(each.phone_numbers.list_async() for each in services))
    for service, numbers in zip(services, senders, strict=True):
        if any(each.phone_number == api.settings.twilio_phone_number for each in numbers):
            return service
    return None


def _routes(api: TwilioApi, number: Any) -> Iterator[Finding]:
    yield _route(_TEXTS, number.sms_url, number.sms_method, api.webhook(SMS_PATH))
    calls = _route(_CALLS, number.voice_url, number.voice_method, api.webhook(VOICE_PATH))
    if calls.verdict is OK and number.voice_fallback_url != api.call_fallback:
        state = "their fallback is not ours, so a restart of web may end them"
        calls = Finding(WARN, _CALLS, state, RUN_RELEASE)
    yield calls


def _route(subject: str, registered: str | None, method: str, ours: str) -> Finding:
    if (registered or "").partition("#")[0] != ours.partition("#")[0]:
        return Finding(FAULT, subject, astray(registered), RUN_RELEASE)
    if method != "POST":
        return Finding(FAULT, subject, f"the webhook is called with {method}", RUN_RELEASE)
    if registered != ours:
        return Finding(WARN, subject, "Twilio is not told to retry after a 503", RUN_RELEASE)
    return Finding(OK, subject, f"they come to {host(ours)}")
