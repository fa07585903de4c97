"""What the trials of a run share."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct, field

from harness.drivers.guard import Guard
from harness.records.answers import Driver
from harness.records.plans import RunOptions
from harness.records.reports import Baseline
from harness.records.results import Result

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
    recorder: "Recorder | None" = None
    """None where the run is not stored."""

    @property
    def waits(self) -> bool:
        """Whether trials wait for a model, rather than only compute."""
        return self.driver.capabilities.asks_model or self.judge is not None
