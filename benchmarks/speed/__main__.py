"""Measure the real processes against their targets, and print a Markdown table."""

import argparse
import gc
import os
import platform
import sys
import time

import psutil
import uvloop

from benchmarks.speed import capacity, footprint, latency, pages, throughput
from benchmarks.speed.load import Spoiled
from benchmarks.speed.report import SHORT, Line, Size, table

ROWS = {
    "capacity": capacity.capacity,
    "committed": throughput.committed,
    "answered": throughput.answered,
    "playing": latency.playing,
    "pages": pages.pages,
    "scale": throughput.scale,
    "redis-memory": footprint.redis_memory,
    "resident-memory": footprint.resident_memory,
    "memory-growth": footprint.memory_growth,
    "connections": footprint.connections,
}
_SLOW = "memory-growth"  # half an hour, so only when it is asked for


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--row", action="append", choices=ROWS, help="only this; may be repeated")
    parser.add_argument("--short", action="store_true", help="a smaller run, for a first look")
    arguments = parser.parse_args()

    busy, started = psutil.cpu_percent(interval=1), time.monotonic()
    lines: list[Line] = []
    gc.disable()  # a pause of the generator's would count against whoever it is timing
    for name in arguments.row or [name for name in ROWS if name != _SLOW]:
        print(f"{time.monotonic() - started:4.0f} s  {name}", file=sys.stderr)
        done = len(lines)
        try:
            lines += uvloop.run(ROWS[name](SHORT if arguments.short else Size()))
        except (Spoiled, TimeoutError) as error:
            lines.append(Line(name, f"no figure: {error}", is_met=False))
        for line in lines[done:]:
            print(f"        {line.what}: {line.measured}  {line.against}", file=sys.stderr)
        gc.collect()

    print(table(lines))
    print(
        f"\nA {'short' if arguments.short else 'full'} run of {time.monotonic() - started:.0f} s "
        f"on {os.cpu_count()} {platform.machine()} cores, {busy:.0f}% busy before it began; "
        f"Python {platform.python_version()}."
    )
    return any(line.is_met is False for line in lines)


if __name__ == "__main__":
    sys.exit(main())
