"""95% intervals for means of scores, which are few, bounded and often equal."""

import statistics
from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import fsum, sqrt
from statistics import fmean
from typing import Literal

from harness.records.reports import Interval

FEWEST_SCENARIOS = 5
"""So many must differ for a verdict. Fewer all go the same way by chance more than once in 20."""
_ALPHA = 0.05
_TOP_SCORE = 100.0


def mean_estimate(groups: Sequence[Sequence[float]]) -> Interval:
    """The mean of the scenarios' means. Each group is one scenario's repeats, and only the repeats count as chance."""
    mean = fmean([fmean(group) for group in groups])
    repeated = [group for group in groups if len(group) > 1]
    if not repeated:
        return Interval(estimate=mean, low=None, high=None)
    usual = fmean([variance(group) for group in repeated])
    parts = [(variance(group) if len(group) > 1 else usual) / len(group) for group in groups]
    margin = 0.0
    if total := fsum(parts):
        # Welch-Satterthwaite.
        freedom = total**2 / fsum(p**2 / max(len(g) - 1, 1) for p, g in zip(parts, groups, strict=True))
        margin = _t_quantile(round(freedom, 1)) * sqrt(total) / len(groups)
    unseen = fmean([_tied_share(group) for group in repeated]) * _unseen_share(sum(map(len, groups)))
    down, up = (max(margin, _wilson_margin(margin, room), unseen * room) for room in (mean, _TOP_SCORE - mean))
    return Interval(estimate=mean, low=max(0.0, mean - down), high=min(_TOP_SCORE, mean + up))


def paired_estimate(differences: Sequence[float]) -> Interval:
    """The mean of one difference in score for each scenario, with the scenarios as a sample of all such tasks."""
    count = len(differences)
    if count < 2:
        return Interval(estimate=differences[0] if differences else None, low=None, high=None)
    mean = fmean(differences)
    margin = _t_quantile(count - 1) * sqrt(variance(differences) / count)
    differing = sum(round(difference, 6) != 0 for difference in differences)
    # An unseen scenario may differ as much as any seen one, either way. Those that do not differ show no such limit.
    reach = (differing * max(map(abs, differences)) + (count - differing) * _TOP_SCORE) / count
    unseen = _tied_share(differences) * _unseen_share(count)
    low = max(-_TOP_SCORE, mean - max(margin, unseen * (reach + mean)))
    high = min(_TOP_SCORE, mean + max(margin, unseen * (reach - mean)))
    if differing < FEWEST_SCENARIOS:
        low, high = min(low, 0.0), max(high, 0.0)
    return Interval(estimate=mean, low=low, high=high)


def verdict(difference: Interval) -> Literal["helps", "hurts", "inconclusive"]:
    if difference.low is not None and difference.low > 0:
        return "helps"
    return "hurts" if difference.high is not None and difference.high < 0 else "inconclusive"


def variance(values: Sequence[float]) -> float:
    """Rounded, so that scores which differ only by floating-point error count as equal."""
    return round(float(statistics.variance(values)), 12)


def _wilson_margin(margin: float, room: float) -> float:
    """Towards a bound that is `room` away. Near the other bound, scores vary less than they would around the truth."""
    if not 0 < room < _TOP_SCORE:
        return 0.0
    ratio, middle = margin**2 / (room * (_TOP_SCORE - room)), _TOP_SCORE / 2
    return (ratio * (room - middle) + sqrt(margin**2 + (ratio * middle) ** 2)) / (1 + ratio)


def _tied_share(values: Sequence[float]) -> float:
    """From 0, where all values differ, to 1, where all are equal and their variance says nothing."""
    return (max(Counter(round(value, 6) for value in values).values()) - 1) / (len(values) - 1)


def _unseen_share(count: int) -> float:
    """How common an outcome can be, and still be missed by so many draws once in 20. About 3 / count."""
    return float(1 - _ALPHA ** (1 / count))


@cache
def _t_quantile(freedom: float) -> float:
    """Student's two-sided 95% point."""
    from mpmath import mp  # type: ignore[import-untyped]

    def excess(t: float) -> object:
        return mp.betainc(0.5, freedom / 2, 0, t * t / (freedom + t * t), regularized=True) - (1 - _ALPHA)

    return float(mp.findroot(excess, (1.9, 2 + 11 / freedom), solver="anderson"))
