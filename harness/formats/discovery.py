"""Finds suites and reads them. Each format is a module with the two functions of `Format`."""

import re
from collections.abc import Collection, Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from harness.formats.repository import Repository
from harness.io.skills import only_users_invoke
from harness.records.cases import Case, SkippedFile, Suite, SuiteFile

_SCENARIOS = r"(tests/)?scenarios/[^/_][^/]*/scenarios\.ya?ml$"
# Format name → its module, and the paths it may own. It is imported only where the repository has such a path.
# A file belongs to the first format that claims it.
_FORMATS = {
    "scenarios": ("scenarios.suite", rf"^{_SCENARIOS}"),
    "vally": ("vally.suite", r"^(?!\.github/workflows/).*(vally|eval).*\.ya?ml$"),
    "promptfoo.suite": (
        "promptfoo.suite",
        r"^(?!(.*/)?(vally|\.github/workflows)/).*\.ya?ml$|promptfooconfig[^/]*\.json$",
    ),
    "fixtures": ("sentry", r"(^|/)evals/scenarios/[^/]+/[^/]+\.json$"),
    "triggers": ("evals.triggers", r"(trigger|queries|eval[-_]set)[^/]*\.json$"),
    "evals": (
        "evals.suite",
        r"(^|/)(([^/]*[-_.])?(evals?|test[-_](cases|prompts))\.[^/]*|(evals?[-_.](?!scores\.)|tests?/(cases|prompts)\.)[^/]*"
        r"|evals?/((?![^/]*(files|fixture|input|output|result|runs|workspace)s?/)[^/]+/)*[^/]+)$",
    ),
}
# In these formats, a file in a skill's folder is that skill's.
_OWNED_BY_PLACE = ("vally", "triggers", "evals")


class Format(Protocol):
    def find(self, paths: list[str], repository: Repository) -> Iterable[SuiteFile | SkippedFile]:
        """Must not raise: a broken suite is still found, so that `read` can say what is wrong with it."""

    def read(self, file: SuiteFile, repository: Repository) -> Suite: ...


class Found(Struct, frozen=True):
    suites: list[SuiteFile]
    skipped: list[SkippedFile]
    """What looks like a suite, and is not run."""


def discover(repository: Repository, skills: Collection[str] = ()) -> Found:
    """Given skills' names, it may leave out what belongs to other skills, and so not open their files."""
    found: list[SuiteFile | SkippedFile] = []
    left = repository.data_files
    for name, (_, wanted) in _FORMATS.items():
        paths = list(filter(re.compile(wanted, re.IGNORECASE).search, left))
        if skills and name in _OWNED_BY_PLACE:
            paths = [path for path in paths if repository.may_belong_to(skills, path)]
        if paths:
            found += (claimed := list(_format(name).find(paths, repository)))
            taken = {each.file if isinstance(each, SkippedFile) else repository.relative(each.path) for each in claimed}
            left = [path for path in left if path not in taken and path.rpartition("/")[0] not in taken]
    suites = [each for each in found if isinstance(each, SuiteFile)]
    skipped = [each for each in found if isinstance(each, SkippedFile)]
    if others := [path for path in (*left, *repository.other_files) if repository.may_belong_to(skills, path)]:
        from harness.formats.lookalikes import lookalikes, stray_evals

        skipped += lookalikes(others, suites, repository)
        # This opens every JSON file among the tests, which one skill's run does only for that skill's.
        named = {each.file for each in skipped}
        unsure = [p for p in others if p not in named and (not skills or repository.skill_name_near(p) in skills)]
        skipped += stray_evals(unsure, repository)
    suites.sort(key=lambda file: (file.skill_name, repository.relative(file.path)))
    return Found(suites, sorted(skipped, key=lambda each: each.file))


def find_suites(repository: Repository) -> list[SuiteFile]:
    """Those that `--all` runs."""
    return [file for file in discover(repository).suites if is_selected(file, repository)]


def is_selected(file: SuiteFile, repository: Repository) -> bool:
    """Vally specs are slow and run commands, so they run only when asked for."""
    return (file.format == "vally") == repository.selection.vally


def suites_at(path: Path, repository: Repository) -> Iterator[SuiteFile | SkippedFile]:
    """A file that was asked for by its path is known by its content, whatever its name and place."""
    from harness.formats.lookalikes import holds_scenarios

    relative = repository.relative(path)
    if holds_scenarios(path):
        name = repository.skill_name_near(relative) or repository.selection.fixture_skill or path.parent.name
        yield SuiteFile(format="scenarios", path=path, skill_name=name)
        return
    for name in ("vally", "promptfoo.suite", "triggers", "evals"):
        if found := list(_format(name).find([relative], repository)):
            yield from found
            return


def read_suite(file: SuiteFile, repository: Repository) -> Suite:
    """Raises UnreadableFile."""
    suite = _numbered(_format(file.format).read(file, repository))
    cases = [case for case in suite.cases if not case.skill_names or file.skill_name in case.skill_names]
    if suite.skill and any(case.tests_triggering for case in cases) and only_users_invoke(suite.skill):
        cause = (
            f"{repository.relative(suite.skill.file)} sets `disable-model-invocation`, so no request can trigger the "
            "skill; remove that key, or the trigger cases"
        )
        cases = [replace(case, unsupported=cause) if case.tests_triggering else case for case in cases]
    return replace(suite, cases=tuple(cases))


def _numbered(suite: Suite) -> Suite:
    """Cases that share a name are numbered, since results are stored and compared by name."""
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
