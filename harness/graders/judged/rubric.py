"""One overall score from the judge, on a scale that the suite chooses."""

import zlib
from typing import Any

import msgspec

from harness.graders.evidence import Evidence
from harness.graders.judged.judge import ask_judge
from harness.graders.judged.material import describe, numbered
from harness.graders.judged.rulings import Ruling
from harness.records.checks import RubricCheck
from harness.records.findings import Grade, Outcome

_INSTRUCTIONS = """\
You are grading an AI assistant's work on a task. Weigh it against the numbered rubric, and by the guidance where there
is any. With neither, ask how correctly and completely it does the task. Then give one overall score, from {low} (it
fails) to {high} (it meets everything). Work that is missing earns {low}.

{{"score": {low} to {high}, "reason": "..."}}"""


class _Overall(Ruling):
    overall_score: float | None = None
    overall_reasoning: Any = None


def grade(check: RubricCheck, evidence: Evidence) -> Grade:
    low, high = check.scale

    def read(reply: Any) -> Outcome:
        ruling = msgspec.convert(reply, _Overall, strict=False)
        given = ruling.score if ruling.overall_score is None else ruling.overall_score
        if given is None or not low <= given <= high:
            raise ValueError(f"it has no `score` from {low} to {high}")
        score, why = (given - low) / (high - low), ruling.why or ruling.overall_reasoning
        return Outcome(
            label=check.label,
            passed=score >= check.threshold,
            score=score,
            weight=check.weight,
            evidence=f"{given:g} of {high}" + (f": {why}" if why else ""),
            judged_by="model",
        )

    data = {**describe(evidence.case, evidence.answer), "rubric": numbered(check.rubric), "guidance": check.ask.strip()}
    purpose = f"rubric {zlib.crc32(ascii((check.label, check.ask, check.scale, check.turn)).encode()):08x}"
    instructions = _INSTRUCTIONS.format(low=low, high=high)
    return Grade(outcomes=(ask_judge(evidence, purpose=purpose, instructions=instructions, data=data, read=read),))
