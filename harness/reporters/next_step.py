"""The last line of a text report: what to do now."""

import shlex

from harness.records.reports import Report
from harness.reporters import wording
from harness.reporters.settings import Settings


def next_step(report: Report, settings: Settings) -> str | None:
    if report.problems:
        return "mend the files under UNREADABLE."
    if report.empty:
        return None
    if report.fallback:
        return "sign in, or name another model with --base-url or --driver-cmd; --mock asks for mock answers."
    if report.stopped or wording.answer_counts(report.skills)[0]:
        again = "; then run again with --resume, which asks only for what is missing" if report.asks_model else ""
        return f"mend the cause{'' if report.stopped else ' of the errors'}{again}."
    if report.is_inconclusive:
        return "run both sides with --repeats 5, which tells a fall from noise."
    if report.is_static:
        return _after_reading(report)
    if not report.asks_model:
        if report.exit_status:
            return "mend each mock answer above, or the check that it fails; --verbose shows the code."
        return "run without --mock to test the skill on a model."
    return "; ".join(filter(None, (_view(report, settings), _after_a_model(report)))) + "."


def _after_reading(report: Report) -> str | None:
    if not report.exit_status:
        return None
    if report.is_lint:
        return "mend the errors above; warnings do not fail."
    return "mend the errors above, or accept one with the comment `harness: ignore[RULE]` on its line."


def _view(report: Report, settings: Settings) -> str:
    run = settings.source or report.run_id
    if run is None:
        return "--verbose shows every answer"
    workspace = ["--workspace", settings.workspace] if settings.workspace else []
    return f"`{shlex.join(['harness', 'view', run, *workspace])}` shows every answer"


def _after_a_model(report: Report) -> str | None:
    lifts = [skill.lift for skill in report.skills if skill.lift]
    if report.comparison:
        return None
    if any(lift.verdict == "inconclusive" for lift in lifts):
        return "more scenarios or --repeats make the lift surer"
    if report.exit_status:
        return "teach the right forms in the skill" if any(skill.gaps for skill in report.skills) else None
    only_triggers = all(result.trigger for skill in report.skills for result in skill.results)
    return None if lifts or only_triggers else "--lift measures what the skill adds"
