"""Sentry's scenarios: evals/scenarios/<group>/*.json, each on a project in evals/fixtures/<group>/."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError
from harness.formats.common.agents import PROJECT_INSTRUCTIONS
from harness.formats.common.file_checks import FileKeys, files_checks
from harness.formats.common.paths import fixture_folder
from harness.formats.common.peeking import peek
from harness.formats.repository import Repository
from harness.io.data import DataFile, Text, read_json
from harness.records.cases import Case, Suite, SuiteFile, Toolset
from harness.records.checks import ChangedCodeCheck, Check, SoftAssertion, SoftAssertionsCheck
from harness.records.findings import Location


class _Assertion(Struct):
    criterion: Text
    required: bool = True


class _FixtureScenario(FileKeys, kw_only=True):
    name: Text
    prompt: Text
    fixture: Text
    given: str = ""
    soft_assertions: tuple[_Assertion, ...] = ()
    negative_assertions: tuple[_Assertion, ...] = ()


def find(paths: list[str], repository: Repository) -> Iterator[SuiteFile]:
    for group in dict.fromkeys((repository.root / path).parent for path in paths):
        contents = [peek(path) for path in _scenario_files(group)]
        has_fixtures = any(isinstance(content, dict) and "fixture" in content for content in contents)
        if has_fixtures or (None in contents and _fixtures_of(group).is_dir()):
            names = _skills_for(group.name, repository)
            name = names[0] if len(names) == 1 else repository.selection.fixture_skill or group.name
            yield SuiteFile(format="fixtures", path=group, skill_name=name)


def read(file: SuiteFile, repository: Repository) -> Suite:
    is_chosen = file.skill_name == repository.selection.fixture_skill
    skill = repository.skill(file.skill_name) if is_chosen else repository.skills.get(file.skill_name)
    criteria = repository.criteria_of(file.skill_name)
    documents = [read_json(path) for path in _scenario_files(file.path)]
    cases = [_case(document, file.path, repository, criteria is not None) for document in documents]
    if skill is None:
        names = _skills_for(file.path.name, repository)
        found = f"several skills' names ({', '.join(names)}) end" if names else "no skill's name ends"
        problem = f"{repository.relative(file.path)}: {found} in `{file.path.name}`; pass --fixture-skill SKILL"
        cases = [replace(case, unsupported=problem) for case in cases]
    return Suite(
        id=repository.relative(file.path),
        format=file.format,
        skill_name=file.skill_name,
        cases=tuple(cases),
        skill=skill,
        criteria_file=criteria,
        root=repository.root,
        inputs=tuple(dict.fromkeys(case.tools.fixture for case in cases if case.tools and case.tools.fixture)),
        notices=tuple(notice for document in documents for notice in document.notices),
    )


def _scenario_files(group: Path) -> list[Path]:
    """Unreadable files are included, so that they are reported."""
    contents = {path: peek(path) for path in sorted(group.iterdir()) if path.suffix.lower() == ".json"}
    return [
        path
        for path, content in contents.items()
        if content is None or (isinstance(content, dict) and content.keys() & {"prompt", "fixture"})
    ]


def _fixtures_of(group: Path) -> Path:
    return group.parent.parent / "fixtures" / group.name


def _skills_for(group: str, repository: Repository) -> list[str]:
    return [group] if group in repository.skills else sorted(n for n in repository.skills if n.endswith(f"-{group}"))


def _case(document: DataFile, group: Path, repository: Repository, has_criteria: bool) -> Case:
    scenario = document.convert(_FixtureScenario)
    source = Location(repository.relative(document.path), 1)
    soft_check = SoftAssertionsCheck(
        given=scenario.given,
        assertions=tuple(SoftAssertion(each.criterion, each.required) for each in scenario.soft_assertions),
        forbidden=tuple(each.criterion for each in scenario.negative_assertions),
    )
    files = files_checks(scenario, document)
    checks: list[Check] = [*files]
    if has_criteria:
        checks.append(ChangedCodeCheck())
    if soft_check.assertions or soft_check.forbidden:
        checks.append(soft_check)
    case = Case(
        name=scenario.name.strip(),
        prompt=scenario.prompt,
        checks=tuple(checks),
        source=source,
        instructions=PROJECT_INSTRUCTIONS,
        scoring="weighted",
    )
    try:
        if not (files or soft_check.needs_judge or has_criteria):
            raise HarnessError("this scenario has nothing to check; add `files` or a required soft assertion")
        fixture = fixture_folder(scenario.fixture, _fixtures_of(group), group, repository.root)
    except HarnessError as error:
        return replace(case, unsupported=f"{source.file}: {error}")
    return replace(case, tools=Toolset(fixture=fixture, file_tools="plain"))
