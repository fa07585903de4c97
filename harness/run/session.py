"""The drivers, budget and store that the runs of one command share."""

from collections.abc import Sequence
from contextlib import ExitStack, closing

from msgspec.structs import replace

from harness.drivers.guard import Guard
from harness.drivers.table import open_driver
from harness.errors import HarnessError, ModelUnreachable
from harness.records.answers import Driver
from harness.records.cases import Suite
from harness.records.plans import DriverOptions, Plan, RunOptions
from harness.records.reports import Baseline, Report, RunInfo
from harness.run.attempt import attempt
from harness.run.context import Listener, RunContext
from harness.run.runner import Solver, run
from harness.sdk.service import SkillApis


class Drivers(ExitStack):
    """Opens each driver once, behind one guard, and closes them all at the end."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.guard = Guard(plan.max_requests)
        self._plan = plan
        self._open: dict[DriverOptions, Driver] = {}

    def open(self, options: DriverOptions) -> Driver:
        """Raises ModelUnreachable. Mock answers cost none of the budget."""
        if options not in self._open:
            driver = self.enter_context(closing(open_driver(options)))
            self._open[options] = self.guard.around(driver) if driver.capabilities.asks_model else driver
        return self._open[options]

    def judge(self) -> Driver | None:
        try:
            return self.open(self._plan.judge) if self._plan.judge else None
        except ModelUnreachable as error:
            raise HarnessError(f"the judge cannot be reached: {error}") from None


class Session:
    """Raises ModelUnreachable before anything is written. `label` names the command in the list of stored runs."""

    def __init__(self, plan: Plan, drivers: Drivers, listener: Listener, label: str = "run") -> None:
        self._plan, self._drivers, self._label, self._recorder = plan, drivers, label, None
        driver = drivers.open(plan.drivers)
        self._context = RunContext(
            driver=driver,
            allow_shell=plan.drivers.allow_shell,
            judge=drivers.judge(),
            listener=listener,
            guard=drivers.guard,
            apis=SkillApis(command=plan.check_command),
        )
        self.mode = driver.capabilities.mode
        if driver.capabilities.asks_model:
            from harness.run.recorder import open_recorder

            self._recorder = drivers.enter_context(open_recorder(plan, drivers.guard, listener.notice, create=True))
            self._recorder.resume_from(label, driver.identity)

    @property
    def stopped(self) -> str | None:
        """Why no more requests are made, such as a spent budget."""
        return self._drivers.guard.stopped

    def run(
        self,
        suites: Sequence[Suite],
        solver: Solver = attempt,
        *,
        options: RunOptions | None = None,
        stage: str = "",
        info: RunInfo | None = None,
        baseline: Baseline | None = None,
    ) -> Report:
        """Give each call its own `stage`: on resuming, only equal stages share answers."""
        context = replace(self._context, options=options or self._plan.options, baseline=baseline)
        info = replace(info or RunInfo(mode=self.mode), single=len(self._plan.selection.skills) == 1)
        if recorder := self._recorder:
            recorder.begin(recorder.entry_for(f"{self._label} {stage}".strip(), suites, context.options))
            judge = context.judge and recorder.around(context.judge, stage)
            context = replace(context, driver=recorder.around(context.driver, stage), judge=judge, recorder=recorder)
        return run(suites, context, info, solver)

    def driver(self, options: DriverOptions | None = None, stage: str = "") -> Driver:
        """For requests outside a run, under the same budget and stored the same way. By default the plan's driver."""
        driver = self._drivers.open(options or self._plan.drivers)
        return self._recorder.around(driver, stage) if self._recorder else driver
