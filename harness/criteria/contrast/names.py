"""Names that one example has and the other lacks."""

from collections.abc import Iterator

from msgspec.structs import replace

from harness.criteria.contrast.twins import Contrast
from harness.criteria.kinds import imports, names
from harness.criteria.kinds.declarations import FlawedFunction, roles_of, unwrapped_in
from harness.criteria.kinds.follow_ups import Unaccompanied, result_needs
from harness.criteria.rules import Proposal
from harness.criteria.targets import is_logging
from harness.criteria.words import EVERYDAY
from harness.syntax.facts import Value


def other_imports(contrast: Contrast) -> Iterator[Proposal]:
    mistake, known = contrast.mistake, contrast.mistake.known
    for each in mistake.facts.imports:
        is_new = (each.module, each.name) not in known.styles and each.module not in EVERYDAY
        if is_new and not _is_used_as_is(contrast, f"{each.module}.{each.name}"):
            for proposal in imports.wrong_import(mistake, each):
                yield from contrast.weighed(replace(proposal, is_guess=True), not proposal.doubt, each.name, "class")


def replaced(contrast: Contrast) -> Iterator[Proposal]:
    """A name that no ✅ example uses, where the twin has another on the same object or with the same arguments."""
    rights = [value for value in contrast.facts.of_kind("call", "member") if value.name in contrast.added]
    for value in _unknown(contrast):
        if others := [other for other in rights if _takes_the_place(value, other)]:
            yield from _forbidden(contrast, value, others, contrast.is_beside or len(_unknown(contrast)) == 1)


def unknown(contrast: Contrast) -> Iterator[Proposal]:
    found = _unknown(contrast)
    found = [value for value in found if contrast.names(value.name)] or found
    for value in found[:1]:
        yield from _forbidden(contrast, value, contrast.added_calls(), len(found) == 1)


def functions(contrast: Contrast) -> Iterator[Proposal]:
    """A callback that is async in only one of them, or a function that only the twin decorates."""
    theirs = contrast.facts.of_kind("function")
    for function in contrast.mistake.facts.of_kind("function"):
        for role in sorted(roles_of(function) - EVERYDAY):
            others = {"async" in other.marks for other in theirs if role in roles_of(other)}
            if others == {"async" not in function.marks}:
                flaw = "is async" if "async" in function.marks else "is not async"
                yield from contrast.weighed(Proposal(FlawedFunction(role, flaw), is_guess=True), True, "async")
    needed = [call.name for function in theirs for call in function.decorators if call.name in contrast.added]
    for proposal in unwrapped_in(contrast.mistake, needed):
        yield from contrast.weighed(proposal, not contrast.dropped, "decorator", "annotation", *needed)


def omitted(contrast: Contrast) -> Iterator[Proposal]:
    """Something more that the twin does with an object that both have."""
    mistake = contrast.mistake
    added = [value for value in contrast.facts.of_kind("call", "member") if value.name in contrast.added]
    added = [value for value in added if not is_logging(value) and "decorator" not in value.marks]
    steps = [value for value in added if value.context.in_test or value.is_ever("tested", "discarded")]
    partners = dict(contrast.calls).values()
    steps = steps or [
        value for value in added if value.kind == "call" and value.receiver in partners and contrast.is_close
    ]
    is_all_of_it = contrast.is_close and len(added) == 1
    steps = [value for value in added if contrast.names(value.name)] or steps or (added if is_all_of_it else [])
    shared = [value for value in mistake.calls + mistake.members if value.name not in contrast.dropped]
    for step in sorted(steps, key=lambda step: (not contrast.names(step.name), step.receiver is None))[:3]:
        on = {step.receiver, *(each.value.origin for each in step.arguments)} - {None}
        if step.receiver is None and on.isdisjoint(partners):
            continue
        beside = [
            value for value in shared if any(each.receiver in on for each in contrast.facts.named.get(value.name, ()))
        ]
        makers = [call for call, right in contrast.calls if right in on]
        if beside:
            first, *others = [Unaccompanied(mistake.target(value), step.name) for value in reversed(beside)]
            proposal = Proposal(first, (step.name,), tuple(others))
        elif makers:
            proposal = result_needs(mistake, makers[0], step.name)
        elif is_all_of_it and shared:
            proposal = Proposal(Unaccompanied(mistake.target(shared[-1]), step.name), (step.name,))
        else:
            continue
        return contrast.weighed(proposal, not contrast.dropped and (len(steps) == 1 or contrast.is_close), step.name)
    return iter(())


def _is_used_as_is(contrast: Contrast, path: str) -> bool:
    """A short twin may leave out an import that it needs."""
    return any(
        value.path == path or value.path.startswith(path.removesuffix(".") + ".")
        for value in contrast.facts.of_kind("call", "member")
    )


def _unknown(contrast: Contrast) -> list[Value]:
    mistake = contrast.mistake
    found = [value for value in names.candidates(mistake) if names.is_new(mistake, value) and not is_logging(value)]
    found = [value for value in found if not _is_a_stand_in(contrast, value)]
    found = [value for value in found if value.name in contrast.dropped or value.kind == "type"]
    found = [value for value in found if not mistake.known.values(value.name) or contrast.is_close]
    found = [value for value in found if not (value.receiver in found and value.receiver.name[:1].isupper())]
    last = [value for value in found if value.name[:1].isupper() or not any(each in found for each in value.members)]
    return [value for value in last if not _only_repeats_a_type(value, found)]


def _is_a_stand_in(contrast: Contrast, value: Value) -> bool:
    """A function that the example neither defines nor imports, such as `show(rows)`, stands for the reader's own."""
    is_a_class = "new" in value.marks or (
        value.name[:1].isupper() and contrast.mistake.source.language.family == "python"
    )
    return value.kind == "call" and value.receiver is None and value.path == value.name and not is_a_class


def _only_repeats_a_type(value: Value, found: list[Value]) -> bool:
    return value.kind == "type" and any(each.kind == "call" for each in found)


def _takes_the_place(wrong: Value, right: Value) -> bool:
    if wrong.receiver is None or right.receiver is None:
        return wrong.receiver is right.receiver and wrong.name[:1].isupper() == right.name[:1].isupper()
    given = [[each.value.name for each in value.arguments] for value in (wrong, right)]
    return wrong.receiver.name == right.receiver.name or given[0] == given[1] != []


def _forbidden(contrast: Contrast, value: Value, others: list[Value], is_sure: bool) -> Iterator[Proposal]:
    right_names = tuple(dict.fromkeys(other.name for other in others if other.kind == value.kind))[:1]
    for proposal in names.forbid(contrast.mistake, value, is_guess=True):
        yield from contrast.weighed(replace(proposal, right_names=right_names), is_sure, value.name, *right_names)
