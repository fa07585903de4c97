"""The one shape of a lint finding."""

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
