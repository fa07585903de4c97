"""Evaluate skills: get an answer for each scenario, and judge it."""

from argparse import ArgumentParser, Namespace

from msgspec.structs import replace

from harness.cli import options
from harness.cli.baseline import add_baseline, load_baseline
from harness.cli.output import add_output, emit
from harness.cli.progress import listening
from harness.cli.scope import add_scope, scoped, score_writer
from harness.errors import HarnessError
from harness.run.execution import execute


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("skills", nargs="*", metavar="SKILL", help="a skill's name, or the path of a suite")
    add("--all", action="store_true", help="every suite in the repository")
    add("--vally", action="store_true", help="run the Vally specs, in place of the other suites")
    add("--mock", action="store_true", help="judge the suite's own mock answers; ask no model")
    add("--filter", metavar="TEXT", help="only scenarios with this tag, or with this in their name")
    add("--only", action="append", metavar="[SKILL:]SCENARIO", help="only this scenario; may be repeated")
    add("--lift", action="store_true", help="also run without the skill, and measure the difference")
    add("--surface", choices=["skill", "agents", "both"], help="give the model SKILL.md (default), AGENTS.md, or each")
    add("--dialect", choices=["mapbox", "skill-creator"], help="the pass rule of each evals.json that names none")
    add("--dry-run", action="store_true", help="count the requests and prompt tokens; ask nothing")
    add_baseline(parser)
    add_scope(parser)
    options.add_root(parser)
    options.add_ralph(parser)
    options.add_models(parser)
    add_output(parser)


def run(arguments: Namespace) -> int:
    if arguments.all and arguments.skills:
        raise HarnessError("name skills or pass --all, not both")
    if not (arguments.all or arguments.skills or arguments.only or arguments.changed):
        raise HarnessError("name a skill, or pass --all; `harness list` shows what there is")
    plan = scoped(options.plan_from(arguments), arguments)
    baseline = load_baseline(arguments, plan.drivers.capabilities.mode)
    if baseline and baseline.report.mode == "mapbox" and not plan.selection.dialect:
        plan = replace(plan, selection=replace(plan.selection, dialect="mapbox"))
    if arguments.dry_run:
        from harness.cli.dryrun import dry_run

        return dry_run(plan, arguments)
    write_scores = score_writer(plan, arguments)
    with listening(asks_a_model=not arguments.mock) as listener:
        report = execute(plan, listener, baseline=baseline)
    try:
        return emit(report, arguments)
    finally:
        write_scores(report)
