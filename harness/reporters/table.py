"""The formats. Each is a module here with `render(report, settings) -> str`, imported when asked for."""

from importlib import import_module

from harness.records.reports import Report
from harness.reporters.settings import Settings

FORMATS = {
    "text": "harness.reporters.text",
    "json": "harness.reporters.json",
    "markdown": "harness.reporters.markdown",
    "junit": "harness.reporters.junit",
    "sarif": "harness.reporters.sarif",
    "html": "harness.reporters.html",
}


def render(name: str, report: Report, settings: Settings) -> str:
    text: str = import_module(FORMATS[name]).render(report, settings)
    return text
