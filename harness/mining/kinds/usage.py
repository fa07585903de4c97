"""Calls and members that are fine in themselves, but not used in this way."""

from collections.abc import Iterator
from typing import Any

from harness.mining.mistake import Mistake
from harness.mining.proposals import Draft, Proposal, Target
from harness.mining.twins import Contrast
from harness.rules.language import Match, is_
from harness.rules.targets import is_async

_USES: dict[str, dict[str, Any]] = {
    "with `new`": {"is_": ("new",)},
    "without `new`": {"unless": (is_("new"),)},
    "in a plain `for` loop": {"is_": ("iterated",)},
    "with `await`": {"is_": ("awaited",), "unless": (is_("async-object"),)},
    "and ignores the result": {"is_": ("discarded",)},
    "and destructures the result": {"is_": ("destructured",), "args": "0"},
    "and unwraps the result": {"is_": ("unwrapped",)},
    "and reads the result without a test": {"then": Match(use=("*",)), "unless": (is_("tested"), is_("passed"))},
    "without calling it": {"unless": (is_("used"),)},
    "by subscript": {"is_": ("indexed",)},
    "as an attribute": {"unless": (is_("indexed"),)},
    "in a loop": {"is_": ("in-loop",)},
    "in an async function": {"is_": ("in-async",)},
    "anew on each call of a function": {"is_": ("per-call",), "unless": (is_("in-test"),)},
}


def used(target: Target, how: str) -> Draft:
    return target.draft("use", f"uses @@ {how}", **_USES[how])


def wrong_new(mistake: Mistake) -> Iterator[Proposal]:
    for call in mistake.calls if mistake.says("usage.new") else ():
        is_new = "new" in call.marks
        if (peers := mistake.peers(call)) and all(("new" in peer.marks) != is_new for peer in peers):
            yield Proposal(used(mistake.target(call), "with `new`" if is_new else "without `new`"))


def wrong_use(mistake: Mistake) -> Iterator[Proposal]:
    for call in mistake.calls:
        if mistake.says("usage.ignored", "usage.result") and "discarded" in call.marks and mistake.flags(call.at):
            yield Proposal(used(mistake.target(call).only_async(is_async(call)), "and ignores the result"))
        if mistake.says("usage.destructured"):
            yield Proposal(used(mistake.target(call), "and destructures the result"), is_guess=True)
        if mistake.says("async.not_awaitable") and "awaited" in call.marks:
            yield Proposal(used(mistake.target(call), "with `await`"))
    if not mistake.says("usage.iterated") or mistake.says("usage.async_iterated"):
        return
    for value in mistake.calls + mistake.members:
        is_blamed = "iterated" in value.marks and (mistake.mentions(value.name) or mistake.flags(value.at))
        if is_blamed and value.name in mistake.correct.named:
            yield Proposal(used(mistake.target(value).on_anything(), "in a plain `for` loop"), is_guess=True)


def other_use(contrast: Contrast) -> Iterator[Proposal]:
    """The same call, made or unwrapped in another way."""
    for call, right in contrast.calls:
        target = contrast.mistake.target(call)
        if ("new" in call.marks) != ("new" in right.marks) and call.name[:1].isupper():
            yield Proposal(used(target, "with `new`" if "new" in call.marks else "without `new`"), is_guess=True)
        if "unwrapped" in call.marks and "unwrapped" not in right.marks:
            proposal = Proposal(used(target, "and unwraps the result"), is_guess=True)
            yield from contrast.weighed(proposal, not contrast.dropped, "unwrap", "panic")


def other_access(contrast: Contrast) -> Iterator[Proposal]:
    """A property for a method or, in Python, a subscript for an attribute; or the other way round."""
    mistake, is_python = contrast.mistake, contrast.source.language.family == "python"
    for value in (value for value in mistake.calls + mistake.members if value.receiver):
        ways = {(each.kind, "indexed" in each.marks) for each in contrast.facts.named.get(value.name, ())}
        ways = set() if f"::{value.name}" in contrast.source.text else ways  # It hands the method over.
        if {each.kind for each in mistake.correct.values(value.name)} == {"call", "member"} - {value.kind} and ways:
            target = mistake.target(value)
            draft = target.draft("name", "uses @@") if value.kind == "call" else used(target, "without calling it")
            yield from contrast.plainly(Proposal(draft), value.name)
        elif is_python and ways == {(value.kind, "indexed" not in value.marks)}:
            how = "by subscript" if "indexed" in value.marks else "as an attribute"
            yield from contrast.plainly(Proposal(used(mistake.target(value, strict=True), how)), value.name)
            return


def item_assigned(contrast: Contrast) -> Iterator[Proposal]:
    """An entry set by subscript, on an object on which the twin calls a method. The key is only a sample."""
    mistake = contrast.mistake
    calls = [call for call in contrast.facts.of_kind("call") if call.name in contrast.added]
    for member in (each for each in mistake.facts.of_kind("member") if {"assigned", "indexed"} <= {*each.marks}):
        name = member.receiver.label or member.receiver.name if member.receiver else None
        methods = [call for call in calls if call.receiver and name in (call.receiver.label, call.receiver.name)]
        if methods and len(mistake.calls) <= 1 and contrast.is_plain:
            like = mistake.target(member, strict=True).find
            find = like.where(member=("*",), is_=("assigned", "indexed"), owner=like.owner and "unknown")
            find = find.where(unless=(Match(receiver=is_("object")), Match(receiver=is_("list"))))
            draft = Draft("use", f"assigns to an entry of `{name}` by subscript", find)
            yield from contrast.weighed(Proposal(draft, (methods[0].name,), is_guess=True), True, "assignment")


def result_unused(contrast: Contrast) -> Iterator[Proposal]:
    """A result that is thrown away, or read without the twin's test."""
    is_same = contrast.is_close and not contrast.added | contrast.dropped
    for call, right in contrast.pairs:
        target = contrast.mistake.target(call)
        if right.is_ever("tested") and call.members:
            proposal = Proposal(used(target, "and reads the result without a test"))
            yield from contrast.weighed(proposal, not contrast.dropped, "null", "none", "undefined", "check")
        elif is_same and "discarded" in call.marks and (right.context.in_test or right.label):
            draft = used(target, "and ignores the result")
            proposal = Proposal(draft, (), (draft.given("", unless=(is_("used"),)),), is_guess=True)
            yield from contrast.weighed(proposal, True, "result")
