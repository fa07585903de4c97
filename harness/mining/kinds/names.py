"""Classes, methods and members that must not be used at all."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from harness.mining.kinds.literals import constant_doubt
from harness.mining.kinds.values import kind_of
from harness.mining.mistake import Mistake
from harness.rules.criteria import Proposal, RuleCheck, TargetCheck
from harness.rules.slots import is_constructed, positional
from harness.rules.words import EVERYDAY, is_distinctive
from harness.syntax.facts import Value
from harness.syntax.source import Source

_NO_SUCH_NAME = "exist|method|instead|not |deprecated|removed|renamed"
_ABOUT_ABSENCE = "not checking|without checking|not converting|assuming|is required"
_ABOUT_A_NAME = (
    "method|exist|deprecated|old |obsolete|legacy|instead|api|direct|hierarchy|builder|should use|must use|sdk"
    "|propert|attribute|cannot|does not|doesnt|lowercase|not a |wrong client|are on|is on"
    "|removed|renamed|invented|made up|hallucinat|no such|no longer|was dropped|is gone|retired"
)


class ForbiddenMember(TargetCheck, frozen=True):
    kind = "name"

    def sites(self, source: Source) -> Iterator[int]:
        yield from (value.at for value in self.target.find(source.facts))
        # `reply.get("key")` reads the same entry as `reply["key"]`.
        if not self.target.is_call:
            for call in source.facts.calls("get"):
                keys = [key.name for key in positional(call)[:1] if key.kind == "string"]
                if keys == [self.target.name] and self.target.matches(replace(call, kind="member", name=keys[0])):
                    yield call.at

    def describe(self) -> str:
        return f"uses {self.target}"


class ForbiddenType(RuleCheck, frozen=True):
    """However it is used: constructed, declared, extended or called on."""

    kind = "name"
    name: str

    def sites(self, source: Source) -> Iterator[int]:
        if self.name not in source.facts.defined:
            for value in source.facts.named.get(self.name, ()):
                if value.kind != "import" and (value.kind != "member" or value.members):
                    yield value.at

    def describe(self) -> str:
        return f"uses `{self.name}`"

    @property
    def subject(self) -> str:
        return self.name


def named_as_wrong(mistake: Mistake) -> Iterator[Proposal]:
    """Names that the author's words single out, and that no ✅ example uses in that way."""
    for value in candidates(mistake):
        is_misplaced = value.kind == "member" and mistake.flags(value.at)
        is_named = mistake.mentions(value.name) and (is_misplaced or not mistake.recommends(value.name))
        is_telling = is_distinctive(value.name) or (value.name in mistake.spelled and mistake.says(_NO_SUCH_NAME))
        if is_named and is_telling and is_new(mistake, value) and not mistake.says(f"{_ABOUT_ABSENCE}|not imported"):
            yield from forbid(mistake, value, is_guess=True)


def unknown_names(mistake: Mistake) -> Iterator[Proposal]:
    """Failing all else, names that no ✅ example uses: on a line with a remark, or else the outermost calls."""
    if not mistake.says(_ABOUT_A_NAME) or mistake.says(_ABOUT_ABSENCE):
        return
    new = [value for value in candidates(mistake) if is_new(mistake, value) and not mistake.recommends(value.name)]
    new = [value for value in new if value.name[:1].isupper() or (value.receiver and not _is_on_a_parameter(value))]
    new = [value for value in new if mistake.flags(value.at)] or new
    calls = [value for value in new if value.kind == "call"]
    outermost = [call for call in calls if not any(each.holder in calls for each in call.passed)]
    last_members = [value for value in new if value.kind != "call" and not value.members][-1:]
    for value in [call for call in outermost if call.receiver not in calls] or last_members:
        yield from forbid(mistake, value, is_guess=True)


def disputed_names(mistake: Mistake) -> Iterator[Proposal]:
    """A method that is said not to exist, though a ✅ example calls it. The author had better hear of it."""
    for call in mistake.calls:
        if re.search(rf"\b{re.escape(call.name)}\W* does(?: not|n't) exist", mistake.text) and mistake.peers(call):
            yield Proposal(ForbiddenMember(mistake.target(call)))


