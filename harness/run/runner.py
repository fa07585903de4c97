"""The one runner: asks for each trial's answer, has it graded, and keeps the results in order."""

import time
from collections.abc import Callable, Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from harness.drivers.guard import Wrapped
from harness.drivers.mock import MockDriver
from harness.errors import HarnessError, NoVerdict, describe_bug
from harness.graders.evidence import Evidence
from harness.io.workers import in_threads
from harness.records.answers import Answer, Driver, Request, Usage
from harness.records.cases import MockAnswer, Suite
from harness.records.findings import Finding, Location
from harness.records.plans import RunOptions
from harness.records.reports import SkillReport
from harness.records.results import Result
from harness.run import scoring
from harness.run.grading import grade
from harness.run.prompts import request_for
from harness.run.totals import summarise_lane
from harness.run.trials import Trial, check_runnable, lanes, trials

DEFAULT_JOBS = {"mock": 1, "copilot": 16, "command": 4}


class RunContext(Struct, frozen=True, kw_only=True):
    """What the trials of a run share."""

    driver: Driver
    judge: Driver | None = None
    options: RunOptions = RunOptions()


Play = Callable[[Trial, RunContext], Result]
Progress = Callable[[int, int, Result], None]
"""Told how many trials are done, of how many, and the latest result."""


def attempt(trial: Trial, bench: RunContext, round: int = 1, feedback: str = "") -> Result:
    """One answer and its verdict. Whatever prevents either gives an errored result."""
    started = time.perf_counter()
    suite, case = trial.lane.suite, trial.case
    answers: list[Answer] = []
    rulings: list[Answer] = []
    driver = _keeping(answers, MockDriver() if case.supplies_answer else bench.driver)
    judge = bench.judge and _keeping(rulings, bench.judge)
    try:
        check_runnable(trial, has_judge=judge is not None, mock=driver.mode == "mock")
        request = request_for(trial, bench.options, driver.mode, round, feedback)
        for sample in range(1, case.samples + 1):
            driver.ask(replace(request, slot=replace(request.slot, sample=sample)))
        result = _judged(
            Evidence(
                suite=suite, case=case, request=request, answers=tuple(answers), options=bench.options, judge=judge
            )
        )
        result = replace(result, findings=tuple(_annotated(f, trial, driver.mode, round) for f in result.findings))
    except (NoVerdict, HarnessError) as error:
        result = scoring.errored(suite.skill_name, case.name, str(error))
    except Exception as error:  # A bug that one answer provokes must not cost the run its other answers.
        result = scoring.errored(suite.skill_name, case.name, describe_bug(error))
    return replace(
        _with_answers(result, answers),
        prompt=case.prompt,
        source=case.source,
        position=case.position,
        split=case.split,
        supplied=case.supplies_answer,
        usage=Usage.total(reply.usage for reply in (*answers, *rulings)),
        duration_ms=_milliseconds_since(started),
    )


def run(
    suites: Sequence[Suite], bench: RunContext, play: Play = attempt, progress: Progress | None = None
) -> list[SkillReport]:
    """One report for each suite, model and surface. Neither results nor their order depend on `jobs`."""
    options, mode = bench.options, bench.driver.mode
    grid = [(lane, list(trials(lane, options))) for lane in lanes(suites, options, mock=mode == "mock")]
    everything = [trial for _, lane_trials in grid for trial in lane_trials]
    jobs = 1 if mode == "mock" and not bench.judge else options.jobs or DEFAULT_JOBS[mode]
    results = iter(in_threads(lambda trial: play(trial, bench), everything, jobs, progress))
    return [
        summarise_lane(lane, zip(lane_trials, islice(results, len(lane_trials)), strict=True), mode)
        for lane, lane_trials in grid
    ]


def _keeping(replies: list[Answer], driver: Driver) -> Driver:
    def ask(request: Request) -> Answer:
        replies.append(driver.ask(request))
        return replies[-1]

    return Wrapped(driver, ask)


def _with_answers(result: Result, answers: Sequence[Answer]) -> Result:
    if not answers:
        return result
    first = answers[0]
    notes = [*result.notes, *(note for answer in answers for note in answer.notes)]
    if first.terminated and not result.trigger:
        notes.append("The agent was stopped at its limit of turns, and is judged on what it did until then.")
    return replace(
        result,
        answer=first.text,
        tool_calls=first.tool_calls,
        diff=first.project.diff if first.project else "",
        prompt_tokens=(first.usage.input_tokens or None) if first.usage else None,
        notes=tuple(dict.fromkeys(notes)),
    )


def _judged(evidence: Evidence) -> Result:
    case, skill_name = evidence.case, evidence.suite.skill_name
    grades = [grade(check, evidence) for check in case.checks]
    if case.scoring == "weighted":
        return scoring.score_by_weight(skill_name, case.name, grades, case.threshold)
    return scoring.score_by_points(skill_name, case.name, grades)


def _annotated(finding: Finding, trial: Trial, mode: str, round: int) -> Finding:
    """Adds where a mock's mistake stands in its suite, or whether the skill mentions what a model got wrong."""
    mock, skill_text = trial.case.mock_for(round), trial.lane.skill_text
    if mode == "mock" and mock and not finding.file:
        return replace(finding, source=_line_in_suite(mock, finding.line))
    if skill_text is not None and finding.right_names and finding.taught is None:
        return replace(finding, taught=all(name in skill_text for name in finding.right_names))
    return finding


def _line_in_suite(mock: MockAnswer, line: int | None) -> Location | None:
    if mock.source and mock.keeps_lines and line:
        return replace(mock.source, line=mock.source.line + line - 1)
    return mock.source


def _milliseconds_since(started: float) -> float:
    return round(1000 * (time.perf_counter() - started), 1)
