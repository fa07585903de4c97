"""Measuring a text of the skill with the one runner."""

import zlib
from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from harness.drivers.guard import Wrapped
from harness.errors import RunStopped
from harness.improve.subject import Subject
from harness.records.answers import Answer, Driver, Request
from harness.records.cases import Suite
from harness.records.plans import RunOptions
from harness.records.reports import Report
from harness.records.results import Result
from harness.run.runner import Play, Progress, RunContext, attempt
from harness.run.trials import Trial


class Runs(Protocol):
    """Carries out runs under one budget. Answers are never shared between stages."""

    mode: str

    @property
    def stopped(self) -> str | None: ...

    def run(
        self, suites: Sequence[Suite], play: Play, progress: Progress | None, *, options: RunOptions, stage: str
    ) -> Report: ...


class Measurement(Struct, frozen=True):
    results: dict[str, Result]
    run_id: str | None


class CandidateEvaluator(Struct, frozen=True, kw_only=True):
    subject: Subject
    options: RunOptions
    runs: Runs
    proposer: Driver
    notice: Callable[[str], None] = lambda message: None
    progress: Progress | None = None

    def measure(
        self, stage: str, text: str, labels: Collection[str], repeats: int | None = None, play: Play = attempt
    ) -> Measurement:
        self.notice(f"measuring: {stage}")
        options = replace(self.options, repeats=repeats or self.options.repeats)
        report = self.runs.run(self.subject.drafted(text, labels), play, self.progress, options=options, stage=stage)
        # No choice is made on half a measurement, so that a resumed search takes the path of an unbroken one.
        if report.stopped:
            raise RunStopped(report.stopped)
        # Where a suite pastes the skill into its prompts, that would crowd out the task.
        pasted = self.subject.text.strip() or "SKILL.md"
        results = {
            self.subject.label(each.suite, result.scenario): replace(
                result, prompt=result.prompt.replace(pasted, "SKILL.md")
            )
            for each in report.skills
            for result in each.results
        }
        return Measurement(results, report.run_id)


def attempt_varied(trial: Trial, bench: RunContext) -> Result:
    """Ends each repeat's system message with a different meaningless line, the same for every text.

    A model at temperature 0, or behind a cache, gives one answer to one request, and another after any edit at all.
    Its repeats would agree, and that luck would pass for a sure gain.
    """

    def ask(request: Request) -> Answer:
        mark = zlib.crc32(f"{request.slot.repeat} {request.slot.sample}".encode())
        return bench.driver.ask(replace(request, system=f"{request.system}\n\n(Request {mark:08x})".lstrip()))

    return attempt(trial, replace(bench, driver=Wrapped(bench.driver, ask)))
