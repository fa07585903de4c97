"""Which grader takes which check. A grader is a module with `grade(check, evidence) -> Grade`."""

from importlib import import_module

from msgspec.structs import replace

from harness.errors import NoVerdict
from harness.graders.evidence import Evidence
from harness.graders.scoring import as_gate
from harness.records.answers import Answer
from harness.records.checks import Check
from harness.records.findings import Grade

# Named, not imported, so that a run loads only the graders that it uses.
_GRADERS = {
    "AssertionsCheck": "formats.promptfoo.graders.assertions",
    "CodeCheck": "graders.code",
    "TriggerCheck": "graders.triggers.trigger",
    "RoutingCheck": "graders.triggers.routing",
    "TextCheck": "graders.text",
    "ToolCallsCheck": "graders.agent.tool_calls",
    "SkillsCheck": "graders.agent.skills",
    "MetricCheck": "graders.agent.metrics",
    "CommandCheck": "graders.agent.commands",
    "RubricCheck": "graders.judged.rubric",
    "TriggerReasonsCheck": "graders.triggers.reasons",
    "ExpectationsCheck": "graders.judged.expectations",
    "SoftAssertionsCheck": "graders.judged.soft_assertions",
    "FilesCheck": "graders.agent.files",
    "ChangedCodeCheck": "graders.agent.changed_code",
    "TrajectoryCheck": "graders.agent.trajectory",
}


def grade(check: Check, evidence: Evidence) -> Grade:
    """Raises NoVerdict where the answer cannot be judged."""
    if check.turn is not None:
        evidence = replace(evidence, answers=(_reply_in(check.turn, evidence.answer),))
    result: Grade = import_module(f"harness.{_GRADERS[type(check).__name__]}").grade(check, evidence)
    return as_gate(result) if check.is_gate else result


def _reply_in(turn: int, answer: Answer) -> Answer:
    """The part of a conversation that answers one of the user's messages."""
    bounds = (0, *answer.follow_ups_at, len(answer.turns))
    if turn + 1 >= len(bounds):
        raise NoVerdict(f"the conversation ended before turn {turn}, which a check is about")
    start, end = bounds[turn : turn + 2]
    return replace(
        answer,
        text=next((text for text in reversed(answer.turns[start:end]) if text.strip()), ""),
        turns=answer.turns[start:end],
        tool_calls=tuple(call for call in answer.tool_calls if start < call.turn <= end),
    )
