"""Where a skill's code blocks, ✅ examples and rules ask for what the SDK lacks."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from harness.authoring.lint.notes import note
from harness.formats.repository import Repository
from harness.graders.check_command import blocks_of_examples, family_of_tag, grade_authored, main_family
from harness.graders.documents import ExampleCode, skill_code, taught_examples
from harness.graders.scoring import joined
from harness.graders.staleness import check_rules_ahead, correct_code, stale_cause
from harness.io.skills import reference_files
from harness.io.text import read_text
from harness.records.cases import Skill
from harness.records.findings import Finding, Grade, Location
from harness.rules.criteria import Criteria
from harness.sdk.service import SkillApi


def stale_code(skill: Skill | None, criteria: Criteria | None, api: SkillApi, repository: Repository) -> Grade:
    """Raises NoVerdict where a pinned SDK cannot be had."""
    if not api.is_on:
        return _unchecked(api, criteria)
    api.prepare()
    files = {repository.relative(path): code for path, code in skill_code(skill).items()} if skill else {}
    if criteria:
        files[criteria.file] = correct_code(criteria)
    api.check_ahead([program for code in files.values() for program in code.programs])
    grades = [_of_file(name, code, api) for name, code in files.items()]
    return joined([*grades, Grade(findings=tuple(_stale_rules(criteria, api)) if criteria else ())])


def command_grades(skill: Skill | None, api: SkillApi, repository: Repository) -> Iterator[Grade]:
    """What `--check-cmd` says of each block, alone: in one file, their declarations would clash."""
    if not (skill and api.command):
        return
    paths = (skill.file, *(skill.folder / file for file in reference_files(skill)))
    files = {
        repository.relative(path): blocks_of_examples(taught_examples(read_text(path), str(path))) for path in paths
    }
    family = main_family(block for blocks in files.values() for block in blocks)
    for name, blocks in files.items():
        for block in blocks:
            if family_of_tag(block.language) == family:
                grade = grade_authored(block, api)
                placed = (replace(f, file=name, source=Location(name, f.line or block.line)) for f in grade.findings)
                yield replace(grade, findings=tuple(placed))


def _unchecked(api: SkillApi, criteria: Criteria | None) -> Grade:
    """A skill with no code has nothing to check."""
    families = [example.language.family for example in criteria.examples if example.language] if criteria else []
    family = next(iter(families), None) or api.needs.family
    return Grade(api_checked=False, api_skipped=api.why_not(family) if family else None)


def _of_file(name: str, code: ExampleCode, api: SkillApi) -> Grade:
    results = code.check(api)
    findings = {(finding.rule, finding.line): finding for result in results for finding in result.findings}
    placed = (replace(f, file=name, source=Location(name, f.line or 1)) for f in findings.values())
    is_checked = any(result.skipped is None for result in results)
    skipped = None if is_checked or not results else results[0].skipped
    return Grade(findings=tuple(placed), api_checked=is_checked if results else None, api_skipped=skipped)


def _stale_rules(criteria: Criteria, api: SkillApi) -> Iterable[Finding]:
    check_rules_ahead(criteria.rules, criteria, api)
    for rule in criteria.rules:
        if cause := stale_cause(rule, criteria, api):
            message = (
                f"{rule.id} is stale, so it fails no answer: its ❌ form works, while in its ✅ form {cause.message}"
            )
            place = criteria.place_of(rule)
            found = note("error", "stale-rule", place, message, "Swap the two examples, or delete them")
            yield replace(found, criterion=place, api=cause.api)
