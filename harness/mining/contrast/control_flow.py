"""The same calls, used in another way: awaited, made with `new`, closed, guarded, ordered."""

from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from harness.mining.contrast.twins import Contrast
from harness.mining.kinds import awaiting, cleanup, handlers, mixed_async
from harness.mining.kinds.follow_ups import COLLECTORS
from harness.mining.kinds.names import ForbiddenMember
from harness.mining.kinds.usage import WrongOrder, WrongUse, objects_behind
from harness.mining.mistake import is_everyday
from harness.rules.criteria import Proposal
from harness.rules.targets import is_async, is_async_module, module_of
from harness.syntax.facts import Value


def asynchrony(contrast: Contrast) -> Iterator[Proposal]:
    mistake = contrast.mistake
    if any(call.is_ever("awaited") for call in contrast.facts.of_kind("call")):
        yield from awaiting.blocking_waits(mistake)
    for call, right in contrast.calls:
        is_one_api = is_async(call) == is_async(right) and right in contrast.facts.values
        if call.is_ever("iterated") and right.is_ever("async iterated"):
            yield from awaiting.plainly_iterated(mistake)
            target = replace(mistake.target(call), only_async=is_async(call))
            yield Proposal(WrongUse(target, "in a plain `for` loop"), ("async",), is_guess=True)
        elif is_one_api and right.is_ever("awaited") and not call.is_ever("awaited"):
            yield awaiting.not_awaited(mistake, {call.name})
        elif is_one_api and contrast.is_close and call.is_ever("awaited") and not _leads_to_an_await(right):
            yield Proposal(WrongUse(mistake.target(call), "with `await`"), is_guess=True)


def mixed_modules(contrast: Contrast) -> Iterator[Proposal]:
    if len({is_async_module(each.module) for each in contrast.mistake.facts.imports if each.name}) == 2:
        yield from (replace(each, is_guess=True) for each in mixed_async.mixed_imports(contrast.mistake))


def construction(contrast: Contrast) -> Iterator[Proposal]:
    for call, right in contrast.calls:
        if ("new" in call.marks) != ("new" in right.marks) and call.name[:1].isupper():
            use = "with `new`" if "new" in call.marks else "without `new`"
            yield Proposal(WrongUse(contrast.mistake.target(call), use), is_guess=True)


def unwrapping(contrast: Contrast) -> Iterator[Proposal]:
    for call, right in contrast.calls:
        if "unwrapped" in call.marks and "unwrapped" not in right.marks:
            check = WrongUse(contrast.mistake.target(call), "and unwraps the result")
            yield from contrast.weighed(Proposal(check, is_guess=True), not contrast.dropped, "unwrap", "panic")


def access(contrast: Contrast) -> Iterator[Proposal]:
    """By subscript where the twin has an attribute, or the other way round."""
    for member in contrast.mistake.members:
        ways = {"indexed" in each.marks for each in contrast.facts.named.get(member.name, ()) if each.kind == "member"}
        if ways == {"indexed" not in member.marks} and contrast.mistake.source.language.family == "python":
            use = "by subscript" if "indexed" in member.marks else "as an attribute"
            yield Proposal(WrongUse(contrast.mistake.target(member, strict=True), use), is_guess=True)
            return


def called(contrast: Contrast) -> Iterator[Proposal]:
    """A method read as a property, or the other way round."""
    mistake = contrast.mistake
    for value in mistake.calls + mistake.members:
        kinds = {each.kind for each in mistake.correct.values(value.name)}
        if value.receiver and value.name in contrast.facts.named and kinds == {"call", "member"} - {value.kind}:
            target = mistake.target(value)
            check = ForbiddenMember(target) if value.kind == "call" else WrongUse(target, "without calling it")
            yield Proposal(check, is_guess=True)


def untested(contrast: Contrast) -> Iterator[Proposal]:
    for call, right in contrast.calls:
        if right in contrast.facts.values and right.is_ever("tested") and call.members:
            check = WrongUse(contrast.mistake.target(call), "and reads the result without a test")
            yield from contrast.weighed(Proposal(check), not contrast.dropped, "null", "none", "undefined", "check")


def order(contrast: Contrast) -> Iterator[Proposal]:
    steps = [(call, right) for call, right in contrast.calls if right in contrast.facts.values and not call.passed]
    reads = [member for member in contrast.mistake.members[:12] if "assigned" not in member.marks]
    steps += [(member, right) for member in reads for right in contrast.facts.named.get(member.name, [])[:1]]
    steps.sort(key=lambda step: step[0].at)
    for (first, its_right), (then, right) in combinations(steps, 2):
        is_one_object = then.receiver in objects_behind(first) and right.receiver in objects_behind(its_right)
        if is_one_object and first.name != then.name and its_right.at > right.at:
            check = WrongOrder(contrast.mistake.target(first), then.name)
            yield from contrast.weighed(Proposal(check, (then.name,)), not contrast.dropped, first.name, then.name)


