"""Soft and negative assertions on an agent's project, ruled on in one request to the judge."""

from msgspec import Struct

from harness.graders.evidence import Evidence
from harness.graders.judge import ask_judge
from harness.graders.work import describe, numbered
from harness.records.checks import ConductCheck
from harness.records.findings import Grade, Outcome

_INSTRUCTIONS = """\
You are reviewing what a coding agent did to a project. You get the starting situation, the task, what the agent said
and did, and the project's files afterwards. Decide for each numbered statement whether it is true of the agent's work.
`met` is true where the statement is true. That goes for the negative assertions too, which describe what the agent
should not have done.

Give one entry for each statement of each list, in order:
{"assertions": [{"met": true or false, "reasoning": "..."}],
 "negative_assertions": [{"met": true or false, "reasoning": "..."}]}"""


class _Ruling(Struct):
    met: bool
    reasoning: str | None = None


class _Rulings(Struct):
    assertions: list[_Ruling] = []
    negative_assertions: list[_Ruling] = []


def grade(check: ConductCheck, evidence: Evidence) -> Grade:
    if evidence.judge is None and not check.needs_judge:
        return Grade(notes=("The optional soft assertions were not checked: no judge was named.",))
    wanted = [assertion.criterion for assertion in check.assertions]

    def validate(reply: _Rulings) -> None:
        if (len(reply.assertions), len(reply.negative_assertions)) != (len(wanted), len(check.forbidden)):
            raise ValueError(f"it must rule on {len(wanted)} assertions and {len(check.forbidden)} negative ones")

    data = {
        "given": check.given,
        **describe(evidence.case, evidence.answer),
        "assertions": numbered(wanted),
        "negative_assertions": numbered(check.forbidden),
    }
    reply = ask_judge(
        evidence, purpose="assertions", instructions=_INSTRUCTIONS, data=data, reply=_Rulings, validate=validate
    )
    soft = zip(check.assertions, reply.assertions, strict=True)
    negative = zip(check.forbidden, reply.negative_assertions, strict=True)
    return Grade(
        outcomes=(
            *(_outcome(assertion.criterion, ruling.met, ruling, assertion.required) for assertion, ruling in soft),
            *(_outcome(f"it is not so that: {text}", not ruling.met, ruling, True) for text, ruling in negative),
        )
    )


def _outcome(label: str, passed: bool, ruling: _Ruling, required: bool) -> Outcome:
    return Outcome(
        label=label,
        passed=passed,
        score=float(passed),
        weight=float(required),
        evidence=ruling.reasoning or "",
        judged_by="model",
    )
