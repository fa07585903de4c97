"""The source files that an agent wrote, judged by the skill's acceptance criteria."""

from collections.abc import Iterable

from msgspec.structs import replace

from harness.graders.api import check_files_ahead
from harness.graders.check_command import grade_files
from harness.graders.code import grade_file
from harness.graders.evidence import Evidence
from harness.graders.judged.unenforced import judge_unenforced
from harness.graders.scoring import joined
from harness.graders.work.no_work import grade_written
from harness.mining.cache import criteria_of
from harness.records.checks import ChangedCodeCheck
from harness.records.findings import Grade, Outcome
from harness.syntax.languages import language_of_file
from harness.syntax.replies.fences import Piece, refuse_too_much_code
from harness.syntax.shapes import family_of_file


def grade(check: ChangedCodeCheck, evidence: Evidence) -> Grade:
    has_sdk = evidence.api and (evidence.api.is_on or evidence.api.command)
    if check.only_with_sdk and not (has_sdk and evidence.answer.project):
        return Grade()
    if evidence.answer.project is None and evidence.case.tools and evidence.case.tools.optional:
        return Grade(notes=("A command writes no files, so the criteria and the SDK check were not applied.",))
    project, criteria = evidence.require_project(), criteria_of(evidence.suite)
    written = project.written_files
    sources = {
        path: text
        for path, text in written.items()
        if language_of_file(path) or (criteria and criteria.judges(family_of_file(path)))
    }
    by_command = grade_files(written, evidence.api)
    sources |= {path: written[path] for path in by_command}
    if not sources and len(evidence.case.checks) == 1:
        return Grade(outcomes=(Outcome.unless("the agent writes source code", "it wrote none that can be judged"),))
    for text in sources.values():
        refuse_too_much_code([Piece("", text, 1)])
    if evidence.api:
        check_files_ahead(sources.items(), evidence.api)
    grades = [grade_file(criteria, path, text, api=evidence.api) for path, text in sources.items()]
    for path, each in by_command.items():
        grades.append(replace(each, findings=tuple(replace(finding, file=path) for finding in each.findings)))
    if sources and not project.deleted:
        grades.append(grade_written(written, evidence.case.prompt, joined(grades).findings))
    if criteria and written and evidence.options.judge_unenforced:
        grades.append(judge_unenforced(criteria, evidence, dict(written.items())))
    if not grades:
        note = "The acceptance criteria were not applied: no source file that they cover was written."
        return Grade(notes=(note,) if criteria else ())
    result = joined(grades)
    if evidence.case.scoring == "points":
        return result
    return _with_an_outcome_for_each_file(result, sources, "obeys the criteria" if criteria else "is valid code")


def _with_an_outcome_for_each_file(result: Grade, sources: Iterable[str], claim: str) -> Grade:
    """Findings cost nothing in a weighted mean, so each file also counts as one assertion."""
    broken = [finding.file for finding in result.findings if finding.severity == "error"]
    outcomes = (
        Outcome.unless(f"{path or 'the project'} {claim}", "see the findings" if path in broken else None)
        for path in dict.fromkeys((*sources, *broken))
    )
    return replace(result, outcomes=tuple(outcomes))
