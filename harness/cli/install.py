"""Fetch the packages that skills name into your cache, and pin them in harness.lock. That turns the API check on."""

from argparse import ArgumentParser, Namespace

from harness.authoring.install import install
from harness.cli import options
from harness.cli.output import say
from harness.formats.selection import open_repository
from harness.sdk.lock import LOCK_NAME


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("skills", nargs="*", metavar="SKILL", help="(default: all)")
    add("--all", action="store_true", help="every skill, as when none is named")
    add("--upgrade", action="store_true", help="take the newest releases in place of those in the lock")
    options.add_root(parser)


def run(arguments: Namespace) -> int:
    selection = options.selection_from(arguments)
    installed = install(open_repository(selection), selection.skills, arguments.upgrade)
    for each in installed:
        if each.pins:
            packages = [str(package) for pins in each.pins.values() for package in pins.packages]
            note = " (some are left out)" if each.failures else ""
            print(f"{each.skill_name}: {', '.join(packages) or 'the base library'}{note}")
        elif selection.skills and not each.failures and not each.problem:
            print(f"{each.skill_name}: names no package; list them under `config.packages` in its scenarios.yaml")
        for failure in filter(None, (each.problem, *each.failures)):
            say(f"error: {each.skill_name}: {failure}")
    count = sum(bool(each.pins) for each in installed)
    print(f"Pinned {count} of {len(installed)} skills in {LOCK_NAME}." + (" Commit that file." if count else ""))
    if any(each.failures for each in installed):
        print(
            "Next: mend the cause of the errors, or leave such a package out by listing the rest in `config.packages`."
        )
    if any(each.problem for each in installed):
        return 2
    return 3 if any(each.failures for each in installed) else 0
