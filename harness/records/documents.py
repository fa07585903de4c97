"""A report as a JSON document, in either of its two shapes."""

from typing import Any

import msgspec

from harness.records.reports import Report, RunInfo

_RUN_KEYS = ("schema_version", *RunInfo.__struct_fields__)


def to_document(report: Report) -> dict[str, Any]:
    """One named skill with one suite gives that suite's keys at the top; anything else gives `skills`."""
    document: dict[str, Any] = msgspec.to_builtins(report, str_keys=True)
    if report.single and len(report.skills) == 1:
        return {**{key: document[key] for key in _RUN_KEYS}, **document["skills"][0], "duration_ms": report.duration_ms}
    return document
