"""Rules that ask for what the skill never shows. A model cannot learn those from it."""

import re
from collections.abc import Iterator

from harness.authoring.lint.notes import note
from harness.records.findings import Finding, Location
from harness.rules.criteria import Criteria, Rule
from harness.rules.words import listed

_ENOUGH_RULES = 3


def untaught_rules(criteria: Criteria, text: str, skill_file: str) -> Iterator[Finding]:
    """`text` is SKILL.md with its references."""
    words = set(re.findall(r"\w+", text))
    rules = {rule.id: rule for rule in criteria.rules if rule.right_names}
    untaught = [rule for rule in rules.values() if not _is_shown(rule, words)]
    for rule in untaught:
        message = f"the skill never shows {listed(rule.right_names[:3])}, which {rule.id} asks for"
        place = criteria.place_of(rule)
        yield note("warning", "untaught-rule", place, message, "Show it in SKILL.md or a reference, or drop the example")
    if len(untaught) == len(rules) >= _ENOUGH_RULES:
        message = f"the skill shows the right form of none of the {len(rules)} rules that name one"
        yield note("error", "untaught-rule", Location(skill_file, 1), message)


def _is_shown(rule: Rule, words: set[str]) -> bool:
    return any(words.issuperset(re.findall(r"\w+", name)) for name in rule.right_names)
