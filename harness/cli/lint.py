"""Test the tests: find examples that are not enforced, mocks that fail and scenarios that cannot."""

from argparse import ArgumentParser, Namespace

from harness.authoring.lint.linter import lint, nothing_to_lint
from harness.cli import options
from harness.cli.output import add_output, emit, say
from harness.errors import HarnessError
from harness.formats.repository import Repository
from harness.formats.selection import open_repository
from harness.records.reports import Report
from harness.sdk.service import ApiMode


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("skills", nargs="*", metavar="SKILL", help="(default: all)")
    add("--all", action="store_true", help="every skill, as when none is named")
    add("--changed", action="store_true", help="only the skills that an edit touches, with a suite or without")
    options.add_base(parser)
    add("--baseline", metavar="FILE", help="an earlier JSON lint report; a rule lost or demoted since is an error")
    add("--latest", action="store_true", help="check against the newest releases, not the pinned ones")
    options.add_api_check(parser)
    options.add_root(parser)
    add_output(parser)


def run(arguments: Namespace) -> int:
    selection = options.selection_from(arguments)
    earlier = _earlier_report(arguments.baseline) if arguments.baseline else None
    if arguments.latest and arguments.no_api:
        raise HarnessError("pass either --latest or --no-api, not both")
    mode: ApiMode = "latest" if arguments.latest else "off" if arguments.no_api else "pinned"
    if arguments.base is not None and not arguments.changed:
        raise HarnessError("--base needs --changed")
    repository, names = open_repository(selection), selection.skills
    if arguments.changed:
        names, base = _changed(repository, names, arguments.base)
        if not names:
            return emit(nothing_to_lint(f"no skill has changed since {base}"), arguments)
    return emit(lint(repository, names, earlier, mode, arguments.check_command), arguments)


def _changed(repository: Repository, names: tuple[str, ...], base: str | None) -> tuple[tuple[str, ...], str]:
    """Those of the skills that have changed, and what they were compared with."""
    from harness.ci.changed import find_changed_skills

    changes = find_changed_skills(repository, names, base)
    changed = tuple(sorted({each.skill_name for each in changes.skills}))
    say(f"skills changed since {changes.base}: {len(changed)}")
    return changed, changes.base


def _earlier_report(name: str) -> Report:
    from harness.run.saved_reports import load_report

    report = load_report(name, ".harness")
    if not report.is_lint:
        raise HarnessError(f"{name} is a {report.mode} report; make one with `harness lint --output json`")
    return report
