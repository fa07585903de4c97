"""Judge source files by a skill's acceptance criteria."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import PurePath

from harness.authoring.check import FileChecker
from harness.cli import options
from harness.cli.baseline import add_baseline, baseline_gate
from harness.cli.output import add_output, emit
from harness.errors import HarnessError, unknown
from harness.formats.selection import open_repository
from harness.io.text import decode
from harness.limits import MAX_FILE_BYTES
from harness.records.attempts import CheckedFile
from harness.records.flatten import flatten_file
from harness.records.reports import SCORING_VERSION, RunInfo, SuiteInfo
from harness.run.totals import summarise_run, summarise_suite
from harness.syntax.languages import LANGUAGES, Language, language_named, language_of_file, languages_named
from harness.syntax.replies.recognition import recognise
from harness.syntax.shapes import family_of_file


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("skill", metavar="SKILL")
    add("files", nargs="*", metavar="FILE", help="files or folders; `-` or none for standard input")
    add("--language", metavar="NAME", help="of standard input, and of files whose name does not tell")
    add("--stdin-name", default="<stdin>", metavar="FILE", help="the name to report standard input under")
    options.add_api_check(parser)
    options.add_root(parser)
    add_baseline(parser)
    add_output(parser)


def run(arguments: Namespace) -> int:
    gate = baseline_gate(arguments, "check")
    language = language_named(arguments.language) if arguments.language else None
    if arguments.language and language is None:
        raise unknown("language", arguments.language, (each.name for each in LANGUAGES))
    shows_code = arguments.verbose or any(getattr(each, "format", "") == "html" for each in arguments.outputs or ())
    checker = FileChecker(
        open_repository(options.selection_from(arguments)),
        arguments.skill,
        language,
        shows_code,
        arguments.no_api,
        arguments.check_command,
    )
    outcomes = checker.check_paths([name for name in arguments.files if name != "-"])
    if "-" in arguments.files or not (arguments.files or sys.stdin.isatty()):
        outcomes.append(_check_standard_input(checker, arguments.stdin_name, language))
    if not outcomes:
        languages = ", ".join(checker.criteria.languages) or "none that is judged"
        raise HarnessError(f"there are no files to check in the languages of the criteria ({languages})")
    results = [flatten_file(arguments.skill, each, i) for i, each in enumerate(outcomes) if not isinstance(each, str)]
    info = RunInfo(mode="check", single=True, problems=tuple(each for each in outcomes if isinstance(each, str)))
    suite = SuiteInfo(skill_name=arguments.skill, scoring_version=SCORING_VERSION, packages=checker.api.packages)
    report = summarise_run(info, [summarise_suite(suite, results)])
    return emit(gate(report), arguments)


def _check_standard_input(checker: FileChecker, name: str, language: Language | None) -> CheckedFile:
    text = decode(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), name)
    if not text.strip():
        raise HarnessError("standard input is empty; name the files to check")
    language = language or language_of_file(name)
    has_its_checker = checker.criteria.judges(family_of_file(name)) or (checker.api.command and PurePath(name).suffix)
    if language is None and not has_its_checker:
        found = recognise(text, languages_named(*checker.criteria.languages))
        if isinstance(found, str):
            raise HarnessError(
                f"standard input looks like {found}, which is not judged; if it is code, pass --language"
            )
        language = found.language
    return checker.check_text(name, text, language)
