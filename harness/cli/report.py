"""Show a stored run, or a JSON report, in any format."""

from argparse import ArgumentParser, Namespace

from harness.cli import options
from harness.cli.baseline import add_baseline, baseline_gate
from harness.cli.output import add_output, emit
from harness.run.saved_reports import load_report


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", default="latest", metavar="RUN", help="an id or a file (default: latest)")
    parser.add_argument("--root", metavar="DIR", help="the skill repository, for the paths in annotations")
    add_baseline(parser)
    options.add_workspace(parser)
    add_output(parser)


def run(arguments: Namespace) -> int:
    report = load_report(arguments.name, arguments.workspace)
    report = baseline_gate(arguments, report.mode)(report)
    return emit(report, arguments, source=arguments.name)
