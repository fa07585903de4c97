"""Runs on real models: stored, resumable, and under one budget however many there are."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from msgspec.structs import replace

from harness.records.answers import Driver
from harness.records.cases import Suite
from harness.records.plans import DriverOptions, Plan, RunOptions
from harness.records.reports import Report, RunInfo
from harness.run.drivers import Drivers, driver_flag
from harness.run.recorder import Recorder
from harness.run.runner import Play, Progress, RunContext, attempt
from harness.store.answers import Asking
from harness.store.database import Database
from harness.store.encoding import digest
from harness.store.runs import RunEntry


class Measurer:
    def __init__(self, plan: Plan, drivers: Drivers, bench: RunContext, recorder: Recorder, label: str) -> None:
        self.mode = bench.driver.mode
        self._plan, self._drivers, self._bench, self._recorder, self._label = plan, drivers, bench, recorder, label
        self._lineage = digest(label, plan.selection, plan.options.models, bench.driver.identity)
        self._horizon = recorder.runs.horizon(self._lineage, plan.resume)

    @property
    def stopped(self) -> str | None:
        """Why no more requests are made, such as a spent budget."""
        return self._drivers.guard.stopped

    def run(
        self,
        suites: Sequence[Suite],
        play: Play = attempt,
        progress: Progress | None = None,
        *,
        options: RunOptions | None = None,
        stage: str = "",
        info: RunInfo | None = None,
    ) -> Report:
        """Stores one run. Give each call its own `stage`: on resuming, only equal stages share answers."""
        plan, bench, root = self._plan, self._bench, self._plan.selection.root
        entry = RunEntry(
            label=f"{self._label} {stage}".strip(),
            mode=self.mode,
            driver_flag=driver_flag(plan.drivers),
            skills=tuple(dict.fromkeys(suite.skill_name for suite in suites)),
            selection=replace(plan.selection, root=root and str(Path(root).resolve())),
            options=options or plan.options,
            ralph=plan.ralph,
        )
        stored = RunContext(
            driver=self._stored(bench.driver, stage),
            judge=bench.judge and self._stored(bench.judge, stage),
            options=entry.options,
        )
        info = replace(info or RunInfo(mode=self.mode), single=len(plan.selection.skills) == 1)
        entry = self._recorder.runs.begin(entry, self._lineage, self._horizon)
        return self._recorder.record(entry, info, suites, stored, play, progress)

    def driver(self, options: DriverOptions | None = None, stage: str = "") -> Driver:
        """For requests outside a run, under the same budget and stored the same way. By default the plan's driver."""
        return self._stored(self._drivers.open(options or self._plan.drivers), stage)

    def _stored(self, driver: Driver, stage: str) -> Driver:
        return self._recorder.around(driver, self._find, stage)

    def _find(self, asking: Asking) -> int | None:
        return self._recorder.answers.reusable(asking, self._horizon) if self._plan.resume else None


@contextmanager
def open_measurer(plan: Plan, notice: Callable[[str], None], label: str = "run") -> Iterator[Measurer]:
    """Raises ModelUnreachable before anything is written. `label` names the command in the list of runs."""
    with Drivers(plan) as drivers:
        bench = drivers.bench()
        with closing(Database(plan.workspace, create=True)) as database:
            recorder = Recorder(database, drivers.guard, notice)
            yield Measurer(plan, drivers, bench, recorder, label)
    if plan.resume:
        notice(f"--resume: stored answers used again: {len(recorder.reused):,}")
