"""What the trials of a run share."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct, field

from harness.drivers.guard import Guard
from harness.records.answers import Driver
from harness.records.cases import Suite
from harness.records.plans import RunOptions
from harness.records.reports import Baseline
from harness.records.results import Result
from harness.sdk.service import ApiMode, SkillApi, SkillApis

if TYPE_CHECKING:
    from harness.run.recorder import Recorder


class Listener(Struct, frozen=True, kw_only=True):
    """How a caller follows a run. `progress` is told how many trials are done, of how many, and the latest result."""

    notice: Callable[[str], None] = lambda message: None
    progress: Callable[[int, int, Result], None] = lambda done, total, result: None


class RunContext(Struct, frozen=True, kw_only=True):
    driver: Driver
    judge: Driver | None = None
    options: RunOptions = RunOptions()
    allow_shell: bool = False
    listener: Listener = Listener()
    guard: Guard = field(default_factory=Guard)
    baseline: Baseline | None = None
    apis: SkillApis = field(default_factory=SkillApis)
    recorder: "Recorder | None" = None
    """None where the run is not stored."""

    @property
    def waits(self) -> bool:
        """Whether trials wait for a model, rather than only compute."""
        return self.driver.capabilities.asks_model or self.judge is not None

    def api_of(self, suite: Suite) -> SkillApi:
        """Raises UnreadableFile. Answers of a real model are checked even where nothing is pinned."""
        mode: ApiMode = "current" if self.driver.capabilities.asks_model else "pinned"
        return self.apis.of(suite.root, suite.skill_name, suite.skill, "off" if self.options.no_api else mode)
