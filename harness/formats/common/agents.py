"""What the formats that run an agent share."""

from msgspec.structs import replace

from harness.records.cases import Case
from harness.records.checks import TriggerCheck

AGENT_INSTRUCTIONS = "You are a capable assistant. Help the user with their request."
PROJECT_INSTRUCTIONS = (
    "You are a coding agent at work in the user's project. Look at it with your file tools, and make the changes "
    "yourself. Nobody can answer a question, so choose sensibly and go on. You cannot run commands or install "
    "anything: where a package is needed, add it to the project's manifest. End with a short account of what you did."
)
_DEFAULT_RUNS = 3


def as_trigger(case: Case, should_trigger: bool, runs: int | None) -> Case:
    check = TriggerCheck(should_trigger=should_trigger)
    return replace(case, checks=(check,), samples=runs or _DEFAULT_RUNS, skill_use="installed", scoring="weighted")
