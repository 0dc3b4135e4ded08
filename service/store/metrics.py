"""Counters live in one Redis hash, so that any web process reports on every process.

A field is the metric's name, then its label values, parted by spaces.
"""

from service.store import keys
from service.store.connection import Connection

LATENESS_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, float("inf"))


def lateness_counts(seconds: float) -> dict[str, float]:
    bucket = next(bound for bound in LATENESS_BUCKETS if seconds <= bound)
    return {f"lateness {bucket}": 1, "lateness_sum": max(0.0, seconds)}


async def read_counters(connection: Connection) -> dict[tuple[str, ...], float]:
    stored = await connection.call("HGETALL", keys.METRICS)
    pairs = zip(stored[::2], stored[1::2], strict=True)
    return {tuple(field.decode().split()): float(value) for field, value in pairs}
