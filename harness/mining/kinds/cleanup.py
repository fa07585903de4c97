"""Objects that are made and used, and never closed."""

from collections.abc import Iterator

from msgspec.structs import replace

from harness.mining.mistake import Mistake
from harness.rules.criteria import Proposal, TargetCheck
from harness.rules.slots import is_constructed, steps
from harness.rules.targets import escapes, is_used_as_async
from harness.syntax.facts import Argument, Value
from harness.syntax.source import Source

_CLOSERS = frozenset({"close", "aclose", "Close", "CloseAsync", "Dispose", "DisposeAsync", "dispose", "__aexit__"})
_ABOUT_CLEANUP = "clos|context manager|cleanup|dispos|async with"


class NotClosed(TargetCheck, frozen=True):
    kind = "cleanup"

    def sites(self, source: Source) -> Iterator[int]:
        for call in self.target.find(source.facts):
            made = _built(call)
            places = [each for value in made.flow() for each in value.passed if "local" not in each.holder.marks]
            # As in `closing(client)` or `stack.enter_context(client)`.
            is_handed_on = any(_may_take_over(each) for each in places)
            if (made.used_members() or places) and not (is_closed(made) or is_handed_on or escapes(made)):
                yield call.at

    def describe(self) -> str:
        return f"never closes what {self.target} makes"


def _may_take_over(place: Argument) -> bool:
    """A function that the code neither defines nor imports stands for the reader's own, which only uses the object."""
    holder = place.holder
    is_a_stand_in = holder.receiver is None and holder.path == holder.name and holder.name[:1].islower()
    return holder.kind != "call" or (isinstance(place.key, int) and not is_a_stand_in)


def is_closed(made: Value) -> bool:
    return made.is_ever("managed", "async managed") or any(use.name in _CLOSERS for use in made.used_members())


def _built(call: Value) -> Value:
    built = (step for step in steps(call) if step.name.startswith("build")) if is_constructed(call) else iter(())
    return next(built, call)


def cleanup(mistake: Mistake) -> Iterator[Proposal]:
    if not mistake.says(_ABOUT_CLEANUP) or mistake.written_as_code - _CLOSERS:
        return
    call = next((call for call in mistake.calls if _built(call).label), None)
    if call is None or not (call.receiver is None or call.name.startswith("from_") or mistake.written_as_code):
        return
    target = mistake.target(_built(call))
    if mistake.source.language.family == "python" and is_used_as_async(call):
        target = replace(target, only_async=True)
    rights = [_built(peer) for peer in mistake.correct.values(target.name) if target.matches(peer)]
    is_shown_open = not target.only_async and not all(map(is_closed, rights))
    doubt = "a ✅ example makes it and does not close it" if is_shown_open else ""
    yield Proposal(NotClosed(target), ("close",), doubt=doubt)
