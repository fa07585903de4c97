"""Makes a model's stored answer the mock of its scenario."""

from collections.abc import Iterable

from harness.authoring.suite_edits import EditableSuite
from harness.errors import HarnessError, unknown
from harness.formats.discovery import read_suite
from harness.formats.repository import Repository
from harness.formats.selection import find_named
from harness.records.reports import Report
from harness.records.results import Result
from harness.syntax.replies.reasoning import without_reasoning


def save_mock(
    repository: Repository, skill_name: str, scenario: str, reports: Iterable[Report], even_if_failing: bool
) -> tuple[str, Report, Result]:
    """Takes the best answer of the first report that has one. Gives the file that was changed, and what was taken."""
    files = [each for each in find_named([skill_name], repository).suites if each.format == "scenarios"]
    if not files:
        raise HarnessError(f"`{skill_name}` has no scenarios.yaml, the only format whose mocks can be saved")
    cases = {case.name: (file, case) for file in reversed(files) for case in read_suite(file, repository).cases}
    if scenario not in cases:
        raise unknown("scenario", scenario, cases, f"of `{skill_name}`")
    file, case = cases[scenario]
    if case.tools or case.trigger:
        raise HarnessError(f"`{scenario}` judges what an agent does, which a saved reply cannot stand in for")
    for report in reports:
        if not (answers := _real_answers(report, file.skill_name, scenario)):
            continue
        best = max(answers, key=lambda each: (each.passed, each.unclamped_score))
        if not even_if_failing and not best.passed:
            raise HarnessError(f"the stored answer to `{scenario}` fails, so --mock would too; --force saves it anyway")
        if not even_if_failing and best.prompt.strip() != case.prompt.strip():
            raise HarnessError(f"the prompt of `{scenario}` has changed since that answer; --force saves it anyway")
        EditableSuite(file.path).set_mock(case.position, without_reasoning(best.answer))
        return repository.relative(file.path), report, best
    raise HarnessError(
        f"no model's answer to `{scenario}` is stored; get one with `harness rerun {skill_name}:{scenario}`"
    )


def _real_answers(report: Report, skill_name: str, scenario: str) -> list[Result]:
    results = (result for skill in report.skills if skill.skill_name == skill_name for result in skill.results)
    runs = (run for result in results if result.scenario == scenario for run in result.runs)
    return [run for run in runs if report.asks_model and run.error is None and run.answer.strip() and not run.supplied]
