"""Statements about an answer, each ruled on by the judge: pass or fail, or 0 to 3 points."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from harness.graders.evidence import Evidence
from harness.graders.judge import ask_judge, check_indexes
from harness.graders.work import describe, numbered
from harness.records.checks import ExpectationsCheck
from harness.records.findings import Grade, Outcome

_LEVELS = ("MISS", "MINIMAL", "PARTIAL", "FULL")
_FULL = len(_LEVELS) - 1

_PASS_OR_FAIL = """\
You are grading an AI assistant's work on a task. Decide for each numbered expectation whether the work meets it.
Other wording is fine, but the substance must be there, and the names, paths and commands that it gives must match.
Where you are unsure, it is not met. As evidence, quote the work or say what is missing.

Give one entry for each expectation, in order:
{"expectations": [{"text": "the expectation", "passed": true or false, "evidence": "..."}]}"""

_POINTS = """\
You are grading an AI assistant's work on a task. Score how well it meets each numbered expectation:
3 (FULL): wholly met, and the details are right
2 (PARTIAL): the main point is made, but it is vague, incomplete or slightly wrong
1 (MINIMAL): only touched on
0 (MISS): absent, or wrong

Give one entry for each expectation, with its number as the index:
{"expectations": [{"index": 1, "score": 0 to 3, "reason": "..."}]}"""


class _Mark(Struct):
    passed: bool
    text: str | None = None
    evidence: str | None = None


class _Marks(Struct):
    expectations: list[_Mark]


class _Score(Struct):
    index: int
    score: Annotated[int, Meta(ge=0, le=_FULL)]
    reason: str | None = None


class _Scores(Struct):
    expectations: list[_Score]


def grade(check: ExpectationsCheck, evidence: Evidence) -> Grade:
    judged = _points if check.partial_credit else passes
    return Grade(outcomes=judged(evidence, check.expectations, describe(evidence.case, evidence.answer)))


def passes(evidence: Evidence, expectations: Sequence[str], work: Mapping[str, str]) -> tuple[Outcome, ...]:
    def validate(reply: _Marks) -> None:
        if len(reply.expectations) != len(expectations):
            raise ValueError(f"it rules on {len(reply.expectations)} expectations of {len(expectations)}")

    data = {**work, "expectations": numbered(expectations)}
    marks = ask_judge(
        evidence, purpose="expectations", instructions=_PASS_OR_FAIL, data=data, reply=_Marks, validate=validate
    ).expectations
    by_text = {mark.text: mark for mark in marks}
    if len(by_text) == len(marks) and set(by_text) == set(expectations):
        marks = [by_text[text] for text in expectations]
    return tuple(
        Outcome(label=text, passed=m.passed, score=float(m.passed), evidence=m.evidence or "", judged_by="model")
        for text, m in zip(expectations, marks, strict=True)
    )


def _points(evidence: Evidence, expectations: Sequence[str], work: Mapping[str, str]) -> tuple[Outcome, ...]:
    def validate(reply: _Scores) -> None:
        check_indexes((score.index for score in reply.expectations), len(expectations))

    data = {**work, "expectations": numbered(expectations)}
    reply = ask_judge(
        evidence, purpose="expectations", instructions=_POINTS, data=data, reply=_Scores, validate=validate
    )
    return tuple(
        Outcome(
            label=text,
            passed=s.score == _FULL,
            score=s.score / _FULL,
            evidence=_LEVELS[s.score] + (f": {s.reason}" if s.reason else ""),
            judged_by="model",
        )
        for text, s in zip(expectations, sorted(reply.expectations, key=lambda score: score.index), strict=True)
    )
