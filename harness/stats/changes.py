"""Which differences between two runs are more than chance: in a scenario, in a suite, or across all."""

from collections.abc import Sequence
from math import comb, fsum

from msgspec import Struct

from harness.stats.permutations import directions, repeats_test, scenarios_test

Answers = tuple[Sequence[float], Sequence[float]]
"""One scenario's answers as numbers, before and after."""

_LEVEL = 0.05
_SECOND_LOOK_LEVEL = 0.01


class Moved(Struct, frozen=True, kw_only=True):
    """-1 is a drop, 1 a rise, and 0 noise."""

    scenarios: list[int]
    """Suite after suite."""
    suites: list[int]
    run: int
    repeated: bool
    """Whether any scenario has enough answers to stand out alone."""


def tell_from_noise(suites: Sequence[Sequence[Answers]]) -> Moved:
    """The finest view that the data allows gets most of the allowance for false alarms."""
    scenarios = [answers for suite in suites for answers in suite]
    repeated = any(comb(len(before) + len(after), len(after)) * _LEVEL >= 1 for before, after in scenarios)
    differences = [[fsum(after) / len(after) - fsum(before) / len(before) for before, after in each] for each in suites]
    together = scenarios_test([difference for each in differences for difference in each])
    return Moved(
        scenarios=directions([repeats_test(*each) for each in scenarios], _LEVEL) if repeated else [0] * len(scenarios),
        suites=directions(list(map(scenarios_test, differences)), _SECOND_LOOK_LEVEL if repeated else _LEVEL),
        run=directions([together], _SECOND_LOOK_LEVEL)[0] if len(suites) > 1 else 0,
        repeated=repeated,
    )
