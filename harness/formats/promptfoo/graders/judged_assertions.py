"""promptfoo's `llm-rubric` and `g-eval`."""

from statistics import fmean
from typing import Any

from harness.graders.evidence import Evidence
from harness.graders.judged.judge import ask_judge
from harness.graders.judged.rulings import Ruling, matched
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
    instructions = _RUBRIC.format(rubric=assertion.value.strip())
    passed, score, reason = ask_judge(
        evidence, purpose=purpose, instructions=instructions, data={"output": output}, read=_pass_and_score
    )
    return passed and score >= (assertion.threshold or 0), score, reason


def _g_eval(assertion: Assertion, output: str, evidence: Evidence, purpose: str) -> tuple[bool, float, str]:
    ratings = [
        ask_judge(
            evidence,
            purpose=f"{purpose}.{number}",
            instructions=_CRITERION.format(rubric=criterion.strip()),
            data={"task": evidence.case.prompt, "output": output},
            read=_rating,
        )
        for number, criterion in enumerate(assertion.value, 1)
    ]
    score = fmean(score for score, _ in ratings)
    threshold = _G_EVAL_THRESHOLD if assertion.threshold is None else assertion.threshold
    return round(score, 12) >= threshold, score, " ".join(reason for _, reason in ratings).strip()


def _pass_and_score(reply: Any) -> tuple[bool, float, str]:
    ruling = _only_ruling(reply)
    if ruling.holds is None and ruling.score is None:
        raise ValueError("it has neither `pass` nor `score`")
    passed = bool(ruling.score) if ruling.holds is None else ruling.holds
    return passed, float(passed) if ruling.score is None else ruling.score, ruling.why


def _rating(reply: Any) -> tuple[float, str]:
    ruling = _only_ruling(reply)
    if ruling.score is None:
        raise ValueError("it has no `score`")
    return ruling.score, ruling.why


def _only_ruling(reply: Any) -> Ruling:
    [(_, ruling)] = matched(["the rubric"], reply if isinstance(reply, list) else [reply], Ruling)
    if not 0 <= (ruling.score or 0) <= 1:
        raise ValueError(f"its `score` is {ruling.score:g}, not from 0 to 1")
    return ruling
