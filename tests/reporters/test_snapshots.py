"""Whole reports, so that a change of wording shows in review. UPDATE_SNAPSHOTS=1 writes them anew."""

import os
from pathlib import Path

import pytest

from harness.reporters import github
from harness.reporters.settings import Settings
from harness.reporters.table import render
from tests.reporters import samples

SNAPSHOTS = Path(__file__).with_name("snapshots")
FORMATS = {"txt": "text", "md": "markdown", "json": "json", "xml": "junit", "sarif": "sarif"}
NAMES = """
    mock.txt mock.verbose.txt measured.txt agent.verbose.txt check.txt lint.txt mock.verbose.md measured.md
    check.json mock.xml measured.xml check.sarif mock.github measured.github check.github
"""


@pytest.mark.parametrize("name", NAMES.split())
def test_whole_report(name: str, tmp_path: Path) -> None:
    sample, *verbose, suffix = name.split(".")
    report = getattr(samples, sample)()
    settings = Settings(verbose=bool(verbose), root=str(tmp_path), checkout=str(tmp_path))
    text = github.annotations(report, settings) if suffix == "github" else render(FORMATS[suffix], report, settings)
    if os.environ.get("UPDATE_SNAPSHOTS"):
        (SNAPSHOTS / name).write_text(text, encoding="utf-8")
    assert text == (SNAPSHOTS / name).read_text(encoding="utf-8")
