"""Judges source files, rather than answers, by a skill's criteria."""

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from harness.errors import UnreadableFile
from harness.formats.repository import NOT_THE_AUTHORS, Repository
from harness.graders.api import check_files_ahead
from harness.graders.check_command import blocks_of_examples, family_of_name, grade_authored, main_family
from harness.graders.code import grade_file
from harness.graders.documents import taught_examples
from harness.graders.scoring import joined, score_by_points, verdict_of
from harness.io.skills import skill_md
from harness.io.text import normalise, read_text
from harness.io.workers import in_processes
from harness.mining.cache import criteria_at
from harness.records.answers import Answer
from harness.records.attempts import Attempt, CheckedFile, Scored
from harness.records.findings import Grade, Location
from harness.rules.criteria import Criteria
from harness.sdk.interfaces import CodeBlock
from harness.sdk.service import ApiMode, SkillApi, SkillApis
from harness.syntax.languages import LANGUAGES, Language, language_named, language_of_file, languages_named
from harness.syntax.shapes import family_of_file


def skill_criteria(repository: Repository, skill_name: str) -> Criteria:
    return criteria_at(repository.root, repository.required_criteria(skill_name), repository.skills.get(skill_name))


def skill_api(repository: Repository, skill_name: str, no_api: bool = False, command: str | None = None) -> SkillApi:
    mode: ApiMode = "off" if no_api else "pinned"
    return SkillApis(command=command).of(repository.root, skill_name, repository.skills.get(skill_name), mode)


class FileChecker:
    """`language` is that of files whose name does not tell. With `keep_code`, results with findings hold the code."""

    def __init__(
        self,
        repository: Repository,
        skill_name: str,
        language: Language | None = None,
        keep_code: bool = False,
        no_api: bool = False,
        check_command: str | None = None,
    ) -> None:
        self.api = skill_api(repository, skill_name, no_api, check_command)
        needs_criteria = repository.criteria_of(skill_name) or not (self.api.is_on or check_command)
        self.criteria = skill_criteria(repository, skill_name) if needs_criteria else Criteria(file="")
        self._repository = repository
        self._language, self._keep_code = language, keep_code
        self._families = {each.family for each in languages_named(*self.criteria.languages)}
        self._families |= {rule.family for rule in self.criteria.rules} | {*self.api.families}
        if check_command:
            skill = repository.skills.get(skill_name)
            examples = self.criteria.examples or (taught_examples(skill_md(skill), skill.file.name) if skill else ())
            self._families |= set(filter(None, [main_family(blocks_of_examples(examples))]))

    def check_paths(self, paths: Sequence[str]) -> list[CheckedFile | str]:
        """Each file's result, or why it could not be read. A folder gives its files in the criteria's languages."""
        files = [file for path in paths for file in files_under(path, self._families)]
        check_files_ahead(_readable(files), self.api)
        return in_processes(
            self._check_file, list({os.path.normpath(file): file for file in files}.values()), worth_it_from=40
        )

    def check_text(self, name: str, text: str, language: Language | None) -> CheckedFile:
        verdict = verdict_of(lambda: score_by_points([self._grade(name, text, language)]))
        shows_code = self._keep_code and isinstance(verdict, Scored) and verdict.grade.findings
        return CheckedFile(name, Attempt(verdict, (Answer(text=text),) if shows_code else ()))

    def _grade(self, name: str, text: str, language: Language | None) -> Grade:
        grade = grade_file(self.criteria, name, text, language, honour_ignores=True, api=self.api)
        if language and language.family not in self._families:
            grade = replace(grade, notes=(f"The criteria have no {language.name} examples: only syntax was checked.",))
        if self.api.command:
            block = CodeBlock(normalise(text), language.name if language else Path(name).suffix.lower()[1:])
            grade = joined([replace(grade, notes=()), grade_authored(block, self.api)])
        if not grade.findings:
            return grade
        path = Path(name).resolve()
        shown = self._repository.relative(path) if path.is_relative_to(self._repository.root) else name
        findings = tuple(replace(f, file=None, source=Location(shown, f.line or 1)) for f in grade.findings)
        return replace(grade, findings=findings)

    def _check_file(self, name: str) -> CheckedFile | str:
        try:
            text = read_text(Path(name))
            language = language_of_file(name)
            if language is None and not self.criteria.judges(family_of_file(name)):
                language = self._language or _language_of_script(name, text)
            if language is None and not (self.api.command or self.criteria.judges(family_of_file(name))):
                suffixes = " ".join(suffix for each in LANGUAGES for suffix in each.suffixes)
                raise UnreadableFile(name, f"is in no language that is judged ({suffixes}); if it is, pass --language")
        except UnreadableFile as error:
            return str(error)
        return self.check_text(name, text, language)


def files_under(top: str, families: set[str]) -> Iterator[str]:
    """The file itself, or those of a folder that are in these families of languages."""
    if not Path(top).is_dir():
        yield top
    for folder, folders, names in os.walk(top):
        folders[:] = sorted(name for name in folders if not _is_not_source(Path(folder, name)))
        for name in sorted(names):
            if family_of_name(name) in families and Path(folder, name).is_file():
                yield str(Path(folder, name))


def _readable(names: Sequence[str]) -> Iterator[tuple[str, str]]:
    for name in names:
        with suppress(UnreadableFile):
            yield name, read_text(Path(name))


def _language_of_script(name: str, text: str) -> Language | None:
    """By its shebang, or a name such as `SConstruct`. pre-commit chooses a hook's files with the same library."""
    from identify import identify

    tags = identify.tags_from_filename(name)
    if not tags and (command := identify.parse_shebang(io.BytesIO(text.encode()))):
        tags = identify.tags_from_interpreter(command[0])
    return next(filter(None, map(language_named, sorted(tags))), None)


def _is_not_source(folder: Path) -> bool:
    return folder.name in NOT_THE_AUTHORS or folder.name.startswith(".") or (folder / "pyvenv.cfg").exists()
