"""Name the regressions and gains between two runs, and tell them from noise."""

from argparse import ArgumentParser, Namespace

from harness.cli import options
from harness.cli.output import add_output, emit
from harness.errors import HarnessError
from harness.run.saved_reports import load_report
from harness.stats.comparison import compared
from harness.store.runs import stored_runs


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    about = "the earlier run: an id, a JSON report, or Mapbox's baseline.json; `latest` alone takes the last two runs"
    add("before", metavar="A", help=about)
    add("after", nargs="?", default="latest", metavar="B", help="the later run (default: latest)")
    add("--root", metavar="DIR", help="the skill repository, for the paths in annotations")
    options.add_workspace(parser)
    add_output(parser)


def run(arguments: Namespace) -> int:
    after, name = load_report(arguments.after, arguments.workspace), arguments.before
    if name == arguments.after == "latest":
        name = _run_before_latest(arguments.workspace)
    before = load_report(name, arguments.workspace)
    if "latest" in (name, arguments.after) and before.run_id == after.run_id:
        raise HarnessError(f"both are run {after.run_id}, the latest; name another, which `harness runs` lists")
    return emit(compared(after, before, name), arguments, source=arguments.after, only_comparison=True)


def _run_before_latest(workspace: str | None) -> str:
    latest, *earlier = stored_runs(workspace)
    for entry in earlier:
        if entry.state == "finished" and set(entry.skills) & set(latest.skills):
            return entry.id
    raise HarnessError(f"run {latest.id} is the only finished run of its skills; name a report to compare it with")
