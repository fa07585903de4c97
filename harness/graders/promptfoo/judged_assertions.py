"""promptfoo's `llm-rubric` and `g-eval`."""

from statistics import fmean
from typing import Annotated

from msgspec import Meta, Struct, field

from harness.graders.evidence import Evidence
from harness.graders.judge import ask_judge
from harness.records.assertions import Assertion
from harness.records.findings import Outcome

_G_EVAL_THRESHOLD = 0.7
_RUBRIC = """\
Grade the output by this rubric.

{rubric}

`pass` says whether the output satisfies the rubric. `score` runs from 0 to 1: use the rubric's own scale where it \
has one, and otherwise give 1 for a pass and 0 for a failure. Shape of the reply:
{{"reason": "what in the output decides it", "pass": true, "score": 1}}"""
_CRITERION = """\
Rate how well the output, a reply to the task, meets this criterion.

{rubric}

Work out what the criterion requires, and check the output for each point. `score` runs from 0 (not met at all) to 1 \
(fully met). Shape of the reply:
{{"reason": "each point, and what the output does about it", "score": 0.5}}"""

_Score = Annotated[float, Meta(ge=0, le=1)]


class _Ruling(Struct):
    reason: str | None = None
    passed: bool | None = field(name="pass", default=None)
    score: _Score | None = None


class _Rating(Struct):
    score: _Score
    reason: str | None = None


def judge(assertion: Assertion, output: str, evidence: Evidence, purpose: str) -> Outcome:
    passed, score, reason = (_g_eval if assertion.type == "g-eval" else _rubric)(assertion, output, evidence, purpose)
    return Outcome(
        label=assertion.label,
        passed=passed != assertion.negated,
        score=1 - score if assertion.negated else score,
        weight=assertion.weight,
        evidence=reason,
        judged_by="model",
    )


def _rubric(assertion: Assertion, output: str, evidence: Evidence, purpose: str) -> tuple[bool, float, str]:
    """As in promptfoo, the judge is not shown the request."""
    ruling = ask_judge(
        evidence,
        purpose=purpose,
        instructions=_RUBRIC.format(rubric=assertion.value.strip()),
        data={"output": output},
        reply=_Ruling,
        validate=_has_verdict,
    )
    passed = bool(ruling.score) if ruling.passed is None else ruling.passed
    score = float(passed) if ruling.score is None else ruling.score
    return passed and score >= (assertion.threshold or 0), score, ruling.reason or ""


def _has_verdict(ruling: _Ruling) -> None:
    if ruling.passed is None and ruling.score is None:
        raise ValueError("it has neither `pass` nor `score`")


def _g_eval(assertion: Assertion, output: str, evidence: Evidence, purpose: str) -> tuple[bool, float, str]:
    ratings = [
        ask_judge(
            evidence,
            purpose=f"{purpose}.{number}",
            instructions=_CRITERION.format(rubric=criterion.strip()),
            data={"task": evidence.case.prompt, "output": output},
            reply=_Rating,
        )
        for number, criterion in enumerate(assertion.value, 1)
    ]
    score = fmean(rating.score for rating in ratings)
    threshold = _G_EVAL_THRESHOLD if assertion.threshold is None else assertion.threshold
    return round(score, 12) >= threshold, score, " ".join(rating.reason or "" for rating in ratings).strip()
