"""Reading a report back: from the store, from our JSON in either shape, or from Mapbox's baseline.json."""

from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from harness.errors import UnreadableFile
from harness.io.data import parse_json
from harness.io.text import read_text
from harness.limits import MAX_REPORT_BYTES
from harness.records.reports import SCHEMA_VERSION, Report, RunInfo, SkillReport, SuiteInfo, TrialResult
from harness.run.totals import summarise_run, summarise_trials
from harness.store.database import Database
from harness.store.runs import RunEntry, Runs

_MODES = ("mock", "copilot", "command", "check", "lint", "mapbox")


def load_report(name: str, workspace: Path | str | None = None) -> Report:
    """`name` is a stored run's id, `latest`, or the path of a JSON report."""
    path = Path(name)
    if name != "latest" and (path.suffix or path.name != name or path.exists()):
        return _read_file(path)
    with closing(Database(workspace)) as database:
        runs = Runs(database)
        return stored_report(runs, runs.find(name))


def stored_report(runs: Runs, entry: RunEntry) -> Report:
    """Of a run that did not end, the results that it had reached."""
    if report := runs.report(entry):
        return report
    suites: dict[SuiteInfo, list[TrialResult]] = {}
    for trial in runs.trials(entry):
        suites.setdefault(trial.suite, []).append(trial)
    state = "was interrupted" if entry.state == "interrupted" else "is still going, or was killed"
    stopped = f"the run {state}, so these are only its results so far; --resume asks for the rest"
    info = RunInfo(mode=entry.mode, run_id=entry.id, single=len(entry.selection.skills) == 1, stopped=stopped)
    so_far = (summarise_trials(suite, trials, info.asks_model) for suite, trials in suites.items())
    # What was never asked may fail, so no suite has passed yet.
    return summarise_run(
        info, [replace(each, status="errored") if each.status == "passed" else each for each in so_far]
    )


def _read_file(path: Path) -> Report:
    document = parse_json(read_text(path, MAX_REPORT_BYTES), path, parse_constant=lambda _: None)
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
