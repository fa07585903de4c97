"""Show, for each ❌ example, the rule in plain words and its severity, or why none is enforced."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import msgspec

from harness.authoring.against import Hit, Survey, survey
from harness.authoring.check import skill_criteria
from harness.authoring.lint.criteria import rule_entry, unenforced_entry
from harness.cli import options, rule_writing
from harness.cli.output import add_output, emit_data, say
from harness.formats.selection import open_repository
from harness.records.reports import RuleEntry, count_enforced
from harness.reporters.wording import count
from harness.rules.criteria import Criteria, Rule
from harness.rules.written import entry_data, entry_text

Row = tuple[RuleEntry, Rule | None]
_FIRST_HITS = 3


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("skill", metavar="SKILL")
    parser.add_argument(
        "--against", metavar="DIR", action="append", help="also show what each rule would flag in a project"
    )
    options.add_root(parser)
    rule_writing.add_arguments(parser)
    add_output(parser, formats=("text", "json"))


def run(arguments: Namespace) -> int:
    if arguments.write:
        return rule_writing.run(arguments)
    rule_writing.refuse_model_flags(arguments)
    criteria = skill_criteria(open_repository(options.selection_from(arguments)), arguments.skill)
    rows: list[Row] = [(rule_entry(criteria, rule), rule) for rule in criteria.rules]
    rows += [(unenforced_entry(criteria, each), None) for each in criteria.unenforced]
    rows.sort(key=lambda row: (row[0].criterion.file != criteria.file, row[0].criterion.line))
    found = survey(criteria, arguments.against) if arguments.against else None
    hits: dict[str | None, list[Hit]] = {}
    for hit in found.hits if found else ():
        hits.setdefault(hit.rule, []).append(hit)
    for problem in criteria.problems:
        if problem.severity != "info":
            say(f"{problem.place.file}:{problem.place.line}: {problem.message}")
    for unread in found.problems if found else ():
        say(unread)

    enforced, examples = count_enforced([entry for entry, _ in rows if entry.criterion.file == criteria.file])
    document: dict[str, Any] = {"skill_name": arguments.skill, "examples": examples, "enforced": enforced}
    document["rules"] = [_as_data(*row, hits.get(row[0].id, []) if found else None) for row in rows]
    totals = [f"{enforced} of {examples} ❌ examples enforced"]
    if found:
        document["against"] = _totals(criteria, found)
        outcome = "{failed} would fail and {flagged} would get a finding".format(**document["against"])
        totals.append(f"Of {count(found.files, 'file')}, {outcome}")
    # With -v, the whole output is a valid rules.yaml.
    lines = [
        *_lines(criteria, rows, hits, arguments.verbose),
        "",
        *(f"# {x}" if arguments.verbose else x for x in totals),
    ]
    emit_data(arguments, msgspec.to_builtins(document), "\n".join(lines))
    return 0


def _as_data(entry: RuleEntry, rule: Rule | None, hits: list[Hit] | None) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.to_builtins(entry)
    if rule:
        data |= {"by": rule.by, "rule": entry_data(rule)} | ({} if hits is None else {"hits": hits})
    return data


def _totals(criteria: Criteria, found: Survey) -> dict[str, int]:
    errors = {rule.id for rule in criteria.rules if rule.severity == "error"}
    failed = {hit.file for hit in found.hits if hit.rule in errors}
    return {"files": found.files, "failed": len(failed), "flagged": len({hit.file for hit in found.hits})}


def _lines(criteria: Criteria, rows: list[Row], hits: dict[str | None, list[Hit]], verbose: bool) -> Iterator[str]:
    code = {example.line: example.code for example in criteria.examples}
    sign = "# " if verbose else ""
    for (place, section), group in groupby(rows, key=lambda row: (row[0].criterion, row[0].section)):
        yield f"{sign}{place.file}:{place.line} {' '.join(section.split())}".rstrip()
        if verbose and place.file == criteria.file:
            yield from (f"#     | {line}".rstrip() for line in code[place.line].splitlines())
        for entry, rule in group:
            verdict = f"{entry.severity} {entry.id}" if rule else "not enforced"
            yield f"{sign}    {verdict}: {' '.join(entry.description.split())}"
            own = hits.get(entry.id, [])
            shown = own if verbose else own[:_FIRST_HITS]
            yield from (f"{sign}        {hit.file}:{hit.line}: {hit.code}" for hit in shown)
            if len(own) > len(shown):
                yield f"        and {len(own) - len(shown)} more, in {len({hit.file for hit in own})} files in all"
            if verbose and rule:
                yield entry_text(rule)
