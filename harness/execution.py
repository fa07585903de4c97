"""Carries out a plan: chooses suites, opens drivers, runs, and totals."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from harness.drivers.guard import Guard
from harness.drivers.mock import MockDriver
from harness.drivers.table import open_driver
from harness.errors import HarnessError, ModelUnreachable
from harness.loops.ralph import play_with_feedback
from harness.records.answers import Driver
from harness.records.cases import Suite, SuiteFile
from harness.records.plans import DriverOptions, Plan
from harness.records.reports import Report, RunInfo, SkillReport
from harness.runner import Bench, Play, Progress, attempt, run
from harness.suites.repository import Repository
from harness.suites.selection import choose_files, narrow, open_repository, read_suites
from harness.summary import summarise_run
from harness.workers import in_processes


class Listener(Struct, frozen=True, kw_only=True):
    """How a caller follows a run."""

    notice: Callable[[str], None] = lambda message: None
    progress: Progress | None = None


class _Part(Struct, frozen=True):
    skills: list[SkillReport]
    problems: tuple[str, ...]
    notices: list[str]


def execute(plan: Plan, listener: Listener) -> Report:
    started = time.perf_counter()
    _check(plan)
    repository = open_repository(plan.selection)
    files = choose_files(plan.selection, repository)
    if _is_only_computation(plan):
        info, skills = _run_mocks(plan, files, repository, listener)
    else:
        info, skills = _run_models(plan, files, repository, listener)
    if not skills and not info.problems and plan.options.surfaces == ("agents",):
        raise HarnessError("--surface agents: none of these skills has an AGENTS.md that a suite can use")
    duration = round(1000 * (time.perf_counter() - started), 1)
    return summarise_run(replace(info, duration_ms=duration, single=len(plan.selection.skills) == 1), skills)


def player(plan: Plan) -> Play:
    return partial(play_with_feedback, plan.ralph) if plan.ralph else attempt


@contextmanager
def open_bench(plan: Plan, guard: Guard) -> Iterator[Bench]:
    """The plan's driver and judge, behind one guard. Raises ModelUnreachable."""
    with ExitStack() as stack:

        def opened(options: DriverOptions) -> Driver:
            return guard.around(stack.enter_context(closing(open_driver(options))))

        driver = MockDriver() if plan.drivers.driver == "mock" else opened(plan.drivers)
        judge = None
        if plan.critic_command:
            judge = opened(DriverOptions(command=plan.critic_command))
        elif plan.options.judge_model:
            models = replace(plan.drivers, driver="copilot") if driver.mode == "mock" else None
            judge = opened(models) if models else driver
        yield Bench(driver=driver, judge=judge, options=plan.options)


def _check(plan: Plan) -> None:
    if plan.options.lift and plan.drivers.driver == "mock":
        raise HarnessError("--lift needs a model: a mock answer is the same with the skill and without it")
    if plan.options.judge_unenforced and not (plan.options.judge_model or plan.critic_command):
        raise HarnessError("--judge-unenforced needs a judge: pass --judge-model or --critic-cmd")


def _is_only_computation(plan: Plan) -> bool:
    selection = plan.selection
    needs_all_suites_at_once = selection.filter is not None or selection.only or selection.shard
    has_judge = plan.critic_command or plan.options.judge_model
    return plan.drivers.driver == "mock" and not has_judge and not needs_all_suites_at_once


def _run_mocks(
    plan: Plan, files: Sequence[SuiteFile], repository: Repository, listener: Listener
) -> tuple[RunInfo, list[SkillReport]]:
    """Nothing is shared between suites here, so each is read and run in whichever process is free."""
    bench = Bench(driver=MockDriver(), options=plan.options)

    def read_and_run(file: SuiteFile) -> _Part:
        selected = read_suites([file], repository)
        return _Part(run(selected.suites, bench, player(plan)), selected.problems, _notices(selected.suites))

    parts = in_processes(read_and_run, files)
    for notice in (notice for part in parts for notice in part.notices):
        listener.notice(notice)
    problems = tuple(problem for part in parts for problem in part.problems)
    return RunInfo(mode="mock", problems=problems), [skill for part in parts for skill in part.skills]


def _run_models(
    plan: Plan, files: Sequence[SuiteFile], repository: Repository, listener: Listener
) -> tuple[RunInfo, list[SkillReport]]:
    selected = narrow(read_suites(files, repository), plan.selection)
    for notice in _notices(selected.suites):
        listener.notice(notice)
    guard, fallback = Guard(plan.max_requests), None
    with ExitStack() as stack:
        try:
            bench = stack.enter_context(open_bench(plan, guard))
        except ModelUnreachable as error:
            if plan.options.lift or plan.drivers.driver == "mock":
                raise
            fallback = str(error)
            listener.notice(f"{fallback}\nFalling back to mock answers: this run says nothing about a model.")
            bench = Bench(driver=MockDriver(), options=replace(plan.options, models=(), repeats=1))
        skills = run(selected.suites, bench, player(plan), listener.progress)
    return RunInfo(mode=bench.driver.mode, problems=selected.problems, fallback=fallback, stopped=guard.stopped), skills


def _notices(suites: Sequence[Suite]) -> list[str]:
    return [notice for suite in suites for notice in suite.notices]
