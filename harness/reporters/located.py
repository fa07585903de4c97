"""Findings as CI services show them: each by itself, on a line of the repository."""

from collections.abc import Iterator

from msgspec import Struct

from harness.records.findings import Finding, Location
from harness.records.reports import Change, Report, SkillReport
from harness.records.results import Result
from harness.reporters import wording


class Located(Struct, frozen=True):
    skill: SkillReport
    result: Result
    finding: Finding
    location: Location | None
    """For a model's answer, which is in no file, this is the scenario."""
    column: int | None
    message: str


def located_findings(report: Report) -> Iterator[Located]:
    name = wording.namer(report)
    for skill in report.skills:
        for result in skill.results:
            for finding in result.findings:
                location = finding.source or (Location(result.file, finding.line or 1) if result.file else None)
                column = wording.column_in_source(finding) if location else None
                lines = [f"{finding.message} (model-judged)" if finding.model_judged else finding.message]
                if not report.is_static:
                    where = f", at {wording.place(finding, result)}" if finding.line and not location else ""
                    mock = " (mock answer)" if report.is_mock else ""
                    lines.append(f"Scenario: {name(skill)}:{result.scenario}{mock}{where}")
                text = "\n".join((*lines, *advice(finding)))
                yield Located(skill, result, finding, location or result.source, column, text)


def advice(finding: Finding) -> Iterator[str]:
    if finding.criterion:
        yield f"Criteria: {wording.line_of(finding.criterion)}"
    if finding.suggestion:
        yield ("Write instead:\n" if finding.kind == "criteria" else "Fix: ") + finding.suggestion.strip("\n")


def incidents(report: Report) -> Iterator[tuple[str, str]]:
    """Problems of the run as a whole, each as a title and a message."""
    yield from (("Unreadable", problem) for problem in report.problems)
    if report.fallback:
        yield "Mock run", wording.mock_notice(report) or report.fallback
    if report.stopped:
        yield "Stopped", report.stopped


def regressions(report: Report) -> Iterator[tuple[Change, str]]:
    """Each with its message. None where the build passes, as it does when a mock's score only falls."""
    if report.comparison and report.comparison.fails:
        for change in report.comparison.changes:
            if change.verdict == "regression":
                errors = f"; new errors: {', '.join(change.new_errors)}" if change.new_errors else ""
                yield change, f"regression: {wording.change_size(change)}{errors}"
