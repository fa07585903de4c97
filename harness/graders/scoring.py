"""From what the graders found to a score and a verdict."""

import zlib
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from harness.errors import HarnessError, NoVerdict, describe_bug
from harness.records.attempts import Errored, Scored
from harness.records.findings import GATE_RULE, NO_WORK_RULES, Finding, Grade, Outcome, Severity

SYNTAX_COST = 100
ERROR_COST = 20
INCORRECT_COST = 15
WARNING_COST = 5
CORRECT_BONUS = 5
API_COST = ERROR_COST + INCORRECT_COST
FEWEST_POINTS = -200
"""What no work earns. Points below zero order failing answers, and every attempt must stay at or above it."""
_DROPPED = "dropped-work"
_SEVERITY_ORDER = {"error": 0, "warning": 1, "info": 2}


def verdict_of(judge: Callable[[], Scored]) -> Scored | Errored:
    """Whatever prevents a score is an error. A bug that one answer provokes must not cost a run its other answers."""
    try:
        return judge()
    except (NoVerdict, HarnessError) as error:
        return Errored(str(error))
    except Exception as error:
        return Errored(describe_bug(error))


def score_by_points(grades: Sequence[Grade]) -> Scored:
    """Starts at 100. The bonus offsets only the criteria's warnings, so good lines hide nothing wrong or missing."""
    grade = joined(grades)
    findings = (*grade.findings, *(_finding(o, fails=o.weight > 0) for o in grade.outcomes if not o.passed))
    errors = [finding for finding in findings if finding.severity == "error"]
    warnings = [finding for finding in findings if finding.severity == "warning"]
    offset = WARNING_COST * sum(finding.kind == "criteria" for finding in warnings)
    points: float = (
        100
        + min(CORRECT_BONUS * len(grade.matched_correct), offset)
        - WARNING_COST * len(warnings)
        - ERROR_COST * sum(finding.kind != "api" for finding in errors)
        - API_COST * len({finding.rule for finding in errors if finding.kind == "api"})
        - INCORRECT_COST * len(grade.matched_incorrect)
        - SYNTAX_COST * any(finding.kind == "syntax" for finding in errors)
    )
    if grade.work and any(finding.rule == "off-task" for finding in errors):
        points = min(points, round(points * grade.work.share, 2))
    return _scored(grade, findings, points)


def score_by_weight(grades: Sequence[Grade], threshold: float | None) -> Scored:
    """The weighted mean of the outcomes. A failed one is an error finding only where the case fails."""
    grade = joined(grades)
    outcomes = grade.outcomes
    weight = sum(outcome.weight for outcome in outcomes)
    mean = sum(o.score * o.weight for o in outcomes) / weight if weight else float(not outcomes)
    passed = all(o.passed or not o.weight for o in outcomes) if threshold is None else round(mean, 12) >= threshold
    findings = [_finding(o, fails=not passed and o.weight > 0) for o in outcomes if not o.passed]
    said = {finding.message for finding in grade.findings}
    findings = [finding for finding in findings if finding.message not in said]
    if not passed and not any(finding.severity == "error" for finding in findings):
        message = f"the weighted score {mean:.2f} is below the threshold {threshold:g}"
        findings.append(Finding(severity="error", rule="threshold", message=message))
    return _scored(grade, (*grade.findings, *findings), 100 * min(mean, 1))


def against_earlier(latest: Scored, rounds: Sequence[Scored]) -> Scored:
    """A Ralph round that drops work is no repair: it fails, and ranks below the last round that had the work."""
    before = next(each for each in reversed(rounds) if all(f.rule != _DROPPED for f in each.grade.findings))
    had, has = before.grade.work, latest.grade.work
    if not (had and has and before.does_work and latest.does_work):
        return latest
    lost = ", ".join(sorted(had.patterns - has.patterns))
    if not lost and 2 * has.all_steps >= had.steps:
        return latest
    message = f"this round drops work that the one before had: {lost or 'more than half of its steps'}"
    finding = Finding(severity="error", rule=_DROPPED, message=message, suggestion="Mend that code, and keep it")
    return _scored(latest.grade, (finding, *latest.grade.findings), min(latest.points, before.points) - ERROR_COST)


def as_gate(grade: Grade) -> Grade:
    """Its outcomes leave the mean, and each that failed becomes an error that no threshold excuses."""
    failed = (_finding(outcome, fails=True) for outcome in grade.outcomes if not outcome.passed)
    findings = (replace(finding, rule=finding.rule.replace("check:", GATE_RULE)) for finding in failed)
    outcomes = tuple(replace(outcome, weight=0) for outcome in grade.outcomes)
    return replace(grade, findings=(*grade.findings, *findings), outcomes=outcomes)


def _scored(grade: Grade, findings: Sequence[Finding], points: float) -> Scored:
    scored = Scored(replace(grade, findings=tuple(sorted(findings, key=_worst_first))), max(points, FEWEST_POINTS))
    return scored if scored.does_work else replace(scored, points=FEWEST_POINTS)


def _worst_first(finding: Finding) -> tuple[int, bool, bool, int]:
    is_fatal = finding.kind == "syntax" or finding.rule in NO_WORK_RULES
    return _SEVERITY_ORDER[finding.severity], not is_fatal, finding.kind not in ("api", "criteria"), finding.line or 0


def _finding(outcome: Outcome, fails: bool) -> Finding:
    lesser: Severity = "warning" if outcome.weight else "info"
    return Finding(
        severity="error" if fails else lesser,
        rule=f"check:{zlib.crc32(outcome.label.encode(errors='replace')):08x}",
        message=f"not met: {outcome.label}" + (f" ({outcome.evidence})" if outcome.evidence else ""),
        model_judged=outcome.judged_by == "model",
    )


def joined(grades: Sequence[Grade]) -> Grade:
    if len(grades) == 1:
        return grades[0]
    checked = [grade.syntax_checked for grade in grades if grade.syntax_checked is not None]
    apis = [grade.api_checked for grade in grades if grade.api_checked is not None]
    return Grade(
        findings=tuple(item for grade in grades for item in grade.findings),
        outcomes=tuple(item for grade in grades for item in grade.outcomes),
        matched_correct=tuple(item for grade in grades for item in grade.matched_correct),
        matched_incorrect=tuple(item for grade in grades for item in grade.matched_incorrect),
        notes=tuple(dict.fromkeys(item for grade in grades for item in grade.notes)),
        syntax_checked=all(checked) if checked else None,
        api_checked=any(apis) if apis else None,
        api_skipped=None if any(apis) else next((grade.api_skipped for grade in grades if grade.api_skipped), None),
        language=next((grade.language for grade in grades if grade.language), None),
        trigger=next((grade.trigger for grade in grades if grade.trigger), None),
        work=next((grade.work for grade in grades if grade.work), None),
    )
