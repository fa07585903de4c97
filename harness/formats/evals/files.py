"""What evals.json and trigger sets share: their skill, their head, and the start of each case."""

import os
import re
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from harness.formats.common.agents import AGENT_INSTRUCTIONS, as_trigger
from harness.formats.common.peeking import peek
from harness.formats.evals.entries import Eval, raw_entries, read_eval
from harness.formats.repository import Repository
from harness.io.data import listed, read_data
from harness.limits import Repeats
from harness.records.cases import Case, SkippedFile, SuiteFile
from harness.records.findings import Location

_SPLITS: dict[str, Literal["train", "test"]] = {"train": "train", "test": "test"}
_EVAL_FOLDERS = ("evals", "eval")
_NAME_KEYS = ("skill_name", "skill", "skillName")
_REMARK_KEYS = {"description", "note", "notes", "category", "comment", "reason", "rationale", "version", "$schema"}
_REMARK_KEYS |= {"metadata"}
_UNCLEAR = 'its skill is unclear; add "skill_name" to it, move it to the skill\'s evals/, or pass --skill SKILL'


class _Head(Struct):
    runs_per_query: Repeats | None = None
    dialect: str | None = None
    mcp_servers: Any = None


class EvalsFile:
    """Raises UnreadableFile. Unknown keys are common in these files, and are passed over with one notice."""

    def __init__(self, file: SuiteFile, repository: Repository) -> None:
        self.id = repository.relative(file.path)
        self.document = document = read_data(file.path)
        found = list(raw_entries(document.data))
        if not found:
            raise document.error('holds no evals; expected {"evals": [{"prompt": …}]} or [{"query": …}]')
        self.evals = [read_eval(raw, document, at) for at, raw in found]
        is_lone = found[0][0] == ()
        top = document.data if isinstance(document.data, dict) and not is_lone else {}
        self.head = document.part(data={key: top[key] for key in _Head.__struct_fields__ if key in top}).convert(_Head)
        read = {*_Head.__struct_fields__, *_NAME_KEYS, *(key for steps, _ in found for key in steps[:1])}
        self._ignored = {*top, *(key for each in self.evals for key in each.ignored)} - read
        around = repository.skill_around(self.id)
        self.skill = around if around and around.name == file.skill_name else repository.skills.get(file.skill_name)

    @property
    def notices(self) -> tuple[str, ...]:
        keys = ", ".join(f"`{key}`" for key in sorted(self._ignored - _REMARK_KEYS))
        return (f"{self.id}: these keys are ignored: {keys}",) if keys else ()

    def case(self, each: Eval) -> Case:
        """The entry as a case, with no check yet."""
        entry, request = each.entry, each.entry.prompt or ""
        number = "" if entry.id is None else str(entry.id).strip()
        name = (entry.name or "").strip() if number.isdigit() or not number else ""
        return Case(
            name=name or number or _opening(request) or f"line {each.line}",
            prompt=request,
            tags=tuple(listed(entry.tags)),
            source=Location(self.id, each.line),
            instructions=AGENT_INSTRUCTIONS,
            scoring="weighted",
            split=None if entry.split is None else _SPLITS.get(entry.split.lower(), "train"),
            unsupported=None if request.strip() else f"{self.id}:{each.line}: this eval has no `prompt` or `query`",
        )

    def trigger_case(self, each: Eval, should_trigger: bool) -> Case:
        return as_trigger(self.case(each), should_trigger, each.entry.runs_per_query or self.head.runs_per_query)


def owned(format: str, relative: str, data: Any, repository: Repository) -> SuiteFile | SkippedFile:
    """The file as its skill's suite."""
    path = Path(os.path.normpath(repository.root / relative))
    name = _owner(path, data, repository) or repository.selection.fixture_skill
    if not name and format == "triggers":
        # A trigger set is a bare list with no room for a name, and is written as the twin of evals.json.
        name = _declared(peek(path.with_name("evals.json")))
    if name:
        return SuiteFile(format=format, path=path, skill_name=name)
    return SkippedFile(file=relative, reason=_UNCLEAR if data is not None else f"it cannot be read, and {_UNCLEAR}")


def _owner(path: Path, data: Any, repository: Repository) -> str | None:
    """The skill's name. Folder names come before `skill_name`, which is often stale in a copied file."""
    folder, skills, declared = path.parent, repository.skills, _declared(data)
    home = folder.parent if folder.name.lower() in _EVAL_FOLDERS else folder
    relative = repository.relative(path)
    around = repository.skill_around(relative)
    if around and around.folder != repository.root:
        return around.name
    # `tea` for tea-evals.json, the longest first.
    in_its_name = [path.name[: mark.start()] for mark in re.finditer("[-_.]", path.name)][::-1]
    guesses = [folder.name, declared, *in_its_name, repository.skill_name_near(relative)]
    if name := next((guess for guess in guesses if guess in skills), None):
        return name
    near = [skill.name for skill in skills.values() if str(skill.file).startswith(f"{home}{os.sep}")]
    only = next(iter(skills)) if len(skills) == 1 and not declared and home.parent == repository.root else None
    return near[0] if len(near) == 1 else declared or only


def _declared(data: Any) -> str | None:
    """At the top of the file, or as the one skill that its cases expect."""
    if isinstance(data, dict) and (name := next((data[k] for k in _NAME_KEYS if isinstance(data.get(k), str)), None)):
        return str(name)
    expected = [raw.get("expected_skill") for _, raw in raw_entries(data) if isinstance(raw, dict)]
    names = {name for name in expected if isinstance(name, str)}
    return names.pop() if len(names) == 1 else None


def _opening(request: str) -> str:
    text = " ".join(request.split())
    return text if len(text) <= 60 else f"{text[:59].rstrip()}…"
