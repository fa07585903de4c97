"""Arguments that must not be given, or not together, or not by position."""

import re
from collections.abc import Iterator

from harness.mining.mistake import Mistake, is_everyday
from harness.rules.criteria import Proposal, RuleCheck, TargetCheck
from harness.rules.slots import (
    NOT_KEYS,
    ArgSlot,
    all_within,
    is_direct,
    nested,
    owner_of,
    positional,
    settings,
)
from harness.rules.targets import Target
from harness.rules.words import listed
from harness.syntax.facts import Argument
from harness.syntax.source import Source

_EXCLUSIVE = "both|only one|mixing|mutually|conflict|not applicable|not support|pick one"
_VERBS_OF_VALUE = ("must", "should", "needs", "expects", "requires", "is required")
_ABOUT_KEYS = "parameter name|argument name|field name|attribute name|header name|casing"
_WRONG_KEY = (
    "name|exist|valid|support|accept|remov|renam|deprecated|old |instead|not |should|expects|field|option|casing"
    "|doesnt|dont"
)


class ForbiddenArgument(RuleCheck, frozen=True):
    kind = "argument"
    slot: ArgSlot

    def sites(self, source: Source) -> Iterator[int]:
        return (at for _, at in self.slot.find(source.facts))

    def describe(self) -> str:
        return f"sets {self.slot}"

    @property
    def subject(self) -> str:
        return self.slot.subject


class SetTogether(TargetCheck, frozen=True):
    kind = "argument"
    names: frozenset[str]

    def sites(self, source: Source) -> Iterator[int]:
        return (call.at for call in self.target.find(source.facts) if self.names <= all_within(call))

    def describe(self) -> str:
        return f"gives {self.target} both {listed(self.names, 'and')}"


class UsedTogether(RuleCheck, frozen=True):
    kind = "argument"
    first: Target
    second: Target

    def sites(self, source: Source) -> Iterator[int]:
        if self.first.find(source.facts):
            yield from (value.at for value in self.second.find(source.facts))

    def describe(self) -> str:
        return f"uses both {self.first} and {self.second}"

    @property
    def subject(self) -> str:
        return self.first.name


class Positional(TargetCheck, frozen=True):
    kind = "argument"
    count: int

    def sites(self, source: Source) -> Iterator[int]:
        return (call.at for call in self.target.find(source.facts) if len(positional(call)) >= self.count)

    def describe(self) -> str:
        return f"gives {self.target} {self.count} or more arguments by position"


def together(mistake: Mistake) -> Iterator[Proposal]:
    if not mistake.says(_EXCLUSIVE) or mistake.says("required"):
        return
    for call in reversed(mistake.calls):
        named = sorted(name for name in all_within(call) if mistake.mentions(name) and mistake.correct.has(name))
        own = [name for name in named if name in settings(call)]
        pair = own if len(own) == 2 else [name for name in named if not name.islower() and name != call.name]
        if len(pair) == 2 and own:
            yield Proposal(SetTogether(mistake.target(call), frozenset(pair)), is_guess=True)
            return
    made = [call for call in mistake.calls if call.receiver is None and mistake.flags(call.at)]
    if len(made) == 2 and mistake.says("both|pick one|only one"):
        yield Proposal(UsedTogether(mistake.target(made[0]), mistake.target(made[1])))


def wrong_keys(mistake: Mistake) -> Iterator[Proposal]:
    """Named arguments that no ✅ example gives to that call, where the author's words point at them."""
    if not mistake.says(_WRONG_KEY):
        return
    new = [each for group in mistake.facts.keyed.values() for each in group if _is_new_key(mistake, each)]
    new = [each for each in new if not mistake.recommends(str(each.key))]
    blamed = [each for each in new if mistake.mentions(str(each.key)) and _is_about_key(mistake, each)]
    if not blamed and (mistake.says(_ABOUT_KEYS) or _names_another_key(mistake, new)):
        blamed = [each for each in new if mistake.flags(each.at)] or new
    if not blamed and mistake.says("old |deprecated|structure|syntax|wont work|exist"):
        unknown = [each for each in new if each.key not in mistake.correct.keyed]
        blamed = [each for each in new if mistake.singles_out(each)] or unknown or new[: mistake.says("deprecated")]
    for each in blamed:
        if not any(each in nested(other.value) for other in blamed):
            owner = owner_of(each)
            target = mistake.target(owner) if owner is not None and owner.kind == "call" else None
            check = ForbiddenArgument(ArgSlot(target, each.key, direct=is_direct(each)))
            yield Proposal(check, mistake.right_names(), is_guess=True)


def _is_new_key(mistake: Mistake, argument: Argument) -> bool:
    if argument.key in NOT_KEYS or argument.value.kind == "class" or "optional" in argument.value.marks:
        return False
    owner = owner_of(argument)
    rights = mistake.correct.arguments(str(argument.key))
    if owner is None or owner.kind != "call":
        return not rights
    if is_everyday(owner):
        return False
    if not mistake.correct.values(owner.name):
        return mistake.mentions(str(argument.key)) and mistake.says(f"valid|support|accept|{_ABOUT_KEYS}")
    slot = ArgSlot(mistake.target(owner), argument.key, direct=is_direct(argument))
    return not any(slot.holds(right) for right in rights)


def _is_about_key(mistake: Mistake, argument: Argument) -> bool:
    """As against its value: "`to` must be a list" accepts the key."""
    key = " ".join(re.findall(r"[a-z0-9]+", str(argument.key).lower()))
    return not mistake.says("|".join(f"{key} {verb} " for verb in _VERBS_OF_VALUE))


def _names_another_key(mistake: Mistake, new: list[Argument]) -> bool:
    owners = {owner for each in new if (owner := owner_of(each)) and owner.kind == "call"}
    keys = {
        key
        for owner in owners
        for peer in mistake.peers(owner)
        for key in settings(peer).keys() - settings(owner).keys()
    }
    return any(key in mistake.spelled for key in keys) and not mistake.says("missing|required")


def by_position(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("positional|keyword arg") or "= keyword" in mistake.text:
        for call in mistake.calls:
            if positional(call) and mistake.peers(call) and not call.passed:
                yield Proposal(Positional(mistake.target(call), len(positional(call))))
