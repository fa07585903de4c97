"""Exact permutation tests, and which of many stand out.

A test keeps its whole distribution under chance. A scenario that always scores the same can then never look
changed, and so it costs the others nothing, however many such scenarios a run has.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import comb, fsum, sqrt

from msgspec import Struct

# Both keep the counting quick. Neither depends on which run a value came from, so the tests stay exact.
_STEPS = 20
_MOST_REPEATS = 20
_MOST_EXACT_SCENARIOS = 60


class Test(Struct, frozen=True):
    observed: float
    """Below zero for a drop."""
    chances: dict[float, float]
    """How likely each value of the statistic is where nothing changed."""


def repeats_test(before: Sequence[float], after: Sequence[float]) -> Test:
    """Deals one scenario's answers to the two runs in every way. The statistic is how cleanly they separate."""
    before, after = before[:_MOST_REPEATS], after[:_MOST_REPEATS]
    lowest = min(*before, *after)
    steps = _in_steps([value - lowest for value in (*before, *after)])
    by_sum = _deals(tuple(sorted(steps)), len(after))
    return Test(by_sum[sum(steps[len(before) :])][0], dict(by_sum.values()))


def scenarios_test(differences: Sequence[float]) -> Test:
    """Gives each scenario's difference either sign, in every way."""
    steps = [step for step in _in_steps(differences) if step]
    if len(steps) > _MOST_EXACT_SCENARIOS:
        steps = [1 if step > 0 else -1 for step in steps]
    scale = sqrt(sum(step * step for step in steps)) or 1
    totals = {0: 1.0}
    for size, count in Counter(map(abs, steps)).items():
        moves = [(size * (2 * ups - count), comb(count, ups) / 2**count) for ups in range(count + 1)]
        earlier, totals = totals, {}
        for total, chance in earlier.items():
            for move, share in moves:
                totals[total + move] = totals.get(total + move, 0) + chance * share
    return Test(round(sum(steps) / scale, 9), {round(total / scale, 9): chance for total, chance in totals.items()})


def directions(tests: Sequence[Test], level: float) -> list[int]:
    """-1 for a drop, 1 for a rise, 0 for noise. Of those named either way, chance explains a share of `level`."""
    drops, rises = (_least_that_stands_out(tests, sign, level) for sign in (-1, 1))
    return [(test.observed >= rises) - (-test.observed >= drops) for test in tests]


def _least_that_stands_out(tests: Sequence[Test], sign: int, level: float) -> float:
    """Benjamini and Hochberg's step-up rule, with the exact number of tests that chance alone puts past each bar."""
    bars = sorted(-sign * test.observed for test in tests if sign * test.observed > 0)
    first_past = [0.0] * (len(bars) + 1)
    for test in tests:
        for value, chance in test.chances.items():
            first_past[bisect_left(bars, -sign * value)] += chance
    by_chance = zip(bars, accumulate(first_past), strict=False)
    met = [-bar for named, (bar, expected) in enumerate(by_chance, 1) if round(expected / named, 12) <= level]
    return min(met, default=float("inf"))


def _in_steps(values: Sequence[float]) -> list[int]:
    largest = round(max(map(abs, values), default=0), 6)
    return [round(_STEPS * value / largest) if largest else 0 for value in values]


@cache
def _deals(steps: tuple[int, ...], dealt: int) -> dict[int, tuple[float, float]]:
    """For each sum that `dealt` of the steps can have: the correlation of run and score, and its chance."""
    ways = Counter({(0, 0): 1})
    for step, count in Counter(steps).items():
        earlier, ways = ways, Counter()
        for (taken, total), number in earlier.items():
            for more in range(min(count, dealt - taken) + 1):
                ways[taken + more, total + more * step] += number * comb(count, more)
    size, mean = len(steps), sum(steps) / len(steps)
    scale = sqrt(fsum((step - mean) ** 2 for step in steps) * dealt * (size - dealt) / size) or 1
    return {
        total: (round((total - dealt * mean) / scale, 9), number / comb(size, dealt))
        for (taken, total), number in ways.items()
        if taken == dealt
    }
