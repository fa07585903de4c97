"""Show, for each ❌ example, the rule in plain words and its severity, or why none is enforced."""

from argparse import ArgumentParser, Namespace
from itertools import groupby

import msgspec

from harness.authoring.check import skill_criteria
from harness.authoring.lint.criteria import rule_entries
from harness.cli import options
from harness.cli.output import add_output, emit_data
from harness.formats.selection import open_repository
from harness.records.reports import RuleEntry, count_enforced


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("skill", metavar="SKILL")
    options.add_root(parser)
    add_output(parser, formats=("text", "json"))


def run(arguments: Namespace) -> int:
    criteria = skill_criteria(open_repository(options.selection_from(arguments)), arguments.skill)
    entries = rule_entries(criteria)
    code = {example.line: example.code for example in criteria.examples}
    lines = []
    for (line, section), group in groupby(entries, key=lambda entry: (entry.criterion.line, entry.section)):
        quoted = [f"    | {each}" for each in code[line].splitlines()] if arguments.verbose else []
        lines += [f"{criteria.file}:{line} {section}", *quoted, *map(_described, group)]
    enforced, examples = count_enforced(entries)
    document = {"skill_name": arguments.skill, "examples": examples, "enforced": enforced, "rules": entries}
    text = "\n".join([*lines, "", f"{enforced} of {examples} ❌ examples enforced"])
    emit_data(arguments, msgspec.to_builtins(document), text)
    return 0


def _described(entry: RuleEntry) -> str:
    verdict = f"{entry.severity} {entry.id}" if entry.severity else "not enforced"
    return f"    {verdict}: {entry.description}"
