"""Mines a criteria file once, however many answers and runs it judges."""

import os
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from harness.io.memo import digest, memoized
from harness.io.skills import readable_texts
from harness.io.text import read_text
from harness.records.cases import Skill, Suite
from harness.records.findings import Location
from harness.rules.criteria import Criteria
from harness.rules.written import RULES_NAME, read_rules


class CriteriaFiles:
    """All that rules are made from, read at one time. `file` is relative to `root`, and is named in findings."""

    def __init__(self, root: Path, file: str, skill: Skill | None = None) -> None:
        self._root, self._file = root, file
        self._rules_file = str(PurePosixPath(file).with_name(RULES_NAME))
        self._text = read_text(root / file)
        self._written = read_text(root / self._rules_file) if os.path.lexists(root / self._rules_file) else None
        self._skill_texts = readable_texts(skill)

    @cached_property
    def digest(self) -> bytes:
        texts = {os.fsencode(name): text for name, text in self._skill_texts.items()}
        return digest((os.fsencode(self._file), self._text, self._written, texts))

    @cached_property
    def criteria(self) -> Criteria:
        return memoized(self._root, self.digest, Criteria, self._mine)

    def _mine(self) -> Criteria:
        from harness.mining.loader import read_criteria

        written = () if self._written is None else read_rules(self._written, self._rules_file)
        return read_criteria(self._text, self._file, written, self._skill_texts)


def criteria_of(suite: Suite) -> Criteria | None:
    return criteria_at(suite.root, suite.criteria_file, suite.skill) if suite.criteria_file else None


def criteria_at(root: Path, location: Location, skill: Skill | None = None) -> Criteria:
    return criteria_files(root, location, skill).criteria


def criteria_files(root: Path, location: Location, skill: Skill | None) -> CriteriaFiles:
    """A draft of the skill is judged by the same rules as the skill that it is to replace."""
    path = f"{root}/{location.file}"
    stamps = (_stamp(path), _stamp(f"{path.rpartition('/')[0]}/{RULES_NAME}"), skill and _stamp(str(skill.file)))
    return _version(root, location.file, skill and replace(skill, draft=None), stamps)


def _stamp(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=4)
def _version(root: Path, file: str, skill: Skill | None, stamps: object) -> CriteriaFiles:
    return CriteriaFiles(root, file, skill)
