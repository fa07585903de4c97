"""From what the graders found to a score and a verdict."""

import zlib
from collections.abc import Sequence

from harness.records.findings import Finding, Grade, Outcome
from harness.records.results import Result

SYNTAX_COST = 100
ERROR_COST = 20
INCORRECT_COST = 15
WARNING_COST = 5
CORRECT_BONUS = 5
_SEVERITY_ORDER = {"error": 0, "warning": 1, "info": 2}


def score_by_points(skill_name: str, scenario: str, grades: Sequence[Grade]) -> Result:
    """Starts at 100. The bonus is capped before errors are charged, so good lines never hide a wrong one."""
    grade = joined(grades)
    findings = (*grade.findings, *(_finding(o, fails=o.weight > 0) for o in grade.outcomes if not o.passed))
    errors = sum(finding.severity == "error" for finding in findings)
    warnings = sum(finding.severity == "warning" for finding in findings)
    points = (
        min(100, 100 - WARNING_COST * warnings + CORRECT_BONUS * len(grade.matched_correct))
        - ERROR_COST * errors
        - INCORRECT_COST * len(grade.matched_incorrect)
        - SYNTAX_COST * any(finding.kind == "syntax" and finding.severity == "error" for finding in findings)
    )
    return _result(skill_name, scenario, grade, findings, points)


def score_by_weight(skill_name: str, scenario: str, grades: Sequence[Grade], threshold: float | None) -> Result:
    """The weighted mean of the outcomes. A failed one is an error finding only where the case fails."""
    grade = joined(grades)
    outcomes = grade.outcomes
    weight = sum(outcome.weight for outcome in outcomes)
    mean = sum(o.score * o.weight for o in outcomes) / weight if weight else float(not outcomes)
    passed = all(o.passed or not o.weight for o in outcomes) if threshold is None else round(mean, 12) >= threshold
    findings = [_finding(o, fails=not passed and o.weight > 0) for o in outcomes if not o.passed]
    if not passed and not any(finding.severity == "error" for finding in findings):
        message = f"the weighted score {mean:.2f} is below the threshold {threshold:g}"
        findings.append(Finding(severity="error", rule="threshold", message=message))
    return _result(skill_name, scenario, grade, (*grade.findings, *findings), 100 * min(mean, 1))


def errored(skill_name: str, scenario: str, error: str) -> Result:
    return Result(
        skill_name=skill_name,
        scenario=scenario,
        passed=False,
        score=None,
        error_count=0,
        warning_count=0,
        matched_correct=(),
        matched_incorrect=(),
        findings=(),
        error=error,
    )


def _result(skill_name: str, scenario: str, grade: Grade, findings: Sequence[Finding], points: float) -> Result:
    errors = sum(finding.severity == "error" for finding in findings)
    return Result(
        skill_name=skill_name,
        scenario=scenario,
        passed=not errors,
        score=max(points, 0),
        points_below_zero=max(-points, 0),
        error_count=errors,
        warning_count=sum(finding.severity == "warning" for finding in findings),
        matched_correct=grade.matched_correct,
        matched_incorrect=grade.matched_incorrect,
        findings=tuple(sorted(findings, key=_worst_first)),
        outcomes=grade.outcomes,
        language=grade.language,
        syntax_checked=grade.syntax_checked,
        trigger=grade.trigger,
        notes=grade.notes,
    )


def _worst_first(finding: Finding) -> tuple[int, bool, bool, int]:
    return _SEVERITY_ORDER[finding.severity], finding.kind != "syntax", finding.kind != "criteria", finding.line or 0


def _finding(outcome: Outcome, fails: bool) -> Finding:
    return Finding(
        severity="error" if fails else "warning" if outcome.weight else "info",
        rule=f"check:{zlib.crc32(outcome.label.encode(errors='replace')):08x}",
        message=f"not met: {outcome.label}" + (f" ({outcome.evidence})" if outcome.evidence else ""),
        model_judged=outcome.judged_by == "model",
    )


def joined(grades: Sequence[Grade]) -> Grade:
    if len(grades) == 1:
        return grades[0]
    checked = [grade.syntax_checked for grade in grades if grade.syntax_checked is not None]
    return Grade(
        findings=tuple(item for grade in grades for item in grade.findings),
        outcomes=tuple(item for grade in grades for item in grade.outcomes),
        matched_correct=tuple(item for grade in grades for item in grade.matched_correct),
        matched_incorrect=tuple(item for grade in grades for item in grade.matched_incorrect),
        notes=tuple(dict.fromkeys(item for grade in grades for item in grade.notes)),
        syntax_checked=all(checked) if checked else None,
        language=next((grade.language for grade in grades if grade.language), None),
        trigger=next((grade.trigger for grade in grades if grade.trigger), None),
    )
