"""Writes runs to the store as they go."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from harness.drivers.guard import Guard, Wrapped
from harness.errors import NoVerdict, RunStopped, UnreadableFile
from harness.records.answers import Answer, Driver, Request, Slot
from harness.records.cases import Suite
from harness.records.plans import Plan, RunOptions
from harness.records.reports import Report, TrialResult
from harness.run.totals import milliseconds_since
from harness.store.answers import Answers, RequestKey
from harness.store.database import Database
from harness.store.encoding import digest, without_secrets, without_unused
from harness.store.runs import RunEntry, Runs

Finder = Callable[[RequestKey], int | None]
"""Gives the number of a stored answer that will do."""


class Recorder:
    """One run at a time. Where the store fails, no more is asked, and the answers in hand still count."""

    def __init__(self, database: Database, plan: Plan, guard: Guard) -> None:
        self.runs, self.answers = Runs(database), Answers(database)
        self.reused: list[int] = []
        self.entry = RunEntry(mode="")
        """The latest run to have begun. Before the first, its id is empty."""
        self.is_running = False
        self.is_regrading = False
        """A resumed run counts its stored answers as its own requests; a regrading does not."""
        self._plan, self._guard = plan, guard
        self._lineage, self._horizon, self._started = "grade", 0, 0.0
        self._this_thread = threading.local()

    def resume_from(self, label: str, driver_identity: str) -> None:
        """Finds the earlier runs of the same piece of work, whose answers --resume may use."""
        selection = without_unused(replace(self._plan.selection, stand_in=None), "stand_in", "dialect", "vally")
        self._lineage = digest(label, selection, self._plan.options.models, driver_identity)
        self._horizon = self.runs.horizon(self._lineage, self._plan.resume)

    def entry_for(self, label: str, suites: Sequence[Suite], options: RunOptions) -> RunEntry:
        plan, root = self._plan, self._plan.selection.root
        return RunEntry(
            label=label,
            mode=plan.drivers.capabilities.mode,
            driver_flag=plan.drivers.flag,
            skills=tuple(dict.fromkeys(suite.skill_name for suite in suites)),
            selection=replace(plan.selection, root=root and str(Path(root).resolve())),
            options=options,
            ralph=plan.ralph,
        )

    def begin(self, entry: RunEntry) -> None:
        self.entry = self.runs.begin(entry, self._lineage, self._horizon)
        self.is_running, self._started = True, time.perf_counter()

    def around(self, driver: Driver, stage: str = "", find: Finder | None = None) -> Driver:
        """Goes outside the guard, so that a stored answer costs none of the budget."""
        return Wrapped(driver, partial(self._ask, driver, find or self._resumable, stage))

    def reuse(self, number: int) -> Answer:
        with self._saving():
            self.answers.use(self.entry.id, number)
        reply = self.answers.reply(number)
        self.reused.append(number)
        return replace(reply, prepaid=self.is_regrading)

    def add_trial(self, trial: TrialResult) -> None:
        taken, failed = self._taken(), trial.result.error is not None
        with self._saving():
            if failed and taken:
                # The last thing asked for did come, so it is what could not be used, such as a judge's garbled reply.
                last = replace(taken[-1][0], sample=1)
                self.answers.retire(number for slot, number in taken if replace(slot, sample=1) == last)
            if self._guard.stopped is None or not failed:
                self.runs.add_trial(self.entry, trial)
        taken.clear()

    def finish(self, report: Report) -> Report:
        self.is_running = False
        self._taken().clear()
        report = replace(report, run_id=self.entry.id, duration_ms=milliseconds_since(self._started))
        with self._saving():
            self.runs.finish(self.entry, report)
        return without_secrets(replace(report, stopped=self._guard.stopped))

    def _resumable(self, key: RequestKey) -> int | None:
        return self.answers.reusable(key, self._horizon) if self._plan.resume else None

    def _taken(self) -> list[tuple[Slot, int]]:
        """The stored answers of the trial that this thread is playing."""
        taken: list[tuple[Slot, int]] = vars(self._this_thread).setdefault("taken", [])
        return taken

    def _ask(self, driver: Driver, find: Finder, stage: str, request: Request) -> Answer:
        key = RequestKey.of(request, driver.identity, stage)
        if (number := find(key)) is not None:
            self._taken().append((request.slot, number))
            return self.reuse(number)
        try:
            answer = driver.ask(request)
        except NoVerdict as error:
            self._taken().clear()
            if not isinstance(error, RunStopped):
                with self._saving():
                    self.answers.add(self.entry.id, key, error)
            raise
        with self._saving():
            self._taken().append((request.slot, self.answers.add(self.entry.id, key, answer)))
        return answer

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except UnreadableFile as error:
            self._guard.stop(f"{error}. What was stored stays; once that is mended, continue with --resume")


@contextmanager
def open_recorder(plan: Plan, guard: Guard, notice: Callable[[str], None], create: bool) -> Iterator[Recorder]:
    with closing(Database(plan.workspace, create)) as database:
        recorder = Recorder(database, plan, guard)
        try:
            yield recorder
        except KeyboardInterrupt:
            guard.stop("interrupted")
            if recorder.is_running:
                with suppress(UnreadableFile):
                    recorder.runs.interrupt(recorder.entry)
                notice(f"the answers so far are stored as run {recorder.entry.id}; add --resume to continue")
            raise
    if plan.resume:
        notice(f"--resume: stored answers used again: {len(recorder.reused):,}")
