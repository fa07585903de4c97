"""Comparing two texts by their answers. An error never counts in the newer text's favour."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean

from harness.records.improvements import HeldOutCheck, Verdict
from harness.records.reports import Interval
from harness.records.results import Result
from harness.stats.gaps import find_gaps
from harness.stats.intervals import mean_estimate, paired_estimate, variance, verdict
from harness.stats.means import mean

Measured = Mapping[str, Result]
"""By the scenario's label."""
Pairs = list[tuple[float, float]]

FEWEST_HELD_OUT = 3
# A gain in one scenario alone is always 1 standard error, however large. Equal gains in two of six are 1.58.
_BROAD_FROM_STANDARD_ERRORS = 1.5


def training_change(old: Measured, new: Measured) -> float | None:
    """None where too little was scored with both texts. Points below zero count, so that a first fix shows."""
    scenarios = _paired(old, new, below_zero=True)
    if 2 * len(scenarios) <= sum(result.score is not None for result in old.values()):
        return None
    return round(fmean(fmean(after - before for before, after in pairs) for pairs in scenarios), 9)


def held_out_check(old: Measured, new: Measured) -> HeldOutCheck:
    scenarios = _paired(old, new, below_zero=False)
    differences = [[after - before for before, after in pairs] for pairs in scenarios]
    gains = [round(fmean(each), 9) for each in differences]
    needed = _BROAD_FROM_STANDARD_ERRORS * sqrt(variance(gains) / len(gains)) if len(gains) > 1 else None
    return HeldOutCheck(
        before=mean(fmean(before for before, _ in pairs) for pairs in scenarios),
        after=mean(fmean(after for _, after in pairs) for pairs in scenarios),
        gain=_mean_difference(differences),
        gain_on_new_scenarios=paired_estimate(gains),
        scenarios=len(gains),
        better=sum(gain > 0 for gain in gains),
        worse=sum(gain < 0 for gain in gains),
        broad=needed is not None and fmean(gains) > needed,
    )


def untested_mistakes(train_old: Measured, train_new: Measured, held_out_old: Measured) -> tuple[list[str], bool]:
    """The words of each mistake that an edit addresses and the check cannot see, and whether that is all of them."""
    before, after, held_out = (
        {gap.rule: gap for gap in find_gaps(list(side.values()))} for side in (train_old, train_new, held_out_old)
    )
    addressed = [gap for rule, gap in before.items() if rule not in after or after[rule].broken < gap.broken]
    untested = [gap.message for gap in addressed if gap.rule not in held_out]
    return untested, bool(addressed) and len(untested) == len(addressed)


def judge_check(check: HeldOutCheck, old: Measured) -> tuple[Verdict, str]:
    """Gives no verdict if a scenario errors only with the new text, which may have broken it."""
    scored_before = sum(result.score is not None for result in old.values())
    if check.scenarios < max(FEWEST_HELD_OUT, scored_before) or check.gain.low is None:
        return "incomplete", "too many held-out answers errored to compare the two texts"
    if verdict(check.gain) == "hurts":
        return "no_reliable_gain", "the new text does worse on the held-out scenarios"
    if verdict(check.gain) == "inconclusive":
        return "no_reliable_gain", "on the held-out scenarios the difference is within the noise"
    if not check.broad:
        return "no_reliable_gain", "the held-out gain rests on too few of the scenarios"
    return "gain", "the new text does better on scenarios that the proposer never saw"


def _paired(old: Measured, new: Measured, below_zero: bool) -> list[Pairs]:
    """For each scenario that both have scored, as many scores of one as of the other.

    The answers that the new text lacks may have been its worst, so the old text is spared as many of its own worst.
    """
    scenarios = []
    for label in old:
        before, after = (
            [_points(run, below_zero) for run in side[label].runs if run.score is not None] for side in (old, new)
        )
        while len(before) > len(after):
            before.remove(min(before))
        if before:
            scenarios.append(list(zip(before, after, strict=False)))
    return scenarios


def _points(run: Result, below_zero: bool) -> float:
    """An off-task answer breaks no rule, and so may outscore a flawed attempt. Here it earns nothing."""
    points = run.unclamped_score if below_zero else run.score or 0
    return min(points, 0) if any(finding.rule == "off-task" for finding in run.findings) else points


def _mean_difference(groups: Sequence[Sequence[float]]) -> Interval:
    """`mean_estimate` takes scores, so the differences are laid on its scale, with the largest at an end."""
    if not groups:
        return Interval(estimate=None, low=None, high=None)
    reach = max(abs(difference) for group in groups for difference in group) or 100
    scaled = mean_estimate([[50 + 50 * difference / reach for difference in group] for group in groups])
    estimate, low, high = (
        None if score is None else round((score - 50) * reach / 50, 9)
        for score in (scaled.estimate, scaled.low, scaled.high)
    )
    return Interval(estimate=estimate, low=low, high=high)
