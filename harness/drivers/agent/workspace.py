"""What one answer's agent is given: a project, an installed skill and tools, in a folder of its own."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from harness.drivers.agent.commands import set_up
from harness.drivers.agent.file_tools import FILE_TOOLS, Action, ReadSkillFile, View, as_tool
from harness.drivers.agent.project import ProjectFolder
from harness.drivers.agent.tools import Failure, Tool
from harness.errors import NoVerdict
from harness.io.processes import Launch, Processes
from harness.io.secrets import environment_without_secrets
from harness.io.skills import shareable_files, skill_md
from harness.records.answers import Request
from harness.records.cases import Skill, Toolset
from harness.records.checks import NEEDS_SHELL

NO_SHELL = "the suite asks for a shell, which the agent gets only with --allow-shell"


class AgentWorkspace(Struct, frozen=True, kw_only=True):
    project: ProjectFolder | None = None
    skill: Path | None = None
    skill_names: dict[Path, str] = {}
    """Every installed skill, by its folder."""
    view: View | None = None
    tools: tuple[Tool, ...] = ()
    skill_tools: tuple[Tool, ...] = ()
    """They serve the skill, so their calls are no part of a trajectory."""
    notes: tuple[str, ...] = ()


class Bash(Action, frozen=True):
    """Run a shell command in the project's root. `timeout` is in milliseconds."""

    command: str
    timeout: int = 120_000

    def run(self, view: View) -> str:
        command = [shutil.which("bash") or "sh", "-c", self.command]
        launch = Launch(
            command=command, environment=environment_without_secrets() | view.variables, folder=view.project.root
        )
        finished = view.processes.run(launch, self.timeout / 1000)
        output = (finished.stdout + finished.stderr).decode(errors="replace")
        if finished.overrun:
            return Failure(f"Stopped for too much {finished.overrun}.\n{output}")
        return Failure(f"Exit status {finished.status}.\n{output}") if finished.status else output


@contextmanager
def agent_workspace(request: Request, allow_shell: bool) -> Iterator[AgentWorkspace]:
    if request.tools is None and request.skill is None:
        yield AgentWorkspace()
        return
    toolset = request.tools or Toolset()
    if (toolset.set_up or toolset.closing) and not allow_shell:
        raise NoVerdict(NEEDS_SHELL)
    with TemporaryDirectory(prefix="harness-", ignore_cleanup_errors=True) as folder, closing(Processes()) as processes:
        project = ProjectFolder(Path(folder, "project"), toolset)
        skill = _install(request.skill, Path(folder, "skill").resolve()) if request.skill else None
        others = {
            _install(other, Path(folder, f"skill-{n}").resolve()): other.name
            for n, other in enumerate(request.other_skills)
        }
        view = View(project, skill, processes, tuple(others), toolset.variables)
        if toolset.set_up:
            set_up(toolset.set_up, view)
        has_more_to_read = skill is not None and len(list(skill.iterdir())) > 1 and not request.stop_on_skill
        needs_reader = has_more_to_read and not toolset.file_tools
        yield AgentWorkspace(
            project=project if request.tools else None,
            skill=skill,
            skill_names={skill: request.skill.name, **others} if skill and request.skill else {},
            view=view,
            tools=_tools(toolset, view, allow_shell),
            skill_tools=(as_tool("read_skill_file", ReadSkillFile, view),) if needs_reader else (),
            notes=(*project.notes, NO_SHELL) if toolset.shell and not allow_shell else tuple(project.notes),
        )


def _tools(toolset: Toolset, view: View, allow_shell: bool) -> tuple[Tool, ...]:
    actions = dict(FILE_TOOLS[toolset.file_tools]) if toolset.file_tools else {}
    if toolset.shell and allow_shell:
        actions["Bash"] = Bash
    tools = {name: as_tool(name, action, view) for name, action in actions.items()}
    if toolset.mock_tools:
        from harness.drivers.agent.mock_tools import mock_tools

        tools |= {tool.name: tool for tool in mock_tools(toolset)}
    return tuple(tools.values())


def _install(skill: Skill, parent: Path) -> Path:
    copy = parent / (skill.name if skill.folder == skill.root else skill.folder.name)
    try:
        copy.mkdir(parents=True)
        (copy / "SKILL.md").write_bytes(skill_md(skill).encode())
        for file in shareable_files(skill):
            if file != Path(skill.file.name):
                (copy / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(skill.folder / file, copy / file)
    except OSError as error:
        raise NoVerdict(f"the skill cannot be copied for the agent: {error}") from None
    return copy
