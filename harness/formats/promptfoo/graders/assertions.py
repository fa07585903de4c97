"""Grades a promptfoo test: transforms the output, and gives one outcome for each assertion."""

import json
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import NoVerdict
from harness.formats.promptfoo.graders.agent_output import agent_output
from harness.formats.promptfoo.graders.javascript import Thrown, call_script
from harness.formats.promptfoo.graders.judged_assertions import judge
from harness.formats.promptfoo.graders.text_assertions import holds
from harness.graders.evidence import Evidence
from harness.graders.scoring import score_by_weight
from harness.records.assertions import Assertion, AssertionsCheck, Script
from harness.records.findings import Grade, Outcome

_MAX_EVIDENCE_CHARACTERS = 2000
_REGEX_TEST = Script(code="return new RegExp(context.pattern).test(output)")

_Verdict = tuple[bool, float, str]
"""Passed, score and reason."""


class _Output(Struct, frozen=True):
    json: str
    """A transform may turn the text into any value."""
    context: dict[str, Any]

    @property
    def text(self) -> str:
        return str(json.loads(self.json)) if self.json.startswith('"') else self.json


def grade(check: AssertionsCheck, evidence: Evidence) -> Grade:
    notes = [] if check.assertions else ["This test has no assertions, so any answer passes."]
    if evidence.case.supplies_answer:
        notes.append("The suite supplies this output itself (`echo` or `providerOutput`); no model's answer is judged.")
    text = agent_output(evidence.answer, evidence.case.tools) if check.as_agent_output else evidence.answer.text
    output = _Output(json.dumps(text), check.context | {"prompt": evidence.request.prompt})
    for transform in check.transforms:
        output = _transformed(output, transform)
    output = replace(output, context=output.context | {"providerResponse": {"output": json.loads(output.json)}})
    return Grade(outcomes=_outcomes(check.assertions, output, evidence, "assertion"), notes=tuple(notes))


def _outcomes(assertions: tuple[Assertion, ...], output: _Output, evidence: Evidence, at: str) -> tuple[Outcome, ...]:
    return tuple(_outcome(item, output, evidence, f"{at}.{number}") for number, item in enumerate(assertions, 1))


def _outcome(assertion: Assertion, output: _Output, evidence: Evidence, at: str) -> Outcome:
    if assertion.transform:
        output = _transformed(output, assertion.transform)
    match assertion.type:
        case "llm-rubric" | "g-eval":
            return judge(assertion, output.text, evidence, at)
        case "assert-set":
            passed, score, reason = _set(assertion, _outcomes(assertion.members, output, evidence, at))
        case "javascript":
            passed, score, reason = _javascript(assertion, output)
        case "regex":
            passed, score, reason = _regex(assertion, output)
        case "latency":
            # The time itself is left out of a pass, so that equal answers give equal reports.
            latency = evidence.answer.latency_ms
            passed, score, reason = _either(latency <= (assertion.threshold or 0), assertion, f"took {latency:.0f} ms")
        case kind:
            passed, score, reason = _either(holds(kind, assertion.value, output.text), assertion)
    return Outcome(
        label=assertion.label,
        passed=passed,
        score=score,
        weight=assertion.weight,
        evidence=reason[:_MAX_EVIDENCE_CHARACTERS],
        judged_by="model" if assertion.needs_judge else "code",
    )


def _transformed(output: _Output, transform: Script) -> _Output:
    name = f"the transform {transform.file or ''}".strip()
    try:
        result = call_script(transform, output.json, output.context, name)
    except Thrown as error:
        raise NoVerdict(f"{name} failed: {error}") from None
    if result == "null":
        raise NoVerdict(f"{name} returned nothing")
    return replace(output, json=result)


def _either(found: bool, assertion: Assertion, failure: str = "") -> _Verdict:
    passed = found != assertion.negated
    return passed, float(passed), "" if passed else failure


def _set(assertion: Assertion, outcomes: tuple[Outcome, ...]) -> _Verdict:
    scored = score_by_weight([Grade(outcomes=outcomes)], assertion.threshold)
    return scored.passed, scored.score / 100, "; ".join(finding.message for finding in scored.grade.findings)


def _regex(assertion: Assertion, output: _Output) -> _Verdict:
    name = f"the regex {assertion.value!r}"
    try:
        found = call_script(_REGEX_TEST, json.dumps(output.text), {"pattern": assertion.value}, name)
    except Thrown as error:
        return False, 0, str(error)
    return _either(found == "true", assertion)


def _javascript(assertion: Assertion, output: _Output) -> _Verdict:
    """As in promptfoo, `not-` leaves a number's or an object's score as it is, and only a file's throw is an error."""
    script: Script = assertion.value
    name = f"the assertion `{assertion.label}`"
    context = output.context if assertion.config is None else output.context | {"config": assertion.config}
    try:
        result = call_script(script, output.json, context, name)
    except Thrown as error:
        if script.file:
            raise NoVerdict(f"{script.file} failed: {error}") from None
        return False, 0, f"the script threw {error}"
    match json.loads(result):
        case bool(found):
            return _either(found, assertion)
        case int(score) | float(score):
            found = score > 0 if assertion.threshold is None else score >= assertion.threshold
            return found != assertion.negated, score, f"the script returned {score}"
        case {"pass": bool(found), "score": int(score) | float(score), "reason": str(why)} if type(score) is not bool:
            return found != assertion.negated, score, why
    return False, 0, f"the script must return a boolean, a number or {{pass, score, reason}}, but returned {result}"
