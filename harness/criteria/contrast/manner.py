"""The same calls, used in another manner: awaited, made with `new`, closed, guarded, ordered."""

from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from harness.criteria.contrast.twins import Contrast
from harness.criteria.kinds import awaiting, cleanup, handlers, mixed_async
from harness.criteria.kinds.usage import WrongOrder, WrongUse
from harness.criteria.rules import Proposal
from harness.criteria.targets import is_async, is_async_module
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
        elif is_one_api and contrast.is_close and call.is_ever("awaited") and not right.is_ever("awaited"):
            yield Proposal(WrongUse(mistake.target(call), "with `await`"), is_guess=True)


def mixed_modules(contrast: Contrast) -> Iterator[Proposal]:
    if len({is_async_module(each.module) for each in contrast.mistake.facts.imports if each.name}) == 2:
        yield from (replace(each, is_guess=True) for each in mixed_async.mixed_imports(contrast.mistake))


def construction(contrast: Contrast) -> Iterator[Proposal]:
    for call, right in contrast.calls:
        if ("new" in call.marks) != ("new" in right.marks) and call.name[:1].isupper():
            use = "with `new`" if "new" in call.marks else "without `new`"
            yield Proposal(WrongUse(contrast.mistake.target(call), use), is_guess=True)


def access(contrast: Contrast) -> Iterator[Proposal]:
    """By subscript where the twin has an attribute, or the other way round."""
    for member in contrast.mistake.members:
        ways = {"indexed" in each.marks for each in contrast.facts.named.get(member.name, ()) if each.kind == "member"}
        if ways == {"indexed" not in member.marks} and contrast.mistake.source.language.family == "python":
            use = "by subscript" if "indexed" in member.marks else "as an attribute"
            yield Proposal(WrongUse(contrast.mistake.target(member, strict=True), use), is_guess=True)
            return


def order(contrast: Contrast) -> Iterator[Proposal]:
    steps = [(call, right) for call, right in contrast.calls if right in contrast.facts.values and not call.passed]
    for (first, its_right), (then, right) in combinations(steps, 2):
        is_one_object = first.receiver is then.receiver and its_right.receiver is right.receiver
        if is_one_object and first.name != then.name and first.at < then.at and its_right.at > right.at:
            check = WrongOrder(contrast.mistake.target(first), then.name)
            yield from contrast.weighed(Proposal(check, (then.name,)), not contrast.dropped, first.name, then.name)


def looped(contrast: Contrast) -> Iterator[Proposal]:
    """In a loop, where the twin has it outside one, or has no loop."""
    mistake, partners = contrast.mistake, dict(contrast.calls)
    twin_loops = any(call.context.in_loop for call in contrast.facts.of_kind("call"))
    for call in mistake.calls:
        right = partners.get(call)
        if call.context.in_loop and not call.passed and not (right.context.in_loop if right else twin_loops):
            proposal = Proposal(WrongUse(mistake.target(call), "in a loop"), is_guess=True)
            yield from contrast.weighed(proposal, contrast.is_close and right is not None, "loop", "per", "each")
            return


def blocking_call(contrast: Contrast) -> Iterator[Proposal]:
    """A call that is not awaited, where the twin awaits one of that name from elsewhere."""
    for call in contrast.mistake.facts.of_kind("call"):
        others = [each for each in contrast.facts.calls(call.name) if each.is_ever("awaited")]
        if call.path and not call.is_ever("awaited") and any(_root(each) != _root(call) for each in others):
            target = contrast.mistake.target(call, strict=True)
            yield Proposal(WrongUse(target, "in an async function"), (others[0].path,), is_guess=True)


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


def unguarded(contrast: Contrast) -> Iterator[Proposal]:
    for call, right in reversed(contrast.calls) if not contrast.mistake.facts.of_kind("catch") else ():
        if right.context.guard is not None and right in contrast.facts.values and "new" not in call.marks:
            proposal = Proposal(handlers.Unguarded(contrast.mistake.target(call)))
            yield from contrast.weighed(proposal, contrast.is_close and not contrast.dropped, "error", "exception")
            return


def _root(call: Value) -> str:
    *_, root = call.chain()
    return root.path if root.kind == "import" or call.name in ("sleep", "delay") else ""
