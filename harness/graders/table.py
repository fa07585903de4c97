"""Which grader takes which check. A grader is a module with `grade(check, evidence) -> Grade`."""

from importlib import import_module

from harness.graders.evidence import Evidence
from harness.records.checks import Check
from harness.records.findings import Grade

# Named, not imported, so that a run loads only the graders that it uses.
_GRADERS = {
    "AssertionsCheck": "promptfoo.assertions",
    "CodeCheck": "code",
    "TriggerCheck": "trigger",
    "TriggerReasonsCheck": "trigger_reasons",
    "ExpectationsCheck": "expectations",
    "ConductCheck": "conduct",
    "FilesCheck": "files",
    "ChangedCodeCheck": "changed_code",
    "TrajectoryCheck": "trajectory",
}


def grade(check: Check, evidence: Evidence) -> Grade:
    """Raises NoVerdict where the answer cannot be judged."""
    result: Grade = import_module(f"harness.graders.{_GRADERS[type(check).__name__]}").grade(check, evidence)
    return result
