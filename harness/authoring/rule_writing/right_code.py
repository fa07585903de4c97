"""All the code at hand that is known to be right. A model's rule may fire on none of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from harness.authoring.against import project_files
from harness.errors import HarnessError, UnreadableFile
from harness.formats.discovery import discover
from harness.formats.repository import Repository
from harness.formats.selection import read_suites
from harness.io.skills import readable_texts
from harness.io.text import read_text
from harness.mining.overrides import program_source
from harness.records.cases import Skill
from harness.rules.criteria import Criteria
from harness.rules.examples import Example, find_examples
from harness.rules.written import digest_of
from harness.syntax.languages import languages_named
from harness.syntax.replies.extraction import extract
from harness.syntax.shapes import Code, code_of_file, family_named, family_of_file


class RightProgram:
    """`name` tells the model and the user which it is. `path` is that of a project's file."""

    def __init__(self, name: str, text: str, family: str, path: str = "") -> None:
        self.name, self.text, self.family, self.path = name, text, family, path

    @cached_property
    def code(self) -> Code | None:
        """What cannot be parsed says nothing about a rule."""
        with suppress(HarnessError):
            return code_of_file(self.path, self.text) if self.path else program_source(self.text, self.family)
        return None


def right_code_of_skill(repository: Repository, skill_name: str, criteria: Criteria) -> list[RightProgram]:
    """Raises HarnessError for a suite that cannot be read, since a rule would pass its mocks untested."""
    found = [_of_example(each, f"the ✅ example at line {each.line}") for each in criteria.examples if each.correct]
    if skill := repository.skills.get(skill_name):
        found += _skill_blocks(skill, criteria)
    return [*found, *_mocks(repository, skill_name, criteria)]


def right_code_of_project(
    paths: Sequence[str], families: set[str], notice: Callable[[str], None]
) -> Iterator[RightProgram]:
    for file in project_files(paths, families) if paths else ():
        try:
            yield RightProgram(f"the project's file {file}", read_text(Path(file)), family_of_file(file), file)
        except UnreadableFile as error:
            notice(f"{error}; rules are not tried on it")


def _of_example(example: Example, name: str) -> RightProgram:
    return RightProgram(name, example.code, example.family)


def _skill_blocks(skill: Skill, criteria: Criteria) -> Iterator[RightProgram]:
    wrong = {digest_of(each) for each in criteria.examples if not each.correct}
    for file, text in readable_texts(skill).items():
        for block in find_examples(text, file):
            if block.correct and digest_of(block) not in wrong:
                yield _of_example(block, f"the skill's own code at {file}:{block.line}")


def _mocks(repository: Repository, skill_name: str, criteria: Criteria) -> Iterator[RightProgram]:
    """Of several answers to one scenario, the earlier ones are there to be mended."""
    files = [file for file in discover(repository, [skill_name]).suites if file.skill_name == skill_name]
    selected = read_suites(files, repository)
    if selected.problems:
        raise HarnessError(selected.problems[0])
    for case in (case for suite in selected.suites for case in suite.cases if case.mock_answers):
        name = f"the mock answer of `{case.name}`"
        extracted = extract(case.mock_answers[-1].text, languages_named(*criteria.languages))
        yield from (RightProgram(name, each.text, each.language.family) for each in extracted.sources)
        yield from (RightProgram(name, each.text, family_named(each.language)) for each in extracted.others)
