"""The one place where a run's records become the flat keys that the docs promise."""

from math import fsum
from typing import Any

import msgspec
from msgspec.structs import replace

from harness.records.answers import Answer, Origin, Project, Usage
from harness.records.attempts import Attempt, CheckedFile, Errored, LiftPair, RalphHistory, Repeats, Scored
from harness.records.cases import Case
from harness.records.findings import Grade
from harness.records.reports import Report, RunInfo
from harness.records.results import Result, Round

_RUN_KEYS = ("schema_version", *RunInfo.__struct_fields__)


def to_document(report: Report) -> dict[str, Any]:
    """One named skill with one suite gives that suite's keys at the top; anything else gives `skills`."""
    document: dict[str, Any] = msgspec.to_builtins(report, str_keys=True)
    if report.single and len(report.skills) == 1:
        return {**{key: document[key] for key in _RUN_KEYS}, **document["skills"][0], "duration_ms": report.duration_ms}
    return document


def flatten_verdict(skill_name: str, name: str, verdict: Scored | Errored) -> Result:
    scored = verdict if isinstance(verdict, Scored) else Scored(Grade(), 0)
    grade, error = scored.grade, verdict.cause if isinstance(verdict, Errored) else None
    return Result(
        skill_name=skill_name,
        scenario=name,
        passed=scored.passed and error is None,
        score=scored.score if error is None else None,
        error=error,
        points_below_zero=max(-scored.points, 0),
        error_count=scored.count("error"),
        warning_count=scored.count("warning"),
        **{key: value for key, value in msgspec.structs.asdict(grade).items() if key != "work"},
    )


def flatten_attempt(skill_name: str, name: str, attempt: Attempt | RalphHistory) -> Result:
    if isinstance(attempt, RalphHistory):
        return _with_rounds(flatten_attempt(skill_name, name, attempt.final), attempt)
    result = flatten_verdict(skill_name, name, attempt.verdict)
    result = replace(result, usage=attempt.usage, duration_ms=attempt.duration_ms)
    if not attempt.answers:
        return result
    first = attempt.answers[0]
    notes = [*result.notes, *(note for answer in attempt.answers for note in answer.notes)]
    if first.terminated and not result.trigger:
        notes.append("The agent was stopped at its limit of turns, and is judged on what it did until then.")
    return replace(
        result,
        answer=first.text,
        tool_calls=first.tool_calls,
        diff=first.project.diff if first.project else "",
        files=_edited_files(first.project, result) if first.project else {},
        answered_by=Origin.distinct(answer.origin for answer in attempt.answers),
        prompt_tokens=(first.usage.input_tokens or None) if first.usage else None,
        notes=tuple(dict.fromkeys(notes)),
    )


def flatten_case(skill_name: str, case: Case, attempt: Attempt | RalphHistory) -> Result:
    return replace(
        flatten_attempt(skill_name, case.name, attempt),
        prompt=case.prompt,
        source=case.source,
        position=case.position,
        split=case.split,
        supplied=case.supplies_answer,
    )


def flatten_file(skill_name: str, file: CheckedFile, position: int) -> Result:
    return replace(flatten_attempt(skill_name, file.name, file.attempt), file=file.name, position=position)


def flatten_repeats(repeats: Repeats) -> Result:
    return replace(
        repeats.typical,
        score=repeats.spread.mean if repeats.spread else None,
        spread=repeats.spread,
        repeats=repeats.results,
        usage=Usage.total(each.usage for each in repeats.results),
        answered_by=Origin.distinct(origin for each in repeats.results for origin in each.answered_by),
        duration_ms=round(fsum(each.duration_ms for each in repeats.results), 1),
        notes=tuple(dict.fromkeys(note for each in repeats.results for note in each.notes)),
    )


def flatten_pair(pair: LiftPair) -> Result:
    return replace(pair.with_skill, without_skill=pair.without_skill)


def _edited_files(project: Project, result: Result) -> dict[str, str]:
    with_findings = {finding.file for finding in result.findings if finding.line}
    return {path: project.files[path] for path in project.modified if path in with_findings}


def _round(number: int, verdict: Scored, answer: Answer) -> Round:
    return Round(
        iteration=number,
        score=verdict.score,
        passed=verdict.passed,
        findings=verdict.grade.findings,
        answer=answer.text,
        tool_calls=answer.tool_calls,
        diff=answer.project.diff if answer.project else "",
    )


def _with_rounds(final: Result, history: RalphHistory) -> Result:
    rounds = tuple(
        _round(number, v, each.answers[0])
        for number, each in enumerate(history.rounds, 1)
        if isinstance(v := each.verdict, Scored)
    )
    return replace(
        final,
        stop_reason=history.stop_reason,
        best_iteration=history.best_round,
        iterations=rounds,
        first_score=rounds[0].score if rounds else None,
        usage=Usage.total(each.usage for each in history.rounds),
        answered_by=Origin.distinct(answer.origin for each in history.rounds for answer in each.answers),
        duration_ms=round(sum(each.duration_ms for each in history.rounds), 1),
        notes=(*final.notes, *history.notes),
    )
