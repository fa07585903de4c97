"""The one shape of a lint finding."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from harness.io.text import read_text
from harness.records.findings import Finding, Location, Severity


def note(severity: Severity, rule: str, place: Location, message: str, suggestion: str | None = None) -> Finding:
    return Finding(
        severity=severity,
        rule=rule,
        message=message,
        line=place.line,
        suggestion=suggestion,
        kind="lint",
        file=place.file,
        source=place,
    )


def with_source_text(findings: Sequence[Finding], root: Path) -> list[Finding]:
    """Gives each finding about code the text of its line, for reports that are read away from the files."""
    lines_of = cache(lambda file: read_text(root / file).split("\n"))

    def quoted(finding: Finding) -> Finding:
        if finding.kind not in ("api", "criteria") or finding.source is None:
            return finding
        line = lines_of(finding.source.file)[finding.source.line - 1 :][:1]
        return replace(finding, source_text=line[0].strip() if line else None)

    return [quoted(finding) for finding in findings]
