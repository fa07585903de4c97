"""What a driver is asked, and what it gives back."""

from collections.abc import Iterable
from typing import Any, Protocol

from msgspec import Struct

from harness.errors import NoVerdict
from harness.records.cases import Skill, Surface, Toolset

BINARY = "(binary file)\n"
"""Stands for the content of a project's file that is not UTF-8 text."""


class Slot(Struct, frozen=True, kw_only=True):
    """Which answer of a run this is. Two requests with equal text and different slots are two answers."""

    suite: str
    case: str
    model: str | None = None
    surface: Surface = "skill"
    with_skill: bool = True
    repeat: int = 1
    round: int = 1
    sample: int = 1
    purpose: str = "answer"
    """`answer`, or a label for what a judge or proposer is asked about it."""


class Request(Struct, frozen=True, kw_only=True):
    slot: Slot
    system: str
    prompt: str
    model: str | None = None
    model_from_suite: bool = False
    """The user did not name the model, so a service that does not offer it may use its default."""
    temperature: float | None = None
    max_tokens: int = 8192
    timeout: float = 300
    tools: Toolset | None = None
    skill: Skill | None = None
    """A skill to install for the agent, without its criteria and eval files."""
    force_skill: bool = False
    stop_on_skill: bool = False
    """All that matters is whether the skill is invoked, so the turn may end there."""
    mock: str | None = None
    follow_ups: tuple[str, ...] = ()
    other_skills: tuple[Skill, ...] = ()


class Usage(Struct, frozen=True):
    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    @staticmethod
    def total(parts: "Iterable[Usage | None]") -> "Usage | None":
        known = [part for part in parts if part]
        if not known:
            return None
        return Usage(
            sum(part.requests for part in known),
            sum(part.input_tokens for part in known),
            sum(part.output_tokens for part in known),
        )


class ToolCall(Struct, frozen=True, kw_only=True):
    tool: str
    arguments: dict[str, Any] = {}
    turn: int = 1
    """The assistant message that made the call, counted from 1."""
    result: str = ""
    failed: bool = False


class Project(Struct, frozen=True, kw_only=True):
    """The agent's folder after its work."""

    files: dict[str, str] = {}
    created: tuple[str, ...] = ()
    modified: tuple[str, ...] = ()
    deleted: tuple[str, ...] = ()
    diff: str = ""

    @property
    def written_files(self) -> dict[str, str]:
        """The text of each file that the agent created or modified."""
        return {path: self.files[path] for path in (*self.created, *self.modified)}


class Origin(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What gave an answer."""

    model: str
    """As the service names it in its reply."""
    instead_of: str | None = None
    """The suite's model, where the service does not offer it."""
    sdk_version: str
    runtime_version: str

    @staticmethod
    def distinct(origins: "Iterable[Origin | None]") -> "tuple[Origin, ...]":
        return tuple(dict.fromkeys(filter(None, origins)))


class CommandRun(Struct, frozen=True):
    status: int | None
    """None where it did not start or did not end; `stderr` then says why."""
    stdout: str = ""
    stderr: str = ""


class Answer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    text: str
    """The final message. Empty only where an agent used tools or invoked the skill, and said nothing."""
    turns: tuple[str, ...] = ()
    """The text of every assistant message, in order; empty for one that only calls tools."""
    tool_calls: tuple[ToolCall, ...] = ()
    """Calls of the toolset's tools. Invoking the skill is not among them."""
    project: Project | None = None
    skill_invoked: bool | None = None
    """None where the driver cannot see it."""
    skills_invoked: tuple[str, ...] = ()
    """The names of the installed skills that the agent invoked."""
    follow_ups_at: tuple[int, ...] = ()
    """For each of the user's further messages, how many `turns` came before it."""
    commands: dict[str, CommandRun] = {}
    """What the toolset's closing commands gave, by their keys."""
    terminated: str | None = None
    """Why the agent was stopped early, such as `max_turns`. What it did until then is still graded."""
    usage: Usage | None = None
    prepaid: bool = False
    """An earlier run paid for it, so its usage is not this run's."""
    latency_ms: float = 0
    notes: tuple[str, ...] = ()
    origin: Origin | None = None
    """None where the driver cannot see it."""
    secrets: tuple[str, ...] = ()
    """For each `[redacted]` in it, in order, the name of what stood there; empty where the model wrote that itself."""

    @property
    def all_text(self) -> str:
        """Every assistant message, not only the last."""
        return "\n\n".join(filter(None, self.turns)) or self.text


class Unfinished(NoVerdict):
    """An agent failed part of the way. What it did until then is shown, and never graded."""

    def __init__(self, cause: str, answer: Answer) -> None:
        super().__init__(cause)
        self.answer = answer


class Capabilities(Struct, frozen=True, kw_only=True):
    """What a kind of driver can do."""

    mode: str
    """Its name in reports."""
    asks_model: bool = True
    runs_agents: bool = False
    """It gives a model tools and installed skills."""
    uses_suite_model: bool = False
    """Without --model, it asks the model that the suite names."""
    default_jobs: int = 1


MOCK = Capabilities(mode="mock", asks_model=False)
COMMAND = Capabilities(mode="command", default_jobs=4)
COPILOT = Capabilities(mode="copilot", runs_agents=True, uses_suite_model=True, default_jobs=16)


class Driver(Protocol):
    """Gets answers. `ask` blocks, and is called from many threads at once."""

    @property
    def capabilities(self) -> Capabilities: ...

    @property
    def identity(self) -> str:
        """Tells its answers from another driver's, endpoint's or command's. Holds no secret."""

    def ask(self, request: Request) -> Answer:
        """Raises NoVerdict where there is no whole answer, and RunStopped where asking on is pointless."""

    def close(self) -> None:
        """Ends the requests under way, which then raise RunStopped, and every process that it started."""
