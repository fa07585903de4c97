"""What a criteria file enforces, what it fails to, and what an edit has lost."""

from collections.abc import Iterator, Sequence

from harness.authoring.lint.notes import note
from harness.records.findings import Finding, Location
from harness.records.reports import RuleEntry
from harness.rules.criteria import Criteria, Rule, Unenforced

_STRENGTH = {None: 0, "info": 1, "warning": 2, "error": 3}


def rule_entries(criteria: Criteria) -> list[RuleEntry]:
    """Every rule and every ❌ example without one, in the order of the file."""
    entries = [rule_entry(criteria, rule) for rule in criteria.rules]
    entries += [unenforced_entry(criteria, each) for each in criteria.unenforced]
    return sorted(entries, key=lambda entry: entry.criterion.line)


def rule_entry(criteria: Criteria, rule: Rule) -> RuleEntry:
    return RuleEntry(
        id=rule.id,
        severity=rule.severity,
        description=rule.sentence + (f" (a warning: {rule.why_warning})" if rule.why_warning else ""),
        section=rule.example.section,
        criterion=criteria.place_of(rule),
    )


def unenforced_entry(criteria: Criteria, each: Unenforced) -> RuleEntry:
    place = Location(criteria.file, each.example.line)
    return RuleEntry(id=None, severity=None, description=each.reason, section=each.example.section, criterion=place)


def criteria_findings(criteria: Criteria) -> Iterator[Finding]:
    if not criteria.rules and not criteria.unenforced:
        yield note(
            "warning", "no-examples", Location(criteria.file, 1), "there is no ❌ example, so nothing is enforced"
        )
    for each in criteria.unenforced:
        if each.example.is_unclear:
            yield note(
                "warning",
                "unclear-mark",
                Location(criteria.file, each.example.line),
                f"the code under `{each.example.section}` is not enforced: it is unclear whether it is wrong or right",
                "Put ❌ or ✅ on the line before the block",
            )
            continue
        if each.contradicted_by and _lines_of(each.example.code) <= _lines_of(each.contradicted_by.code):
            message = f"this ✅ example does what the ❌ example at line {each.example.line} does, so that has no rule"
            yield note("warning", "contradicted-rule", Location(criteria.file, each.contradicted_by.line), message)
        yield note(
            "info" if each.switched_off else "warning",
            "unenforced-example",
            Location(criteria.file, each.example.line),
            f"the ❌ example `{each.example.section}` is not enforced: {each.reason}",
            None if each.switched_off else _advice(each, criteria),
        )
    yield from (note(each.severity, each.name, each.place, each.message) for each in criteria.problems)
    for rule in criteria.rules:
        if rule.contradicted_by:
            yield note(
                "error" if rule.severity == "error" else "warning",
                "contradicted-rule",
                Location(criteria.file, rule.contradicted_by.line),
                f"this ✅ example breaks {rule.id}, from line {criteria.place_of(rule).line}: it {rule.description}",
                "Mend the ✅ example, so that the rule can be an error",
            )


def _lines_of(code: str) -> set[str]:
    return {line.strip() for line in code.split("\n") if not line.lstrip().startswith(("#", "//"))} - {""}


def _advice(each: Unenforced, criteria: Criteria) -> str:
    following = next((other for other in criteria.examples if other.line > each.example.line), None)
    if each.has_twin or (following and following.correct and following.marked) or each.example.language is None:
        return "Write its rule in rules.yaml, or state it: <!-- harness: forbid PATTERN -->"
    return "Add its ✅ twin, or state the rule: <!-- harness: forbid PATTERN -->"


def lost_rules(before: Sequence[RuleEntry], now: Sequence[RuleEntry]) -> Iterator[Finding]:
    strongest = _strongest(now)
    for entry in _strongest(before).values():
        kept = strongest.get(entry.id)
        if entry.id and kept is None:
            yield note("error", "lost-rule", entry.criterion, f"{entry.id} is no longer enforced: {entry.description}")
        elif kept and _STRENGTH[kept.severity] < _STRENGTH[entry.severity]:
            message = f"{entry.id} fell from {entry.severity} to {kept.severity}: {kept.description}"
            yield note("error", "demoted-rule", kept.criterion, message)


def _strongest(entries: Sequence[RuleEntry]) -> dict[str | None, RuleEntry]:
    """By id. Several examples may give one rule, at different severities."""
    return {entry.id: entry for entry in sorted(entries, key=lambda entry: _STRENGTH[entry.severity])}
