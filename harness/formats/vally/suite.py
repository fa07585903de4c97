"""Finds Vally specs by their `stimuli`, since other tools also use the name eval.yaml."""

import posixpath
from collections.abc import Iterator
from typing import Any

from harness.formats.common.peeking import peek, top_level_keys
from harness.formats.repository import Repository
from harness.records.cases import SkippedFile, Suite, SuiteFile

_EXPERIMENT = "a Vally experiment; --vally --lift runs its specs with the skill and without"
_UNCLEAR = "a Vally spec whose skill is unclear; list it under `environment.skills`, or pass --skill SKILL"


def find(paths: list[str], repository: Repository) -> Iterator[SuiteFile | SkippedFile]:
    for path in paths:
        file, near = repository.root / path, repository.skill_name_near(path)
        keys = top_level_keys(file)
        if "evals" in keys and (keys & {"variants", "vary"} or "vally/" in path):
            yield SkippedFile(file=path, reason=_EXPERIMENT, skill_name=near or "")
        elif "stimuli" in keys or (path.lower().endswith("vally/eval.yaml") and "tests" not in keys):
            name = near or _named_skill(peek(file), repository) or repository.selection.fixture_skill
            if name:
                yield SuiteFile(format="vally", path=file, skill_name=name)
            else:
                yield SkippedFile(file=path, reason=_UNCLEAR)


def read(file: SuiteFile, repository: Repository) -> Suite:
    from harness.formats.vally.cases import read_spec

    return read_spec(file, repository)


def _named_skill(data: Any, repository: Repository) -> str | None:
    """The first that the spec tags, installs or requires; else the repository's only skill."""
    names = list(_skill_names(data))
    known = next((name for name in names if name in repository.skills), None)
    return known or (next(iter(repository.skills)) if len(repository.skills) == 1 else None)


def _skill_names(data: Any) -> Iterator[str]:
    if isinstance(data, list):
        for item in data:
            yield from _skill_names(item)
    elif isinstance(data, dict):
        for key, value in sorted(data.items(), key=lambda pair: pair[0] == "stimuli"):
            if key in ("skill", "skills", "expect_skills", "required"):
                names = value if isinstance(value, list) else [value]
                yield from (posixpath.basename(name.rstrip("/")) for name in names if isinstance(name, str))
            else:
                yield from _skill_names(value)
