"""Soft and negative assertions on an agent's project, ruled on in one request to the judge."""

from functools import partial
from typing import Any

from harness.graders.evidence import Evidence
from harness.graders.judged.judge import ask_judge
from harness.graders.judged.material import describe, numbered
from harness.graders.judged.rulings import Ruling, entries_of, matched
from harness.records.checks import SoftAssertionsCheck
from harness.records.findings import Grade

_INSTRUCTIONS = """\
You are reviewing what a coding agent did to a project. You get the starting situation, the task, what the agent said
and did, and the project's files afterwards. Decide for each numbered statement whether it is true of the agent's work.
`met` is true where the statement is true. That goes for the negative assertions too, which describe what the agent
should not have done.

Give one entry for each statement of each list, in order:
{"assertions": [{"met": true or false, "reasoning": "..."}],
 "negative_assertions": [{"met": true or false, "reasoning": "..."}]}"""


def grade(check: SoftAssertionsCheck, evidence: Evidence) -> Grade:
    if evidence.judge is None and not check.needs_judge:
        return Grade(notes=("The optional soft assertions were not checked: no judge was named.",))
    data = {
        "given": check.given,
        **describe(evidence.case, evidence.answer),
        "assertions": numbered(assertion.criterion for assertion in check.assertions),
        "negative_assertions": numbered(check.forbidden),
    }
    return ask_judge(evidence, purpose="assertions", instructions=_INSTRUCTIONS, data=data, read=partial(_read, check))


def _read(check: SoftAssertionsCheck, reply: Any) -> Grade:
    forbidden = reply.get("negative_assertions") if isinstance(reply, dict) else None
    wanted = reply.get("assertions") if forbidden else entries_of(reply, "assertions")
    soft = matched([assertion.criterion for assertion in check.assertions], wanted, Ruling)
    outcomes = [
        ruling.outcome(text, ruling.holds, weight=float(assertion.required))
        for assertion, (text, ruling) in zip(check.assertions, soft, strict=True)
    ]
    for text, ruling in matched(check.forbidden, forbidden, Ruling):
        # Here `passed` could mean either that the agent did it or that it did not.
        if ruling.met is None:
            raise ValueError("a negative assertion has no `met`")
        outcomes.append(ruling.outcome(f"it is not so that: {text}", not ruling.met))
    return Grade(outcomes=tuple(outcomes))
