"""Where the author's criteria ask for a name that the SDK lacks. The SDK wins."""

import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from harness.graders.documents import ExampleCode, example_at
from harness.records.findings import Finding, Grade
from harness.rules.criteria import Criteria, Rule
from harness.rules.examples import Example
from harness.rules.fixes import suggestion
from harness.sdk.service import SkillApi


def correct_code(criteria: Criteria) -> ExampleCode:
    return _correct_code(criteria.examples)


def lacked(findings: Iterable[Finding]) -> list[Finding]:
    """Those about a name that does not exist. A missing argument is about one that does."""
    return [f for f in findings if f.api and f.severity == "error" and f.api.mistake not in ("argument", "call")]


def stale_cause(rule: Rule, criteria: Criteria, api: SkillApi) -> Finding | None:
    """What the SDK lacks of the rule's ✅ form, if it has all of the ❌ form."""
    cause = _lacked_by_rule(rule, criteria, api)
    return None if not cause or lacked(_wrong_code(rule, criteria).findings(api)) else cause


def check_rules_ahead(rules: Iterable[Rule], criteria: Criteria, api: SkillApi) -> None:
    """Lets the ❌ examples of those that may be stale share a run of the checker."""
    suspects = (rule for rule in rules if _lacked_by_rule(rule, criteria, api))
    api.check_ahead([program for rule in suspects for program in _wrong_code(rule, criteria).programs])


def without_stale_advice(grade: Grade, criteria: Criteria, api: SkillApi) -> Grade:
    """A stale rule is only a notice. Any other keeps its verdict, but gives no advice that cannot work."""
    rules = {(rule.id, criteria.place_of(rule)): rule for rule in criteria.rules}
    findings, sections = [], list(grade.matched_incorrect)
    for finding in grade.findings:
        rule = rules.get((finding.rule, finding.criterion)) if finding.criterion else None
        if rule and (cause := stale_cause(rule, criteria, api)):
            if finding.severity == "error" and rule.example.section in sections:
                sections.remove(rule.example.section)
            message = f"this rule is stale, so it is not enforced: {cause.message}"
            finding = replace(finding, severity="info", message=message, suggestion=None, right_names=())
        elif rule and (causes := _lacked_by_advice(rule, criteria, api)):
            names = {cause.api.name for cause in causes if cause.api}
            message = f"The code {rule.description}" if names & set(_identifiers(finding.message)) else finding.message
            finding = replace(finding, message=message, suggestion=None, right_names=())
        findings.append(finding)
    return replace(grade, findings=tuple(findings), matched_incorrect=tuple(sections))


@lru_cache(maxsize=4)
def _correct_code(examples: tuple[Example, ...]) -> ExampleCode:
    return ExampleCode(example for example in examples if example.correct)


def _wrong_code(rule: Rule, criteria: Criteria) -> ExampleCode:
    earlier = [each for each in criteria.examples if each.correct and each.line < rule.example.line]
    return ExampleCode([rule.example], earlier)


def _lacked_by_rule(rule: Rule, criteria: Criteria, api: SkillApi) -> Finding | None:
    causes = _lacked_by_advice(rule, criteria, api) if rule.example in criteria.examples else []
    return next((cause for cause in causes if cause.api and _sets_apart(cause.api.name, rule)), None)


def _lacked_by_advice(rule: Rule, criteria: Criteria, api: SkillApi) -> list[Finding]:
    """The errors of the ✅ examples about a name that the rule's ✅ form uses in the same way."""
    errors = lacked(correct_code(criteria).findings(api))
    advice = (suggestion(criteria, rule) if errors else None) or ""
    lines = {line.strip() for line in advice.split("\n")}
    found = []
    for finding in errors:
        assert finding.api and finding.line
        example = example_at((each for each in criteria.examples if each.correct), finding.line)
        written = example.code.split("\n")[finding.line - example.line :][:1] if example else []
        # A class is reported where it is imported, which the advice may leave out.
        is_used = (
            finding.api.mistake == "name" and finding.api.name in _identifiers(advice) and not finding.api.is_elsewhere
        )
        if is_used or any(line.strip() in lines for line in written):
            found.append(finding)
    return found


def _sets_apart(name: str, rule: Rule) -> bool:
    """Whether the rule asks for the name, rather than showing it in passing."""
    asked = {word for text in rule.right_names for word in _identifiers(text)}
    return _identifiers(name)[-1] in asked or name in rule.right_names


def _identifiers(text: str) -> list[str]:
    return re.findall(r"[\w$]+", text) or [""]