def looped(contrast: Contrast) -> Iterator[Proposal]:
    """In a loop, where the twin has it outside one, or has no loop."""
    mistake, partners = contrast.mistake, dict(contrast.calls)
    twin_loops = any(call.context.in_loop for call in contrast.facts.of_kind("call"))
    for call in sorted(mistake.calls, key=lambda call: (call.name in COLLECTORS, bool(call.passed))):
        right = partners.get(call)
        if (call.receiver is not None and is_everyday(call.receiver)) or (call.passed and call.receiver is None):
            continue
        if call.context.in_loop and not (right.context.in_loop if right else twin_loops):
            proposal = Proposal(WrongUse(mistake.target(call), "in a loop"), is_guess=True)
            yield from contrast.weighed(proposal, contrast.is_close and right is not None, "loop", "per", "each")
            return


def made_each_time(contrast: Contrast) -> Iterator[Proposal]:
    """Inside a function, where the twin has functions and makes it outside them."""
    if contrast.facts.of_kind("function"):
        for call, right in contrast.calls:
            if call.name[:1].isupper() and call.context.function and not right.context.function and contrast.is_close:
                check = WrongUse(contrast.mistake.target(call), "anew on each call of a function")
                yield Proposal(check, doubt="the function may well be called only once", is_guess=True)


def blocking_call(contrast: Contrast) -> Iterator[Proposal]:
    """In async code, a call for which the twin has an async counterpart from elsewhere."""
    theirs = contrast.facts.of_kind("call")[:24]
    for call in contrast.mistake.facts.of_kind("call"):
        others = [other for other in theirs if _is_async_form(other, call)] if not call.is_ever("awaited") else []
        if call.path and others:
            target = contrast.mistake.target(call, strict=True)
            yield Proposal(WrongUse(target, "in an async function"), (others[0].path,), is_guess=True)


def _is_async_form(other: Value, call: Value) -> bool:
    if other.name == f"Async{call.name}":
        return True
    is_a_pause = {call.name.lower(), other.name.lower()} <= {"sleep", "delay"} and call.path != other.path
    is_elsewhere = call.name == other.name and module_of(call) not in ("", module_of(other))
    return other.is_ever("awaited") and (is_a_pause or is_elsewhere)


def ignored(contrast: Contrast) -> Iterator[Proposal]:
    """A result that is thrown away, where all else is the same and the twin keeps it."""
    if contrast.is_close and not contrast.added | contrast.dropped:
        for call, right in contrast.calls:
            is_kept = right.context.in_test or bool(right.label and (right.passed or right.members))
            if "discarded" in call.marks and is_kept:
                check = WrongUse(contrast.mistake.target(call), "and ignores the result")
                yield from contrast.weighed(Proposal(check, is_guess=True), True, "result")


def left_open(contrast: Contrast) -> Iterator[Proposal]:
    for call, right in contrast.calls:
        if cleanup.is_closed(right) and not cleanup.is_closed(call) and call.label:
            proposal = Proposal(cleanup.NotClosed(contrast.mistake.target(call)), ("close",))
            yield from contrast.weighed(proposal, contrast.is_close or not contrast.dropped, "leak", "using", "with")


def handling(contrast: Contrast) -> Iterator[Proposal]:
    mistake = contrast.mistake
    theirs, ours = contrast.facts.of_kind("catch"), mistake.facts.of_kind("catch")
    if ours and theirs and all(map(handlers.catches_all, ours)) and not all(map(handlers.catches_all, theirs)):
        yield from handlers.too_broad(mistake) if contrast.is_beside else ()
    rights = tuple(sorted(handlers.caught_by(theirs) - handlers.caught_by(ours)))
    wrongs = handlers.caught_by(handler for handler in ours if not handlers.catches_all(handler))
    guarded = [call for call, right in contrast.calls if call.context.guard and right.context.guard]
    if rights and guarded:
        for caught in sorted(wrongs - handlers.caught_by(theirs)):
            proposal = Proposal(handlers.WrongCatch(mistake.target(guarded[-1]), caught, rights), rights, is_guess=True)
            yield from contrast.weighed(proposal, True, caught, *rights, "exception")


def unguarded(contrast: Contrast) -> Iterator[Proposal]:
    if not contrast.mistake.facts.of_kind("catch"):
        for call, right in reversed(contrast.calls):
            if right.context.guard is not None and right in contrast.facts.values and "new" not in call.marks:
                proposal = Proposal(handlers.Unguarded(contrast.mistake.target(call)))
                yield from contrast.weighed(proposal, contrast.is_close and not contrast.dropped, "error", "exception")
                return


def _leads_to_an_await(call: Value) -> bool:
    return bool(call.passed) or any(step.is_ever("awaited", "returned") for step in (call, *call.used_members()))
