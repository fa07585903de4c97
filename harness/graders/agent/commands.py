"""The verdict of a suite's command. The driver ran it, while the agent's project was still there."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from harness.errors import NoVerdict
from harness.graders.evidence import Evidence
from harness.graders.text import search
from harness.limits import Share
from harness.records.answers import CommandRun
from harness.records.checks import CommandCheck
from harness.records.findings import Grade, Outcome

_SHOWN_CHARACTERS = 500
# How a shell says that a command cannot be executed or found.
_CANNOT_RUN = (126, 127)


class _PrintedResult(Struct):
    passed: bool
    score: Share | None = None
    evidence: str = ""
    status: str | None = None


def grade(check: CommandCheck, evidence: Evidence) -> Grade:
    run = evidence.answer.commands.get(check.command.key)
    if run is None:
        raise NoVerdict(f"`{check.label}` was not run on this answer; `harness rerun` asks it again")
    if run.status is None or (run.status in _CANNOT_RUN and run.status != check.status):
        raise NoVerdict(f"`{check.label}` could not be carried out: {_ending(run)}")
    outcome = Outcome.unless(check.label, "; ".join(_flaws(check, run)))
    if outcome.passed and check.may_print_result and run.stdout.lstrip().startswith("{"):
        outcome = _printed(check.label, run.stdout)
    return Grade(outcomes=(replace(outcome, weight=check.weight),))


def _flaws(check: CommandCheck, run: CommandRun) -> Iterator[str]:
    if run.status != check.status:
        yield f"exit status {run.status}: {_ending(run)}".removesuffix(": ")
    for patterns, name, text in ((check.stdout, "output", run.stdout), (check.stderr, "error output", run.stderr)):
        yield from (f"its {name} lacks /{pattern}/" for pattern in patterns if search(pattern, text) is None)
    yield from (f"its output has /{each}/" for each in check.not_in_stdout if search(each, run.stdout) is not None)


def _printed(label: str, stdout: str) -> Outcome:
    try:
        result = msgspec.json.decode(stdout, type=_PrintedResult)
    except msgspec.DecodeError as error:
        raise NoVerdict(f"`{label}` printed a result that cannot be read: {error}") from None
    if result.status == "error":
        raise NoVerdict(f"`{label}` gave no verdict: {result.evidence}")
    score = float(result.passed) if result.score is None else result.score
    return Outcome(label=label, passed=result.passed, score=score, evidence=result.evidence)


def _ending(run: CommandRun) -> str:
    return " ".join(f"{run.stdout} {run.stderr}".split())[-_SHOWN_CHARACTERS:]
