"""Statements about an answer, each ruled on by the judge: pass or fail, or 0 to 3 points."""

from collections.abc import Mapping
from typing import Any

from harness.graders.evidence import Evidence
from harness.graders.judged.judge import ask_judge
from harness.graders.judged.material import describe, numbered
from harness.graders.judged.rulings import Ruling, entries_of, matched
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


def grade(check: ExpectationsCheck, evidence: Evidence) -> Grade:
    work = describe(evidence.case, evidence.answer)
    if check.reference:
        work["a_right_outcome"] = check.reference
    return Grade(outcomes=judge_expectations(check, evidence, work))


def judge_expectations(check: ExpectationsCheck, evidence: Evidence, work: Mapping[str, str]) -> tuple[Outcome, ...]:
    def read(reply: Any) -> tuple[Outcome, ...]:
        rulings = matched(check.expectations, entries_of(reply, "expectations"), Ruling)
        return tuple(_points(text, r) if check.partial_credit else r.outcome(text, r.holds) for text, r in rulings)

    return ask_judge(
        evidence,
        purpose="expectations",
        instructions=_POINTS if check.partial_credit else _PASS_OR_FAIL,
        data={**work, "expectations": numbered(check.expectations)},
        read=read,
    )


def _points(text: str, ruling: Ruling) -> Outcome:
    if ruling.score is None or ruling.score not in range(_FULL + 1):
        raise ValueError("an entry has no `score` of 0, 1, 2 or 3")
    return Outcome(
        label=text,
        passed=ruling.score == _FULL,
        score=ruling.score / _FULL,
        evidence=_LEVELS[int(ruling.score)] + (f": {ruling.why}" if ruling.why else ""),
        judged_by="model",
    )
