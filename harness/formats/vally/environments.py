"""What a stimulus's agent is given: skills, files, set-up commands and variables."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError
from harness.formats.common.input_files import InputFile, InputFiles
from harness.formats.common.paths import project_path
from harness.formats.repository import Repository
from harness.formats.vally.schema import VallyEnvironment
from harness.io.data import read_yaml
from harness.io.text import real_path
from harness.records.cases import Skill, Toolset
from harness.records.checks import Command

_SET_UP_SECONDS = 60
_PROJECT_FILE = ".vally.yaml"
_BUILD_FOLDERS = ("node_modules", "target", ".venv", "venv", "__pycache__", ".mypy_cache", ".pytest_cache", "obj")


class Staging(Struct, frozen=True):
    tools: Toolset
    skills: tuple[Skill, ...] = ()


EMPTY = Staging(Toolset(file_tools="plain", shell=True, build_folders=_BUILD_FOLDERS, max_turns=100))


class Environments:
    def __init__(self, spec: Path, repository: Repository) -> None:
        self._spec, self._repository = spec, repository
        self.used: dict[Path, None] = {}

    def added(self, staging: Staging, given: VallyEnvironment | str | None) -> Staging:
        """A stimulus's lists add to the spec's. Raises HarnessError."""
        if given is None:
            return staging
        environment, folder = self._named(given) if isinstance(given, str) else (given, self._spec.parent)
        if environment.git or environment.mcp_servers:
            raise HarnessError(f"`{'git' if environment.git else 'mcpServers'}` in an environment is not supported")
        inputs = InputFiles(self._spec, [folder], self._repository.root)
        tools = inputs.added_to(staging.tools, [InputFile(file.src, file.dest) for file in environment.files or ()])
        skills = [skill for name in environment.skills or () for skill in self._skills(name, folder)]
        self.used |= inputs.used | dict.fromkeys(skill.folder for skill in skills)
        commands = (Command(line=line, timeout=_SET_UP_SECONDS) for line in environment.commands or ())
        variables = {name: as_variable(value) for name, value in (environment.env or {}).items()}
        tools = replace(tools, set_up=(*tools.set_up, *commands), variables=tools.variables | variables)
        return Staging(tools, (*staging.skills, *skills))

    def _named(self, name: str) -> tuple[VallyEnvironment, Path]:
        """From the nearest .vally.yaml, to which its paths are relative."""
        folders = (folder for folder in self._spec.parents if folder.is_relative_to(self._repository.root))
        if file := next((folder / _PROJECT_FILE for folder in folders if (folder / _PROJECT_FILE).is_file()), None):
            self.used[file] = None
            document = read_yaml(file)
            match document.data:
                case {"environments": {**known}} if name in known:
                    return document.part("environments", name, data=known[name]).convert(VallyEnvironment), file.parent
        raise HarnessError(f"the environment `{name}` is not among the `environments` of a {_PROJECT_FILE}")

    def _skills(self, name: str, folder: Path) -> list[Skill]:
        """A skill's folder, or a folder of skills."""
        repository, place = self._repository, real_path(folder / project_path(name, may_climb=True))
        around = repository.skill_around(repository.relative(place / "SKILL.md"))
        if around and place in (around.folder, around.file):
            return [around]
        if found := [skill for skill in repository.skills.values() if skill.folder.parent == place]:
            return found
        raise HarnessError(f"the skill `{name}` was not found in the repository")


def as_variable(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