def replaced_names(mistake: Mistake) -> Iterator[Proposal]:
    """A call for which the author names a better one."""
    better = [name for name in mistake.spelled if mistake.recommends(name) and name not in mistake.facts.named]
    is_about_absence = mistake.says("missing|should call|must call") and not mistake.says("instead")
    if is_about_absence or not any(is_distinctive(name) for name in better):
        return
    named = [call for call in mistake.calls if mistake.mentions(call.name)]
    last = [call for call in mistake.calls if not call.passed and not any(m.kind == "call" for m in call.members)]
    remarked = [call for call in last if mistake.flags(call.at) and not mistake.correct.has(call.name)]
    blamed = remarked if len(remarked) > 1 else (named or last)[:1]
    for call in blamed:
        is_variant = call.receiver is not None and any(name.startswith(call.name) for name in better)
        yield from forbid(mistake, call, is_guess=not (is_variant or mistake.is_hedged))


def _is_on_a_parameter(value: Value) -> bool:
    return any(link.kind == "parameter" and not link.type for link in value.chain())


def candidates(mistake: Mistake, with_assigned: bool = False) -> list[Value]:
    types = [value for value in mistake.facts.of_kind("type") if value.name not in EVERYDAY]
    # An exception that is wrong around one call is right around others.
    types = [value for value in types if all(each.holder.kind != "catch" for each in value.passed)]
    members = [value for value in mistake.members if with_assigned or "assigned" not in value.marks]
    members = [value for value in members if all(each.key != "==" for each in value.arguments)]
    return [value for value in mistake.calls + types + members if value.name not in mistake.facts.defined]


def is_new(mistake: Mistake, value: Value) -> bool:
    if _is_type(value):
        return value.name not in mistake.correct.named
    target = mistake.target(value, strict=True)
    # A method that the ✅ examples hand over as a callback is one that they use.
    forms = (target, replace(target, is_call=False, owners=frozenset()))[
        : 1 + (value.kind == "call" and is_distinctive(value.name))
    ]
    return not any(form.matches(peer) for peer in mistake.correct.values(value.name) for form in forms)


def _is_type(value: Value) -> bool:
    is_class = value.kind == "call" and value.receiver is None and value.name[:1].isupper()
    return value.kind == "type" or (is_class and is_distinctive(value.name) and "new" not in value.marks)


def _is_a_module_class(mistake: Mistake, member: Value) -> bool:
    in_a_module = member.receiver is not None and member.receiver.name.islower()
    is_a_class = member.name[:1].isupper() and mistake.source.language.family != "csharp"
    return in_a_module and is_a_class and is_distinctive(member.name)


def _is_fluent(value: Value) -> bool:
    """A telling step in a chain on a new object, whose steps may come in any order."""
    return is_distinctive(value.name) and any(is_constructed(link) for link in value.chain())


def forbid(mistake: Mistake, value: Value, is_guess: bool, only_made: bool = False) -> Iterator[Proposal]:
    is_unknown = not mistake.correct.values(value.name)
    owner = value.receiver
    if not is_unknown and owner and owner.kind == "member" and not mistake.correct.has(owner.name):
        if _is_a_module_class(mistake, owner):
            yield Proposal(ForbiddenType(owner.name), mistake.right_names(), is_guess=is_guess)
            return
        if "indexed" in owner.marks:
            yield from forbid(mistake, owner, is_guess)
            return
    if is_unknown and not only_made and (_is_type(value) or "new" in value.marks):
        doubt = "it may be right on other declarations" if "decorator" in value.marks else ""
        yield Proposal(ForbiddenType(value.name), mistake.right_names(), doubt=doubt, is_guess=is_guess)
        return
    # A name that the ✅ examples know, or that follows one of their calls, is wrong only on this kind of object.
    follows_a_call = value.receiver is not None and value.receiver.kind == "call" and not _is_fluent(value)
    target = mistake.target(value, strict=not is_unknown or value.kind == "member" or follows_a_call)
    is_in_a_group = value.kind == "call" and value.receiver is not None and value.receiver.kind == "member"
    if is_unknown and is_in_a_group and is_distinctive(value.name):
        target = replace(target, owners=frozenset(), group="")
    if target.owners or value.receiver is None or is_distinctive(value.name):
        doubt = constant_doubt(mistake) if kind_of(value) == "a constant" else ""
        yield Proposal(ForbiddenMember(target), mistake.right_names(), doubt=doubt, is_guess=is_guess)
