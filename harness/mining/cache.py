"""Mines a criteria file once, however many answers it judges."""

import os
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from harness.mining.loader import load_criteria
from harness.records.cases import Skill, Suite
from harness.records.findings import Location
from harness.rules.criteria import Criteria
from harness.rules.written import RULES_NAME


def criteria_of(suite: Suite) -> Criteria | None:
    return criteria_at(suite.root, suite.criteria_file, suite.skill) if suite.criteria_file else None


def criteria_at(root: Path, location: Location, skill: Skill | None = None) -> Criteria:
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
def _version(root: Path, file: str, skill: Skill | None, stamps: object) -> Criteria:
    return load_criteria(root / file, file, skill)
