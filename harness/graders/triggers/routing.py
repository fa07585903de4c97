"""Whether the agent chose the skill while it carried out a task."""

from msgspec.structs import replace

from harness.graders.evidence import Evidence
from harness.graders.triggers import trigger
from harness.records.checks import RoutingCheck, TriggerCheck
from harness.records.findings import Grade

_GIVEN = "A command cannot show which skill an agent chooses, so for `expected_skill` the skill was put in its prompt."


def grade(check: RoutingCheck, evidence: Evidence) -> Grade:
    """The right choice earns nothing: it must not lift the score of work that fails, or count as the skill's lift."""
    if not evidence.request.slot.with_skill:
        return Grade()
    if check.implied and evidence.answer.skill_invoked is None:
        return Grade(notes=(_GIVEN,))
    # Where the choice cannot be seen, the last answer is the reply to a question about it.
    chosen = trigger.grade(
        TriggerCheck(should_trigger=check.should_trigger), replace(evidence, answers=evidence.answers[-1:])
    )
    return replace(chosen, outcomes=tuple(replace(o, weight=0) if o.passed else o for o in chosen.outcomes))
