"""Trigger sets: trigger-evals.json, a list of {query, should_trigger}."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from harness.formats.common.peeking import peek
from harness.formats.evals.entries import Eval, raw_entries
from harness.formats.evals.files import EvalsFile, owned
from harness.formats.repository import Repository
from harness.records.cases import Case, SkippedFile, Suite, SuiteFile

_USUAL_NAME = re.compile(r"(^|/)trigger[-_]evals?\.json$", re.IGNORECASE)
_TASK_KEYS = {"assertions", "expectations", "expected_behavior"}


def find(paths: list[str], repository: Repository) -> Iterator[SuiteFile | SkippedFile]:
    for path in paths:
        data = peek(repository.root / path)
        keys = {key for _, raw in raw_entries(data) if isinstance(raw, dict) for key in raw}
        if (data is None and _USUAL_NAME.search(path)) or ("should_trigger" in keys and not keys & _TASK_KEYS):
            yield owned("triggers", path, data, repository)


def read(file: SuiteFile, repository: Repository) -> Suite:
    """Takes a file of any name and place. Of an evals.json, it takes each `prompt` as a query."""
    evals = EvalsFile(file, repository)
    if all(each.entry.should_trigger is None for each in evals.evals):
        raise evals.document.error("is no trigger set: none of its entries has `should_trigger`")
    return Suite(
        id=evals.id,
        format=file.format,
        skill_name=file.skill_name,
        cases=tuple(_case(evals, each) for each in evals.evals),
        skill=evals.skill,
        root=repository.root,
        notices=evals.notices,
    )


def _case(evals: EvalsFile, each: Eval) -> Case:
    if each.entry.should_trigger is None:
        return replace(evals.case(each), unsupported=f"{evals.id}:{each.line}: this query has no `should_trigger`")
    return evals.trigger_case(each, each.entry.should_trigger)
