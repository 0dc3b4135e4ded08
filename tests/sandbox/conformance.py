"""Holds every Telegram stand-in's requests, results and updates to aiogram's types."""

import json
from functools import wraps

from service.sandbox import Person, TelegramStandIn
from service.sandbox.telegram.updates import Feed
from tests.sandbox.aiogram_spec import AIOGRAM, METHODS
from tests.sandbox.specs import check_telegram, check_value


def watch_telegram(monkeypatch) -> list[str]:
    """Returns the list that departures are added to. A test that means to cause some clears it."""
    departures = []
    invented = set()  # kinds of message that a test made up
    perform, poll, emit = TelegramStandIn._perform, TelegramStandIn._poll, Feed.emit
    tap, send_unknown = Person.tap, Person.send_unknown

    async def checked_perform(telegram, request):
        departures.extend(check_telegram(AIOGRAM, request.method, request.params))
        response = await perform(telegram, request)
        if response.status_code == 200:
            result, types = json.loads(response.body)["result"], METHODS[request.method]["returns"]
            departures.extend(check_value(AIOGRAM, types, result, f"{request.method}'s result"))
        return response

    def checked_poll(telegram, http, params):
        departures.extend(check_telegram(AIOGRAM, "getUpdates", params))
        return poll(telegram, http, params)

    def check_update(update):
        departures.extend(check_value(AIOGRAM, ["Update"], update, "update"))

    @wraps(emit)
    def checked_emit(feed, kind, body, *args, **options):
        if body:
            known = {name: value for name, value in body.items() if name not in invented}
            check_update({"update_id": 1, kind: known})
        return emit(feed, kind, body, *args, **options)

    @wraps(tap)
    async def checked_tap(person, *args, **options):
        press = await tap(person, *args, **options)
        if press.payload:
            check_update(press.payload)
        return press

    def noted_send_unknown(person, kind, *args, **options):
        invented.add(kind)
        return send_unknown(person, kind, *args, **options)

    monkeypatch.setattr(TelegramStandIn, "_perform", checked_perform)
    monkeypatch.setattr(TelegramStandIn, "_poll", checked_poll)
    monkeypatch.setattr(Feed, "emit", checked_emit)
    monkeypatch.setattr(Person, "tap", checked_tap)
    monkeypatch.setattr(Person, "send_unknown", noted_send_unknown)
    return departures
