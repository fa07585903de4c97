"""How often the statistics are right, on simulated scores whose truth is known.

python -m tests.benchmarks.simulation [RUNS]
"""

import random
import sys
from collections import Counter
from collections.abc import Callable
from itertools import product
from statistics import fmean
from types import SimpleNamespace

from harness.records.reports import Baseline, TrialResult
from harness.run.context import RunContext
from harness.run.rechecking import rechecked
from harness.run.totals import against
from harness.run.trials import SuiteVariant, Trial
from harness.stats.changes import tell_from_noise
from harness.stats.intervals import mean_estimate, paired_estimate, verdict
from tests.support.results import report_of, scored

Scores = Callable[[random.Random, float], float]
"""Draws a score with the given mean."""


def smooth(chance: random.Random, mean: float) -> float:
    """Varies by 20 points, within 0 and 100."""
    size = mean * (100 - mean) / 20**2 - 1
    return 100 * chance.betavariate(size * mean / 100, size * (1 - mean / 100))


def lumpy(chance: random.Random, mean: float) -> float:
    """As points are: 100, less 35 for each of two mistakes and 5 for a warning. Varies by about 20."""
    rate = (100 - mean) / 75
    return 100 - sum(cost for cost in (35, 35, 5) if chance.random() < rate)


def all_or_nothing(chance: random.Random, mean: float) -> float:
    return 100 * (chance.random() < mean / 100)


KINDS = {"smooth": smooth, "lumpy": lumpy, "all or nothing": all_or_nothing}


def lift_rates(scores: Scores, scenarios: int, repeats: int, gain: float, runs: int) -> tuple[float, float]:
    """How often there is a verdict (with a gain: the right one), and how often the interval holds the truth."""
    chance = random.Random(f"lift {scenarios} {repeats} {gain}")

    def difference() -> float:
        level = chance.uniform(50, 70)
        return fmean(scores(chance, level + gain) - scores(chance, level) for _ in range(repeats))

    found = [paired_estimate([difference() for _ in range(scenarios)]) for _ in range(runs)]
    verdicts = ("helps",) if gain else ("helps", "hurts")
    return fmean(verdict(each) in verdicts for each in found), fmean(each.low <= gain <= each.high for each in found)


def coverage(scores: Scores, scenarios: int, repeats: int, runs: int) -> float:
    chance = random.Random(f"mean {scenarios} {repeats}")

    def covers() -> bool:
        levels = [chance.uniform(50, 90) for _ in range(scenarios)]
        found = mean_estimate([[scores(chance, level) for _ in range(repeats)] for level in levels])
        return found.low <= fmean(levels) <= found.high

    return fmean(covers() for _ in range(runs))


def nightly_rates(scores: Scores, suites: int, repeats: int, unsteady: float, runs: int) -> tuple[float, float]:
    """How often an unchanged run of 9 scenarios a suite fails, and how often one that breaks outright is named."""
    chance = random.Random(f"nightly {suites} {repeats} {unsteady}")

    def scenario() -> tuple[list[float], ...]:
        level = chance.uniform(30, 95) if chance.random() < unsteady else None
        drawn = [100 if level is None else scores(chance, level) for _ in range(2 * repeats)]
        merits = [score + 100 * (score >= 90) for score in drawn]
        return merits[:repeats], merits[repeats:]

    alarms = named = 0
    for _ in range(runs):
        night = [[scenario() for _ in range(9)] for _ in range(suites)]
        moved = tell_from_noise(night)
        alarms += -1 in (moved.run, *moved.suites, *moved.scenarios)
        night[0][0] = ([200] * repeats, [65] * repeats)
        named += tell_from_noise(night).scenarios[0] == -1
    return alarms / runs, named / runs


def gate_statuses(rates: Callable[[random.Random], list[float]], broken: int, failing: float, runs: int) -> Counter:
    """The exit statuses of a run with a baseline, one answer to a scenario. `rates` draws each one's pass rate."""
    chance = random.Random(f"gate {broken} {failing}")

    def night() -> int:
        before = rates(chance)
        after = [0] * broken + before[broken:]

        def answer(rate: float) -> float:
            return 100 if chance.random() < rate else failing

        def play(trials: list[Trial]) -> list[TrialResult]:
            return [each.outcome(scored(answer(after[each.case.position]), each.case.name), 1) for each in trials]

        baseline = Baseline("before", report_of([[answer(rate)] for rate in before]))
        report = report_of([[answer(rate)] for rate in after])
        cases = [SimpleNamespace(name=f"case{n}", position=n, threshold=None) for n in range(len(before))]
        suite = SimpleNamespace(cases=cases)
        variant = SuiteVariant(suite=suite, info=report.skills[0], model=None, surface="skill", skill_text="")
        return against(baseline, rechecked(report, [variant], baseline, RunContext(driver=None), play)).exit_status

    return Counter(night() for _ in range(runs))


PASS_RATES = {
    "12 scenarios that each pass 90%": lambda chance: [0.9] * 12,
    "12 that pass 90% on average": lambda chance: [chance.betavariate(0.9, 0.1) for _ in range(12)],
    "4 that each pass 90%": lambda chance: [0.9] * 4,
    "12 that each pass 50%": lambda chance: [0.5] * 12,
}


def main(runs: int) -> None:
    for (name, rates), broken, failing in product(PASS_RATES.items(), (0, 1, 4), (0, 80)):
        statuses = gate_statuses(rates, broken, failing, runs)
        shares = ", ".join(f"exit {status} {statuses[status] / runs:.1%}" for status in (0, 1, 3))
        print(f"--baseline, {name}, {broken} broken, a failure scores {failing}: {shares}")
    for name, scores in KINDS.items():
        print(f"{name} scores, {runs:,} runs each")
        for size in ((5, 1), (5, 5), (8, 1), (8, 5), (22, 1), (22, 5)):
            (wrong, covered), (found, covered_too) = (lift_rates(scores, *size, gain, runs) for gain in (0, 20))
            print(
                f"  lift, {size[0]} scenarios x {size[1]}: false verdicts {wrong:.1%}, +20 found {found:.1%}, "
                f"coverage {covered:.1%} and {covered_too:.1%}"
            )
        for size in ((1, 2), (1, 3), (1, 5), (1, 10), (8, 3), (8, 5)):
            print(f"  mean, {size[0]} scenarios x {size[1]}: coverage {coverage(scores, *size, runs):.1%}")
        for size in ((1, 1, 1), (1, 3, 1), (1, 5, 1), (136, 1, 0.3), (136, 5, 0.05), (136, 5, 0.3), (136, 5, 1)):
            nights = runs // (20 if size[0] > 1 else 2)
            alarms, named = nightly_rates(scores, *size, nights)
            print(
                f"  compare, {9 * size[0]:,} scenarios x {size[1]}, {size[2]:.0%} unsteady, {nights:,} runs: "
                f"false alarms {alarms:.1%}, a broken scenario named {named:.1%}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 4000)
