"""What every total needs."""

from collections.abc import Iterable
from math import fsum

from harness.records.results import Result


def mean(scores: Iterable[float | None]) -> float | None:
    """Not by `statistics`, whose import takes 1% of a small run."""
    known = [score for score in scores if score is not None]
    return fsum(known) / len(known) if known else None


def is_noisy(asks_model: bool, results: Iterable[Result]) -> bool:
    """Whether a model had a part in the results, so that asking again may give others."""
    return asks_model or any(outcome.judged_by == "model" for result in results for outcome in result.outcomes)
