"""evals.json, as skill-creator, Mapbox, ai-skill-eval, NVIDIA and many single authors write it."""

import re
from collections.abc import Iterator
from pathlib import Path

from harness.formats.common.peeking import peek, top_level_keys
from harness.formats.evals.cases import EvalCases
from harness.formats.evals.entries import has_a_verdict, has_statements, raw_entries
from harness.formats.evals.files import EvalsFile, owned
from harness.formats.repository import Repository
from harness.records.cases import SkippedFile, Suite, SuiteFile
from harness.records.checks import ExpectationsCheck

_DIALECTS = ("mapbox", "skill-creator")
_MAPBOX_PASS_MARK = 0.5
_USUAL_NAME = re.compile(r"(^|/)([^/]*[-_.])?evals\.(jsonl?|ya?ml)$", re.IGNORECASE)
_OTHER_TOOLS_KEYS = {"stimuli", "tasks", "scenarios", "variants"}
_OTHER_TOOLS_NAMES = re.compile(r"(?i)(case|trigger_tests)\.ya?ml")
_RECORD_NAME = re.compile(r"(?i)^metadata/|/.*(metadata|template)")
_TRIGGER_RULE = "ai-skill-eval's rule: only triggers decide pass or fail; expectations are shown."
_CREATOR_RULE = "skill-creator's rule: each expectation passes or fails, and an eval passes if all of them do."
_MAPBOX_RULE = "Mapbox's rule ({why}): each expectation earns 0 to 3 points, and the suite passes at a mean of 50."
_RECORD = "its path says that it is a template, or the record of a run"
_UNUSUAL = "its checks stand under an unusual key, and may be meant for another runner; run it by its path"
_NO_CHECKS = "it holds prompts, but no `expectations`, `assertions` or other check that harness reads"


def find(paths: list[str], repository: Repository) -> Iterator[SuiteFile | SkippedFile]:
    for path in paths:
        file, is_usual = repository.root / path, _USUAL_NAME.search(path)
        is_yaml = file.suffix.lower() in (".yaml", ".yml")
        if _OTHER_TOOLS_NAMES.fullmatch(file.name) or (is_yaml and top_level_keys(file) & _OTHER_TOOLS_KEYS):
            continue
        data = peek(file)
        entries = [raw for _, raw in raw_entries(data)]
        is_declared = isinstance(data, dict) and data.keys() >= {"skill_name", "evals"}
        is_named = path in repository.named_paths
        if entries and not (is_usual or is_named) and _RECORD_NAME.search(f"{file.parent.name}/{file.name}"):
            yield SkippedFile(file=path, reason=_RECORD, skill_name=repository.skill_name_near(path))
        elif (
            is_declared
            or any(map(has_a_verdict, entries))
            or (is_usual and (data is None or (entries and not is_usual[2])))
        ):
            yield owned("evals", path, data, repository)
        elif any(map(has_statements, entries)):
            unusual = SkippedFile(file=path, reason=_UNUSUAL, skill_name=repository.skill_name_near(path))
            yield owned("evals", path, data, repository) if is_named else unusual
        elif reason := _NO_CHECKS if entries else _why_not(path, data, bool(is_usual), repository):
            yield SkippedFile(file=path, reason=reason, skill_name=repository.skill_name_near(path))


def read(file: SuiteFile, repository: Repository) -> Suite:
    evals = EvalsFile(file, repository)
    reader = EvalCases(evals, file, repository)
    mapbox = _sign_of_mapbox(evals, repository.selection.dialect)
    cases = tuple(reader.case(each, _MAPBOX_PASS_MARK if mapbox else None) for each in evals.evals)
    notes = [_TRIGGER_RULE] if any(case.trigger for case in cases) else []
    if not all(case.trigger for case in cases):
        notes.append(_MAPBOX_RULE.format(why=mapbox) if mapbox else _CREATOR_RULE)
    judged = (any(isinstance(check, ExpectationsCheck) for check in case.checks) for case in cases)
    if any(is_judged and not each.statements for each, is_judged in zip(evals.evals, judged, strict=True)):
        notes.append("An eval with no expectations is judged against its `expected_output`.")
    if evals.head.mcp_servers:
        notes.append("`mcp_servers` are not connected: the model answers without their tools.")
    return Suite(
        id=evals.id,
        format=file.format,
        skill_name=file.skill_name,
        cases=cases,
        skill=evals.skill,
        root=repository.root,
        inputs=tuple(reader.inputs.used),
        pass_mean=100 * _MAPBOX_PASS_MARK if mapbox else None,
        notes=tuple(notes),
        notices=evals.notices,
    )


def _why_not(path: str, data: object, is_usual: bool, repository: Repository) -> str | None:
    """For a file with no entries. Outside a skill and an evals folder, the name alone means nothing."""
    is_placed = re.search(r"(?i)(^|/)evals?/", path) or repository.skill_name_near(path)
    if is_usual and is_placed:
        return "it holds no evals" if not data else "it holds no list of evals that each have a `prompt`"
    return "it cannot be read" if data is None and is_placed and "eval" in Path(path).name.lower() else None


def _sign_of_mapbox(evals: EvalsFile, setting: str | None) -> str | None:
    """Why the file is Mapbox's, or None. That rule passes more, so neither a file's place nor its neighbours count."""
    stated = evals.head.dialect
    if stated and stated.lower() not in _DIALECTS:
        raise evals.document.error(f"`dialect` is {' or '.join(_DIALECTS)}, not `{stated}`", "dialect")
    # A mean would let a wrong trigger pass.
    if any(each.keys & {"should_trigger", "expected_skill"} for each in evals.evals):
        return None
    if chosen := stated or setting:
        return f"the {'file' if stated else 'setting'} names it" if chosen.lower() == "mapbox" else None
    if any(each.entry.files or "expectations" not in each.keys or not each.statements for each in evals.evals):
        return None
    has_sign = evals.head.mcp_servers or any(each.entry.split for each in evals.evals)
    return "the file has `split` or `mcp_servers`" if has_sign else None
