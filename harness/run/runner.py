"""The one runner: plays every trial of some suites, in order, and totals them."""

from collections.abc import Callable, Sequence
from itertools import islice

from msgspec.structs import replace

from harness.io.workers import in_processes, in_threads
from harness.records.attempts import Attempt, RalphHistory
from harness.records.cases import Suite
from harness.records.flatten import flatten_case
from harness.records.reports import Report, RunInfo, TrialResult
from harness.run.api_checks import checking_mocks, with_packages, with_readable_pins
from harness.run.attempt import attempt
from harness.run.cached_verdicts import Reported, cached_verdicts
from harness.run.context import RunContext
from harness.run.totals import against, summarise_run, summarise_trials
from harness.run.trials import Trial, trials, variants, with_readable_criteria

Solver = Callable[[Trial, RunContext], Attempt | RalphHistory]


def run(suites: Sequence[Suite], context: RunContext, info: RunInfo, solver: Solver = attempt) -> Report:
    """The report has one part for each suite, model and surface. Neither results nor their order depend on `jobs`."""
    if context.waits:
        parts = [_run_together(suites, context, info, solver)]
    else:
        # Nothing is shared between suites here, so each is mined and judged in whichever process is free.
        parts = in_processes(lambda suite: _run_alone(suite, context, info, solver), suites)
    problems = dict.fromkeys((*info.problems, *(problem for _, problems in parts for problem in problems)))
    info = replace(info, problems=tuple(problems), stopped=context.guard.stopped)
    report = against(context.baseline, summarise_run(info, [skill for skills, _ in parts for skill in skills]))
    return context.recorder.finish(report) if context.recorder else report


def _run_alone(suite: Suite, context: RunContext, info: RunInfo, solver: Solver) -> Reported:
    return cached_verdicts(suite, context, solver, lambda: _run_together([suite], context, info, solver))


def _run_together(suites: Sequence[Suite], context: RunContext, info: RunInfo, solver: Solver) -> Reported:
    options, capabilities = context.options, context.driver.capabilities
    suites, unpinned = with_readable_pins(suites, context)
    with checking_mocks(suites, context):
        suites, problems = with_readable_criteria(suites)
    grid = [(variant, list(trials(variant, options))) for variant in variants(suites, options, capabilities)]

    def play(trial: Trial) -> TrialResult:
        result = flatten_case(trial.variant.suite.skill_name, trial.case, solver(trial, context))
        outcome = trial.outcome(result, options.min_pass_rate)
        if context.recorder:
            context.recorder.add_trial(outcome)
        return outcome

    def watch(done: int, total: int, outcome: TrialResult) -> None:
        if context.waits:
            context.listener.progress(done, total, outcome.result)

    def play_all(trials: list[Trial]) -> list[TrialResult]:
        return in_threads(play, trials, (options.jobs or capabilities.default_jobs) if context.waits else 1, watch)

    played = iter(play_all([trial for _, each in grid for trial in each]))
    skills = [
        summarise_trials(variant.info, list(islice(played, len(each))), capabilities.asks_model)
        for variant, each in grid
    ]
    if context.waits and context.baseline and context.baseline.asks_again:
        from harness.run.rechecking import rechecked

        in_order = [variant for variant, _ in grid]
        skills = list(rechecked(summarise_run(info, skills), in_order, context.baseline, context, play_all).skills)
    skills = [with_packages(each, context.api_of(v.suite)) for each, (v, _) in zip(skills, grid, strict=True)]
    return skills, problems + unpinned
