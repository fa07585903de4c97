"""Which tools an agent called, with which arguments, and in which order."""

import json
from collections.abc import Sequence

from harness.errors import NoVerdict
from harness.graders.evidence import Evidence
from harness.records.answers import ToolCall
from harness.records.checks import TrajectoryCheck
from harness.records.findings import Grade, Outcome


def grade(check: TrajectoryCheck, evidence: Evidence) -> Grade:
    if evidence.request.mock is not None:
        raise NoVerdict("this case checks the agent's tool calls, and a mock answer makes none; run it on a model")
    calls = evidence.answer.tool_calls
    names = [call.tool for call in calls]
    outcomes = [Outcome.unless(f"{tool} is called", _uncalled(names, tool)) for tool in check.called]
    for tool in check.not_called:
        outcomes.append(Outcome.unless(f"{tool} is not called", "it was called" if tool in names else None))
    outcomes += [_with_arguments(calls, tool, arguments) for tool, arguments in check.arguments]
    outcomes += [_in_order(names, first, last) for first, last in check.order]
    return Grade(outcomes=tuple(outcomes))


def _uncalled(names: Sequence[str], *tools: str) -> str | None:
    return next((f"{tool} was never called" for tool in tools if tool not in names), None)


def _with_arguments(calls: Sequence[ToolCall], tool: str, wanted: dict[str, object]) -> Outcome:
    given = [call.arguments for call in calls if call.tool == tool]
    flaw = None
    if not any(_matches(wanted, arguments) for arguments in given):
        flaw = f"its last call had {_shown(given[-1])[:300]}" if given else _uncalled((), tool)
    return Outcome.unless(f"{tool} is called with {_shown(wanted)}", flaw)


def _in_order(names: Sequence[str], first: str, last: str) -> Outcome:
    flaw = _uncalled(names, first, last)
    if not flaw and last not in names[names.index(first) + 1 :]:
        flaw = f"no call of {last} follows the first call of {first}"
    return Outcome.unless(f"{first} is called before {last}", flaw)


def _matches(wanted: object, given: object) -> bool:
    """A mapping may hold further keys. A wanted scalar is text, and is read as the kind of value that was given."""
    match wanted, given:
        case dict(), dict():
            return all(key in given and _matches(value, given[key]) for key, value in wanted.items())
        case list(), list():
            return len(wanted) == len(given) and all(map(_matches, wanted, given))
        case str(), bool():
            return wanted.lower() == str(given).lower()
        case str(), int() | float():
            try:
                return bool(given == (int(wanted) if wanted.lstrip("+-").isdigit() else float(wanted)))
            except ValueError:
                return False
    return wanted == given


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
