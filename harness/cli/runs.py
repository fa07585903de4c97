"""List the stored runs, or prune them."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from harness import limits
from harness.cli import options
from harness.cli.output import add_output, emit_data
from harness.errors import HarnessError
from harness.reporters import wording
from harness.store.database import Database
from harness.store.runs import RunEntry, Runs, stored_runs

_KEPT_BY_DEFAULT = 20


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("action", nargs="?", choices=["list", "prune"], default="list")
    add("names", nargs="*", metavar="RUN", help="with prune: remove just these")
    about = f"with prune: keep the latest N (default: {_KEPT_BY_DEFAULT})"
    add("--keep", type=options.bounded(limits.Count), metavar="N", help=about)
    options.add_workspace(parser)
    add_output(parser, ("text", "json"))


def run(arguments: Namespace) -> int:
    if arguments.action == "prune":
        return _prune(arguments)
    if arguments.names or arguments.keep is not None:
        raise HarnessError("RUN and --keep go with `harness runs prune`")
    entries = stored_runs(arguments.workspace)
    emit_data(arguments, {"runs": entries}, "\n".join(map(_line, entries)) or "No runs are stored.")
    return 0


def _prune(arguments: Namespace) -> int:
    if arguments.names and arguments.keep is not None:
        raise HarnessError("name the runs to remove or pass --keep, not both")
    removed = []
    if arguments.names or stored_runs(arguments.workspace):
        with closing(Database(arguments.workspace)) as database:
            runs, keep = Runs(database), _KEPT_BY_DEFAULT if arguments.keep is None else arguments.keep
            removed = list(dict.fromkeys(map(runs.find, arguments.names))) or runs.older(keep)
            runs.remove(removed)
    emit_data(arguments, {"removed": [entry.id for entry in removed]}, f"Removed {wording.count(len(removed), 'run')}.")
    return 0


def _line(entry: RunEntry) -> str:
    totals = f"{entry.passed}/{entry.total_scenarios} passed, score {wording.score(entry.avg_score)}"
    facts = (
        entry.label,
        wording.some(entry.skills, 3),
        wording.some(entry.options.models, 3) or entry.mode,
        entry.total_scenarios is not None and totals,
        entry.errored and f"{entry.errored} errored",
    )
    return f"{entry.id}  {entry.state:11}  {' · '.join(fact for fact in facts if fact)}"
