"""Which skills a config tests. promptfoo has no field for it."""

import fnmatch
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from harness.errors import HarnessError
from harness.formats.promptfoo.config import Config
from harness.formats.promptfoo.schema import TestEntry
from harness.formats.repository import Repository

_SKILL_FILE = re.compile(r"([^/\\{}]+)[/\\]SKILL\.md", re.IGNORECASE)
_PLAIN_FOLDERS = {"eval", "evals", "evaluations", "test", "tests", "promptfoo", ".github"}


def skill_names(path: Path, repository: Repository) -> list[str]:
    """The skills that the config names, else the one that its path suggests, else its folder's name."""
    with suppress(HarnessError):
        if named := named_skills(Config(path, repository)):
            return named
    folders = [folder for folder in path.parents if folder.is_relative_to(repository.root)]
    homes = {skill.folder: name for name, skill in repository.skills.items()}
    guesses = [*path.name.split("."), *(homes.get(folder, folder.name) for folder in folders)]
    telling = (folder.name for folder in folders if folder.name.lower() not in _PLAIN_FOLDERS)
    known = (name for name in guesses if name in repository.skills)
    return [next(known, None) or next(telling, repository.root.name)]


def named_skills(config: Config) -> list[str]:
    """Of SKILL.md files that are not in the repository, only one that most pointers share counts."""
    tests = [config.with_defaults(placed.test) for placed in config.tests]
    providers = [*config.providers, *(test.provider for test in tests)]
    if slug := next(filter(None, map(_slug, providers)), None):
        return [slug]
    pointers = [*(prompt for prompt, _ in config.prompts), *(test.vars for test in tests)]
    named = Counter(skills_in(pointers, config.files.repository))
    named.update(name for test in tests for name in skills_in_metadata(test, config.files.repository))
    known = sorted(named.keys() & config.files.repository.skills.keys())
    return known or [name for name, count in named.items() if 2 * count > named.total()]


def skills_in_metadata(test: TestEntry, repository: Repository) -> list[str]:
    name = (test.metadata or {}).get("skill")
    return [name] if isinstance(name, str) and name in repository.skills else []


def _slug(provider: Any) -> str | None:
    match provider:
        case {"config": {"skill_slug": str(slug)}}:
            return slug.rstrip("/").rpartition("/")[2]
    return None


def skills_in(value: Any, repository: Repository) -> Iterator[str]:
    """The skills whose SKILL.md a prompt or var points to, by a path or a glob."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from skills_in(item, repository)
    elif isinstance(value, Path):
        around = repository.skill_around(repository.relative(value))
        yield from [around.name] if around and around.file == value else []
    elif isinstance(value, str) and value.lower().endswith("skill.md") and "\n" not in value:
        match = _SKILL_FILE.search(value[-300:])
        if match and match[1].strip(".") and (value.startswith("file://") or " " not in value):
            yield from fnmatch.filter(repository.skills, match[1]) if "*" in match[1] else [match[1]]
