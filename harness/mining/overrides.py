"""Lays rules.yaml over the mined rules, and runs the tests of each written rule."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from harness.errors import HarnessError, UnreadableFile
from harness.mining.directives import with_severity
from harness.mining.proposals import Draft
from harness.mining.validation import rule_of
from harness.records.findings import Location
from harness.rules.criteria import Criteria, Rule, RuleProblem, Unenforced, short_hash
from harness.rules.examples import Example
from harness.rules.language import Match
from harness.rules.matching import matcher_for
from harness.rules.notation import plain_data, yaml_lines
from harness.rules.written import WrittenRule, digest_of, examples_named, fault_in
from harness.syntax.languages import language_named
from harness.syntax.shapes import Code, OtherSource
from harness.syntax.source import parse_example

_NO_EXAMPLE = Example(correct=False, code="", language=None, section="", explanation="", line=0)


def with_written(criteria: Criteria, entries: Sequence[WrittenRule], sources: dict[int, Code]) -> Criteria:
    """`sources` holds the parsed examples, by line."""
    written: list[Rule] = []
    problems: list[RuleProblem] = []
    for entry in entries:
        if entry.find and not entry.off:
            example, problem = _example_of(entry, criteria, sources)
            rules = list(_rules_of(entry, entry.find, example, criteria, sources))
            problems += filter(None, [problem, *_failures(rules, criteria, sources)])
            written += rules
    tied, ids = {rule.example.line for rule in written}, {entry.id for entry in entries if entry.find}
    # An untied rule takes the place of the mined one whose id it has.
    loose = {rule.id for rule in written if not rule.example.line} & ids
    rules = [rule for rule in criteria.rules if rule.example.line not in tied and rule.id not in loose] + written
    unenforced = [each for each in criteria.unenforced if each.example.line not in tied]
    criteria = replace(criteria, rules=tuple(rules), unenforced=tuple(unenforced), problems=tuple(problems))
    for entry in entries:
        criteria = _adjusted(criteria, entry, sources) if entry.off or not entry.find else criteria
    return criteria


def fires_on(criteria: Criteria, find: Match, code: Code) -> bool:
    return bool(matcher_for(criteria, code).find(find))


def program_source(code: str, family: str) -> Code:
    language = language_named(family)
    return parse_example(code, language) if language else OtherSource(code, family)


def _example_of(entry: WrittenRule, criteria: Criteria, sources: dict[int, Code]) -> tuple[Example, RuleProblem | None]:
    """Of several under one heading, the first on which the rule fires."""
    if not entry.example and not entry.digest:
        return _NO_EXAMPLE, None
    named = examples_named(entry, [each for each in criteria.examples if not each.correct])
    if not (named := [each for each in named if entry.family in ("", each.family)] or named):
        message = f"no ❌ example is called `{entry.example or entry.digest}`; mend `example`, or drop the rule"
        return _NO_EXAMPLE, RuleProblem("error", "changed-example", entry.place, message)
    usable = (each for each in named if entry.find and each.family and not fault_in(entry.find, each.family))
    example = next((x for x in usable if entry.find and fires_on(criteria, entry.find, sources[x.line])), named[0])
    digest, place = digest_of(example), f"{criteria.file}:{example.line}"
    if not entry.digest:
        message = f"add `digest: {digest}`, so that lint notices when the example at {place} changes"
        return example, RuleProblem("info", "no-digest", entry.place, message)
    message = f"the example at {place} has changed since this rule was written; review it, then set `digest: {digest}`"
    return example, RuleProblem("warning", "changed-example", entry.place, message) if digest != entry.digest else None


def _rules_of(
    entry: WrittenRule, find: Match, example: Example, criteria: Criteria, sources: dict[int, Code]
) -> Iterator[Rule]:
    """One that names neither a language nor an example holds in each language of the criteria that it suits."""
    own = entry.family or example.family
    families = [own] if own else sorted(criteria.libraries or {each.family for each in criteria.examples} - {""})
    faults = [fault_in(find, family) for family in families]
    if all(faults):
        cause = faults[0] if faults else "say which `language` this rule judges"
        raise UnreadableFile(entry.place.file, cause, entry.place.line)
    written = "; ".join(line.strip() for line in yaml_lines(plain_data(find)))
    draft = Draft("rule", entry.message.strip() or f"matches `{written}`", find)
    for family in (family for family, fault in zip(families, faults, strict=True) if not fault):
        rule = with_severity(stated_rule(draft, example, family, criteria, sources), entry.severity)
        rule = replace(rule, id=entry.id or f"rule-{short_hash(written)}", right_names=entry.instead, by=entry.by)
        yield replace(rule, written_at=entry.place, programs=entry.programs)


def stated_rule(draft: Draft, example: Example, family: str, criteria: Criteria, sources: dict[int, Code]) -> Rule:
    rights = (each for each in criteria.examples if each.correct and each.family == family)
    breakers = [each for each in rights if fires_on(criteria, draft.find, sources[each.line])]
    return replace(rule_of(draft, example, family, breakers), by="person")


def _failures(rules: list[Rule], criteria: Criteria, sources: dict[int, Code]) -> Iterator[RuleProblem]:
    """`rules` are those of one entry."""
    rule, place = rules[0], rules[0].written_at or Location(criteria.file, 1)
    is_alive = False
    for program in rule.programs:
        where = Location(place.file, program.line)
        try:
            fires = any(fires_on(criteria, each.find, program_source(program.code, each.family)) for each in rules)
        except HarnessError as error:
            raise UnreadableFile(where.file, f"in this program, {error}", where.line) from None
        is_alive = is_alive or (fires and program.is_wrong)
        if fires != program.is_wrong:
            outcome = "misses this wrong program" if program.is_wrong else "fires on this right program"
            yield RuleProblem("error", "rule-test", where, f"{rule.id} {outcome}")
    wrong = [rule.example] if rule.example.line else [each for each in criteria.examples if not each.correct]
    shown = (each for each in wrong if any(each.family == other.family for other in rules))
    if not is_alive and not any(fires_on(criteria, rule.find, sources[each.line]) for each in shown):
        what = f"its example at {criteria.file}:{rule.example.line}" if rule.example.line else "any ❌ example"
        message = f"{rule.id} may never fire: it does not match {what}, nor a program under `wrong`"
        yield RuleProblem("error" if rule.example.line else "warning", "dead-rule", place, message)


def _adjusted(criteria: Criteria, entry: WrittenRule, sources: dict[int, Code]) -> Criteria:
    """With the rules that the entry names switched off, or at its severity."""
    example, problem = _example_of(entry, criteria, sources)
    lines = {example.line} if entry.digest else {each.line for each in examples_named(entry, criteria.examples)}
    named = [rule for rule in criteria.rules if rule.example.line in lines or (entry.id and not entry.example)]
    meant = [rule for rule in named if entry.id in ("", rule.id)]
    if entry.id and not meant and not entry.find and not problem:
        problem = RuleProblem("error", "dead-rule", entry.place, f"no rule has the id `{entry.id}`")
    problems = (*criteria.problems, problem) if problem and problem.severity != "info" else criteria.problems
    if not entry.off:
        rules = tuple(with_severity(rule, entry.severity) if rule in meant else rule for rule in criteria.rules)
        return replace(criteria, rules=rules, problems=problems)
    rules = tuple(rule for rule in criteria.rules if rule not in meant)
    lines = (lines | {rule.example.line for rule in meant}) - {rule.example.line for rule in rules}
    reason = f"switched off at {entry.place.file}:{entry.place.line}"
    unenforced = [each for each in criteria.unenforced if each.example.line not in lines]
    switched_off = (each for each in criteria.examples if each.line in lines and not each.correct)
    unenforced += [Unenforced(each, reason, switched_off=True) for each in switched_off]
    return replace(criteria, rules=rules, unenforced=tuple(unenforced), problems=problems)
