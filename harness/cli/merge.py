"""Join the JSON reports of a run's shards into one report."""

from argparse import ArgumentParser, Namespace

from harness.cli.output import add_output, emit
from harness.comparison import with_baseline
from harness.reportfiles import load_report
from harness.shards.merge import merge


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("reports", nargs="+", metavar="REPORT", help="the JSON report of each shard, in any order")
    add("--baseline", metavar="FILE", help="an earlier report; only what has got worse then fails")
    add("--root", metavar="DIR", help="the skill repository, for the paths in annotations")
    add_output(parser)


def run(arguments: Namespace) -> int:
    report = merge([(name, load_report(name)) for name in arguments.reports])
    if arguments.baseline is not None:
        report = with_baseline(report, load_report(arguments.baseline), arguments.baseline)
    emit(report, arguments)
    return report.exit_status
