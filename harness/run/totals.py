"""Totals. They depend on the results alone, so merged shards total as one run does."""

import time
from collections.abc import Sequence
from itertools import groupby
from math import fsum
from typing import Literal

from msgspec.structs import replace

from harness.records.answers import Origin, Usage
from harness.records.attempts import LiftPair
from harness.records.flatten import flatten_pair, flatten_repeats
from harness.records.reports import (
    Baseline,
    Report,
    RunInfo,
    SkillReport,
    SuiteInfo,
    SurfaceTotal,
    TrialResult,
    TriggerScores,
)
from harness.records.results import Result
from harness.stats.gaps import find_gaps
from harness.stats.means import is_noisy, mean


def summarise_trials(info: SuiteInfo, trials: Sequence[TrialResult], asks_model: bool) -> SkillReport:
    """`trials` are in the order of the cases. One that was only run without the skill is left out."""
    results = []
    for _, group in groupby(trials, key=lambda each: each.result.scenario):
        of_case = list(group)
        result = _of_repeats([trial for trial in of_case if trial.with_skill], asks_model)
        without = _of_repeats([trial for trial in of_case if not trial.with_skill], asks_model)
        if result:
            results.append(flatten_pair(LiftPair(result, without)) if without else result)
    return summarise_suite(info, results, asks_model)


def summarise_suite(info: SuiteInfo, results: Sequence[Result], asks_model: bool = False) -> SkillReport:
    scored = [result for result in results if result.score is not None]
    passed = sum(result.passed for result in scored)
    average = mean(result.score for result in scored)
    sides = [side for result in results for side in (result, result.without_skill) if side]
    origins = Origin.distinct(origin for side in sides for origin in side.answered_by)
    if any(origin.instead_of for origin in origins):
        models = {origin.model for origin in origins}
        info = replace(info, model=models.pop() if len(models) == 1 else None)
    report = SkillReport(
        **{name: getattr(info, name) for name in SuiteInfo.__struct_fields__},
        total_scenarios=len(results),
        passed=passed,
        failed=len(scored) - passed,
        errored=len(results) - len(scored),
        pass_rate=passed / len(scored) if scored else None,
        avg_score=average,
        duration_ms=round(fsum(result.duration_ms for result in results), 1),
        status=_status(info, results, average),
        points_score=_points_score(scored) if info.pass_mean is not None else None,
        triggers=_trigger_scores(scored),
        gaps=find_gaps(results) if asks_model else (),
        usage=Usage.total(side.usage for side in sides),
        answered_by=origins,
        results=tuple(results),
    )
    return _with_statistics(report) if is_noisy(asks_model, results) else report


def summarise_run(info: RunInfo, skills: Sequence[SkillReport]) -> Report:
    surfaces = list(dict.fromkeys(skill.surface for skill in skills))
    by_surface = [_total([skill for skill in skills if skill.surface == surface]) for surface in surfaces]
    total = _total(skills)
    return Report(
        **{name: getattr(info, name) for name in RunInfo.__struct_fields__},
        total_skills=len(skills),
        passed_skills=sum(skill.status == "passed" for skill in skills),
        failed_skills=sum(skill.status == "failed" for skill in skills),
        total_scenarios=total.total_scenarios,
        passed_scenarios=total.passed,
        failed_scenarios=total.failed,
        errored=total.errored,
        avg_score=total.avg_score,
        surfaces=tuple(by_surface) if len(by_surface) > 1 else (),
        usage=Usage.total(skill.usage for skill in skills),
        answered_by=Origin.distinct(origin for skill in skills for origin in skill.answered_by),
        skills=tuple(skills),
    )


def against(baseline: Baseline | None, report: Report) -> Report:
    """Mocks that stood in for a model are reported as such, not compared."""
    if baseline is None or report.fallback:
        return report
    from harness.stats.comparison import with_baseline

    return with_baseline(report, baseline.report, baseline.name)


def milliseconds_since(started: float) -> float:
    return round(1000 * (time.perf_counter() - started), 1)


def _of_repeats(repeats: list[TrialResult], asks_model: bool) -> Result | None:
    results = [each.result for each in repeats]
    if len(results) < 2:
        return next(iter(results), None)
    from harness.stats.repeats import combine_repeats

    first = repeats[0]
    return flatten_repeats(
        combine_repeats(results, first.pass_score, is_noisy(asks_model, results), first.min_pass_rate)
    )


def _with_statistics(report: SkillReport) -> SkillReport:
    from harness.stats.intervals import mean_estimate
    from harness.stats.lift import measure_lift

    results = report.results
    repeats = [scores for r in results if (scores := [run.score for run in r.runs if run.score is not None])]
    return replace(
        report,
        interval=mean_estimate(repeats) if any(result.spread for result in results) else None,
        lift=measure_lift(results) if any(result.without_skill for result in results) else None,
    )


def _status(
    info: SuiteInfo, results: Sequence[Result], average: float | None
) -> Literal["passed", "failed", "errored"]:
    if info.pass_mean is None:
        failed = any(not result.passed and result.error is None for result in results)
    else:
        failed = average is not None and round(average, 9) < info.pass_mean
        failed = failed or any(result.fails_a_gate for result in results)
    if failed:
        return "failed"
    return "errored" if any(result.errored_runs for result in results) else "passed"


def _points_score(scored: Sequence[Result]) -> float | None:
    weights = [fsum(outcome.weight for outcome in result.outcomes) for result in scored]
    earned = fsum(weight * (result.score or 0) for weight, result in zip(weights, scored, strict=True))
    return earned / fsum(weights) if any(weights) else None


def _trigger_scores(scored: Sequence[Result]) -> TriggerScores | None:
    verdicts = [run.trigger for result in scored for run in result.runs if run.trigger]
    if not verdicts:
        return None
    return TriggerScores(
        precision=mean(verdict.should_trigger for verdict in verdicts if verdict.triggered),
        recall=mean(verdict.triggered for verdict in verdicts if verdict.should_trigger),
    )


def _total(skills: Sequence[SkillReport]) -> SurfaceTotal:
    return SurfaceTotal(
        surface=skills[0].surface if skills else "skill",
        total_scenarios=sum(skill.total_scenarios for skill in skills),
        passed=sum(skill.passed for skill in skills),
        failed=sum(skill.failed for skill in skills),
        errored=sum(skill.errored for skill in skills),
        avg_score=mean(skill.avg_score for skill in skills),
    )
