"""List the earlier versions of a skill's files that `improve` and `optimize` have replaced, or restore one."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from harness import limits
from harness.cli import options
from harness.cli.output import add_output, emit_data
from harness.errors import HarnessError
from harness.formats.selection import open_repository
from harness.improve.history import History, Version
from harness.records.plans import Plan

_LATEST = 0


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("skill", metavar="SKILL", help="a skill's name")
    about = "put this version back (default: the latest); what it replaces is kept too"
    add("--restore", nargs="?", const=_LATEST, type=options.bounded(limits.Positive), metavar="N", help=about)
    options.add_root(parser)
    options.add_workspace(parser)
    add_output(parser, formats=("text", "json"))


def run(arguments: Namespace) -> int:
    skill = open_repository(options.selection_from(arguments)).skill(arguments.skill)
    workspace = Path(options.filled(Plan, arguments).workspace)
    history = History(workspace, skill)
    versions = history.versions()
    nothing = f"{workspace} holds no earlier version of `{skill.name}`"
    if arguments.restore is None:
        lines = [f"{v.version:3}  {v.saved_at}  replaced by {v.replaced_by:9} {v.file}" for v in versions]
        emit_data(arguments, {"skill_name": skill.name, "versions": versions}, "\n".join(lines) or f"{nothing}.")
        return 0
    if not versions:
        raise HarnessError(nothing)
    version = _chosen(versions, arguments.restore)
    kept_as = history.restore(version)
    document = {"skill_name": skill.name, "restored": version.version, "kept_as": kept_as}
    emit_data(arguments, document, f"Restored version {version.version}. The text it replaced is version {kept_as}.")
    return 0


def _chosen(versions: list[Version], number: int) -> Version:
    for version in reversed(versions):
        if number in (version.version, _LATEST):
            return version
    raise HarnessError(f"there is no version {number}; there are {', '.join(str(v.version) for v in versions)}")
