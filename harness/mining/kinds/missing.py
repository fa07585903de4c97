"""Arguments that must not be left out."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from harness.mining.mistake import Mistake
from harness.rules.criteria import Proposal, RuleCheck, TargetCheck
from harness.rules.slots import (
    ArgSlot,
    all_within,
    count_of,
    is_constructed,
    is_open,
    nested,
    owner_of,
    positional,
    settings,
)
from harness.rules.targets import Target
from harness.rules.words import last_word, listed, squashed
from harness.syntax.facts import Facts, Value
from harness.syntax.source import Source

_MISSING = (
    "missing|requir|without|omit|must provide|must specify|must have|need|no |not using|not passing|always|default"
    "|should include"
)
_WRITTEN_KEY = r"(?i)missing:? ([a-z]\w+)(?:=| parameter)|\b([a-z]\w+) is required"
_OPAQUE = ("parameter", "name", "member", "item", "other")


class MissingArgument(RuleCheck, frozen=True):
    kind = "missing-argument"
    target: Target | None
    """None for any object that has the key `given`."""
    keys: frozenset[str]
    """One of them is enough."""
    position: int | None = None
    """Where it may be given without its name."""
    given: str = ""
    """It is needed only beside this name."""
    after: str = ""
    """It is needed only in a function that makes this call, as a transaction is once one is begun."""
    within: str = ""
    """The key of the object that must have it, where that is not the call itself."""
    usual: frozenset[str] = frozenset()
    """Where there is a choice of keys, one that the criteria never show may be a further choice."""
    alike: tuple[str, ...] | None = None
    """It is needed only among several calls that agree on these keys."""

    def sites(self, source: Source) -> Iterator[int]:
        lacking = [holder for holder in self._holders(source.facts) if self._lacks(holder)]
        if self.after:
            functions = {call.context.function for call in source.facts.calls(self.after)}
            lacking = [holder for holder in lacking if holder.context.function in functions]
        counts = Counter(_likeness(holder, self.alike or ()) for holder in lacking)
        return (each.at for each in lacking if self.alike is None or counts[_likeness(each, self.alike)] > 1)

    def _holders(self, facts: Facts) -> list[Value]:
        if self.within:
            slots = (ArgSlot(self.target, key) for key in (self.within, self.position) if key is not None)
            return [value for slot in slots for value, _ in slot.find(facts) if value.kind == "object"]
        if self.target is not None:
            return self.target.find(facts)
        return [each.holder for each in facts.keyed.get(self.given, ()) if each.holder.kind == "object"]

    def _lacks(self, holder: Value) -> bool:
        found = settings(holder)
        if not self.keys.isdisjoint(found) or is_open(holder) or not self._is_given(holder):
            return False
        if len(self.keys) > 1 and self.usual and not self.usual.issuperset(found):
            return False
        values = positional(holder) if holder.kind == "call" else []
        if self.position is not None and not self.within:
            return len(values) <= self.position
        if holder.name.lower().endswith("builder"):
            return any(name.startswith(("build", "open")) for name in found)
        return is_constructed(holder) or not values or values[-1].kind not in _OPAQUE

    def _is_given(self, holder: Value) -> bool:
        return not self.given or any(self.given.lower() == name.lower() for name in all_within(holder))

    def describe(self) -> str:
        holder = ArgSlot(self.target, self.within) if self.within else self.target or "an object"
        after = f", after `{self.after}()`" if self.after else ""
        when = ", more than once" if self.alike is not None else after
        return f"gives {holder} {f'`{self.given}` but ' if self.given else ''}no {listed(self.keys)}{when}"

    @property
    def subject(self) -> str:
        return self.target.name if self.target else self.given


def _likeness(call: Value, keys: tuple[str, ...]) -> tuple[object, ...]:
    found = settings(call) if keys else {}
    return (call.receiver, call.context.function, *(found[key].name for key in keys if key in found))


class TooFewArguments(TargetCheck, frozen=True):
    kind = "missing-argument"
    count: int

    def sites(self, source: Source) -> Iterator[int]:
        calls = self.target.find(source.facts)
        return (call.at for call in calls if count_of(call) <= self.count and "open" not in call.marks)

    def describe(self) -> str:
        return f"gives {self.target} {f'fewer than {self.count + 1}' if self.count else 'no'} arguments"


def missing_keys(mistake: Mistake) -> Iterator[Proposal]:
    """Named arguments that the author calls for, and that ✅ examples give to the same call."""
    if not mistake.says(_MISSING) and (mistake.remarks or not mistake.says("should be")):
        return
    is_found = False
    for holder in mistake.calls + mistake.facts.of_kind("object"):
        base, peers = _peers_of(mistake, holder)
        if base is None:
            continue
        rights = {key: value for peer in reversed(peers) for key, value in settings(peer).items()}
        inside = all_within(holder) | {squashed(key) for key in settings(holder)}
        lacking = [key for key in rights if key not in inside and not key.startswith("build")]
        wanted = [key for key in lacking if mistake.mentions(key)]
        wanted = wanted or [key for key in lacking if _holds_what_is_named(mistake, rights[key], inside)]
        for key in wanted:
            is_found = True
            yield _proposal(mistake, replace(base, keys=frozenset([key])), holder, peers, wanted)
    if not is_found:
        yield from _written_keys(mistake)


def _written_keys(mistake: Mistake) -> Iterator[Proposal]:
    """ "`language` is required", where no ✅ example shows that argument."""
    calls = [call for call in mistake.calls if any(isinstance(each.key, str) for each in call.arguments)]
    keys = {first or second for first, second in re.findall(_WRITTEN_KEY, mistake.text)} - {"required"}
    if len(calls) == 1:
        for key in sorted(keys - mistake.facts.keyed.keys()):
            yield Proposal(
                MissingArgument(mistake.target(calls[0]), frozenset([key]), count_of(calls[0])), (key,), is_guess=True
            )


def _peers_of(mistake: Mistake, holder: Value) -> tuple[MissingArgument | None, list[Value]]:
    """What the rule would be about, and the same thing in the ✅ examples."""
    if holder.kind == "call":
        last_steps = [name for name in settings(holder) if name.startswith("build")]
        peers = [peer for peer in mistake.peers(holder) if all(name in settings(peer) for name in last_steps)]
        given = "".join(name for name in last_steps[:1] if name not in ("build", "buildClient"))
        return MissingArgument(mistake.target(holder), frozenset(), given=given), peers
    if not holder.passed:
        keys = [key for key in settings(holder) if key in mistake.correct.keyed]
        peers = [each.holder for each in mistake.correct.arguments(keys[0])] if keys else []
        return (MissingArgument(None, frozenset(), given=keys[0]) if keys else None), peers
    place = holder.passed[0]
    owner = owner_of(place)
    if owner is None or owner.kind != "call" or isinstance(place.key, int):
        return None, []
    peers = [each.value.origin for each in mistake.correct.arguments(place.key)]
    position = owner.arguments.index(place) if place.holder is owner else None
    return MissingArgument(mistake.target(owner), frozenset(), position, within=place.key), peers


def _holds_what_is_named(mistake: Mistake, value: Value, inside: set[str]) -> bool:
    """As in "Missing SKU", where the ✅ form is `Properties = new P { Sku = … }`."""
    keys = (str(each.key) for each in nested(value, 1) if value.kind in ("call", "object"))
    if value.kind == "member" and value.receiver is not None and value.receiver.name in mistake.spelled:
        return value.receiver.name not in inside
    return any(mistake.mentions(key) and key not in inside and key not in ("name", "type") for key in keys)


def _proposal(
    mistake: Mistake, check: MissingArgument, holder: Value, peers: list[Value], wanted: list[str]
) -> Proposal:
    own = settings(holder)
    if holder.kind == "call":
        check = fitted(check, mistake, peers)
        if len(mistake.facts.calls(holder.name)) > 1 and mistake.says("multi"):
            check = replace(check, alike=tuple(own))
    either = replace(check, keys=frozenset(wanted), usual=frozenset(own).union(*map(settings, peers)))
    if mistake.says("must provide|either|one of") and mistake.says("or ") and not mistake.says("both"):
        check = either
    inside = sorted(all_within(holder) - {""}, key=lambda name: (not mistake.mentions(name), name))
    conditions = [name for name in inside if (mistake.mentions(name) or name in own) and not name.isdigit()][:4]
    narrower = [either] if mistake.says("or |and ") else []
    narrower += [replace(check, given=name) for name in conditions]
    return Proposal(check, tuple(sorted(check.keys)), tuple(narrower))


def fitted(check: MissingArgument, mistake: Mistake, peers: list[Value]) -> MissingArgument:
    """With the place that the ✅ examples give the argument, and the call of the example that would supply it."""
    given = [value for peer in peers for key, value in settings(peer).items() if key in check.keys]
    makers = [value.name for value in given if value.kind == "call" and value.receiver is not None]
    unused = (call.name for name in makers for call in mistake.facts.calls(name) if not call.passed)
    return replace(check, position=_position_of(check.keys, peers), after=next(unused, ""))


def _position_of(keys: frozenset[str], peers: list[Value]) -> int | None:
    """The ✅ examples are taken to give named arguments in the order in which they are declared."""
    places = [
        place
        for peer in peers
        for place, each in enumerate(peer.arguments)
        if each.key in keys and place < count_of(peer) and "element" not in peer.marks
    ]
    return min(places, default=None)


def too_few(mistake: Mistake) -> Iterator[Proposal]:
    if not mistake.says("missing|requir|without|must provide|need") or mistake.says("error handling|await"):
        return
    calls = [call for call in mistake.calls if not is_open(call) and "decorator" not in call.marks]
    for call in sorted(calls, key=lambda call: not mistake.mentions(call.name)):
        peers = [peer for peer in mistake.peers(call) if "open" not in peer.marks]
        more = sum(count_of(peer) > count_of(call) for peer in peers)
        is_unnamed = len(positional(call)) == count_of(call)
        is_meant = (len(calls) == 1 or mistake.flags(call.at)) and mistake.says("missing|without")
        if more and is_unnamed and (more == len(peers) or is_meant):
            yield Proposal(TooFewArguments(mistake.target(call), count_of(call)), mistake.right_names())
            return


def no_arguments(mistake: Mistake) -> Iterator[Proposal]:
    """A last guess: an empty call to which every ✅ example gives something."""
    for call in mistake.calls:
        if not call.arguments and not is_open(call) and mistake.peers(call) and mistake.mentions(last_word(call.name)):
            doubt = "the author does not say that an argument is missing"
            yield Proposal(TooFewArguments(mistake.target(call), 0), doubt=doubt, is_guess=True)
