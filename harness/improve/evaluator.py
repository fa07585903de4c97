"""Measuring a text of the skill with the one runner."""

import zlib
from collections.abc import Callable, Collection

from msgspec import Struct
from msgspec.structs import replace

from harness.drivers.guard import Wrapped
from harness.errors import RunStopped
from harness.improve.subject import Subject
from harness.records.answers import Answer, Driver, Origin, Request
from harness.records.attempts import Attempt
from harness.records.plans import RunOptions
from harness.records.results import Result
from harness.run.attempt import attempt
from harness.run.context import RunContext
from harness.run.runner import Solver
from harness.run.session import Session
from harness.run.trials import Trial


class Measurement(Struct, frozen=True):
    results: dict[str, Result]
    run_id: str | None
    answered_by: tuple[Origin, ...]


class CandidateEvaluator(Struct, frozen=True, kw_only=True):
    subject: Subject
    options: RunOptions
    session: Session
    proposer: Driver
    notice: Callable[[str], None] = lambda message: None

    def measure(
        self, stage: str, text: str, labels: Collection[str], repeats: int | None = None, solver: Solver = attempt
    ) -> Measurement:
        self.notice(f"measuring: {stage}")
        options = replace(self.options, repeats=repeats or self.options.repeats)
        report = self.session.run(self.subject.drafted(text, labels), solver, options=options, stage=stage)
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
        return Measurement(results, report.run_id, report.answered_by)


def attempt_varied(trial: Trial, context: RunContext) -> Attempt:
    """Ends each repeat's system message with a different meaningless line, the same for every text.

    A model at temperature 0, or behind a cache, gives one answer to one request, and another after any edit at all.
    Its repeats would agree, and that luck would pass for a sure gain.
    """

    def ask(request: Request) -> Answer:
        mark = zlib.crc32(f"{request.slot.repeat} {request.slot.sample}".encode())
        return context.driver.ask(replace(request, system=f"{request.system}\n\n(Request {mark:08x})".lstrip()))

    return attempt(trial, replace(context, driver=Wrapped(context.driver, ask)))
