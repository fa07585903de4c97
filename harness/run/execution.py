"""Carries out a plan: chooses suites, opens drivers, runs, and totals."""

import time
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from harness.errors import HarnessError, ModelUnreachable
from harness.formats.selection import select
from harness.records.cases import Suite
from harness.records.plans import DriverOptions, Plan
from harness.records.reports import Baseline, Report, RunInfo
from harness.run.context import Listener
from harness.run.ralph import RalphSolver
from harness.run.session import Drivers, Session
from harness.run.totals import against, milliseconds_since, summarise_run


def execute(plan: Plan, listener: Listener, label: str = "run", baseline: Baseline | None = None) -> Report:
    """`label` names the command in the list of stored runs."""
    started = time.perf_counter()
    check_plan(plan)
    selected = select(plan.selection)
    for suite in selected.suites:
        for notice in suite.notices:
            listener.notice(notice)
    info = RunInfo(mode=plan.drivers.capabilities.mode, problems=selected.problems, skipped=selected.skipped)
    if plan.selection.shard:
        from harness.run.shards import with_outline

        info = with_outline(info, plan.selection.shard, selected.unsharded, plan)
    if selected.suites:
        report = run_suites(plan, selected.suites, info, listener, label, baseline)
    else:
        report = against(baseline, summarise_run(info, []))
    if not report.skills and not report.problems:
        report = replace(report, empty=_why_empty(plan, report))
    for notice in _caveats(plan, report):
        listener.notice(notice)
    duration = report.duration_ms or milliseconds_since(started)
    return replace(report, duration_ms=duration, single=len(plan.selection.skills) == 1)


def run_suites(
    plan: Plan,
    suites: Sequence[Suite],
    info: RunInfo,
    listener: Listener,
    label: str = "run",
    baseline: Baseline | None = None,
) -> Report:
    """A plain run that cannot reach Copilot falls back to mocks."""
    try:
        with Drivers(plan) as drivers:
            session = Session(plan, drivers, listener, label)
            return session.run(suites, RalphSolver(plan.ralph), info=info, baseline=baseline)
    except ModelUnreachable as error:
        if plan.options.lift or not plan.drivers.capabilities.runs_agents:
            raise
        listener.notice(f"{error}\nFalling back to mock answers: this run says nothing about a model.")
        options = replace(plan.options, models=(), repeats=1, judge_model=None)
        mock_plan = replace(plan, options=options, drivers=DriverOptions(driver="mock"), critic_command=None)
        return run_suites(mock_plan, suites, replace(info, mode="mock", fallback=str(error)), listener, label)


def check_plan(plan: Plan) -> None:
    if plan.options.lift and not plan.drivers.capabilities.asks_model:
        raise HarnessError("--lift needs a model: a mock answer is the same with the skill and without it")
    if plan.options.judge_unenforced and not plan.judge:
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
