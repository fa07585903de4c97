"""Judge a stored run's answers again, by today's criteria and patterns. No answer is generated."""

from argparse import ArgumentParser, Namespace

from harness.cli import options
from harness.cli.baseline import add_baseline, load_baseline
from harness.cli.output import add_output, emit
from harness.cli.progress import listening
from harness.records.plans import Plan, RunOptions
from harness.run.regrade import regrade

_ONLY_FOR_ANSWERS = (
    "--model",
    "--allow-shell",
    "--max-tokens",
    "--temperature",
    "--repeats",
    "--runs-per-query",
    "--resume",
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", default="latest", metavar="RUN", help="a stored run (default: latest)")
    add_baseline(parser)
    options.add_root(parser)
    options.add_models(parser, without=_ONLY_FOR_ANSWERS)
    add_output(parser)


def run(arguments: Namespace) -> int:
    given = options.filled(
        Plan,
        arguments,
        selection=options.selection_from(arguments),
        options=options.filled(RunOptions, arguments),
        drivers=options.drivers_from(arguments),
    )
    baseline = load_baseline(arguments, "copilot")
    with listening() as listener:
        report = regrade(arguments.name, given, listener, baseline)
    return emit(report, arguments)
