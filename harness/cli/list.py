"""Show the suites found, and how many scenarios each has."""

from argparse import ArgumentParser, Namespace

from harness.cli import options
from harness.cli.output import add_output, emit_data, say
from harness.formats.selection import choose, find_named, open_repository, read_suites
from harness.records.cases import Suite


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("skills", nargs="*", metavar="SKILL", help="only these skills' suites")
    options.add_root(parser)
    add_output(parser, formats=("text", "json"))


def run(arguments: Namespace) -> int:
    selection = options.selection_from(arguments)
    repository = open_repository(selection)
    found = find_named(selection.skills, repository)
    if selection.skills and not (found.suites or found.skipped):
        choose(selection, repository)  # Says why.
    selected = read_suites(found.suites, repository, found.skipped)
    for problem in selected.problems:
        say(f"error: {problem}")
    entries = [_entry(suite) for suite in selected.suites]
    document = {"skills": entries, "problems": selected.problems, "skipped": selected.skipped}
    width = max((len(suite.skill_name) for suite in selected.suites), default=0)
    lines = [line for suite in selected.suites for line in _lines(suite, width, arguments.verbose)]
    lines += [f"not run: {each}" for each in selected.skipped]
    cases = {(suite.id, case.name) for suite in selected.suites for case in suite.cases}
    totals = f"Suites: {len(selected.suites)}. Scenarios: {len(cases)}."
    if selected.skipped:
        totals += f" Files not run: {len(selected.skipped)}."
    emit_data(arguments, document, "\n".join([*lines, totals]))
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
