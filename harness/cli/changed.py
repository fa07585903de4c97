"""Show the suites that an edit touches, uncommitted edits included."""

from argparse import ArgumentParser, Namespace

from harness.ci.changed import ChangedSuite, find_changes
from harness.cli import options
from harness.cli.output import add_output, emit_data
from harness.formats.selection import open_repository
from harness.reporters.wording import some

_FILES_SHOWN = 3


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("skills", nargs="*", metavar="SKILL", help="only these skills' suites")
    options.add_base(parser)
    options.add_root(parser)
    add_output(parser, formats=("text", "json"))


def run(arguments: Namespace) -> int:
    selection = options.selection_from(arguments)
    changes = find_changes(selection, open_repository(selection), arguments.base)
    lines = [_line(suite, arguments.verbose) for suite in changes.skills]
    emit_data(arguments, changes, "\n".join(lines) or f"No suite has changed since {changes.base}.")
    return 0


def _line(suite: ChangedSuite, verbose: bool) -> str:
    why = suite.reason or some(suite.files, None if verbose else _FILES_SHOWN)
    return f"{suite.skill_name}  {suite.suite}  ({why})".replace("\n", "\\n")
