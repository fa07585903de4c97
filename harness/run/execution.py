"""Carries out a plan: chooses suites, opens drivers, runs, and totals."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from harness.drivers.mock import MockDriver
from harness.errors import HarnessError, ModelUnreachable
from harness.formats.repository import Repository
from harness.formats.selection import Selected, choose_files, narrow, open_repository, read_for_judging
from harness.io.workers import in_processes
from harness.records.cases import Suite, SuiteFile
from harness.records.plans import Plan
from harness.records.reports import Report, RunInfo, SkillReport
from harness.run.drivers import Drivers, mode_of
from harness.run.ralph import play_with_feedback
from harness.run.runner import Play, Progress, RunContext, attempt, run
from harness.run.totals import summarise_run


class Listener(Struct, frozen=True, kw_only=True):
    """How a caller follows a run."""

    notice: Callable[[str], None] = lambda message: None
    progress: Progress | None = None


class _Part(Struct, frozen=True):
    skills: list[SkillReport]
    problems: tuple[str, ...]
    notices: list[str]


def execute(plan: Plan, listener: Listener, label: str = "run") -> Report:
    """`label` names the command in the list of stored runs."""
    started = time.perf_counter()
    check_plan(plan)
    repository = open_repository(plan.selection)
    files = choose_files(plan.selection, repository)
    if _is_only_computation(plan):
        report = _run_mocks(plan, files, repository, listener)
    else:
        selected = narrow(read_for_judging(files, repository), plan.selection)
        for notice in _notices(selected.suites):
            listener.notice(notice)
        report = _run_selected(plan, selected, listener, label)
    if not report.skills and not report.problems:
        report = replace(report, empty=_why_empty(plan, report))
    for notice in _caveats(plan, report):
        listener.notice(notice)
    duration = report.duration_ms or round(1000 * (time.perf_counter() - started), 1)
    return replace(report, duration_ms=duration, single=len(plan.selection.skills) == 1)


def player(plan: Plan) -> Play:
    return partial(play_with_feedback, plan.ralph) if plan.ralph else attempt


def check_plan(plan: Plan) -> None:
    if plan.options.lift and plan.drivers.driver == "mock":
        raise HarnessError("--lift needs a model: a mock answer is the same with the skill and without it")
    if plan.options.judge_unenforced and not (plan.options.judge_model or plan.critic_command):
        raise HarnessError("--judge-unenforced needs a judge: pass --judge-model or --critic-cmd")


def _caveats(plan: Plan, report: Report) -> Iterator[str]:
    """What was asked for and did not happen. A shard cannot tell, as it sees only its own cases."""
    is_whole = report.skills and not report.shard
    if is_whole and plan.options.lift and not any(skill.lift for skill in report.skills):
        yield "--lift measured nothing: none of these cases can be asked without the skill"
    if is_whole and len(plan.options.surfaces) > 1 and not report.surfaces:
        yield "--surface both ran only SKILL.md: none of these skills has an AGENTS.md that a suite can use"
    if report.stopped:
        yield f"stopped: {report.stopped}"


def _why_empty(plan: Plan, report: Report) -> str | None:
    if plan.selection.suites == ():
        return "No suite has changed."
    if report.shard and report.shard.lanes:
        return "No scenario fell to this shard."
    if plan.options.surfaces == ("agents",):
        raise HarnessError("--surface agents: none of these skills has an AGENTS.md that a suite can use")
    return None


def _is_only_computation(plan: Plan) -> bool:
    selection = plan.selection
    needs_all_suites_at_once = selection.filter is not None or selection.only or selection.shard
    has_judge = plan.critic_command or plan.options.judge_model
    return plan.drivers.driver == "mock" and not has_judge and not needs_all_suites_at_once


def _run_mocks(plan: Plan, files: Sequence[SuiteFile], repository: Repository, listener: Listener) -> Report:
    """Nothing is shared between suites here, so each is read and run in whichever process is free."""
    bench = RunContext(driver=MockDriver(), options=plan.options)

    def read_and_run(file: SuiteFile) -> _Part:
        selected = read_for_judging([file], repository)
        return _Part(run(selected.suites, bench, player(plan)), selected.problems, _notices(selected.suites))

    parts = in_processes(read_and_run, files)
    for notice in (notice for part in parts for notice in part.notices):
        listener.notice(notice)
    problems = tuple(problem for part in parts for problem in part.problems)
    return summarise_run(RunInfo(mode="mock", problems=problems), [skill for part in parts for skill in part.skills])


def _run_selected(plan: Plan, selected: Selected, listener: Listener, label: str) -> Report:
    suites, play = selected.suites, player(plan)
    info = RunInfo(mode=mode_of(plan.drivers), problems=selected.problems)
    if plan.selection.shard:
        from harness.run.shards import with_outline

        info = with_outline(info, plan.selection.shard, selected.unsharded, plan)
    if not suites:
        return summarise_run(info, [])
    if info.mode == "mock":
        with Drivers(plan) as drivers:
            skills = run(suites, drivers.bench(), play, listener.progress)
            return summarise_run(replace(info, stopped=drivers.guard.stopped), skills)

    from harness.run.measuring import open_measurer

    try:
        with open_measurer(plan, listener.notice, label) as measurer:
            return measurer.run(suites, play, listener.progress, info=info)
    except ModelUnreachable as error:
        if plan.options.lift or info.mode != "copilot":
            raise
        listener.notice(f"{error}\nFalling back to mock answers: this run says nothing about a model.")
        bench = RunContext(driver=MockDriver(), options=replace(plan.options, models=(), repeats=1))
        return summarise_run(replace(info, mode="mock", fallback=str(error)), run(suites, bench, play))


def _notices(suites: Sequence[Suite]) -> list[str]:
    return [notice for suite in suites for notice in suite.notices]
