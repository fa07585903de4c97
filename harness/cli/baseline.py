"""`--baseline`, for every command that gives a report."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from harness.records.reports import Report


def add_baseline(parser: ArgumentParser) -> None:
    parser.add_argument("--baseline", metavar="FILE|RUN", help="an earlier report; only what has got worse then fails")


def baseline_gate(arguments: Namespace, mode: str) -> Callable[[Report], Report]:
    """Call it before the work: it refuses a baseline that a report of this mode cannot be compared with."""
    name = arguments.baseline
    if name is None:
        return lambda report: report

    from harness.run.saved_reports import load_report
    from harness.stats.comparison import check_comparable, with_baseline

    baseline = load_report(name, getattr(arguments, "workspace", None))
    check_comparable(baseline, name, mode)
    return lambda report: report if report.fallback else with_baseline(report, baseline, name)
