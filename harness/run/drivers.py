"""Who answers and who judges in a plan."""

from contextlib import ExitStack, closing

from msgspec.structs import replace

from harness.drivers.guard import Guard
from harness.drivers.mock import MockDriver
from harness.drivers.table import open_driver
from harness.errors import HarnessError, ModelUnreachable
from harness.records.answers import Driver
from harness.records.plans import DriverOptions, Plan
from harness.run.runner import RunContext


class Drivers(ExitStack):
    """Opens each driver once, behind one guard, and closes them all at the end."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.guard = Guard(plan.max_requests)
        self._plan = plan
        self._open: dict[DriverOptions, Driver] = {}

    def open(self, options: DriverOptions) -> Driver:
        """Raises ModelUnreachable."""
        if options not in self._open:
            self._open[options] = self.guard.around(self.enter_context(closing(open_driver(options))))
        return self._open[options]

    def bench(self) -> RunContext:
        """Raises ModelUnreachable only for the driver that answers."""
        plan = self._plan
        driver = MockDriver() if plan.drivers.driver == "mock" else self.open(plan.drivers)
        return RunContext(driver=driver, judge=self.judge(), options=plan.options)

    def judge(self) -> Driver | None:
        options = judge_options(self._plan)
        try:
            return self.open(options) if options else None
        except ModelUnreachable as error:
            raise HarnessError(f"the judge cannot be reached: {error}") from None


def judge_options(plan: Plan) -> DriverOptions | None:
    """--critic-cmd; or for --judge-model the endpoint if one is named, else the run's own driver."""
    drivers = plan.drivers
    if plan.critic_command:
        return DriverOptions(command=plan.critic_command)
    if not plan.options.judge_model:
        return None
    if drivers.base_url or drivers.provider:
        return replace(drivers, driver="copilot", command=None)
    return replace(drivers, driver="copilot") if drivers.driver == "mock" else drivers


def mode_of(drivers: DriverOptions) -> str:
    """The mode that the driver will have, known without opening it."""
    if drivers.driver == "mock":
        return "mock"
    return "copilot" if drivers.driver == "copilot" and not drivers.command else "command"


def driver_flag(drivers: DriverOptions) -> str | None:
    """The flag that chose who answers, without a command or an address. None for GitHub's service."""
    if drivers.command:
        return "--driver-cmd"
    if drivers.driver != "copilot":
        return f"--driver {drivers.driver}"
    return "--base-url" if drivers.base_url else "--provider" if drivers.provider else None
