"""Which suites differ from their base."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from harness.ci.footprint import ChangedPaths, Footprint
from harness.ci.scores import Scoreboard
from harness.errors import HarnessError, UnreadableFile
from harness.formats.discovery import find_suites, read_suite
from harness.formats.repository import SCENARIO_HOMES, Repository
from harness.formats.selection import check_skill_names, choose_files
from harness.io.data import parse_json
from harness.io.git import Git
from harness.io.text import read_text
from harness.records.cases import Suite, SuiteFile
from harness.records.plans import Selection
from harness.sdk.lock import LOCK_NAME

_NO_SUITE = "none"


class ChangedSuite(Struct, frozen=True, kw_only=True):
    skill_name: str
    suite: str
    base: str | None
    """The commit that it was compared with."""
    files: tuple[str, ...] = ()
    reason: str | None = None
    """Why it counts as changed, where no comparison could be made."""


class Changes(Struct, frozen=True):
    base: str
    """What the suites were compared with, in words."""
    skills: tuple[ChangedSuite, ...]


def find_changes(selection: Selection, repository: Repository, base: str | None) -> Changes:
    return _find(choose_files(selection, repository), repository, base)


def find_changed_skills(repository: Repository, names: Sequence[str], base: str | None) -> Changes:
    """No names means every skill. A skill with no suite is there too, with its SKILL.md in place of one."""
    suites = find_suites(repository)
    bare = sorted(repository.skills.keys() - {file.skill_name for file in suites})
    files = [*suites, *(SuiteFile(format=_NO_SUITE, path=repository.skills[n].file, skill_name=n) for n in bare)]
    check_skill_names(names, {file.skill_name for file in files}, repository)
    return _find([file for file in files if not names or file.skill_name in names], repository, base)


def _find(files: Sequence[SuiteFile], repository: Repository, base: str | None) -> Changes:
    """Whatever cannot be compared counts as changed, or is an error: it is never "nothing changed"."""
    git = Git(repository.root)
    if git.is_shallow:
        raise HarnessError(
            "this is a shallow clone, which lacks the history to compare with; "
            "run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`"
        )
    bases = _Bases(git, repository, base)
    changes = _changes(files, repository, git, bases)
    # On the base branch itself nothing differs from the base, and an empty run would pass whatever was pushed.
    pushed_over = _commit_before_push()
    is_clean = not any(suite.files for suite in changes.skills)
    if bases.is_head and (pushed_over or (is_clean and git.commit("HEAD~1"))):
        bases.step_back(pushed_over)
        return _changes(files, repository, git, bases)
    return changes


def _commit_before_push() -> str | None:
    """Where the branch stood before the push that started this GitHub workflow."""
    event = os.environ.get("GITHUB_EVENT_PATH")
    if os.environ.get("GITHUB_EVENT_NAME") != "push" or not event:
        return None
    document = parse_json(read_text(Path(event)), Path(event))
    return str(document["before"]) if isinstance(document, dict) and document.get("before") else None


def _changes(files: Sequence[SuiteFile], repository: Repository, git: Git, bases: "_Bases") -> Changes:
    differing, ignored = cache(lambda commit: ChangedPaths(git.differing(commit))), git.ignored()
    lock = repository.root / LOCK_NAME

    @cache
    def pins_at(commit: str | None) -> dict[str, Any]:
        """By skill. None stands for the file on disk. An unreadable lock pins nothing."""
        with suppress(HarnessError):
            document = parse_json(git.content(commit, lock) if commit else read_text(lock), lock)
            return document["skills"] if isinstance(document, dict) and isinstance(document.get("skills"), dict) else {}
        return {}

    def compare(file: SuiteFile) -> tuple[str | None, list[Path], str | None]:
        if (commit := bases.of(file.skill_name)) is None:
            return None, [], bases.why_none
        try:
            footprint = Footprint(file, _read(file, repository))
        except HarnessError as error:
            return commit, [], str(error)
        for source in map(Path.resolve, footprint.sources):
            if not source.is_relative_to(git.top) or not ignored.isdisjoint((source, *source.parents)):
                return commit, [], f"git does not track {repository.relative(source)}"
        paths = footprint.among(differing(commit))
        if lock in differing(commit).files and pins_at(commit).get(file.skill_name) != pins_at(None).get(
            file.skill_name
        ):
            paths.append(lock)
        return commit, paths, None

    changed = []
    for file in files:
        commit, paths, reason = compare(file)
        if paths or reason:
            suite, shown = repository.relative(file.path), tuple(sorted(map(repository.relative, paths)))
            changed.append(
                ChangedSuite(skill_name=file.skill_name, suite=suite, base=commit, files=shown, reason=reason)
            )
    return Changes(bases.label, tuple(changed))


def _read(file: SuiteFile, repository: Repository) -> Suite:
    if file.format != _NO_SUITE:
        return read_suite(file, repository)
    name = file.skill_name
    return Suite(
        id=name,
        format=file.format,
        skill_name=name,
        cases=(),
        skill=repository.skills[name],
        criteria_file=repository.criteria_of(name),
        root=repository.root,
        inputs=tuple(repository.root / home / name for home in SCENARIO_HOMES),
    )


class _Bases:
    """The ref given, else the commits that eval-scores.json records, else the main branch."""

    def __init__(self, git: Git, repository: Repository, ref: str | None) -> None:
        self._git, self._commit = git, cache(git.commit)
        self._scores = Scoreboard.find(repository) if ref is None else None
        self.label, self.why_none, self.is_head = "the recorded scores", "no score has been recorded", False
        if self._scores is None:
            self.label = self._main_branch() if ref is None else ref
            self._shared: str | None = self._merge_base(self.label)
            self.is_head = self._commit(self.label) == self._commit("HEAD") and git.is_on(self.label)

    def step_back(self, pushed_over: str | None) -> None:
        """To before the last push, or else the last commit. A forced push may have left no such commit."""
        self.label = "before the last push" if pushed_over else "before the last commit"
        self._shared, self.why_none = (
            self._commit(pushed_over or "HEAD~1"),
            "there is no earlier commit to compare with",
        )

    def of(self, skill_name: str) -> str | None:
        if self._scores is None:
            return self._shared
        recorded = self._scores.last_commit(skill_name)
        # A score belongs to that commit's files, so no merge base is sought.
        if recorded and not self._commit(recorded):
            cause = f"git knows no commit `{recorded}`, the lastCommit of `{skill_name}`; fetch it, or pass --base"
            raise UnreadableFile(self._scores.path, cause)
        return self._commit(recorded) if recorded else None

    def _main_branch(self) -> str:
        """In a GitHub workflow for a pull request, the branch that it is to be merged into."""
        if (target := os.environ.get("GITHUB_BASE_REF")) and self._commit(f"origin/{target}"):
            return f"origin/{target}"
        if (branch := self._git.main_branch()) is None:
            raise HarnessError("there is no main branch and no eval-scores.json to compare with; pass --base REF")
        return branch

    def _merge_base(self, ref: str) -> str:
        if (commit := self._git.commit(ref)) is None:
            raise HarnessError(f"git knows no commit `{ref}`; check the name, or fetch it")
        if (base := self._git.merge_base(commit)) is None:
            raise HarnessError(f"`{ref}` shares no history with HEAD; pass another --base")
        return base
