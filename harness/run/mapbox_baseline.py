"""The baseline.json of Mapbox's runner, as a report to compare with."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from harness.graders import scoring
from harness.records.answers import Answer
from harness.records.attempts import Attempt, Errored
from harness.records.cases import Case, Surface
from harness.records.findings import Grade, Outcome
from harness.records.flatten import flatten_case, flatten_repeats
from harness.records.reports import Report, RunInfo, SuiteInfo
from harness.records.results import Result
from harness.run.totals import summarise_run, summarise_suite
from harness.stats.repeats import combine_repeats

_FULL_POINTS = 3
_PASS_MEAN = 50
_Share = Annotated[float, Meta(ge=0, le=1)]


class _Expectation(Struct):
    expectation: str = ""
    score: float = 0
    label: str = ""
    reason: str = ""


class _Eval(Struct, rename="camel"):
    skill_name: str
    eval_id: int | str
    score: _Share | None = None
    prompt: str = ""
    surface: Surface = "skill"
    expectation_results: list[_Expectation] = []
    run_scores: list[_Share] = []
    model_response: str = ""


class _Meta(Struct):
    model: str | None = None


class _Baseline(Struct):
    meta: _Meta
    results: list[_Eval]


def from_mapbox(document: dict[str, Any]) -> Report:
    baseline = msgspec.convert(document, _Baseline)
    suites: dict[SuiteInfo, list[Result]] = {}
    for each in baseline.results:
        info = SuiteInfo(
            skill_name=each.skill_name,
            format="evals",
            model=baseline.meta.model,
            surface=each.surface,
            pass_mean=_PASS_MEAN,
        )
        suites.setdefault(info, []).append(_result(each))
    skills = [summarise_suite(info, results, asks_model=True) for info, results in suites.items()]
    return summarise_run(RunInfo(mode="mapbox"), skills)


def _result(each: _Eval) -> Result:
    case = Case(name=str(each.eval_id), prompt=each.prompt)
    # That runner gives 0 points where it could not read the judge's reply.
    if each.score is None or any(verdict.label == "UNKNOWN" for verdict in each.expectation_results):
        return flatten_case(each.skill_name, case, Attempt(Errored("the baseline holds no verdict")))
    outcomes = tuple(
        Outcome(
            label=verdict.expectation,
            passed=verdict.score >= _FULL_POINTS,
            score=verdict.score / _FULL_POINTS,
            evidence=verdict.reason,
            judged_by="model",
        )
        for verdict in each.expectation_results
    )
    scored = replace(scoring.score_by_weight([Grade(outcomes=outcomes)], _PASS_MEAN / 100), points=100 * each.score)
    result = flatten_case(each.skill_name, case, Attempt(scored, (Answer(text=each.model_response),)))
    if len(each.run_scores) < 2:
        return result
    runs = [replace(result, score=100 * score, passed=100 * score >= _PASS_MEAN) for score in each.run_scores]
    return flatten_repeats(combine_repeats(runs, _PASS_MEAN))
