"""An answer and an agent's work, as a judge is shown them."""

import json
from collections.abc import Iterable

from harness.records.answers import Answer, Project, ToolCall
from harness.records.cases import Case

_CONTEXT_CHARACTERS = 200_000
_CALL_CHARACTERS = 2_000


def describe(case: Case, answer: Answer) -> dict[str, str]:
    """The task and all that was said and done, as the judge's data."""
    data = {"task": case.prompt.strip(), "response": answer.all_text}
    if case.follow_ups:
        data["later_user_messages"] = numbered(case.follow_ups)
    if answer.skill_invoked is not None and case.tests_triggering:
        data["skill_invoked"] = "yes" if answer.skill_invoked else "no"
    if case.tools and case.tools.optional and answer.project is None:
        data["files"] = json.dumps(case.tools.files, ensure_ascii=False, indent=1)
    elif case.tools:
        data["tool_calls"] = "\n".join(map(_call, answer.tool_calls)) or "(none)"
    if project := answer.project:
        changes = {"created": project.created, "modified": project.modified, "deleted": project.deleted}
        data["changes"] = json.dumps(changes, ensure_ascii=False)
        data["files"] = json.dumps(_files(project), ensure_ascii=False, indent=1)
    return data


def numbered(items: Iterable[str]) -> str:
    return "\n".join(f"{number}. {item}" for number, item in enumerate(items, 1)) or "(none)"


def _call(call: ToolCall) -> str:
    arguments = json.dumps(call.arguments, ensure_ascii=False)
    return f"{call.tool}({_shortened(arguments)}) -> {json.dumps(_shortened(call.result), ensure_ascii=False)}"


def _shortened(text: str) -> str:
    return text if len(text) <= _CALL_CHARACTERS else f"{text[:_CALL_CHARACTERS]}… (cut short)"


def _files(project: Project) -> dict[str, str]:
    """What the agent wrote is shown whole; the other files, smallest first, while they fit a model's context."""
    written = project.written_files
    room = _CONTEXT_CHARACTERS
    shown = {}
    for path, text in sorted(project.files.items(), key=lambda file: (file[0] not in written, len(file[1]), file[0])):
        room -= len(text)
        shown[path] = text if path in written or room >= 0 else "(unchanged; not shown)"
    return dict(sorted(shown.items()))
