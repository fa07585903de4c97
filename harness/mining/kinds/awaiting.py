"""Async calls that are not awaited, or are iterated or waited for as if they were sync."""

from collections.abc import Iterator

from msgspec.structs import replace

from harness.mining.mistake import Mistake
from harness.rules.criteria import Proposal, RuleCheck
from harness.rules.library import Library
from harness.rules.targets import is_async, kinds_of
from harness.rules.words import last_word, listed
from harness.syntax.facts import Value
from harness.syntax.source import Source

_NOT_AWAITED = "missing await|without await|forgetting await|be awaited|require await|use await|not awaited"
_BLOCKING = frozenset({"Result", "Wait", "GetAwaiter", "block", "blockFirst", "blockLast"})


class NotAwaited(RuleCheck, frozen=True):
    kind = "await"
    names: frozenset[str]
    library: Library
    has_sync_twin: bool
    """Whether the same methods also exist on a sync client, so that it takes an async one to break the rule."""

    def sites(self, source: Source) -> Iterator[int]:
        for name in self.names & source.facts.named.keys():
            for call in source.facts.calls(name):
                if _is_left_pending(call, self.has_sync_twin) and not self.library.disowns(call):
                    yield call.at

    def describe(self) -> str:
        return "calls an async method without `await`"


def _is_left_pending(call: Value, has_sync_twin: bool) -> bool:
    if call.is_ever("awaited", "async managed", "async iterated", "stored", "combined"):
        return False
    if any(member.name in ("then", "catch", "by_page") for member in call.members):
        return False
    holders = [each.holder for value in call.flow() for each in value.passed]
    if not call.members and any(holder.kind != "template" and holder.name != "print" for holder in holders):
        return False
    # An async Python function that returns a coroutine leaves it pending; other languages flatten the two.
    function = call.context.function
    if call.is_ever("returned") and not (has_sync_twin and function is not None and "async" in function.marks):
        return False
    return not has_sync_twin or _is_on_async_object(call)


class PlainIteration(RuleCheck, frozen=True):
    kind = "await"
    names: frozenset[str]
    library: Library
    any_listing: bool
    """Whether it also covers other methods of an async object that list things."""

    def sites(self, source: Source) -> Iterator[int]:
        for value in source.facts.of_kind("call", "name"):
            if value.is_ever("iterated") and not value.is_ever("awaited") and not self.library.disowns(value):
                is_direct = self.any_listing and _is_listing(value)
                if (value.name in self.names or is_direct) and _is_on_async_object(value):
                    yield from (item.at for item in value.used_members() if item.kind == "item")

    def describe(self) -> str:
        return "iterates an async result with a plain `for`"


class AsyncIteration(RuleCheck, frozen=True):
    kind = "await"
    noun: str

    def sites(self, source: Source) -> Iterator[int]:
        for value in source.facts.of_kind("call", "name", "parameter"):
            if value.is_ever("async iterated") and any(kind.endswith(self.noun) for kind in kinds_of(value)):
                yield value.at

    def describe(self) -> str:
        return f"iterates a {self.noun} with an async `for`"


class Blocking(RuleCheck, frozen=True):
    kind = "blocking"
    members: tuple[str, ...]

    def sites(self, source: Source) -> Iterator[int]:
        for value in (value for member in self.members for value in source.facts.named.get(member, ())):
            task = value.receiver.origin if value.receiver else None
            if task is not None and task.kind == "call" and not task.is_ever("awaited") and not task.passed:
                yield from [value.at] if last_word(task.name) == "async" or value.name[0].islower() else []

    def describe(self) -> str:
        return f"blocks on an async call with {listed(self.members)}"


def _is_on_async_object(value: Value) -> bool:
    """An object of unknown origin counts if it is used in an async function."""
    if is_async(value):
        return True
    *_, root = value.chain()
    function = value.context.function
    is_unknown = root is not value and root.kind in ("name", "parameter") and not root.type
    return is_unknown and function is not None and "async" in function.marks and not _passes_an_await(value)


def _passes_an_await(value: Value) -> bool:
    return any("awaited" in link.marks or link.kind == "item" for link in value.chain())


def _is_listing(value: Value) -> bool:
    return value.kind == "call" and value.name.startswith(("list", "query", "receive")) and not _passes_an_await(value)


def awaiting(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("block"):
        yield from blocking_waits(mistake)
    if mistake.says("not async iterat"):
        iterated = [value for value in mistake.facts.of_kind("name") if "async iterated" in value.marks]
        yield from (Proposal(AsyncIteration(value.name.lower())) for value in iterated)
    elif mistake.says("async|sync iterat"):
        yield from plainly_iterated(mistake)
    if mistake.says(_NOT_AWAITED) and not mistake.written_as_code:
        calls = [call for call in mistake.calls if call.receiver and not call.is_ever("async managed", "iterated")]
        yield not_awaited(mistake, {call.name for call in calls})


def blocking_waits(mistake: Mistake) -> Iterator[Proposal]:
    for value in mistake.calls + mistake.members:
        if value.name in _BLOCKING:
            alike = (name for name in sorted(_BLOCKING) if name[0].isupper() == value.name[0].isupper())
            yield Proposal(Blocking(tuple(alike)), ("await",))


def plainly_iterated(mistake: Mistake) -> Iterator[Proposal]:
    shown = {value.name for value in mistake.calls + mistake.facts.of_kind("name") if "iterated" in value.marks}
    if shown:
        check = PlainIteration(
            frozenset(shown | mistake.correct.async_calls[1]), mistake.correct.library, any_listing=True
        )
        yield Proposal(check, ("async for",), (replace(check, any_listing=False),))


def not_awaited(mistake: Mistake, shown: set[str]) -> Proposal:
    """The rule covers the example's methods, and all that the ✅ examples await."""
    has_twin = mistake.source.language.family == "python"
    check = NotAwaited(frozenset(shown | mistake.correct.async_calls[0]), mistake.correct.library, has_twin)
    narrower = (shown, shown & mistake.correct.async_calls[0])
    return Proposal(check, ("await",), tuple(replace(check, names=frozenset(names)) for names in narrower))
