"""Faults in a suite: mocks that fail, scenarios that cannot, names used twice."""

from collections.abc import Iterator

from msgspec.structs import replace

from harness.authoring.lint.notes import note
from harness.drivers.table import open_driver
from harness.records.cases import Case, Suite
from harness.records.checks import CodeCheck
from harness.records.findings import Finding, Location
from harness.records.plans import DriverOptions
from harness.records.reports import RunInfo
from harness.rules.criteria import Criteria
from harness.run.context import RunContext
from harness.run.runner import run
from harness.sdk.service import SkillApis


def suite_findings(suite: Suite, criteria: Criteria | None, apis: SkillApis) -> Iterator[Finding]:
    can_fail_by_rule = criteria is not None and any(rule.severity == "error" for rule in criteria.rules)
    for case in suite.cases:
        place = case.source or Location(suite.id, 1)
        if case.repeated_name:
            yield note("error", "duplicate-name", place, f"the name `{case.repeated_name}` is used more than once")
        if case.unsupported:
            yield note("warning", "unsupported", place, f"`{case.name}` cannot run: {case.unsupported}")
        else:
            yield from _toothless(case, place, can_fail_by_rule)
            # Other formats have no place for a trigger case's mock.
            takes_a_mock = _is_about_code_alone(case) or (case.trigger and suite.format == "scenarios")
            if takes_a_mock and not case.mock_answers and not case.tools:
                message = f"`{case.name}` has no mock answer, so --mock cannot run it"
                yield note("warning", "no-mock", place, message, _how_to_mock(case, suite))
    yield from _mock_findings(suite, apis)


def _how_to_mock(case: Case, suite: Suite) -> str:
    if case.trigger:
        return f'Add mock_response: "TRIGGER: {"yes" if case.trigger.should_trigger else "no"}"'
    return f"Write a mock_response, or save a model's answer: harness save-mock {suite.skill_name}:{case.name}"


def _is_about_code_alone(case: Case) -> bool:
    return [type(check) for check in case.checks] == [CodeCheck]


def _toothless(case: Case, place: Location, can_fail_by_rule: bool) -> Iterator[Finding]:
    code = [check for check in case.checks if isinstance(check, CodeCheck)]
    if len(code) < len(case.checks) or any(check.wanted for check in code):
        return
    if code and (can_fail_by_rule or any(check.forbidden for check in code)):
        message = f"`{case.name}` expects no pattern, so it cannot fail an answer to some other task"
        yield note("warning", "cannot-fail", place, message, "Add expected_patterns")
    else:
        message = f"`{case.name}` cannot fail: nothing but syntax is checked"
        yield note("error", "cannot-fail", place, message, "Add expected_patterns, or ❌ examples to the criteria")


def _mock_findings(suite: Suite, apis: SkillApis) -> Iterator[Finding]:
    """Of a list of mocks only the last must pass: the earlier ones are there for the Ralph loop to repair."""
    cases = [
        replace(case, mock_answers=case.mock_answers[-1:], checks=tuple(c for c in case.checks if not c.needs_judge))
        for case in suite.cases
        if case.mock_answers and not case.unsupported
    ]
    context = RunContext(driver=open_driver(DriverOptions(driver="mock")), apis=apis)
    for report in run([replace(suite, cases=tuple(cases))], context, RunInfo(mode="mock")).skills:
        for result in report.results:
            place = result.source or Location(suite.id, 1)
            if result.error:
                yield note(
                    "error", "mock-fails", place, f"the mock of `{result.scenario}` has no verdict: {result.error}"
                )
            for finding in result.findings:
                rule = "mock-fails" if finding.severity == "error" else "mock-warning"
                message = f"the mock of `{result.scenario}`: {finding.message}"
                found = note(finding.severity, rule, finding.source or place, message, finding.suggestion)
                yield replace(
                    found, criterion=finding.criterion, api=finding.api, kind="api" if finding.kind == "api" else "lint"
                )
