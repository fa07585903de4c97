"""Samples from `init` that nobody has edited. They pass their own mocks, and test nothing."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from harness.authoring.lint.notes import note
from harness.authoring.samples import placeholder_line
from harness.errors import UnreadableFile
from harness.formats.repository import Repository
from harness.io.text import read_text
from harness.records.findings import Finding, Location


def placeholder_findings(files: Iterable[Path], repository: Repository) -> Iterator[Finding]:
    for file in files:
        with suppress(UnreadableFile):  # Its own reader says so.
            if line := placeholder_line(read_text(file)):
                place = Location(repository.relative(file), line)
                message = "this is still the placeholder from `harness init`"
                yield note("error", "placeholder", place, message, "Replace it with your own, or delete it")
