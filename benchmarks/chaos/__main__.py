"""python -m benchmarks.chaos: docs/durability.md gives the method."""

import asyncio
import dataclasses
import os
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import click
import msgspec

from benchmarks.chaos.report import Report
from benchmarks.chaos.run import Plan, run_chaos


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=Plan.seed)
@click.option("--games", default=Plan.games, type=click.IntRange(1))
@click.option("--at-once", default=Plan.at_once, type=click.IntRange(1), help="Tables in play.")
@click.option("--texters", default=Plan.texters, type=click.IntRange(0), help="SMS seats in play.")
@click.option(
    "--limits-times",
    default=Plan.limits_times,
    type=click.IntRange(1),
    help="Multiplies every limit on sending, to make room for more tables.",
)
@click.option(
    "--trolled", default=Plan.trolled, type=click.FloatRange(0, 1), help="The share of tables."
)
@click.option(
    "--fault-rate",
    default=Plan.fault_rate,
    type=click.FloatRange(0, 1),
    help="The share of our sends that get 429, 500, a late answer or none.",
)
@click.option("--appendfsync", default=Plan.appendfsync, type=click.Choice(["always", "everysec"]))
@click.option(
    "--keep",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="A new folder, for the logs and transcripts.",
)
def main(keep: Path | None, **choices: Any) -> None:
    """Play games while killing the processes. Exits with 1 if a target is missed."""
    if keep and keep.exists():
        raise click.BadParameter(f"{keep} exists already", param_hint="--keep")
    plan, began = dataclasses.replace(Plan(), **choices), time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        run = asyncio.run(run_chaos(plan, keep or Path(scratch)))
    if keep:
        (keep / "run.json").write_bytes(msgspec.json.encode(run))
    report = Report(run)
    print(*report.lines(), sep="\n")
    load = f"load {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores"
    print(f"Seed {plan.seed}, {time.monotonic() - began:.0f} s, {load}")
    misses = [*report.failures(), *report.slowness()]
    for miss in misses:
        print("MISSED", miss)
    sys.exit(bool(misses))


if __name__ == "__main__":
    main()
