"""Error handling that swallows, catches too much, or is not there."""

from collections import Counter
from collections.abc import Iterable, Iterator

from harness.mining.mistake import Mistake, is_everyday
from harness.rules.criteria import Proposal, RuleCheck, TargetCheck
from harness.rules.library import Library
from harness.rules.words import is_distinctive, listed
from harness.syntax.facts import Facts, Value
from harness.syntax.source import Source

_CATCH_ALL = frozenset({"Exception", "BaseException", "Throwable", "RuntimeException"})
_GENERIC_DETAILS = frozenset({"message", "Message", "getMessage", "printStackTrace", "stack", "StackTrace", "ToString"})


class EmptyHandler(RuleCheck, frozen=True):
    kind = "empty-handler"
    library: Library
    caught: str = ""
    """A specific exception that must not be swallowed either. Catching others to ignore them is a choice."""

    def sites(self, source: Source) -> Iterator[int]:
        empty = [handler for handler in source.facts.of_kind("catch") if "empty" in handler.marks]
        guards = _guards(source.facts, self.library) if empty else set()
        for handler in empty:
            is_meant = catches_all(handler) or any(each.value.name == self.caught for each in handler.arguments)
            if is_meant and (handler.receiver in guards or not source.facts.of_kind("call")[1:]):
                yield handler.at

    def describe(self) -> str:
        return f"catches {f'`{self.caught}` or ' if self.caught else ''}every exception and does nothing"


class CatchAllOnly(RuleCheck, frozen=True):
    kind = "broad-handler"
    library: Library
    drops_details: bool
    """Whether it fires only if the error itself goes nowhere, as when just its message is printed."""

    def sites(self, source: Source) -> Iterator[int]:
        handlers = source.facts.of_kind("catch")
        if not handlers or not all(catches_all(handler) or _is_of_the_language(handler) for handler in handlers):
            return
        guards = _guards(source.facts, self.library)
        looked_into = {value.context.handler for value in source.facts.values if value.context.in_test}
        for handler in handlers:
            read = {member.name for error in handler.members for member in error.members}
            is_passed_on = any(error.passed for error in handler.members) or "printStackTrace" in read
            if self.drops_details and is_passed_on:
                continue
            is_blind = read <= _GENERIC_DETAILS and handler not in looked_into and "throws" not in handler.marks
            if is_blind and catches_all(handler) and handler.receiver in guards and "empty" not in handler.marks:
                yield handler.at

    def describe(self) -> str:
        return f"catches every exception alike{', and drops its details' if self.drops_details else ''}"


class EmptyCallback(RuleCheck, frozen=True):
    kind = "empty-handler"
    name: str

    def sites(self, source: Source) -> Iterator[int]:
        given = [each for call in source.facts.calls(self.name) for each in call.arguments]
        for each in given + source.facts.keyed.get(self.name, []):
            if each.value.origin.kind == "function" and "empty" in each.value.origin.marks:
                yield each.at

    def describe(self) -> str:
        return f"gives `{self.name}` a function that does nothing"


class Unguarded(TargetCheck, frozen=True):
    kind = "no-handler"

    def sites(self, source: Source) -> Iterator[int]:
        if not source.facts.of_kind("catch"):
            calls = self.target.find(source.facts)
            yield from (call.at for call in calls if not any(_is_a_check(each) for each in call.used_members()))

    def describe(self) -> str:
        return f"calls {self.target} with no error handling"


class WrongCatch(TargetCheck, frozen=True):
    kind = "no-handler"
    caught: str
    rights: tuple[str, ...]

    def sites(self, source: Source) -> Iterator[int]:
        for call in self.target.find(source.facts):
            handlers = call.context.guard.members if call.context.guard else []
            if caught_by(handlers).isdisjoint(self.rights):
                yield from (handler.at for handler in handlers if self.caught in caught_by([handler]))

    def describe(self) -> str:
        return f"catches `{self.caught}` from {self.target}, and not {listed(self.rights)}"


def caught_by(handlers: Iterable[Value]) -> set[str]:
    return {each.value.name for handler in handlers for each in handler.arguments}


def _is_a_check(member: Value) -> bool:
    return member.context.in_test or "status" in member.name.lower() or member.name == "catch"


def catches_all(handler: Value) -> bool:
    return not handler.arguments or any(each.value.name in _CATCH_ALL for each in handler.arguments)


def _is_of_the_language(handler: Value) -> bool:
    return all(each.value.name.startswith(("Interrupted", "Keyboard", "IO")) for each in handler.arguments)


def _guards(facts: Facts, library: Library) -> set[Value]:
    """The `try` statements that hold a call which the criteria know."""
    calls = (call for call in facts.of_kind("call") if call.context.guard is not None and not is_everyday(call))
    return {
        call.context.guard
        for call in calls
        if call.context.guard is not None and not library.disowns(call) and _is_known(call, library)
    }


def _is_known(call: Value, library: Library) -> bool:
    return any(
        link.kind == "name" or link.type.rpartition(".")[2] in library.names or link.name in library.names
        for link in call.chain()
        if link is not call or is_distinctive(call.name)
    )


def handlers(mistake: Mistake) -> Iterator[Proposal]:
    library = mistake.correct.library
    for handler in mistake.facts.of_kind("catch"):
        if "empty" in handler.marks:
            caught = "" if catches_all(handler) else handler.arguments[0].value.name
            yield Proposal(EmptyHandler(library, caught))
            if not caught:
                doubt = "the example swallows every exception, not this one"
                for usual in _specific_types(mistake)[:1]:
                    yield Proposal(EmptyHandler(library, usual), doubt=doubt)
        elif mistake.says("generic|specific|broad|all exception|bare|catch all") and not mistake.says("message"):
            yield from too_broad(mistake)
    if mistake.says("empty|silent|swallow"):
        for function in mistake.facts.of_kind("function"):
            if "empty" in function.marks:
                for each in function.passed:
                    yield Proposal(EmptyCallback(each.key if isinstance(each.key, str) else each.holder.name))


def too_broad(mistake: Mistake) -> Iterator[Proposal]:
    library = mistake.correct.library
    specific = _specific_types(mistake)
    yield Proposal(CatchAllOnly(library, drops_details=True), specific)
    yield Proposal(CatchAllOnly(library, drops_details=False), specific, doubt="the error is passed on whole")


def _specific_types(mistake: Mistake) -> tuple[str, ...]:
    """What the ✅ examples catch, commonest first."""
    handlers = reversed(mistake.correct.of_kind("catch")[:100])
    counts = Counter(each.value.name for handler in handlers for each in handler.arguments)
    return tuple(name for name, _ in counts.most_common() if name not in _CATCH_ALL)


def no_handler(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("error handling|should catch|try except|try catch|exception handling"):
        calls = [call for call in mistake.calls if "decorator" not in call.marks and "new" not in call.marks]
        for call in [call for call in calls if call.receiver and mistake.peers(call)][:1]:
            doubt = "the caller, which is out of sight, may handle the error"
            yield Proposal(Unguarded(mistake.target(call)), doubt=doubt)
