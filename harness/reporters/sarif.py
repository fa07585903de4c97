"""SARIF 2.1.0, for code scanning. What has no verdict is a notification of the tool, never a result."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec

from harness.records.findings import Finding, Location
from harness.records.reports import Report
from harness.reporters import wording
from harness.reporters.escapes import one_line, visible
from harness.reporters.json import dumps
from harness.reporters.located import Located, advice, incidents, located_findings
from harness.reporters.settings import Settings

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {"error": "error", "warning": "warning", "info": "note"}
_DESCRIPTION_CHARACTERS = 1024
Json = dict[str, Any]


def render(report: Report, settings: Settings) -> str:
    found = list(located_findings(report))
    rules = {one_line(each.finding.rule): each.finding for each in reversed(found)}
    invocation = {
        "executionSuccessful": report.exit_status < 2,
        "exitCode": report.exit_status,
        "toolExecutionNotifications": [
            {"level": level, "message": _message(text)} for level, text in dict.fromkeys(_notifications(report))
        ],
    }
    run: Json = {
        "tool": {"driver": {"name": "harness", "rules": [_rule(name, rules[name]) for name in sorted(rules)]}},
        "invocations": [invocation],
        "columnKind": "unicodeCodePoints",
        "results": [_result(each, settings) for each in found],
        "properties": {"mode": report.mode, "run_id": report.run_id},
    }
    if report.answered_by:
        run["properties"]["answered_by"] = msgspec.to_builtins(report.answered_by)
    return dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _notifications(report: Report) -> Iterator[tuple[str, str]]:
    yield from (("error", f"{title}: {message}") for title, message in incidents(report))
    if (notice := wording.mock_notice(report)) and not report.fallback:
        yield "note", f"Mock run: {notice}"
    if notice := wording.default_model_notice(report.answered_by):
        yield "warning", f"Default model: {notice}"
    yield from (("warning", f"Not run: {each}") for each in report.skipped)
    name = wording.namer(report)
    for skill in report.skills:
        yield from (("note", f"{name(skill)}: {note}") for note in skill.notes)
        for result in skill.results:
            yield from (("error", f"{name(skill)}:{which}: {why}") for which, why in wording.errors_of(result))
            yield from (("note", f"{name(skill)}:{result.scenario}: {note}") for note in wording.notes_of(result))


def _rule(name: str, finding: Finding) -> Json:
    description = _message(finding.message, _DESCRIPTION_CHARACTERS)
    return {
        "id": name,
        "shortDescription": description,
        "fullDescription": description,
        "help": _message("\n".join(advice(finding)) or finding.message),
        "defaultConfiguration": {"level": _LEVELS[finding.severity]},
    }


def _result(found: Located, settings: Settings) -> Json:
    finding = found.finding
    result: Json = {
        "ruleId": one_line(finding.rule),
        "level": _LEVELS[finding.severity],
        "message": _message(found.message),
    }
    if found.location:
        result["locations"] = [_location(found.location, settings, found.column)]
    if finding.criterion:
        result["relatedLocations"] = [{**_location(finding.criterion, settings), "message": _message("criteria")}]
    return result


def _location(location: Location, settings: Settings, column: int | None = None) -> Json:
    path = settings.in_checkout(location.file)
    uri = Path(visible(path)).as_uri() if Path(path).is_absolute() else quote(path, errors="backslashreplace")
    region = {"startLine": max(1, location.line)} | ({"startColumn": column} if column else {})
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}


def _message(text: str, most: int | None = None) -> Json:
    """Even in plain text, SARIF reads `{0}` as a placeholder and `[text](target)` as a link."""
    text = visible(text)
    if "](" in text:
        text = text.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
    text = text.replace("{", "{{").replace("}", "}}")
    return {"text": text if most is None or len(text) <= most else text[: most - 1].rstrip("{}\\") + "…"}
