"""Join the JSON reports of a run's shards into one report."""

from argparse import ArgumentParser, Namespace

from harness.ci.merge import merge
from harness.cli.baseline import add_baseline, baseline_gate
from harness.cli.output import add_output, emit
from harness.run.saved_reports import load_report


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("reports", nargs="+", metavar="REPORT", help="the JSON report of each shard, in any order")
    add("--root", metavar="DIR", help="the skill repository, for the paths in annotations")
    add_baseline(parser)
    add_output(parser)


def run(arguments: Namespace) -> int:
    report = merge([(name, load_report(name)) for name in arguments.reports])
    # Mocks that stood in for a model are reported as such, not as a wrong kind of baseline.
    if not report.fallback:
        report = baseline_gate(arguments, report.mode)(report)
    return emit(report, arguments)
