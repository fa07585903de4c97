"""Rules that ask for what the skill never shows. A model cannot learn those from it."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from harness.authoring.lint.notes import note
from harness.records.findings import Finding, Location
from harness.rules.criteria import Criteria, Rule
from harness.rules.words import EVERYDAY, listed

_METHOD = r"\.(\w+)\("
_ENOUGH_RULES = 5
_ABOUT_THE_LANGUAGE = ("cleanup", "blocking", "await")
"""Kinds of rule about the language, which need no name from the skill: a `with` or an `await` keeps them."""


def untaught_rules(criteria: Criteria, text: str, skill_file: str) -> Iterator[Finding]:
    """`text` is SKILL.md with its references."""
    words = set(re.findall(r"\w+", text))
    rules = {rule.id: rule for rule in criteria.rules if rule.kind not in _ABOUT_THE_LANGUAGE}
    forms = {id_: names for id_, rule in rules.items() if (names := rule.right_names or _twins_calls(rule, criteria))}
    untaught = [rules[id_] for id_, names in forms.items() if not any(_is_shown(name, words) for name in names)]
    for rule in untaught:
        message = f"the skill never shows {listed(forms[rule.id][:3])}, which {rule.id} asks for"
        place = criteria.place_of(rule)
        yield note(
            "warning", "untaught-rule", place, message, "Show it in SKILL.md or a reference, or drop the example"
        )
    if len(untaught) == len(forms) >= _ENOUGH_RULES:
        message = f"the skill shows the right form of none of the {len(forms)} rules that name one"
        yield note("error", "untaught-rule", Location(skill_file, 1), message)


def _twins_calls(rule: Rule, criteria: Criteria) -> tuple[str, ...]:
    """For a rule that only names a wrong method: the methods that the ✅ examples beside its own call instead."""
    wrong, examples = rule.example, criteria.examples
    if not wrong.line or not any(name in rule.description for name in re.findall(_METHOD, wrong.code)):
        return ()
    place = bisect_left(examples, wrong.line, key=lambda each: each.line)
    twins = (each for each in examples[max(place - 1, 0) : place + 2] if each.correct and each.topic == wrong.topic)
    calls = (name for twin in twins for name in re.findall(_METHOD, twin.code))
    return tuple(dict.fromkeys(name for name in calls if name not in EVERYDAY and f".{name}(" not in wrong.code))


def _is_shown(name: str, words: set[str]) -> bool:
    return words.issuperset(re.findall(r"\w+", name))
