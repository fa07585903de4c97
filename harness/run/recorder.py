"""Writes runs to the store as they go."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from msgspec.structs import replace

from harness.drivers.guard import Guard, Wrapped
from harness.errors import NoVerdict, RunStopped, UnreadableFile
from harness.records.answers import Answer, Driver, Request, Slot
from harness.records.cases import Suite
from harness.records.reports import Report, RunInfo, SuiteInfo
from harness.records.results import Result
from harness.run.runner import Play, Progress, RunContext, run
from harness.run.totals import as_played, suite_info, summarise_run
from harness.run.trials import SuiteVariant, Trial
from harness.store.answers import Answers, Asking
from harness.store.database import Database
from harness.store.encoding import without_secrets
from harness.store.runs import RunEntry, Runs

Finder = Callable[[Asking], int | None]
"""Gives the number of a stored answer that will do."""


class Recorder:
    """One run at a time. Where the store fails, no more is asked, and the answers in hand still count."""

    def __init__(self, database: Database, guard: Guard, notice: Callable[[str], None]) -> None:
        self.runs, self.answers = Runs(database), Answers(database)
        self.reused: list[int] = []
        self._guard, self._notice = guard, notice
        self._run: str | None = None
        self._this_thread = threading.local()

    def around(self, driver: Driver, find: Finder, stage: str = "") -> Driver:
        """Goes outside the guard, so that a stored answer costs none of the budget."""
        return Wrapped(driver, partial(self._ask, driver, find, stage))

    def reuse(self, number: int) -> Answer:
        with self._saving():
            self.answers.use(self._run, number)
        if isinstance(reply := self.answers.reply(number), str):
            raise NoVerdict(reply)
        self.reused.append(number)
        return reply

    def record(
        self,
        entry: RunEntry,
        info: RunInfo,
        suites: Sequence[Suite],
        bench: RunContext,
        play: Play,
        progress: Progress | None,
    ) -> Report:
        """Carries out a run that has begun in the store."""
        started, self._run = time.perf_counter(), entry.id
        try:
            skills = run(suites, bench, partial(self._play, entry, play), progress)
        except KeyboardInterrupt:
            self._guard.stop("interrupted")
            with suppress(UnreadableFile):
                self.runs.interrupt(entry)
            self._notice(f"the answers so far are stored as run {entry.id}; add --resume to continue")
            raise
        duration = round(1000 * (time.perf_counter() - started), 1)
        report = summarise_run(
            replace(info, run_id=entry.id, duration_ms=duration, stopped=self._guard.stopped), skills
        )
        with self._saving():
            self.runs.finish(entry, report)
        return without_secrets(replace(report, stopped=self._guard.stopped))

    def _ask(self, driver: Driver, find: Finder, stage: str, request: Request) -> Answer:
        asking = Asking.of(request, driver.identity, stage)
        taken: list[tuple[Slot, int]] = getattr(self._this_thread, "taken", [])
        if (number := find(asking)) is not None:
            taken.append((request.slot, number))
            return self.reuse(number)
        try:
            answer = driver.ask(request)
        except NoVerdict as error:
            taken.clear()
            if not isinstance(error, RunStopped):
                with self._saving():
                    self.answers.add(self._run, asking, str(error))
            raise
        with self._saving():
            taken.append((request.slot, self.answers.add(self._run, asking, answer)))
        return answer

    def _play(self, entry: RunEntry, play: Play, trial: Trial, bench: RunContext) -> Result:
        taken: list[tuple[Slot, int]] = []
        self._this_thread.taken = taken
        result = play(trial, bench)
        with self._saving():
            if result.error is not None and taken:
                # The last thing asked for did come, so it is what could not be used, such as a judge's garbled reply.
                last = replace(taken[-1][0], sample=1)
                self.answers.retire(number for slot, number in taken if replace(slot, sample=1) == last)
            if self._guard.stopped is None or result.error is None:
                self.runs.add_trial(entry, as_played(self._suite_info(trial.lane, entry.mode), trial, result))
        return result

    def _suite_info(self, lane: SuiteVariant, mode: str) -> SuiteInfo:
        """A thread's trials come lane by lane, and working this out takes a look at every case."""
        if getattr(self._this_thread, "lane", None) is not lane:
            self._this_thread.lane, self._this_thread.info = lane, suite_info(lane, mode)
        info: SuiteInfo = self._this_thread.info
        return info

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except UnreadableFile as error:
            self._guard.stop(f"{error}. What was stored stays; once that is mended, continue with --resume")
