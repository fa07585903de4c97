"""What the agent's project holds at the end: exact paths, and text in its exact letter case."""

from collections.abc import Iterator

from harness.errors import NoVerdict
from harness.graders.evidence import Evidence
from harness.io.text import normalise
from harness.records.answers import BINARY
from harness.records.checks import ExpectedFile, FilesCheck
from harness.records.findings import Grade, Outcome


def grade(check: FilesCheck, evidence: Evidence) -> Grade:
    files = evidence.require_project().files
    outcomes = [outcome for file in check.files for outcome in _outcomes(file, files.get(file.path))]
    for path in check.absent:
        found = next((name for name in files if f"{name}/".startswith(f"{path}/")), None)
        outcomes.append(Outcome.unless(f"{path} does not exist", found and f"found {found}"))
    return Grade(outcomes=tuple(outcomes))


def _outcomes(file: ExpectedFile, content: str | None) -> Iterator[Outcome]:
    """A missing file fails its `excludes` too: nothing passes for being absent."""
    if content == BINARY and (file.contains or file.excludes):
        raise NoVerdict(f"{file.path} is not UTF-8 text, so its content cannot be checked")
    missing = "there is no such file" if content is None else None
    text = normalise(content or "")
    yield Outcome.unless(f"{file.path} exists", missing)
    for wanted in file.contains:
        flaw = None if normalise(wanted) in text else "not found"
        yield Outcome.unless(f"{file.path} contains {wanted!r}", missing or flaw)
    for unwanted in file.excludes:
        start = text.find(normalise(unwanted))
        line = text.count("\n", 0, start) + 1
        flaw = f"found in line {line}" if start >= 0 else None
        yield Outcome.unless(f"{file.path} does not contain {unwanted!r}", missing or flaw)
