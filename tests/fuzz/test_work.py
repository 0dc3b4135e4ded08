"""The budget catches quadratic work wherever it is spent, and lets linear work through."""

import asyncio
import re
import time
import unicodedata

import pytest
from hypothesis import Phase, given, settings

from tests.fuzz.pumps import ACCENTS, Pump, pumps
from tests.fuzz.work import Budget, OverBudget, reference

BUDGET = Budget(size=800, units=10**6)


def repeats(text):
    words = text.split()
    return [word for word in words if words.count(word) > 1]


QUADRATIC = {
    "python": (repeats, Pump("", "§ "), 1500),
    "a regex": (re.compile(r"\s+$").search, Pump("", " ", "a"), 400),
    "unicodedata": (lambda text: unicodedata.normalize("NFC", text), Pump("a", ACCENTS), 1200),
}


@pytest.mark.parametrize("where", QUADRATIC)
async def test_planted_quadratic_work_is_over_budget(where):
    read, pump, size = QUADRATIC[where]
    with pytest.raises(OverBudget):
        await Budget(size, units=10**6).check(read, pump)


def test_fuzzing_finds_the_input_that_makes_planted_work_quadratic():
    @settings(max_examples=300, phases=[Phase.generate], report_multiple_bugs=False)
    @given(pumps())
    def fuzz(pump):
        check = Budget(size=1200, units=10**6).check
        asyncio.run(check(lambda text: unicodedata.normalize("NFC", text), pump))

    with pytest.raises(OverBudget):
        fuzz()


async def test_linear_work_is_within_budget_until_there_is_too_much_of_it():
    def read(text):
        return [reference() for _ in range(len(text) // 200)]

    await BUDGET.check(read, Pump("", "a"))
    with pytest.raises(OverBudget):
        await Budget(size=800, units=2).check(read, Pump("", "a"))


async def test_waiting_is_no_work():
    await BUDGET.check(lambda text: time.sleep((len(text) / 20_000) ** 2), Pump("", "a"))


async def test_one_slow_run_is_noise():
    runs = iter([0, 100])
    await BUDGET.check(lambda _: [reference() for _ in range(next(runs, 0))], Pump("", "a"))
