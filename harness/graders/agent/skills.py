"""Which of the installed skills the agent invoked."""

from harness.errors import NoVerdict
from harness.graders.evidence import Evidence
from harness.records.checks import SkillsCheck
from harness.records.findings import Grade, Outcome


def grade(check: SkillsCheck, evidence: Evidence) -> Grade:
    if not evidence.request.slot.with_skill:
        if all(isinstance(other, SkillsCheck) or other.is_gate for other in evidence.case.checks):
            raise NoVerdict("this case checks only which skills are invoked, so it has no score without them")
        return Grade()
    invoked = evidence.answer.skills_invoked
    flaws = [f"`{name}` was not invoked" for name in check.required if name not in invoked]
    flaws += [f"`{name}` was invoked" for name in check.disallowed if name in invoked]
    return Grade(outcomes=(Outcome.unless(check.label, "; ".join(flaws), check.weight),))
