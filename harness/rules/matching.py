"""Judges code by the rules of a criteria file."""

import re
from collections.abc import Iterator, Sequence

from harness.records.findings import Finding, Grade
from harness.rules.criteria import Criteria, Rule, footprint
from harness.rules.examples import Example
from harness.rules.fixes import suggestion
from harness.rules.ignores import Ignores
from harness.rules.language import clues_in
from harness.rules.library import Library
from harness.rules.matcher import Matcher
from harness.syntax.shapes import Code, family_of

Place = tuple[int, int]


def match(criteria: Criteria, sources: Sequence[Code], *, honour_ignores: bool = False, path: str = "") -> Grade:
    """Each ❌ example gives at most one finding, and so does each rule and each place in the code."""
    found = sorted(
        (breach for source in sources for breach in breaches(criteria, source, honour_ignores, path)),
        key=lambda breach: (breach[0].severity != "error", breach[1]),
    )
    seen: set[object] = set()
    kept: list[tuple[Rule, Place]] = []
    places: dict[str, dict[Place, None]] = {}
    for rule, place in found:
        is_first = rule.id not in places
        places.setdefault(rule.id, {})[place] = None
        marks = {criteria.place_of(rule), (place, rule.kind if rule.example.line else rule.id)}
        if is_first and seen.isdisjoint(marks):
            seen |= marks
            kept.append((rule, place))
    kept.sort(key=lambda breach: breach[1])
    broken = {rule.example.section for rule, _ in kept}
    return Grade(
        findings=tuple(_finding(criteria, rule, list(places[rule.id])) for rule, _ in kept),
        matched_incorrect=tuple(rule.example.section or rule.id for rule, _ in kept if rule.severity == "error"),
        matched_correct=tuple(
            example.section for example in _followed(criteria, sources) if example.section not in broken
        ),
    )


def breaches(criteria: Criteria, source: Code, honour_ignores: bool, path: str = "") -> Iterator[tuple[Rule, Place]]:
    """Every line on which a rule is broken."""
    ignores, matcher = Ignores(source) if honour_ignores else None, matcher_for(criteria, source, path)
    present = clues_in(source.facts)
    for rule in criteria.rules:
        is_possible = not (clues := rule.find.clues()) or not present.isdisjoint(clues)
        if is_possible and rule.family == matcher.family and (sites := matcher.find(rule.find)):
            columns = dict(sorted((source.locate(at) for _, at in sites), reverse=True))
            for place in sorted(columns.items()):
                if not (ignores and ignores.cover(rule.id, place[0])):
                    yield rule, place


def matcher_for(criteria: Criteria, source: Code, path: str = "") -> Matcher:
    return Matcher(source, criteria.libraries.get(family_of(source)) or Library(), path)


def _followed(criteria: Criteria, sources: Sequence[Code]) -> list[Example]:
    shown = {name for source in sources for name in footprint(source.facts)}
    families = set(map(family_of, sources))
    return [each.example for each in criteria.signatures if each.names <= shown and each.example.family in families]


def _finding(criteria: Criteria, rule: Rule, places: list[Place]) -> Finding:
    example = rule.example
    words = ": ".join(dict.fromkeys(filter(None, (example.section.rstrip(".:"), example.explanation.rstrip(".:")))))
    return Finding(
        severity=rule.severity,
        rule=rule.id,
        message=f"{words} ({rule.sentence})" if words else re.sub("^the", "The", rule.sentence),
        line=places[0][0],
        column=places[0][1],
        also_on=tuple(line for line, _ in places[1:]),
        suggestion=suggestion(criteria, rule),
        criterion=criteria.place_of(rule),
        kind="criteria",
        wrong_example=example.code or None,
        right_names=rule.right_names,
    )
