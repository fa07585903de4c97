"""`--baseline`, for every command that gives a report."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from harness.records.reports import Baseline, Report
from harness.run.totals import against


def add_baseline(parser: ArgumentParser) -> None:
    parser.add_argument("--baseline", metavar="FILE|RUN", help="an earlier report; only what has got worse then fails")


def load_baseline(arguments: Namespace, mode: str) -> Baseline | None:
    """Call it before the work: it refuses a baseline that a report of this mode cannot be compared with."""
    if arguments.baseline is None:
        return None

    from harness.run.saved_reports import load_report
    from harness.stats.comparison import check_comparable

    baseline = Baseline(arguments.baseline, load_report(arguments.baseline, getattr(arguments, "workspace", None)))
    check_comparable(baseline.report, baseline.name, mode)
    return baseline


def baseline_gate(arguments: Namespace, mode: str) -> Callable[[Report], Report]:
    """For a command that runs no scenario. The runner applies a baseline itself, and stores the comparison."""
    baseline = load_baseline(arguments, mode)
    return lambda report: against(baseline, report)
