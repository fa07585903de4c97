"""The formats. Each is a module here with `render(report, settings) -> str`, imported when asked for."""

from importlib import import_module

from harness.records.reports import Report
from harness.reporters.settings import Settings

FORMATS = ("text", "json", "markdown", "junit", "sarif", "html")


def render(name: str, report: Report, settings: Settings) -> str:
    text: str = import_module(f"harness.reporters.{name}").render(report, settings)
    return text
