"""evals.json, as skill-creator, Mapbox and ai-skill-eval write it."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from harness.errors import HarnessError
from harness.formats.common.inputs import input_files
from harness.formats.evals.files import EvalEntry, EvalsFile, peek, raw_entries, suite_files
from harness.formats.repository import Repository
from harness.io.data import listed
from harness.records.cases import Case, Suite, SuiteFile, Toolset
from harness.records.checks import ExpectationsCheck, TriggerReasonsCheck

_DIALECTS = ("mapbox", "skill-creator")
_MAPBOX_PASS_MARK = 0.5
_STATEMENT_KEYS = ("text", "description", "assertion", "expectation", "criterion", "check")
_TRIGGER_RULE = "ai-skill-eval's rule: only triggers decide pass or fail; expectations are shown."
_CREATOR_RULE = "skill-creator's rule: each expectation passes or fails, and an eval passes if all of them do."
_MAPBOX_RULE = "Mapbox's rule ({why}): each expectation earns 0 to 3 points, and the suite passes at a mean of 50."


def find(paths: list[str], repository: Repository) -> Iterator[SuiteFile]:
    for file, data in suite_files("evals", paths, repository):
        is_empty = isinstance(data, dict) and data.keys() >= {"skill_name", "evals"}
        if data is None or is_empty or any(raw_entries(data)):
            yield file


def read(file: SuiteFile, repository: Repository) -> Suite:
    evals = EvalsFile(file, repository)
    tasks = [entry for entry, _ in evals.entries if entry.should_trigger is None]
    has_triggers = len(tasks) < len(evals.entries)
    # A mean would let a wrong trigger pass.
    mapbox = None if has_triggers else _sign_of_mapbox(evals, file.path, repository)
    notes = [_TRIGGER_RULE] if has_triggers else []
    if tasks:
        notes.append(_MAPBOX_RULE.format(why=mapbox) if mapbox else _CREATOR_RULE)
    if any(not entry.statements and _expectations(entry) for entry in tasks):
        notes.append("An eval with no expectations is judged against its `expected_output`.")
    if evals.head.mcp_servers:
        notes.append("`mcp_servers` are not connected: the model answers without their tools.")
    cases = tuple(_case(evals, entry, line, file.path, bool(mapbox)) for entry, line in evals.entries)
    has_inputs = any(case.tools for case in cases)
    return Suite(
        id=evals.id,
        format=file.format,
        skill_name=file.skill_name,
        cases=cases,
        skill=evals.skill,
        root=repository.root,
        inputs=(file.path.parent,) if has_inputs else (),
        pass_mean=100 * _MAPBOX_PASS_MARK if mapbox else None,
        notes=tuple(notes),
        notices=evals.notices,
    )


def _case(evals: EvalsFile, entry: EvalEntry, line: int, path: Path, mapbox: bool) -> Case:
    case = evals.case(entry, line)
    try:
        if case.trigger:
            reasons = tuple(map(_statement, entry.statements))
            return replace(case, checks=(*case.checks, TriggerReasonsCheck(expectations=reasons))) if reasons else case
        if not (expectations := _expectations(entry)):
            raise HarnessError("this eval has nothing to check; add `expectations`")
        case = replace(case, checks=(ExpectationsCheck(expectations=expectations, partial_credit=mapbox),))
        if mapbox:
            name = case.name if entry.id is None else str(entry.id)
            return replace(case, name=name, threshold=_MAPBOX_PASS_MARK)
        files = input_files(listed(entry.files), path, evals.skill)
        return replace(case, tools=Toolset(files=files, file_tools="plain")) if files else case
    except HarnessError as error:
        return replace(case, unsupported=case.unsupported or f"{evals.id}:{line}: {error}")


def _expectations(entry: EvalEntry) -> tuple[str, ...]:
    if entry.statements:
        return tuple(map(_statement, entry.statements))
    described = entry.expected_output
    return (described.strip(),) if isinstance(described, str) and described.strip() else ()


def _statement(item: Any) -> str:
    text = next((item[key] for key in _STATEMENT_KEYS if key in item), None) if isinstance(item, dict) else item
    if not (isinstance(text, str) and text.strip()):
        raise HarnessError(f"an expectation is a sentence, or an object with `text`, but one is {item!r:.120}")
    return text.strip()


def _sign_of_mapbox(evals: EvalsFile, path: Path, repository: Repository) -> str | None:
    """Why the file is Mapbox's, or None. The dialects look alike and Mapbox's passes more, so it needs evidence."""
    entries = [entry for entry, _ in evals.entries]
    if stated := evals.head.dialect:
        if stated.lower() not in _DIALECTS:
            raise evals.document.error(f"`dialect` is {' or '.join(_DIALECTS)}, not `{stated}`", "dialect")
        return "the file names it" if stated.lower() == "mapbox" else None
    if any(entry.files or not entry.expectations for entry in entries):
        return None
    if evals.head.mcp_servers or any(entry.split for entry in entries):
        return "the file has `split` or `mcp_servers`"
    if evals.skill is None or evals.skill.folder.parent != repository.root / "skills":
        return None
    if path.parent == repository.root / "evals" / evals.skill.name:
        return "evals/<skill>/ stands beside skills/<skill>/"
    return _sign_in(repository)


@lru_cache(maxsize=1)
def _sign_in(repository: Repository) -> str | None:
    baseline = peek(repository.root / "evals" / "baseline.json")
    if isinstance(baseline, dict) and "bySkill" in baseline:
        return "evals/baseline.json is its runner's"
    surfaces = [(skill.folder / "AGENTS.md").is_file() for skill in repository.skills.values()]
    return "most skills here have an AGENTS.md" if 2 * sum(surfaces) > len(surfaces) else None
