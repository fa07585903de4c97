"""Choosing suites and cases by name, filter and shard."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError, unknown
from harness.formats.discovery import find_suites, read_suite
from harness.formats.repository import Repository
from harness.io.workers import in_processes
from harness.records.cases import Case, Suite, SuiteFile
from harness.records.plans import Selection, Shard


class Selected(Struct, frozen=True):
    suites: tuple[Suite, ...]
    problems: tuple[str, ...]
    """One message for each suite that could not be read."""
    unsharded: tuple[Suite, ...] = ()
    """For a shard, the suites of the whole run."""


def open_repository(selection: Selection) -> Repository:
    return Repository(selection.root, selection.skill_roots, selection.fixture_skill)


def choose_files(selection: Selection, repository: Repository) -> list[SuiteFile]:
    """A name is a skill's, or the path of a suite or of a folder that holds suites."""
    files = find_suites(repository)
    if not files:
        raise HarnessError(f"no suites were found under {repository.root}; pass --root, or run `harness init SKILL`")
    if selection.skills:
        named = {file for name in selection.skills for file in _named(name, files, repository)}
        files = [file for file in files if file in named]
    return [file for file in files if selection.suites is None or repository.relative(file.path) in selection.suites]


def read_suites(files: Sequence[SuiteFile], repository: Repository) -> Selected:
    def read(file: SuiteFile) -> Suite | str:
        try:
            return read_suite(file, repository)
        except HarnessError as error:
            return str(error)

    parts = in_processes(read, files, worth_it_from=40)
    return Selected(tuple(p for p in parts if isinstance(p, Suite)), tuple(p for p in parts if isinstance(p, str)))


def narrow(selected: Selected, selection: Selection) -> Selected:
    """Keeps the cases that `filter`, `only` and `shard` name, and the suites that still have some."""
    suites = selected.suites
    pairs = [(suite, case) for suite in suites for case in suite.cases]
    if not selected.problems and pairs:
        for name in selection.only:
            if not any(_is_named(suite, case, name) for suite, case in pairs):
                raise unknown("scenario", name, (f"{suite.skill_name}:{case.name}" for suite, case in pairs))
        if selection.filter is not None and not any(_is_wanted(suite, case, selection) for suite, case in pairs):
            raise unknown("scenario name or tag", selection.filter, (n for _, c in pairs for n in (c.name, *c.tags)))
    kept = [replace(s, cases=tuple(case for case in s.cases if _is_wanted(s, case, selection))) for s in suites]
    suites = tuple(suite for suite in kept if suite.cases)
    if selection.shard:
        return replace(selected, suites=_share_of(suites, selection.shard), unsharded=suites)
    return replace(selected, suites=suites)


def select(selection: Selection) -> Selected:
    repository = open_repository(selection)
    return narrow(read_suites(choose_files(selection, repository), repository), selection)


def _share_of(suites: Sequence[Suite], shard: Shard) -> tuple[Suite, ...]:
    """Cases are dealt in turn, so shards differ by one case at most, and a costly suite is spread over them all."""
    turns = count()
    dealt = [
        replace(s, cases=tuple(c for c in s.cases if next(turns) % shard.count == shard.index - 1)) for s in suites
    ]
    return tuple(suite for suite in dealt if suite.cases)


def _named(name: str, files: list[SuiteFile], repository: Repository) -> list[SuiteFile]:
    matches = [file for file in files if file.skill_name == name]
    if not matches and name.strip():
        place = (Path(name) if os.path.exists(name) else repository.root / name).resolve()  # noqa: PTH110
        homes = {skill.name for skill in repository.skills.values() if place in (skill.folder, skill.file)}
        matches = [f for f in files if f.skill_name in homes or f.path.resolve().is_relative_to(place)]
    if not matches and name in repository.skills:
        raise HarnessError(f"the skill `{name}` has no suite; `harness init {name}` starts one")
    if not matches:
        raise unknown("skill", name, (file.skill_name for file in files), f"under {repository.root}")
    return matches


def _is_named(suite: Suite, case: Case, name: str) -> bool:
    return name in (case.name, f"{suite.skill_name}:{case.name}")


def _is_wanted(suite: Suite, case: Case, selection: Selection) -> bool:
    if selection.only and not any(_is_named(suite, case, name) for name in selection.only):
        return False
    wanted = (selection.filter or "").lower()
    return wanted in case.name.lower() or any(wanted == tag.lower() for tag in case.tags)
