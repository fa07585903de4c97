"""Reading a report back: from the store, from our JSON in either shape, or from Mapbox's baseline.json."""

import json
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec

from harness.errors import UnreadableFile
from harness.io.text import read_text
from harness.limits import MAX_DATA_DEPTH, MAX_REPORT_BYTES
from harness.records.reports import SCHEMA_VERSION, Report, RunInfo, SkillReport
from harness.run.totals import summarise_run

_MODES = ("mock", "copilot", "command", "check", "lint", "mapbox")


def load_report(name: str, workspace: Path | str | None = None) -> Report:
    """`name` is a stored run's id, `latest`, or the path of a JSON report."""
    path = Path(name)
    if name != "latest" and (path.suffix or path.name != name or path.exists()):
        return _read_file(path)

    from harness.store.database import Database
    from harness.store.runs import Runs

    with closing(Database(workspace)) as database:
        runs = Runs(database)
        return runs.report(runs.find(name))


def _read_file(path: Path) -> Report:
    try:
        document = json.loads(read_text(path, MAX_REPORT_BYTES), parse_constant=lambda _: None)
    except json.JSONDecodeError as error:
        raise UnreadableFile(path, f"is not valid JSON: {error.msg}", error.lineno) from None
    except (RecursionError, ValueError):
        raise UnreadableFile(path, f"is nested deeper than {MAX_DATA_DEPTH}, or holds an endless number") from None
    try:
        return _from_document(document if isinstance(document, dict) else {}, path)
    except (msgspec.ValidationError, RecursionError) as error:
        raise UnreadableFile(path, f"is not a whole report: {error}") from None


def _from_document(document: dict[str, Any], path: Path) -> Report:
    if "meta" in document and "results" in document:
        from harness.run.mapbox_baseline import from_mapbox

        return from_mapbox(document)
    version = document.get("schema_version")
    if not isinstance(version, int):
        raise UnreadableFile(path, "is not a report; write one with `--output json`")
    if version > SCHEMA_VERSION:
        cause = f"has schema version {version}, and this release reads up to {SCHEMA_VERSION}; upgrade harness"
        raise UnreadableFile(path, cause)
    if (mode := document.get("mode")) not in _MODES:
        raise UnreadableFile(path, f"has the mode `{mode}`, which is not one of {', '.join(_MODES)}")
    if "skills" in document:
        return msgspec.convert(document, Report, str_keys=True)
    suite = msgspec.convert(document, SkillReport, str_keys=True)
    return summarise_run(msgspec.convert(document, RunInfo, str_keys=True), [suite])
