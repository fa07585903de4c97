"""Show the suites found, and how many scenarios each has."""

from argparse import ArgumentParser, Namespace

from harness.cli import options
from harness.cli.output import add_output, emit_data, say
from harness.formats.discovery import find_suites
from harness.formats.selection import choose_files, open_repository, read_suites
from harness.records.cases import Suite


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("skills", nargs="*", metavar="SKILL", help="only these skills' suites")
    options.add_root(parser)
    add_output(parser, formats=("text", "json"))


def run(arguments: Namespace) -> int:
    selection = options.selection_from(arguments)
    repository = open_repository(selection)
    files = choose_files(selection, repository) if selection.skills else find_suites(repository)
    selected = read_suites(files, repository)
    for problem in selected.problems:
        say(f"error: {problem}")
    document = {"skills": [_entry(suite) for suite in selected.suites], "problems": selected.problems}
    width = max((len(suite.skill_name) for suite in selected.suites), default=0)
    lines = [line for suite in selected.suites for line in _lines(suite, width, arguments.verbose)]
    cases = sum(len(suite.cases) for suite in selected.suites)
    emit_data(arguments, document, "\n".join([*lines, f"Suites: {len(selected.suites)}. Scenarios: {cases}."]))
    return 2 if selected.problems else 0


def _entry(suite: Suite) -> dict[str, object]:
    return {
        "skill_name": suite.skill_name,
        "scenarios": len(suite.cases),
        "suite": suite.id,
        "format": suite.format,
        "has_skill": suite.skill is not None,
        "criteria": suite.criteria_file.file if suite.criteria_file else None,
        "cases": [{"name": case.name, "tags": case.tags, "unsupported": case.unsupported} for case in suite.cases],
    }


def _lines(suite: Suite, width: int, verbose: bool) -> list[str]:
    unsupported = sum(case.unsupported is not None for case in suite.cases)
    head = f"{suite.skill_name:{width}}  {len(suite.cases):3}  {suite.id}"
    names = [f"    {case.name}" + (f": {case.unsupported}" if case.unsupported else "") for case in suite.cases]
    head += f"  ({unsupported} unsupported)" if unsupported else ""
    return [head, *names] if verbose else [head]
