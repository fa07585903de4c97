"""Results and reports made from bare scores."""

from collections.abc import Sequence

from msgspec.structs import replace

from harness.records.attempts import Errored, Scored
from harness.records.findings import Finding, Grade
from harness.records.flatten import flatten_repeats, flatten_verdict
from harness.records.reports import Report, RunInfo, SuiteInfo
from harness.records.results import Result
from harness.run.totals import summarise_run, summarise_suite
from harness.stats.repeats import combine_repeats

_PASSED = flatten_verdict("skill", "", Scored(Grade(), 100))


def errored(skill_name: str, scenario: str, cause: str) -> Result:
    return flatten_verdict(skill_name, scenario, Errored(cause))


def scored(score: float | None, name: str = "case", rules: Sequence[str] | None = None, **fields) -> Result:
    """None is an error. By default, a score below 90 breaks the rule `wrong`, and fails."""
    if score is None:
        return errored("skill", name, "timed out")
    rules = ["wrong"] * (score < 90) if rules is None else rules
    findings = tuple(Finding(severity="error", rule=rule, message=f"breaks {rule}") for rule in rules)
    return replace(_PASSED, scenario=name, score=score, passed=not rules, findings=findings, **fields)


def combined(runs: Sequence[Result], pass_score: float | None = None) -> Result:
    return flatten_repeats(combine_repeats(runs, pass_score))


def repeated(scores: Sequence[float | None], name: str = "case") -> Result:
    runs = [scored(score, name) for score in scores]
    return runs[0] if len(runs) == 1 else combined(runs)


def report_of(*suites: Sequence[Sequence[float | None]], mode: str = "copilot", model: str | None = None) -> Report:
    """Each suite is a list of scenarios, and each of those the scores of its repeats."""
    skills = [
        summarise_suite(
            SuiteInfo(skill_name=f"skill{number}", model=model),
            [repeated(scores, f"case{index}") for index, scores in enumerate(suite)],
            RunInfo(mode=mode).asks_model,
        )
        for number, suite in enumerate(suites)
    ]
    return summarise_run(RunInfo(mode=mode), skills)
