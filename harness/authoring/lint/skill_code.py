"""Code in a skill that breaks the skill's own criteria."""

from msgspec.structs import replace

from harness.mining.loader import example_source
from harness.records.findings import Finding, Location
from harness.rules.criteria import Criteria
from harness.rules.examples import find_examples
from harness.rules.matching import match

_MAY_COME_LATER = ("cleanup-", "companion-", "follow-up-")
"""Kinds of rule that ask for something more, which a snippet may leave to the next one."""


def skill_code_findings(criteria: Criteria, markdown_text: str, shown_as: str) -> list[Finding]:
    """Each block is judged alone, as a fragment. Those that the skill itself marks as wrong are left out."""
    findings = []
    for example in find_examples(markdown_text, shown_as):
        source = example_source(example) if example.correct else None
        if source is None:
            continue
        for finding in match(criteria, [source], honour_ignores=True).findings:
            line = example.line + (finding.line or 1) - 1
            message = f"the skill's own code breaks its criteria: {finding.message}"
            severity = "warning" if finding.rule.startswith(_MAY_COME_LATER) else finding.severity
            place = Location(shown_as, line)
            findings.append(
                replace(finding, severity=severity, message=message, line=line, file=shown_as, source=place)
            )
    return findings
