"""Faults in the files of a skill's folder."""

from collections.abc import Iterator

from harness.authoring.lint.links import dead_links
from harness.authoring.lint.notes import note
from harness.authoring.lint.skill_code import skill_code_findings
from harness.authoring.lint.teaching import untaught_rules
from harness.formats.repository import Repository
from harness.io.frontmatter import front_matter_problems
from harness.io.skills import holds_answers, reference_files, skill_md
from harness.io.text import read_text
from harness.records.cases import Skill
from harness.records.findings import Finding, Location
from harness.rules.criteria import Criteria


def skill_findings(skill: Skill, criteria: Criteria | None, repository: Repository) -> Iterator[Finding]:
    shown, text = repository.relative(skill.file), skill_md(skill)
    at_root = skill.folder == repository.root
    for line, message in front_matter_problems(text, skill.name if at_root else skill.folder.name, shown):
        yield note("error", "front-matter", Location(shown, line), message)
    references = (skill.folder / file for file in reference_files(skill))
    texts = {skill.file: text} | {path: read_text(path) for path in references}
    for path, markdown in texts.items():
        yield from dead_links(skill, path, markdown, repository.relative(path))
        if criteria:
            yield from skill_code_findings(criteria, markdown, repository.relative(path))
    if criteria:
        yield from untaught_rules(criteria, "\n".join(texts.values()), shown)
    if at_root:  # Its tests have nowhere else to go.
        return
    for path in sorted(skill.folder.rglob("*")):
        if holds_answers(path.relative_to(skill.folder)) and path.is_file():
            yield note(
                "info",
                "answers-in-skill",
                Location(repository.relative(path), 1),
                "this test file ships with the skill, so an agent that installs it can read the answers",
                f"Move it out of the skill's folder, to scenarios/{skill.name}/ or evals/{skill.name}/",
            )
