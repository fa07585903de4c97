"""What evals.json and trigger sets share: their locations, their skill, and the keys of their entries."""

import json
import os
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from harness.errors import HarnessError, nearest
from harness.formats.common.agents import AGENT_INSTRUCTIONS, as_trigger
from harness.formats.repository import Repository
from harness.io.data import DataFile, Steps, listed, read_json
from harness.io.text import read_text
from harness.limits import Repeats
from harness.records.cases import Case, Skill, SuiteFile
from harness.records.findings import Location

_SPLITS: dict[str, Literal["train", "test"]] = {"train": "train", "test": "test"}
_EVAL_FOLDERS = ("evals", "eval")
_PROMPT_KEYS = ("prompt", "query", "task")
_EXPECTATION_KEYS = ("expectations", "assertions", "expected_behavior", "expected_behaviors", "expected_behaviour")
_RESULT_KEYS = {"pass", "passed", "trigger_rate"}
_REMARK_KEYS = {"description", "note", "notes", "category", "comment", "reason", "rationale", "version", "$schema"}


class EvalEntry(Struct):
    """One eval or query. Each of these tools names its fields a little differently."""

    id: int | float | str | None = None
    name: str | None = None
    prompt: str | None = None
    query: str | None = None
    task: str | None = None
    should_trigger: bool | None = None
    runs_per_query: Repeats | None = None
    expectations: list[Any] | str | None = None
    assertions: list[Any] | str | None = None
    expected_behavior: list[Any] | str | None = None
    expected_behaviors: list[Any] | str | None = None
    expected_behaviour: list[Any] | str | None = None
    expected_output: Any = None
    files: Any = None
    split: str | None = None
    tags: list[str] | str | None = None

    @property
    def request(self) -> str:
        return self.prompt or self.query or self.task or ""

    @property
    def statements(self) -> list[Any]:
        """The expectations, under whichever key."""
        return [item for key in _EXPECTATION_KEYS for item in listed(getattr(self, key))]


class _Head(Struct):
    skill_name: Any = None
    runs_per_query: Repeats | None = None
    dialect: str | None = None
    mcp_servers: Any = None


class EvalsFile:
    """Raises UnreadableFile. Unknown keys are common in these files, and are passed over with one notice."""

    def __init__(self, file: SuiteFile, repository: Repository) -> None:
        self.id = repository.relative(file.path)
        self.document = document = read_json(file.path)
        found = list(raw_entries(document.data))
        if not found:
            raise document.error('holds no evals; expected {"evals": [{"prompt": …}]} or [{"query": …}]')
        self._ignored: set[str] = set()
        lists = {steps[0] for steps, _ in found}
        top = document.data if isinstance(document.data, dict) else {}
        self.head = self._pruned({k: v for k, v in top.items() if k not in lists}, _Head, ()).convert(_Head)
        self.entries = [(self._pruned(raw, EvalEntry, at).convert(EvalEntry), document.line(*at)) for at, raw in found]
        beside = _skill_around(file.path, repository)
        self.skill = beside if beside and beside.name == file.skill_name else repository.skills.get(file.skill_name)

    @property
    def notices(self) -> tuple[str, ...]:
        keys = ", ".join(f"`{key}`" for key in sorted(self._ignored - _REMARK_KEYS))
        return (f"{self.id}: these keys are ignored: {keys}",) if keys else ()

    def case(self, entry: EvalEntry, line: int) -> Case:
        """The entry as a case, with no check but its trigger."""
        number = "" if entry.id is None else str(entry.id).strip()
        name = (entry.name or "").strip() if number.isdigit() or not number else ""
        case = Case(
            name=name or number or _opening(entry.request) or f"line {line}",
            prompt=entry.request,
            tags=tuple(listed(entry.tags)),
            source=Location(self.id, line),
            instructions=AGENT_INSTRUCTIONS,
            scoring="weighted",
            split=None if entry.split is None else _SPLITS.get(entry.split.lower(), "train"),
            unsupported=None if entry.request.strip() else f"{self.id}:{line}: this eval has no `prompt` or `query`",
        )
        if entry.should_trigger is None:
            return case
        return as_trigger(case, entry.should_trigger, entry.runs_per_query or self.head.runs_per_query)

    def _pruned(self, raw: Any, record: type[Struct], at: Steps) -> DataFile:
        """The part without its unknown keys. One that may be a misspelt check stays, so that it is reported."""
        if isinstance(raw, dict):
            checks = [] if raw.keys() & _EXPECTATION_KEYS else list(_EXPECTATION_KEYS)
            checks += {"should_trigger", "files"} - raw.keys()
            unknown = {key for key in raw if key not in record.__struct_fields__}
            unknown -= {key for key in unknown if record is EvalEntry and nearest(key, checks, 0.85)}
            self._ignored |= unknown
            raw = {key: value for key, value in raw.items() if key not in unknown}
        return self.document.part(*at, data=raw)


