"""Which grader takes which check. A grader is a module with `grade(check, evidence) -> Grade`."""

from importlib import import_module

from harness.graders.evidence import Evidence
from harness.records.checks import Check
from harness.records.findings import Grade

# Named, not imported, so that a run loads only the graders that it uses.
_GRADERS = {
    "AssertionsCheck": "formats.promptfoo.graders.assertions",
    "CodeCheck": "graders.code",
    "TriggerCheck": "graders.trigger",
    "RoutingCheck": "graders.routing",
    "TextCheck": "graders.text",
    "ToolCallsCheck": "graders.tool_calls",
    "TriggerReasonsCheck": "graders.trigger_reasons",
    "ExpectationsCheck": "graders.expectations",
    "SoftAssertionsCheck": "graders.soft_assertions",
    "FilesCheck": "graders.files",
    "ChangedCodeCheck": "graders.changed_code",
    "TrajectoryCheck": "graders.trajectory",
}


def grade(check: Check, evidence: Evidence) -> Grade:
    """Raises NoVerdict where the answer cannot be judged."""
    result: Grade = import_module(f"harness.{_GRADERS[type(check).__name__]}").grade(check, evidence)
    return result
