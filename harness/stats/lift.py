"""What a skill adds: the same scenarios with it and without."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from harness.records.reports import Lift
from harness.records.results import Result
from harness.stats.gaps import broken_rules
from harness.stats.intervals import paired_estimate, verdict


def measure_lift(results: Sequence[Result]) -> Lift:
    """Of first answers, over the scenarios that were scored on both sides."""
    pairs = [
        (result, without)
        for result in results
        if (without := result.without_skill) and result.score is not None and without.score is not None
    ]
    difference = paired_estimate([(result.first_try or 0) - (without.score or 0) for result, without in pairs])
    broken_with = _times_broken(result for result, _ in pairs)
    broken_without = _times_broken(without for _, without in pairs)
    return Lift(
        estimate=difference.estimate,
        low=difference.low,
        high=difference.high,
        verdict=verdict(difference),
        scenarios=len(pairs),
        token_cost=_token_cost(pairs),
        fixed_rules=tuple(rule for rule, _ in broken_without.most_common() if rule not in broken_with),
        unfixed_rules=tuple(rule for rule, _ in broken_with.most_common()),
    )


def _times_broken(results: Iterable[Result]) -> Counter[str]:
    scored = (run for result in results for run in result.runs if run.score is not None)
    return Counter(rule for run in scored for rule in broken_rules(run.first_findings))


def _token_cost(pairs: Sequence[tuple[Result, Result]]) -> int | None:
    sizes = ((_input_tokens(result), _input_tokens(without)) for result, without in pairs)
    added = [with_skill - without for with_skill, without in sizes if with_skill and without]
    return round(fmean(added)) if added else None


def _input_tokens(result: Result) -> float | None:
    """For one answer. Later Ralph rounds also carry feedback, which is not the skill's cost."""
    runs = (run for run in result.runs if run.score is not None and run.best_iteration in (None, 1))
    sizes = [run.prompt_tokens for run in runs if run.prompt_tokens]
    return fmean(sizes) if sizes else None
