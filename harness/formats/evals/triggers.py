"""Trigger sets: trigger-evals.json, a list of {query, should_trigger}."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from harness.formats.evals.files import EvalEntry, EvalsFile, raw_entries, suite_files
from harness.formats.repository import Repository
from harness.records.cases import Case, Suite, SuiteFile

_USUAL_NAME = re.compile(r"trigger[-_]evals?\.json", re.IGNORECASE)


def find(paths: list[str], repository: Repository) -> Iterator[SuiteFile]:
    for file, data in suite_files("triggers", paths, repository):
        is_broken = data is None and _USUAL_NAME.fullmatch(file.path.name)
        if is_broken or any(isinstance(raw, dict) and "should_trigger" in raw for _, raw in raw_entries(data)):
            yield file


def read(file: SuiteFile, repository: Repository) -> Suite:
    """Takes a file of any name and place. Of an evals.json, it takes each `prompt` as a query."""
    evals = EvalsFile(file, repository)
    if all(entry.should_trigger is None for entry, _ in evals.entries):
        raise evals.document.error("is no trigger set: none of its entries has `should_trigger`")
    return Suite(
        id=evals.id,
        format=file.format,
        skill_name=file.skill_name,
        cases=tuple(_case(evals, entry, line) for entry, line in evals.entries),
        skill=evals.skill,
        root=repository.root,
        notices=evals.notices,
    )


def _case(evals: EvalsFile, entry: EvalEntry, line: int) -> Case:
    case = evals.case(entry, line)
    return case if case.trigger else replace(case, unsupported=f"{evals.id}:{line}: this query has no `should_trigger`")
