"""Steps that the twin takes and the ❌ example leaves out."""

from collections.abc import Iterator

from harness.mining.contrast.twins import Contrast
from harness.mining.kinds.follow_ups import Unaccompanied, result_needs
from harness.mining.kinds.imports import MISSING_IMPORT
from harness.rules.criteria import Proposal
from harness.rules.targets import is_logging
from harness.syntax.facts import Value


def omitted(contrast: Contrast) -> Iterator[Proposal]:
    """Something more that the twin does with an object that both have."""
    if contrast.mistake.says(MISSING_IMPORT):
        return iter(())
    added = [value for value in contrast.facts.of_kind("call", "member") if value.name in contrast.added]
    added = [value for value in added if not is_logging(value) and "decorator" not in value.marks]
    is_all_of_it = contrast.is_close and len(added) == 1
    added = [value for value in added if "new" not in value.marks]
    steps = _steps(contrast, added) or added * is_all_of_it
    for step in sorted(steps, key=lambda step: (not contrast.names(step.name), step.receiver is None))[:3]:
        if proposal := _needing(contrast, step, is_all_of_it):
            is_sole = not contrast.dropped and (len(steps) == 1 or contrast.is_close)
            return contrast.weighed(proposal, is_sole, step.name)
    return iter(())


def _steps(contrast: Contrast, added: list[Value]) -> list[Value]:
    """Those that the author names; or else checks and actions; or else further calls on a result."""
    results = [right for _, right in contrast.calls] if contrast.is_close else []
    return (
        [value for value in added if contrast.names(value.name)]
        or [value for value in added if value.context.in_test or value.is_ever("tested", "discarded")]
        or [value for value in added if value.kind == "call" and value.receiver in results]
    )


def _needing(contrast: Contrast, step: Value, is_all_of_it: bool) -> Proposal | None:
    """Ties the step to what the ❌ example does with the same object, or to the call that makes that."""
    mistake = contrast.mistake
    given = [each.value.origin for each in step.arguments]
    on = {step.receiver, *given} - {None}
    makers = [call for call, right in contrast.calls if right in on]
    if step.receiver is None and not makers:
        return None
    shared = [value for value in mistake.calls + mistake.members if value.name not in contrast.dropped]
    beside = [each for each in shared if any(same.receiver in on for same in contrast.facts.named.get(each.name, ()))]
    if makers and not beside:
        return result_needs(mistake, makers[0], step.name)
    suppliers = [call for call, right in contrast.calls if any(value.receiver is right for value in given)]
    anchors = beside or suppliers or shared[-1:] * is_all_of_it
    checks = [Unaccompanied(mistake.target(value), step.name) for value in reversed(anchors)]
    return Proposal(checks[0], (step.name,), tuple(checks[1:])) if checks else None
