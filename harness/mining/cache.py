"""Mines a criteria file once, however many answers it judges."""

import os
from functools import lru_cache
from pathlib import Path

from harness.mining.loader import load_criteria
from harness.records.cases import Suite
from harness.records.findings import Location
from harness.rules.criteria import Criteria


def criteria_of(suite: Suite) -> Criteria | None:
    return criteria_at(suite.root, suite.criteria_file) if suite.criteria_file else None


def criteria_at(root: Path, location: Location) -> Criteria:
    try:
        status = os.stat(f"{root}/{location.file}")  # noqa: PTH116
    except OSError:
        return load_criteria(root / location.file, location.file)
    return _version(root, location.file, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=4)
def _version(root: Path, file: str, modified: int, size: int) -> Criteria:
    return load_criteria(root / file, file)
