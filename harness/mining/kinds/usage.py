"""Calls that are fine in themselves, but not used in this way or in this place."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from msgspec.structs import replace

from harness.mining.kinds.hardcoded import is_secret_name
from harness.mining.mistake import Mistake
from harness.rules.criteria import Proposal, RuleCheck, TargetCheck
from harness.rules.slots import steps
from harness.rules.targets import Target, escapes, is_async, is_logging
from harness.rules.words import last_word, words_of
from harness.syntax.facts import Value
from harness.syntax.source import Source

_SETS_THINGS_UP = frozenset({"main", "init", "setup", "configure", "constructor", "initialize", "initialise", "start"})


def _is_made_per_call(call: Value) -> bool:
    function = call.context.function
    if function is None or not _SETS_THINGS_UP.isdisjoint(words_of(function.name)[:1]):
        return False
    is_constructor = function.receiver is not None and function.receiver.name == function.name
    made = [call, *(step for step in steps(call) if step.name.startswith("build"))]
    is_kept = any(escapes(each) or each.is_ever("returned") for each in made)
    return not is_constructor and not is_kept and function.name != "run"


def _is_repeated(call: Value) -> bool:
    """In a loop, and not in order to send off a batch that the loop fills."""
    given = (each.value.origin for each in call.arguments)
    return call.context.in_loop and not any(value.kind == "call" and value.label and value.members for value in given)


def _is_ignored(call: Value) -> bool:
    is_unread = not call.members and not call.passed and not call.is_ever("tested", "returned", "combined", "stored")
    return is_unread and not call.context.in_test


def _is_read_untested(call: Value) -> bool:
    uses = call.used_members()
    is_tested = call.is_ever("tested") or call.context.in_test or any(use.context.in_test for use in uses)
    return bool(uses) and not is_tested and not any("local" not in each.holder.marks for each in call.passed)


_USES: dict[str, Callable[[Value], bool]] = {
    "with `new`": lambda call: "new" in call.marks,
    "without `new`": lambda call: "new" not in call.marks,
    "in a plain `for` loop": lambda value: value.is_ever("iterated"),
    "with `await`": lambda call: call.is_ever("awaited") and not is_async(call),
    "and ignores the result": _is_ignored,
    "and destructures the result": lambda call: call.is_ever("destructured") and not call.arguments,
    "and unwraps the result": lambda call: call.is_ever("unwrapped"),
    "and reads the result without a test": _is_read_untested,
    "without calling it": lambda member: not member.passed and not member.members and not member.label,
    "by subscript": lambda member: "indexed" in member.marks,
    "as an attribute": lambda member: "indexed" not in member.marks,
    "in a loop": _is_repeated,
    "in an async function": lambda call: call.context.function is not None and "async" in call.context.function.marks,
    "anew on each call of a function": _is_made_per_call,
}


class WrongUse(TargetCheck, frozen=True):
    kind = "use"
    use: str

    def sites(self, source: Source) -> Iterator[int]:
        return (value.at for value in self.target.find(source.facts) if _USES[self.use](value))

    def describe(self) -> str:
        return f"uses {self.target} {self.use}"


class ResultGivenTo(TargetCheck, frozen=True):
    """The result of a call, handed as it is to something that cannot take it."""

    kind = "use"
    taker: str
    alone: bool = False
    """Whether it is wrong only as the sole argument. With more, the call may be another overload."""

    def sites(self, source: Source) -> Iterator[int]:
        for call in self.target.find(source.facts):
            places = (each for value in call.flow() for each in value.passed if each.holder.name == self.taker)
            yield from (each.at for each in places if not self.alone or len(each.holder.arguments) == 1)

    def describe(self) -> str:
        given = f"the result of {self.target}" if self.target.is_call else self.target
        return f"gives {given} straight to `{self.taker}()`{', alone' if self.alone else ''}"


class Repeated(TargetCheck, frozen=True):
    kind = "repeated"

    def sites(self, source: Source) -> Iterator[int]:
        seen = set()
        for call in self.target.find(source.facts):
            if call.context.function in seen:
                yield call.at
            seen.add(call.context.function)

    def describe(self) -> str:
        return f"calls {self.target} more than once in one function"


class WrongOrder(RuleCheck, frozen=True):
    kind = "order"
    first: Target
    then: str

    def sites(self, source: Source) -> Iterator[int]:
        earliest: dict[tuple[Value | None, Value | None], int] = {}
        for call in self.first.find(source.facts):
            if call.context.handler is None:
                for owner in objects_behind(call):
                    earliest.setdefault((owner, call.context.function), call.at)
        for call in source.facts.named.get(self.then, ()):
            if earliest.get((call.receiver, call.context.function), call.at) < call.at:
                yield call.at

    def describe(self) -> str:
        return f"uses `{self.then}` after {self.first}"

    @property
    def subject(self) -> str:
        return self.first.name


def objects_behind(call: Value) -> list[Value | None]:
    """Its receiver, and the object that gave that out."""
    receiver = call.receiver
    is_given_out = receiver is not None and receiver.kind == "call" and receiver.receiver is not None
    return [receiver, receiver.receiver] if receiver and is_given_out else [receiver]


class LoggedSecret(RuleCheck, frozen=True):
    kind = "use"

    def sites(self, source: Source) -> Iterator[int]:
        for value in source.facts.of_kind("member"):
            if is_secret_name(value.name) and not value.members:
                holders = [each.holder for each in value.passed]
                holders += [each.holder for holder in holders if holder.kind == "template" for each in holder.passed]
                yield from [value.at] if any(is_logging(holder) for holder in holders) else []

    def describe(self) -> str:
        return "logs or prints a key, token or password"


def wrong_new(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("new keyword|missing new|using new|not a class|is a class|factory function"):
        for call in mistake.calls:
            is_new = "new" in call.marks
            if (peers := mistake.peers(call)) and all(("new" in peer.marks) != is_new for peer in peers):
                yield Proposal(WrongUse(mistake.target(call), "with `new`" if is_new else "without `new`"))


def wrong_place(mistake: Mistake) -> Iterator[Proposal]:
    calls = [call for call in mistake.calls if "decorator" not in call.marks]
    made = [call for call in calls if call.name[:1].isupper() and call.receiver is None and not call.passed]
    if mistake.says("per |each |every |reuse|inside|inline") and mistake.says("creat|construct|reuse"):
        for call in (call for call in made if _is_made_per_call(call)):
            doubt = "the function may well be called only once"
            yield Proposal(WrongUse(mistake.target(call), "anew on each call of a function"), doubt=doubt)
    if mistake.says("reus|once|redundant"):
        for call in (call for call in calls if mistake.mentions(last_word(call.name))):
            yield Proposal(Repeated(mistake.target(call)))
    if mistake.says("loop |batch|per |each |individually") and not mistake.says("limit|more than|status|event loop"):
        looped = [call for call in calls if call.context.in_loop and (call.receiver or call in made)]
        looped = [call for call in looped if not any(peer.context.in_loop for peer in mistake.peers(call))] or looped
        for call in ([call for call in looped if mistake.flags(call.at)] or [c for c in looped if not c.passed])[:1]:
            doubt = "a loop may have a good reason to"
            yield Proposal(WrongUse(mistake.target(call), "in a loop"), mistake.right_names(), doubt=doubt)
    if mistake.says("block") and mistake.says("async|event loop"):
        for call in calls:
            if call.receiver and mistake.mentions(call.path.partition(".")[0]) and not call.is_ever("awaited"):
                yield Proposal(WrongUse(mistake.target(call), "in an async function"))


def wrong_order(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("after |before ") and not mistake.says("missing"):
        calls = [call for call in mistake.calls if call.receiver is not None and not call.passed]
        for first, then in pairwise(calls):
            if first.receiver is then.receiver and first.name != then.name:
                yield Proposal(WrongOrder(mistake.target(first), then.name))


def logged_secret(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("log |logs |logging|print") and mistake.says("secret|key|password|token"):
        yield Proposal(LoggedSecret())


def wrong_use(mistake: Mistake) -> Iterator[Proposal]:
    values = mistake.calls + mistake.members
    if mistake.says("ignor|return value|unchecked") and mistake.says("return|result"):
        for call in (call for call in mistake.calls if "discarded" in call.marks and mistake.flags(call.at)):
            target = replace(mistake.target(call), only_async=is_async(call))
            yield Proposal(WrongUse(target, "and ignores the result"))
    if mistake.says("destructur"):
        for call in mistake.calls:
            yield Proposal(WrongUse(mistake.target(call), "and destructures the result"))
    if mistake.says("await with sync|await with a sync|not awaitable|is synchronous"):
        for call in (call for call in mistake.calls if "awaited" in call.marks):
            yield Proposal(WrongUse(mistake.target(call), "with `await`"))
    if mistake.says("iterat|stream|not a list") and not mistake.says("async iterat|async for"):
        for value in values:
            if "iterated" in value.marks:
                is_blamed = mistake.mentions(value.name) or mistake.flags(value.at)
                target = replace(mistake.target(value), owners=frozenset())
                if is_blamed and value.name in mistake.correct.named:
                    yield Proposal(WrongUse(target, "in a plain `for` loop"), is_guess=True)
            if value.kind == "call" and value.receiver and mistake.peers(value):
                for each in value.passed:
                    if each.holder.kind == "call" and mistake.flags(each.at):
                        yield Proposal(ResultGivenTo(mistake.target(value), each.holder.name), is_guess=True)
