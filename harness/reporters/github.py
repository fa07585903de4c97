"""GitHub Actions: annotations, as workflow commands, and the job summary."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from harness.records.findings import Location
from harness.records.reports import Report
from harness.reporters import markdown, wording
from harness.reporters.escapes import inert
from harness.reporters.located import Located, incidents, located_findings, regressions
from harness.reporters.settings import Settings

# The runner keeps a step's first ten annotations of each level, and refuses a summary over 1 MiB whole.
_ANNOTATIONS_PER_LEVEL = 10
_MESSAGE_CHARACTERS = 4096
_SUMMARY_BYTES = 1024 * 1024
_CUT = "\n**Cut short at GitHub's size limit.** The other formats hold the whole report.\n"
_DATA = str.maketrans({"%": "%25", "\n": "%0A"})
_PROPERTY = _DATA | str.maketrans({":": "%3A", ",": "%2C"})


class _Annotation(Struct, frozen=True):
    level: str
    title: str
    message: str
    location: Location | None = None
    column: int | None = None


def annotations(report: Report, settings: Settings) -> str:
    shown, counts = [], Counter[str]()
    for annotation in _annotations(report):
        counts[annotation.level] += 1
        if counts[annotation.level] <= _ANNOTATIONS_PER_LEVEL:
            shown.append(annotation)
    if hidden := counts.total() - len(shown):
        message = f"GitHub shows ten annotations of a level; {hidden:,} more are in the report."
        shown.insert(0, _Annotation("notice", "More findings", message))
    return "".join(_command(annotation, settings) for annotation in shown)


def job_summary(report: Report, settings: Settings, used: int) -> str:
    """To append to a summary that already holds `used` bytes."""
    room = _SUMMARY_BYTES - used - len(_CUT) - 1
    kept = ["\n"] if used and room > 0 else []
    for piece in markdown.pieces(report, settings):
        if len(data := piece.encode()) > room:
            return "".join(kept) + _CUT * (room >= 0)
        room -= len(data)
        kept.append(piece)
    return "".join(kept)


def _annotations(report: Report) -> Iterator[_Annotation]:
    yield from (_Annotation("error", title, message) for title, message in incidents(report))
    if (notice := wording.mock_notice(report)) and not report.fallback:
        yield _Annotation("notice", "Mock run", notice)
    if notice := wording.default_model_notice(report.answered_by):
        yield _Annotation("warning", "Default model", notice)
    if report.skipped:
        title = f"{wording.count(len(report.skipped), 'file')} not run"
        yield _Annotation("notice", title, "\n".join(map(str, report.skipped)))
    changes = report.comparison.changes if report.comparison else ()
    new = {(change.skill_name, change.scenario, rule) for change in changes for rule in change.new_errors}

    def level(found: Located) -> str:
        """The annotation's level. Findings that pass the build must not crowd out those that fail it."""
        if found.finding.severity != "error":
            return "warning" if found.finding.severity == "warning" else "notice"
        if report.comparison:
            is_new = (found.skill.skill_name, found.result.scenario, found.finding.rule) in new
            return "error" if is_new and report.comparison.fails else "warning"
        return "error" if found.skill.status == "failed" else "warning"

    results = [(skill, result) for skill in report.skills for result in skill.results]
    errors = Counter(message for _, result in results for _, message in wording.errors_of(result))
    if errors:
        listing = "\n".join(f"{message} ({wording.count(times, 'time')})" for message, times in errors.most_common())
        yield _Annotation("error", f"{errors.total():,} without a verdict", listing)
    falls = [(c.scenario, _Annotation("error", wording.change_name(c), text)) for c, text in regressions(report)]
    # A suite's fall is why the build fails, so its findings must not crowd it out.
    yield from (fall for scenario, fall in falls if scenario is None)
    for found in located_findings(report):
        yield _Annotation(level(found), found.finding.rule, found.message, found.location, found.column)
    yield from (fall for scenario, fall in falls if scenario is not None)


def _command(annotation: _Annotation, settings: Settings) -> str:
    location = annotation.location
    properties = {
        "file": location and settings.in_checkout(location.file),
        "line": location and location.line,
        "col": annotation.column,
        "title": annotation.title[:255],
    }
    listing = ",".join(f"{key}={inert(str(value)).translate(_PROPERTY)}" for key, value in properties.items() if value)
    return f"::{annotation.level} {listing}::{inert(annotation.message)[:_MESSAGE_CHARACTERS].translate(_DATA)}\n"
