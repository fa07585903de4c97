"""Functions and classes that the two examples define differently."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from harness.mining.contrast.twins import Contrast
from harness.mining.kinds import classes
from harness.mining.kinds.declarations import FlawedFunction, ParameterCount, roles_of, takes_an_error, unwrapped_in
from harness.rules.criteria import Proposal
from harness.rules.words import EVERYDAY
from harness.syntax.facts import Facts, Value


def functions(contrast: Contrast) -> Iterator[Proposal]:
    """A callback that is async in only one of them, or a function that only the twin decorates."""
    theirs = contrast.facts.of_kind("function")
    for function in contrast.mistake.facts.of_kind("function"):
        for role in sorted(roles_of(function) - EVERYDAY):
            others = {"async" in other.marks for other in theirs if role in roles_of(other)}
            if others == {"async" not in function.marks}:
                flaw = "is async" if "async" in function.marks else "is not async"
                yield from contrast.weighed(Proposal(FlawedFunction(role, flaw), is_guess=True), True, "async")
            yield from _other_parameters(contrast, function, role)
        if contrast.mistake.source.language.family == "csharp" and contrast.is_close:
            yield Proposal(FlawedFunction("", "is `async void`"), ("Task",), is_guess=True)
    decorated = theirs + contrast.facts.of_kind("class", "parameter")
    needed = [call.name for each in decorated for call in each.decorators if call.name in contrast.added]
    if contrast.is_close or not contrast.dropped:
        for proposal in unwrapped_in(contrast.mistake, needed):
            yield from contrast.weighed(proposal, not contrast.dropped, "decorator", "annotation", *needed)


def subclasses(contrast: Contrast) -> Iterator[Proposal]:
    """A class without the twin's base, or with the same base and one method under another name."""
    facts = contrast.mistake.facts
    for own, other in product(facts.of_kind("class")[:4], contrast.facts.of_kind("class")[:4]):
        ours, theirs = _methods(own, facts), _methods(other, contrast.facts)
        our_bases, bases = classes.base_names(own), classes.base_names(other)
        shared = {name for name in ours & theirs if not name.startswith("_") and name not in ("constructor", own.name)}
        if bases and not our_bases and shared:
            proposal = Proposal(classes.MethodWithoutBase(max(sorted(shared), key=len), min(bases)), (min(bases),))
            yield from contrast.weighed(replace(proposal, is_guess=True), not contrast.dropped, min(bases), "base")
        elif bases & our_bases and len(ours - theirs) == len(theirs - ours) == 1:
            check = classes.WrongOverride(min(bases & our_bases), min(ours - theirs), min(theirs - ours))
            proposal = Proposal(check, (check.right,), is_guess=True)
            yield from contrast.weighed(proposal, not contrast.dropped, check.name, check.right, "override")


def _methods(own: Value, facts: Facts) -> set[str]:
    return {function.name for function in facts.of_kind("function") if function.receiver is own}


def _other_parameters(contrast: Contrast, function: Value, role: str) -> Iterator[Proposal]:
    count = len(function.arguments)
    others = {len(other.arguments) for other in contrast.facts.of_kind("function") if role in roles_of(other)}
    if others and count not in others and contrast.is_close and not contrast.added:
        check = ParameterCount(role, count, takes_an_error(function))
        yield from contrast.weighed(Proposal(check, is_guess=True), not contrast.dropped, "parameter", "signature")
