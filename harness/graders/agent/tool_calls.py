"""Regexes on an agent's calls. Suites name tools as the Copilot CLI does, so each of ours goes by both names."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct

from harness.graders.evidence import Evidence
from harness.graders.text import search
from harness.records.answers import Answer
from harness.records.checks import ToolCallsCheck, ToolMatch
from harness.records.findings import Grade, Outcome

COPILOT_NAMES = {
    "read_file": ("view",),
    "write_file": ("create", "edit"),
    "list_directory": ("glob",),
    "search_files": ("grep",),
    "delete_file": (),
    "Bash": ("bash",),
    "skill": (),
}


class _Call(Struct, frozen=True):
    names: tuple[str, ...]
    arguments: dict[str, Any]
    turn: int = 0
    result: str = ""


def grade(check: ToolCallsCheck, evidence: Evidence) -> Grade:
    evidence.require_project()
    flaws = "; ".join(_flaws(check, list(_calls(evidence.answer))))
    return Grade(outcomes=(Outcome.unless(check.label, flaws, check.weight),))


def _calls(answer: Answer) -> Iterator[_Call]:
    yield from (_Call(("skill",), {"skill": name}) for name in answer.skills_invoked)
    unwritten = set(answer.project.created if answer.project else ())
    for call in answer.tool_calls:
        names, arguments = COPILOT_NAMES.get(call.tool, ()), call.arguments
        if call.tool == "write_file":
            path = str(arguments.get("path"))
            new = next((name for name in unwritten if f"/{path}".endswith(f"/{name}")), None)
            unwritten -= {new}
            names = ("create",) if new else ("edit",)
            arguments = arguments | {"file_text" if new else "new_str": arguments.get("content")}
        yield _Call((call.tool, *names), arguments, call.turn, call.result)


def _flaws(check: ToolCallsCheck, calls: Sequence[_Call]) -> Iterator[str]:
    for wanted in check.required:
        if (count := sum(_fits(wanted, call) for call in calls)) < wanted.min_count:
            yield f"{count} calls match {_shown(wanted)}" if count else f"no call matches {_shown(wanted)}"
    for unwanted in check.disallowed:
        if any(_fits(unwanted, call) for call in calls):
            yield f"a call matches {_shown(unwanted)}"
    later = iter(calls)
    if missed := next((step for step in check.sequence if not any(_fits(step, call) for call in later)), None):
        yield f"no call matches {_shown(missed)} in its place in the sequence"
    batches = (list(batch) for _, batch in groupby(calls, key=lambda call: call.turn))
    if check.parallel and not any(_one_each(check.parallel, batch) for batch in batches):
        yield f"no one message calls {', '.join(map(_shown, check.parallel))}"


def _one_each(wanted: Sequence[ToolMatch], calls: Sequence[_Call]) -> bool:
    """Whether each match can be given a call of its own. This is bipartite matching, by augmenting paths."""
    holder: dict[int, ToolMatch] = {}

    def place(match: ToolMatch, tried: set[int]) -> bool:
        for index, call in enumerate(calls):
            if index not in tried and _fits(match, call):
                tried.add(index)
                if index not in holder or place(holder[index], tried):
                    holder[index] = match
                    return True
        return False

    return all(place(match, set()) for match in wanted)


def _fits(match: ToolMatch, call: _Call) -> bool:
    if all(search(match.name, name) is None for name in call.names):
        return False
    parts = [(pattern, call.arguments.get(name)) for name, pattern in match.arguments.items()]
    if match.pattern:
        parts.append((match.pattern, json.dumps(call.arguments, separators=(",", ":"), ensure_ascii=False)))
    if match.result:
        parts.append((match.result, call.result))
    return all(isinstance(text, str) and search(pattern, text) is not None for pattern, text in parts)


def _shown(match: ToolMatch) -> str:
    details = [f"{name} /{pattern}/" for name, pattern in match.arguments.items()]
    details += [f"/{pattern}/" for pattern in (match.pattern, match.result) if pattern]
    return " with ".join(filter(None, (f"/{match.name}/", ", ".join(details))))
