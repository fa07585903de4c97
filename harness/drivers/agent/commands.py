"""A suite's own commands, run in the agent's project before and after its work. They need --allow-shell."""

import json
from pathlib import Path

from harness.drivers.agent.file_tools import View
from harness.drivers.agent.project import Refused
from harness.drivers.replies import excerpt
from harness.errors import NoVerdict
from harness.io.processes import Launch
from harness.io.secrets import environment_without_secrets
from harness.limits import MAX_TOOL_RESULT_CHARACTERS
from harness.records.answers import Answer, CommandRun, Request
from harness.records.checks import Command


def set_up(commands: tuple[Command, ...], view: View) -> None:
    for command in commands:
        run = _run(command, view, {})
        if run.status != 0:
            said = excerpt(run.stderr or run.stdout) or f"exit status {run.status}"
            raise NoVerdict(f"the set-up command `{command.line}` failed: {said}")
    view.project.mark_start()


def run_closing(request: Request, answer: Answer, view: View) -> dict[str, CommandRun]:
    """Each finds the project and the agent's work where a Vally program looks for them."""
    root = view.project.root
    events = [
        {"type": "tool_call", "data": {"toolName": call.tool, "arguments": call.arguments}}
        for call in answer.tool_calls
    ]
    work = {
        "stimulus": {"name": request.slot.case, "prompt": request.prompt},
        "trajectory": {"output": answer.text, "workDir": str(root), "events": events},
    }
    file = Path(root.parent, "grader-input.json")
    file.write_text(json.dumps(work), encoding="utf-8")
    variables = {"EVALUATE_WORKSPACE": str(root), "EVALUATE_GRADER_INPUT": str(file)}
    commands = {command.key: command for command in (request.tools.closing if request.tools else ())}
    return {key: _run(command, view, variables) for key, command in commands.items()}


def _run(command: Command, view: View, variables: dict[str, str]) -> CommandRun:
    environment = environment_without_secrets() | view.variables | command.variables | variables
    try:
        folder = view.project.locate(command.folder)
        finished = view.processes.run(
            Launch(command=command.line, environment=environment, folder=folder), command.timeout
        )
    except (OSError, ValueError, Refused) as error:
        return CommandRun(None, stderr=f"it could not be started: {error}")
    if finished.overrun:
        return CommandRun(None, stderr=f"it was stopped for too much {finished.overrun}")
    stdout, stderr = (
        data.decode(errors="replace").replace("\r\n", "\n") for data in (finished.stdout, finished.stderr)
    )
    if len(stdout) > MAX_TOOL_RESULT_CHARACTERS:
        return CommandRun(None, stderr=f"it printed more than {MAX_TOOL_RESULT_CHARACTERS:,} characters")
    return CommandRun(finished.status, stdout, stderr[-MAX_TOOL_RESULT_CHARACTERS:])
