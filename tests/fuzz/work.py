"""A budget of work that holds on any machine, busy or idle, and sees the time spent in C.

Work is this thread's CPU time, which other processes do not add to. It is only ever compared with
other CPU time taken beside it: the same input at a tenth of the size, and a reference workload.
Noise only adds, so the least of several tries counts, and a fault must show in all of them.
"""

import gc
import inspect
import re
import time
from dataclasses import dataclass
from math import inf

TRIES = 5
MOST_GROWTH = 25  # at ten times the size, linear work is 10 times as much and quadratic work 100
SLACK_UNITS = 5  # what is cheaper than this is too small to compare

_WORDS = [f"word{number} æøå" for number in range(1000)]


class OverBudget(AssertionError):
    pass


def reference():
    """One unit of work, about a millisecond: Python, strings and a regex, as in any reader."""
    return {re.sub(r"\d+", "", word).casefold(): word.split() for word in _WORDS}


async def cpu_seconds(function, *arguments):
    was_enabled = gc.isenabled()
    gc.disable()  # a collection would charge one input for all that the tests have allocated
    try:
        start = time.thread_time()
        if inspect.isawaitable(result := function(*arguments)):
            await result
        return time.thread_time() - start
    finally:
        if was_enabled:
            gc.enable()


@dataclass(frozen=True)
class Budget:
    size: int
    """Of the smaller input."""
    units: float
    """The most for the larger. It catches what a limit on size or a fixed cost hides in a ratio."""

    async def check(self, read, make, before=lambda: None):
        """`read(make(size))` is the work. `before` is called ahead of each run, and is free."""
        inputs, least = [make(self.size), make(10 * self.size)], [inf, inf]
        unit = 0
        for _ in range(TRIES):
            for index, data in enumerate(inputs):
                before()
                least[index] = min(least[index], await cpu_seconds(read, data))
            # The slowest, so that a machine that changes speed midway raises no false alarm.
            unit = max(unit, await cpu_seconds(reference))
            small, large = (seconds / unit for seconds in least)
            if large <= min(MOST_GROWTH * small + SLACK_UNITS, self.units):
                return
        raise OverBudget(
            f"{small:.1f} units of work at size {self.size:,} and {large:.1f} at ten times that; "
            f"the budget is {MOST_GROWTH} times as much, and at most {self.units:g}"
        )
