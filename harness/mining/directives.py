"""What an author says outright, in `<!-- harness: … -->` comments before a ❌ example."""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError, UnreadableFile
from harness.mining.kinds.stated import StatedPattern, StatedQuery, compiled_query
from harness.mining.miner import validated
from harness.mining.mistake import Mistake
from harness.records.findings import Severity
from harness.rules.criteria import Proposal, Rule, RuleCheck
from harness.rules.examples import Directive, Example
from harness.syntax.patterns import make_pattern

_SEVERITIES: dict[str, Severity] = {"error": "error", "warning": "warning"}
_VERBS = "off, error, warning, forbid PATTERN, forbid-literal TEXT, forbid-regex REGEX or query QUERY"
_FORBID_VERBS: dict[str, Literal["literal", "regex"] | None] = {
    "forbid": None,
    "forbid-literal": "literal",
    "forbid-regex": "regex",
}


class Instructions(Struct):
    file: str
    off: bool = False
    severity: Severity | None = None
    stated: list[tuple[RuleCheck, int]] = []

    def stated_rules(self, mistake: Mistake) -> list[Rule]:
        """They take the place of mined rules, and are validated in the same way."""
        rules, source = [], mistake.source
        for check, line in self.stated:
            if isinstance(check, StatedQuery) and isinstance(
                why := compiled_query(source.tree.language, check.query), str
            ):
                raise UnreadableFile(self.file, f"the query is not valid for {source.language.name}: {why}", line)
            if rule := validated(Proposal(check, mistake.right_names(), is_stated=True), mistake):
                rules.append(rule)
        return rules

    def applied_to(self, rule: Rule) -> Rule:
        if self.severity is None:
            return rule
        why = "set by the author" if self.severity == "warning" else ""
        return replace(rule, severity=self.severity, why_warning=why)


def read_instructions(example: Example, file: str) -> Instructions:
    instructions = Instructions(file)
    for directive in example.directives:
        try:
            _follow(directive, instructions)
        except HarnessError as error:
            raise UnreadableFile(file, str(error), directive.line) from None
    return instructions


def _follow(directive: Directive, instructions: Instructions) -> None:
    verb, operand = [*re.split(r"\s+", directive.text, maxsplit=1), ""][:2]
    verb = verb.lower()
    if verb == "off":
        instructions.off = True
    elif verb in _SEVERITIES and not operand:
        instructions.severity = _SEVERITIES[verb]
    elif verb in _FORBID_VERBS:
        pattern = make_pattern(operand, _FORBID_VERBS[verb])
        instructions.stated.append((StatedPattern(pattern), directive.line))
    elif verb == "query":
        if "@" not in operand:
            raise HarnessError("the query captures nothing; add a capture such as `@wrong` to the node to report")
        instructions.stated.append((StatedQuery(operand), directive.line))
    else:
        raise HarnessError(f"`harness: {directive.text}` is not understood; write {_VERBS}")
