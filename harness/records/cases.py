"""What every suite format is read into."""

from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from harness.records.checks import Check, Command, RoutingCheck, TriggerCheck
from harness.records.findings import Location

Surface = Literal["skill", "agents"]
SkillUse = Literal["inline", "installed", "forced", "quoted"]


class Skill(Struct, frozen=True, kw_only=True):
    name: str
    file: Path
    """Its SKILL.md, in the real folder behind any link."""
    root: Path
    """The repository. Nothing outside it and the skill's folder may reach a prompt."""
    draft: str | None = None
    """Text that stands in for SKILL.md while a candidate edit is measured."""

    @property
    def folder(self) -> Path:
        return self.file.parent


class MockAnswer(Struct, frozen=True, kw_only=True):
    text: str
    source: Location | None = None
    """Where its first line stands."""
    keeps_lines: bool = False
    """Whether each of its lines is a line of that file, as in a YAML `|` block."""

    def location_of(self, line: int | None) -> Location | None:
        if self.source and self.keeps_lines and line:
            return Location(self.source.file, self.source.line + line - 1)
        return self.source


class MockTool(Struct, frozen=True, kw_only=True):
    name: str
    description: str = ""
    input_schema: dict[str, Any] = {}
    response: Any = None
    """Text or data, with `{{name}}` placeholders. What earlier calls wrote shows in the data that a read gives."""
    responses: tuple[Any, ...] = ()
    """In place of `response`, one for each call; the last repeats. Earlier writes do not change them."""
    by_argument: str | None = None
    cases: dict[str, Any] = {}
    """Responses by the value of the argument `by_argument`. Any other value gets the usual response."""
    selections: tuple[tuple[str, ...], ...] | None = None
    """Makes it a question to the user: the option ids chosen at each call, and after those the first option."""


class Placeholder(Struct, frozen=True):
    """Stands for the first of these arguments that is not empty."""

    arguments: tuple[str, ...]
    default: Any


class Toolset(Struct, frozen=True, kw_only=True):
    """What an agent may use while it works."""

    fixture: Path | None = None
    """A project to copy into the agent's folder."""
    files: dict[str, str] = {}
    """Further files to put there, by relative path."""
    file_tools: Literal["plain", "claude"] | None = None
    """Confined file tools, named `read_file`, `write_file`… or `Read`, `Write`… as Claude Code does."""
    shell: bool = False
    """The suite would like a shell. It gets one only if the person running it allows that."""
    mock_tools: tuple[MockTool, ...] = ()
    placeholders: dict[str, Placeholder] | None = None
    """A format's fixed table for mock responses. Without one, a placeholder is the argument of its name."""
    max_turns: int = 30
    binary_files: dict[str, bytes] = {}
    optional: bool = False
    """No check needs an agent, so a driver that has no tools gets `files` in its prompt."""
    set_up: tuple[Command, ...] = ()
    closing: tuple[Command, ...] = ()
    """Run after the agent's work, for checks to read."""
    variables: dict[str, str] = {}
    """For every command, the agent's included."""
    build_folders: tuple[str, ...] = ()
    """Names of folders whose files are no part of the agent's work."""


class Case(Struct, frozen=True, kw_only=True):
    name: str
    """Unique in its suite."""
    prompt: str
    follow_ups: tuple[str, ...] = ()
    """The user's further messages, each sent when the agent has finished with the last."""
    checks: tuple[Check, ...] = ()
    tags: tuple[str, ...] = ()
    source: Location | None = None
    position: int = 0
    repeated_name: str | None = None
    """Its name as written, where an earlier case has that name too."""
    instructions: str = ""
    """The start of the system message."""
    skill_use: SkillUse = "inline"
    """`inline`: the skill's text follows the instructions. `installed`: the agent may invoke it. `forced`: it is
    installed and invoked for the agent. `quoted`: the suite has put SKILL.md into the prompt or instructions itself."""
    other_skills: tuple[Skill, ...] = ()
    """Installed beside the suite's skill."""
    tools: Toolset | None = None
    repeats: int = 1
    """How often it is asked where the run does not ask for more than once."""
    samples: int = 1
    """How many answers make one verdict (a trigger case's runs per query)."""
    model: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    timeout: float | None = None
    scoring: Literal["points", "weighted"] = "points"
    """`points` starts at 100 and charges for findings; `weighted` is the weighted mean of the outcomes."""
    threshold: float | None = None
    """The weighted mean (0 to 1) that passes. Without one, every outcome that has weight must pass."""
    split: Literal["train", "test"] | None = None
    mock_answers: tuple[MockAnswer, ...] = ()
    supplies_answer: bool = False
    """Its mock answer is the very thing to judge, as in a test of a rubric, so no model is ever asked."""
    unsupported: str | None = None
    """Why the case cannot run, naming file and feature. It is errored before any request."""
    skill_names: tuple[str, ...] = ()
    """In a file that covers several skills, those that this case tests."""

    def mock_for(self, round: int) -> MockAnswer | None:
        """Rounds count from 1, and the last mock answer repeats."""
        return self.mock_answers[min(round, len(self.mock_answers)) - 1] if self.mock_answers else None

    @property
    def trigger(self) -> TriggerCheck | None:
        return next((check for check in self.checks if isinstance(check, TriggerCheck)), None)

    @property
    def routing(self) -> RoutingCheck | None:
        return next((check for check in self.checks if isinstance(check, RoutingCheck)), None)

    @property
    def needs_shell(self) -> bool:
        return bool(self.tools and self.tools.set_up) or any(check.needs_shell for check in self.checks)

    @property
    def tests_triggering(self) -> bool:
        return bool(self.trigger or self.routing)


class SuiteFile(Struct, frozen=True, kw_only=True):
    """A suite that has been found but not yet read."""

    format: str
    path: Path
    skill_name: str


class SkippedFile(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It looks like a suite, or a part of one, and is not run."""

    file: str
    reason: str
    skill_name: str | None = None
    """None where it may be any skill's, and empty where it is no one skill's."""
    is_mistake: bool = False
    """It is meant to be run, so a run that lacks it must not pass."""

    def __str__(self) -> str:
        return f"{self.file}: {self.reason}"


class Suite(Struct, frozen=True, kw_only=True):
    id: str
    """Its file or folder, relative to the root."""
    format: str
    skill_name: str
    cases: tuple[Case, ...]
    skill: Skill | None = None
    criteria_file: Location | None = None
    root: Path
    inputs: tuple[Path, ...] = ()
    """Files and folders that it depends on, besides its own, the skill's and the criteria. Some may be absent."""
    pass_mean: float | None = None
    """Where set, the suite passes if its mean score (0 to 100) reaches this, whatever single cases do."""
    notes: tuple[str, ...] = ()
    """Said in the report."""
    notices: tuple[str, ...] = ()
    """Said on standard error."""
