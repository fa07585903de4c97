"""What each rule would flag in a real project, whose code is presumably right."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from harness.authoring.check import files_under
from harness.errors import HarnessError, NoVerdict
from harness.io.text import read_text
from harness.io.workers import in_processes
from harness.rules.criteria import Criteria
from harness.rules.matching import breaches
from harness.syntax.shapes import code_of_file


class Hit(Struct, frozen=True):
    rule: str
    file: str
    line: int
    code: str


class Survey(Struct, frozen=True):
    files: int
    hits: list[Hit]
    problems: list[str]
    """The files that could not be read."""


def project_files(paths: Sequence[str], families: set[str]) -> list[str]:
    if missing := next((path for path in paths if not Path(path).exists()), None):
        raise HarnessError(f"{missing} does not exist")
    files = list(dict.fromkeys(file for path in paths for file in files_under(path, families)))
    if families and not files:
        raise HarnessError(f"no {' or '.join(sorted(families))} file was found in {', '.join(paths)}")
    return files


def survey(criteria: Criteria, paths: Sequence[str]) -> Survey:
    files = project_files(paths, {rule.family for rule in criteria.rules})
    results = in_processes(lambda file: _hits(criteria, file), files, worth_it_from=40)
    problems = [each for each in results if isinstance(each, str)]
    return Survey(
        len(files) - len(problems), [hit for each in results if isinstance(each, list) for hit in each], problems
    )


def _hits(criteria: Criteria, file: str) -> list[Hit] | str:
    try:
        code = code_of_file(file, read_text(Path(file)))
        if code is None:
            return f"{file}: is in no language that is judged"
        lines = code.text.split("\n")
        places = dict.fromkeys((rule.id, line) for rule, (line, _) in breaches(criteria, code, True, file))
        return [Hit(rule, file, line, lines[line - 1].strip()[:120]) for rule, line in places]
    except (HarnessError, NoVerdict) as error:
        return str(error) if file in str(error) else f"{file}: {error}"
