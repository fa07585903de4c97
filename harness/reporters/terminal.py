"""The text report in colour."""

from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from harness.records.reports import Report
from harness.reporters.blocks import Tone
from harness.reporters.escapes import without_log_commands
from harness.reporters.settings import Settings
from harness.reporters.text import lay_out_report

_STYLES: dict[Tone, Style] = {
    "good": Style(color="green", bold=True),
    "bad": Style(color="red", bold=True),
    "warn": Style(color="yellow", bold=True),
    "dim": Style(dim=True),
    "strong": Style(bold=True),
    "name": Style(color="cyan"),
}


def show(report: Report, settings: Settings) -> None:
    """Segments are printed as they are: rich reads no markup or emoji codes in them."""
    segments = []
    for line in lay_out_report(report, settings):
        segments += [Segment(without_log_commands(span.text), _STYLES.get(span.tone)) for span in line]
        segments.append(Segment.line())
    Console().print(Segments(segments), crop=False)
