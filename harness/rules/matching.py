"""Judges code by the rules of a criteria file."""

from collections.abc import Iterator, Sequence

from harness.records.findings import Finding, Grade, Location
from harness.rules.correct_examples import traits
from harness.rules.criteria import Criteria, Rule
from harness.rules.examples import Example
from harness.rules.fixes import suggestion
from harness.rules.ignores import Ignores
from harness.syntax.source import Source

Place = tuple[int, int]


def match(criteria: Criteria, sources: Sequence[Source], *, honour_ignores: bool = False) -> Grade:
    """Each ❌ example gives at most one finding, and so does each rule and each place in the code."""
    breaches = sorted(
        (breach for source in sources for breach in _breaches(criteria, source, honour_ignores)),
        key=lambda breach: (breach[0].severity != "error", breach[1]),
    )
    seen: set[object] = set()
    kept: list[tuple[Rule, Place]] = []
    places: dict[str, dict[Place, None]] = {}
    for rule, place in breaches:
        is_first = rule.id not in places
        places.setdefault(rule.id, {})[place] = None
        marks = {rule.example.line, (place, rule.check.kind)}
        if is_first and seen.isdisjoint(marks):
            seen |= marks
            kept.append((rule, place))
    kept.sort(key=lambda breach: breach[1])
    return Grade(
        findings=tuple(_finding(criteria, rule, list(places[rule.id])) for rule, _ in kept),
        matched_incorrect=tuple(rule.example.section for rule, _ in kept if rule.severity == "error"),
        matched_correct=tuple(example.section for example in _followed(criteria, sources)),
    )


def _breaches(criteria: Criteria, source: Source, honour_ignores: bool) -> Iterator[tuple[Rule, Place]]:
    ignores = Ignores(source) if honour_ignores else None
    found: dict[object, list[Place]] = {}
    for rule in criteria.rules:
        if not _applies(rule.example, source):
            continue
        if rule.check not in found:
            places = map(source.locate, sorted(rule.check.sites(source)))
            found[rule.check] = [at for at in places if not (ignores and ignores.cover(rule.id, at[0]))]
        for place in found[rule.check]:
            yield rule, place


def _applies(example: Example, source: Source) -> bool:
    return example.language is not None and example.language.family == source.language.family


def _followed(criteria: Criteria, sources: Sequence[Source]) -> list[Example]:
    shown = {name for source in sources for name in traits(source.facts)}
    return [
        signature.example
        for signature in criteria.signatures
        if signature.names <= shown and any(_applies(signature.example, source) for source in sources)
    ]


def _finding(criteria: Criteria, rule: Rule, places: list[Place]) -> Finding:
    example = rule.example
    words = dict.fromkeys(filter(None, (example.section.rstrip(".:"), example.explanation.rstrip(".:"))))
    return Finding(
        severity=rule.severity,
        rule=rule.id,
        message=f"{': '.join(words)} (the code {rule.description})" if words else f"The code {rule.description}",
        line=places[0][0],
        column=places[0][1],
        also_on=tuple(line for line, _ in places[1:]),
        suggestion=suggestion(criteria, rule),
        criterion=Location(criteria.file, example.line),
        kind="criteria",
        wrong_example=example.code,
        right_names=rule.right_names,
    )
