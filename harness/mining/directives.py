"""What an author says outright, in `<!-- harness: … -->` comments before a ❌ example."""

import re

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError, UnreadableFile
from harness.mining.kinds.wording import stated_pattern
from harness.mining.proposals import Draft
from harness.records.findings import Severity
from harness.rules.criteria import Rule
from harness.rules.examples import Directive, Example
from harness.rules.language import Match
from harness.rules.written import fault_in
from harness.syntax.patterns import make_pattern

_SEVERITIES: dict[str, Severity] = {"error": "error", "warning": "warning"}
_VERBS = "off, error, warning, forbid PATTERN, forbid-literal TEXT, forbid-regex REGEX or query QUERY"


class Instructions(Struct):
    off: bool = False
    severity: Severity | None = None
    stated: list[Draft] = []
    """They take the place of mined rules."""


def with_severity(rule: Rule, severity: Severity | None) -> Rule:
    if severity is None:
        return rule
    why = "set by the author" if severity == "warning" else ""
    return replace(rule, severity=severity, why_warning=why, is_certain=True)


def read_instructions(example: Example, file: str) -> Instructions:
    instructions = Instructions()
    for directive in example.directives:
        try:
            _follow(directive, instructions)
            stated = instructions.stated[-1:] if example.family else []
            if stated and (fault := fault_in(stated[0].find, example.family)):
                raise HarnessError(fault)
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
    elif verb in ("forbid", "forbid-literal", "forbid-regex"):
        make_pattern(operand)
        instructions.stated.append(stated_pattern(operand, verb.partition("-")[2]))
    elif verb == "query":
        if "@" not in operand:
            raise HarnessError("the query captures nothing; add a capture such as `@wrong` to the node to report")
        description = f"matches the query `{' '.join(operand.split())}`"
        instructions.stated.append(Draft("query", description, Match(query=operand)))
    else:
        raise HarnessError(f"`harness: {directive.text}` is not understood; write {_VERBS}")
