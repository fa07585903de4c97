"""What a run is asked to do."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from harness.records.answers import COMMAND, COPILOT, MOCK, Capabilities
from harness.records.cases import Surface


class ShardSuite(Struct, frozen=True, omit_defaults=True):
    suite: str
    surface: Surface
    cases: int
    skill_name: str | None = None
    """Set where the suite's file covers several skills."""


class Shard(Struct, frozen=True):
    index: int
    """Counted from 1."""
    count: int
    lanes: tuple[ShardSuite, ...] = ()
    """In a report: the suites of the whole run, in order, so that a merge can order its results and miss none."""
    models: tuple[str, ...] = ()


class Selection(Struct, frozen=True, kw_only=True):
    """Which suites and cases to run."""

    root: str | None = None
    """None for the repository around the current folder."""
    skills: tuple[str, ...] = ()
    """Empty for all."""
    suites: tuple[str, ...] | None = None
    """Suite ids to keep, or None for all."""
    filter: str | None = None
    only: tuple[str, ...] = ()
    """Cases by exact name, as `SCENARIO` or `SKILL:SCENARIO`."""
    skill_roots: tuple[str, ...] = ()
    fixture_skill: str | None = None
    """The skill for suites that name none, or several."""
    shard: Shard | None = None
    stand_in: str | None = None
    """The flag whose driver answers in place of a suite's custom provider."""
    dialect: Literal["mapbox", "skill-creator"] | None = None
    """The pass rule of an evals.json that names none."""
    vally: bool = False
    """Vally specs are chosen, in place of the other suites."""


class RunOptions(Struct, frozen=True, kw_only=True):
    """How each case is asked and judged. None leaves the choice to the suite."""

    models: tuple[str, ...] = ()
    surfaces: tuple[Surface, ...] = ("skill",)
    repeats: int | None = None
    min_pass_rate: float = 1
    lift: bool = False
    jobs: int | None = None
    max_tokens: int | None = None
    temperature: float | None = None
    timeout: float | None = None
    runs_per_query: int | None = None
    trigger_threshold: float | None = None
    judge_model: str | None = None
    judge_unenforced: bool = False
    no_api: bool = False


class RalphConfig(Struct, frozen=True, kw_only=True):
    max_iterations: int = 5
    quality_threshold: float = 80
    improvement_threshold: float = 5


class DriverOptions(Struct, frozen=True, kw_only=True):
    """Where answers come from. Commands and endpoints are never read from a repository's files or from the store."""

    driver: Literal["mock", "copilot", "claude", "codex", "pi"] = "copilot"
    command: str | None = None
    provider: Literal["openai", "azure", "anthropic"] | None = None
    base_url: str | None = None
    allow_shell: bool = False

    @property
    def capabilities(self) -> Capabilities:
        if self.driver == "mock":
            return MOCK
        return COPILOT if self.driver == "copilot" and not self.command else COMMAND

    @property
    def flag(self) -> str | None:
        """The flag that chose who answers, without a command or an address. None for GitHub's service."""
        if self.command:
            return "--driver-cmd"
        if self.driver != "copilot":
            return f"--driver {self.driver}"
        if self.base_url:
            return "--base-url"
        return "--provider" if self.provider else None

    @property
    def stand_in(self) -> str | None:
        """Only a command or an endpoint that the user names can do a custom provider's job."""
        return self.flag if self.flag in ("--driver-cmd", "--base-url") and self.driver != "mock" else None

    def for_role(self, command: str | None, model: str | None) -> "DriverOptions | None":
        """Who judges or proposes: its own command; or for its model the endpoint if one is named, else this driver."""
        if command:
            return DriverOptions(command=command)
        if not model:
            return None
        if self.base_url or self.provider:
            return replace(self, driver="copilot", command=None)
        return self if self.capabilities.asks_model else replace(self, driver="copilot")


class Plan(Struct, frozen=True, kw_only=True):
    selection: Selection = Selection()
    options: RunOptions = RunOptions()
    ralph: RalphConfig | None = None
    drivers: DriverOptions = DriverOptions()
    critic_command: str | None = None
    check_command: str | None = None
    workspace: str = ".harness"
    resume: bool = False
    max_requests: int | None = None

    @property
    def judge(self) -> DriverOptions | None:
        return self.drivers.for_role(self.critic_command, self.options.judge_model)