def raw_entries(data: Any) -> Iterator[tuple[Steps, Any]]:
    """The entries of a bare list, of `evals`, or of any list of prompts; each with its place in the file."""
    lists = {(key,): value for key, value in data.items()} if isinstance(data, dict) else {(): data}
    for steps, items in lists.items():
        if not isinstance(items, list):
            continue
        if steps in (("should_trigger",), ("should_not_trigger",)):
            label = {"should_trigger": steps == ("should_trigger",)}
            items = [label | (item if isinstance(item, dict) else {"query": item}) for item in items]
        if steps == ("evals",) or any(map(_is_a_request, items)):
            yield from (((*steps, index), item) for index, item in enumerate(items))


def peek(path: Path) -> Any:
    """A JSON file's content, or None where it cannot be read."""
    try:
        return json.loads(read_text(path))
    except (HarnessError, ValueError, RecursionError):
        return None


def suite_files(format: str, paths: Sequence[str], repository: Repository) -> Iterator[tuple[SuiteFile, Any]]:
    """The files that belong to a skill, each with its content."""
    for relative in paths:
        path = Path(os.path.normpath(repository.root / relative))
        data = peek(path)
        declared = data.get("skill_name") if isinstance(data, dict) else None
        if name := _owner(path, declared if isinstance(declared, str) else None, repository):
            yield SuiteFile(format=format, path=path, skill_name=name), data


def _is_a_request(item: Any) -> bool:
    """A stored result also has a query, but is not a request."""
    return isinstance(item, dict) and bool(item.keys() & _PROMPT_KEYS) and not item.keys() & _RESULT_KEYS


def _owner(path: Path, declared: str | None, repository: Repository) -> str | None:
    """The skill's name. Folder names come before `skill_name`, which is often stale in a copied file."""
    folder, skills = path.parent, repository.skills
    above = folder.parent.parent if folder.name.lower() in _EVAL_FOLDERS else None
    if skill := _skill_around(path, repository):
        return skill.name
    if folder.name in skills:
        return folder.name
    if declared in skills:
        return declared
    if above and folder.parent.name in skills:
        return folder.parent.name
    home = folder.parent if above else folder
    near = [s.name for s in skills.values() if s.folder.is_relative_to(home) or home.is_relative_to(s.folder)]
    return near[0] if len(near) == 1 else declared


def _skill_around(path: Path, repository: Repository) -> Skill | None:
    """The skill whose folder, or whose evals folder, holds the file. It may share its name with another."""
    folder = path.parent.parent if path.parent.name.lower() in _EVAL_FOLDERS else path.parent
    skill = _skills_by_folder(repository).get(folder)
    if skill or not (folder / "SKILL.md").is_file():
        return skill
    return Skill(name=folder.name, file=folder / "SKILL.md", root=repository.root)


@lru_cache(maxsize=1)
def _skills_by_folder(repository: Repository) -> dict[Path, Skill]:
    return {skill.folder: skill for skill in repository.skills.values()}


def _opening(request: str) -> str:
    text = " ".join(request.split())
    return text if len(text) <= 60 else f"{text[:59].rstrip()}…"
