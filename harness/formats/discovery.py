"""Finds suites and reads them. Each format is a module with the two functions of `Format`."""

import re
from collections.abc import Iterable
from importlib import import_module
from typing import Protocol

from msgspec.structs import replace

from harness.formats.repository import Repository
from harness.records.cases import Case, Suite, SuiteFile

# Format name → its module, and the paths it may own. It is imported only where the repository has such a path.
_FORMATS = {
    "scenarios": ("scenarios.suite", r"^(tests/)?scenarios/[^/_][^/]*/scenarios\.ya?ml$"),
    "promptfoo.suite": (
        "promptfoo.suite",
        r"^(?!(tests/)?scenarios/[^/]+/scenarios\.|(.*/)?(vally|\.github/workflows)/).*\.ya?ml$"
        r"|promptfooconfig[^/]*\.json$",
    ),
    "evals": ("evals.suite", r"(^|/)evals\.json$"),
    "triggers": (
        "evals.triggers",
        r"(^|/)(trigger[-_]evals?|evals?/([^/]+/)?[^/]*(trigger|queries|eval[-_]set)[^/]*)\.json$",
    ),
    "fixtures": ("sentry", r"(^|/)evals/scenarios/[^/]+/[^/]+\.json$"),
}


class Format(Protocol):
    def find(self, paths: list[str], repository: Repository) -> Iterable[SuiteFile]:
        """Must not raise: a broken suite is still found, so that `read` can say what is wrong with it."""

    def read(self, file: SuiteFile, repository: Repository) -> Suite: ...


def find_suites(repository: Repository) -> list[SuiteFile]:
    found: list[SuiteFile] = []
    for name, (_, wanted) in _FORMATS.items():
        if paths := list(filter(re.compile(wanted, re.IGNORECASE).search, repository.data_files)):
            found += _format(name).find(paths, repository)
    return sorted(found, key=lambda file: (file.skill_name, repository.relative(file.path)))


def read_suite(file: SuiteFile, repository: Repository) -> Suite:
    """Raises UnreadableFile. Cases that share a name are numbered, since results are stored and compared by name."""
    suite = _format(file.format).read(file, repository)
    cases: dict[str, Case] = {}
    notices = list(suite.notices)
    numbers: dict[str, int] = {}
    for case in suite.cases:
        name, number = case.name, numbers.get(case.name, 1)
        while name in cases:
            number += 1
            name = f"{case.name} ({number})"
        if number > 1:
            numbers[case.name] = number
            notices.append(f"{suite.id}: the name `{case.name}` is repeated; that case runs as `{name}`")
        cases[name] = replace(case, name=name, position=len(cases), repeated_name=case.name if number > 1 else None)
    return replace(suite, cases=tuple(cases.values()), notices=tuple(notices))


def _format(name: str) -> Format:
    module, _ = _FORMATS[name]
    return import_module(f"harness.formats.{module}")
