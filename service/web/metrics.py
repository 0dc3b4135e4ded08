"""GET /metrics, for Prometheus."""

import hmac
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from urllib.parse import urlsplit

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from config.settings import Settings
from service.channels.connector import connectors
from service.play.play import Play
from service.store.metrics import LATENESS_BUCKETS, read_counters
from service.store.outbox import oldest_letter_age
from service.store.tables import open_codes

_COUNTERS = {
    "games": ("Games begun and finished.", ["state"]),
    "actions": ("Actions by players.", ["channel"]),
    "sent": ("Messages that a platform has taken.", ["channel"]),
    "send_errors": ("Sends that failed.", ["channel", "code"]),
    "sms_segments": ("SMS segments sent.", []),
    "call_minutes": ("Call minutes begun.", []),
    "job_failures": ("Tries of a job that failed.", ["kind"]),
}
_LOOPBACK = ("127.0.0.1", "::1", "localhost")


@dataclass(eq=False)
class _Snapshot(Collector):
    counters: dict[tuple[str, ...], float]
    outbox_ages: dict[str, float]
    open_tables: int = 0

    def collect(self) -> Iterator[Metric]:
        for name, (meaning, labels) in _COUNTERS.items():
            family = CounterMetricFamily(f"justone_{name}", meaning, labels=labels)
            found = {field[1:]: value for field, value in self.counters.items() if field[0] == name}
            for values, count in sorted((found or ({} if labels else {(): 0})).items()):
                family.add_metric(values, count)
            yield family

        yield GaugeMetricFamily("justone_open_tables", "Tables that are open.", self.open_tables)

        ages = GaugeMetricFamily(
            "justone_outbox_age_seconds",
            "How long the oldest letter has waited.",
            labels=["channel"],
        )
        for channel, age in self.outbox_ages.items():
            ages.add_metric([channel], age)
        yield ages

        counts = (self.counters.get(("lateness", str(bound)), 0) for bound in LATENESS_BUCKETS)
        yield HistogramMetricFamily(
            "justone_deadline_lateness_seconds",
            "How long after its time a deadline fired.",
            list(zip(map(floatToGoString, LATENESS_BUCKETS), accumulate(counts), strict=True)),
            self.counters.get(("lateness_sum",), 0),
        )


def metrics_route(play: Play) -> Route:
    async def metrics(request: Request) -> Response:
        if not _may_read(request, play.settings):
            why = "set JUSTONE_METRICS_TOKEN, and send it as a bearer token"
            return PlainTextResponse(why, 401, {"WWW-Authenticate": "Bearer"})
        ages = {
            channel.name: await oldest_letter_age(play.connection, channel.name, await play.now())
            for channel in connectors(play.services.channels)
            if channel.limits
        }
        tables = len(await open_codes(play.connection))
        snapshot = _Snapshot(await read_counters(play.connection), ages, tables)
        return Response(generate_latest(snapshot), media_type=CONTENT_TYPE_LATEST)

    return Route("/metrics", metrics)


def _may_read(request: Request, settings: Settings) -> bool:
    if settings.metrics_token:
        wanted = f"Bearer {settings.metrics_token.get_secret_value()}"
        return hmac.compare_digest(
            request.headers.get("authorization", "").encode(), wanted.encode()
        )
    is_public = settings.public_url and urlsplit(settings.public_url).hostname not in _LOOPBACK
    is_proxied = "x-forwarded-for" in request.headers
    return not (is_public or is_proxied) and bool(request.client and request.client[0] in _LOOPBACK)
