"""eval-scores.json, in LaunchDarkly's shape. Fields that we do not know are kept as they are."""

import json
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from harness.formats.repository import Repository
from harness.io.data import DataFile, read_json
from harness.io.text import write_atomically

SCORES_NAME = "eval-scores.json"
_SCHEMA_VERSION = 1

T = TypeVar("T")


class Entry(Struct, frozen=True, kw_only=True, rename="camel"):
    score: float | None = None
    passed: int | None = None
    total: int | None = None
    status: Annotated[str, Meta(pattern=r"^[\w -]*\Z")] | None = None
    last_commit: str | None = None
    last_run: Annotated[str, Meta(pattern=r"^(\d{4}-\d\d-\d\d|\Z)")] | None = None
    per_test: list[dict[str, Any]] = []


class _Top(Struct, rename="camel"):
    schema_version: int = _SCHEMA_VERSION
    last_commit: str | None = None
    skills: dict[str, Any] = {}


class Scoreboard:
    def __init__(self, repository: Repository) -> None:
        """Empty where the file does not exist yet."""
        self.path = repository.root / SCORES_NAME
        self._repository = repository
        document = read_json(self.path) if self.path.exists() else DataFile(self.path, {}, None)
        self._data, self._top = document.data, _typed(document, document.data, _Top)
        if self._top.schema_version != _SCHEMA_VERSION:
            cause = f"schemaVersion is {self._top.schema_version}, and only {_SCHEMA_VERSION} is known"
            raise document.error(cause, "schemaVersion")
        self.entries = {key: _typed(document, data, Entry, "skills", key) for key, data in self._top.skills.items()}

    @staticmethod
    def find(repository: Repository) -> "Scoreboard | None":
        return Scoreboard(repository) if (repository.root / SCORES_NAME).exists() else None

    def key(self, skill_name: str) -> str:
        """`<domain>/<skill>` for `skills/<domain>/<skill>`. A skill in no domain, or already so keyed, has its name."""
        skill = self._repository.skills.get(skill_name)
        parents = self._repository.relative(skill.folder).split("/")[:-1] if skill else []
        key = f"{parents[-1]}/{skill_name}" if "skills" in parents and parents[-1] != "skills" else skill_name
        return skill_name if key not in self.entries and skill_name in self.entries else key

    def last_commit(self, skill_name: str) -> str | None:
        return self.entries.get(self.key(skill_name), Entry()).last_commit or self._top.last_commit

    def save(self, entries: dict[str, Entry], now: str) -> None:
        """`entries` is by skill name."""
        skills = dict(self._top.skills)
        for name, entry in entries.items():
            skills[self.key(name)] = skills.get(self.key(name), {}) | msgspec.to_builtins(entry)
        data = self._data | {"schemaVersion": _SCHEMA_VERSION, "updatedAt": now, "skills": skills}
        text = json.dumps(data, indent=2, ensure_ascii=False) + "\n"
        write_atomically(self.path, text.encode(errors="backslashreplace"))


def _typed(document: DataFile, value: object, schema: type[T], *steps: str) -> T:
    try:
        return msgspec.convert(value, schema)
    except msgspec.ValidationError as error:
        raise document.error(f"is not a file of scores: {error}", *steps) from None
