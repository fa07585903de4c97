"""Which skill a config tests. promptfoo has no field for it."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from harness.errors import HarnessError
from harness.formats.promptfoo.config import Config
from harness.formats.repository import Repository

_SKILL_FILE = re.compile(r"([^/\\{}]+)[/\\]SKILL\.md", re.IGNORECASE)
_PLAIN_FOLDERS = {"eval", "evals", "evaluations", "test", "tests", "promptfoo", ".github"}


def skill_name(path: Path, repository: Repository) -> str:
    """The skill that the config names, else the one that its path suggests, else its folder's name."""
    with suppress(HarnessError):
        if named := _named_skill(Config(path, repository)):
            return named
    folders = [folder for folder in path.parents if folder.is_relative_to(repository.root)]
    homes = {skill.folder: name for name, skill in repository.skills.items()}
    guesses = [*path.name.split("."), *(homes.get(folder, folder.name) for folder in folders)]
    telling = (folder.name for folder in folders if folder.name.lower() not in _PLAIN_FOLDERS)
    return next((name for name in guesses if name in repository.skills), None) or next(telling, repository.root.name)


def _named_skill(config: Config) -> str | None:
    """A config that points to several SKILL.md files belongs to one only if most of its pointers do."""
    tests = [config.with_defaults(placed.test) for placed in config.tests]
    providers = [*config.providers, *(test.provider for test in tests)]
    if slug := next(filter(None, map(_slug, providers)), None):
        return slug
    named = Counter(_skill_paths([*(prompt for prompt, _ in config.prompts), *(test.vars for test in tests)]))
    return next((name for name, count in named.items() if 2 * count > named.total()), None)


def _slug(provider: Any) -> str | None:
    match provider:
        case {"config": {"skill_slug": str(slug)}}:
            return slug.rstrip("/").rpartition("/")[2]
    return None


def _skill_paths(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        for item in items:
            yield from _skill_paths(item)
    elif isinstance(value, str) and value.lower().endswith("skill.md") and "\n" not in value:
        match = _SKILL_FILE.search(value[-300:])
        if match and match[1].strip(".*") and (value.startswith("file://") or " " not in value):
            yield match[1]
