"""Name the regressions and gains between two runs, and tell them from noise."""

from argparse import ArgumentParser, Namespace

from harness.cli import options
from harness.cli.output import add_output, emit
from harness.run.saved_reports import load_report
from harness.stats.comparison import compared


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("before", metavar="A", help="the earlier run: an id, a JSON report, or Mapbox's baseline.json")
    add("after", nargs="?", default="latest", metavar="B", help="the later run (default: latest)")
    add("--root", metavar="DIR", help="the skill repository, for the paths in annotations")
    options.add_workspace(parser)
    add_output(parser)


def run(arguments: Namespace) -> int:
    before, after = (load_report(name, arguments.workspace) for name in (arguments.before, arguments.after))
    report = compared(after, before, arguments.before)
    return emit(report, arguments)
