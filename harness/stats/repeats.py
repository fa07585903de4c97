"""One result from the repeats of a case."""

from collections.abc import Sequence
from math import comb, sqrt
from statistics import fmean

from harness.records.attempts import Repeats
from harness.records.results import Result, Spread
from harness.stats.intervals import mean_estimate, variance

UNSTABLE_ABOVE = 5


def combine_repeats(
    repeats: Sequence[Result], pass_score: float | None = None, noisy: bool = True, min_pass_rate: float = 1
) -> Repeats:
    """The mean of the scored repeats, with the worst one's details. A `pass_score` for that mean replaces the rate."""
    scored = [repeat for repeat in repeats if repeat.score is not None]
    if not scored:
        return Repeats(tuple(repeats), repeats[0], None)
    passes = sum(repeat.passed for repeat in scored)
    spread = _spread([repeat.score or 0 for repeat in scored], passes, noisy)
    passed = passes / len(scored) >= min_pass_rate if pass_score is None else round(spread.mean, 9) >= pass_score
    if pass_score is not None and any(repeat.fails_a_gate for repeat in scored):
        passed = False
    worst = min(scored, key=lambda r: (r.passed != passed, r.unclamped_score))
    return Repeats(tuple(repeats), worst, spread)


def _spread(scores: list[float], passes: int, noisy: bool) -> Spread:
    n, mean = len(scores), fmean(scores)
    sd = sqrt(variance(scores)) if n > 1 else None
    interval = mean_estimate([scores]) if noisy else None
    return Spread(
        n=n,
        mean=mean,
        sd=sd,
        low=interval.low if interval else mean,
        high=interval.high if interval else mean,
        pass_at_k={k: 1 - comb(n - passes, k) / comb(n, k) for k in range(1, n + 1)},
        pass_hat_k={k: comb(passes, k) / comb(n, k) for k in range(1, n + 1)},
        unstable=sd is not None and sd > UNSTABLE_ABOVE,
    )
