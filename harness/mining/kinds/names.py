"""Classes, methods and members that must not be used at all, going by the author's words."""

import re
from collections.abc import Iterator

from harness.mining.kinds.literals import constant_doubt
from harness.mining.mistake import Mistake
from harness.mining.phrases import PATTERNS
from harness.mining.proposals import Draft, Proposal
from harness.mining.situations import in_its_situation
from harness.rules.language import Match
from harness.rules.literals import kind_of
from harness.rules.slots import is_constructed
from harness.rules.words import EVERYDAY, is_distinctive
from harness.syntax.facts import Value


def named_as_wrong(mistake: Mistake) -> Iterator[Proposal]:
    """Names that the author's words single out, and that no ✅ example uses in that way."""
    for value in candidates(mistake) if not mistake.says("names.absence") else ():
        is_misplaced = value.kind == "member" and mistake.flags(value.at)
        is_named = mistake.mentions(value.name) and (is_misplaced or not mistake.recommends(value.name))
        is_telling = is_distinctive(value.name) or (value.name in mistake.spelled and mistake.says("names.no_such"))
        if is_named and is_telling and is_new(mistake, value):
            yield from forbid(mistake, value, is_guess=True)


def unknown_names(mistake: Mistake) -> Iterator[Proposal]:
    """Failing all else, names that no ✅ example uses: on a line with a remark, or else the outermost calls."""
    if not mistake.says("names.about") or mistake.says("names.absence"):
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
        is_denied = call.name in mistake.text and re.search(re.escape(call.name) + PATTERNS["denied"], mistake.text)
        if is_denied and mistake.peers(call):
            yield Proposal(mistake.target(call).draft("name", "uses @@"))


def replaced_names(mistake: Mistake) -> Iterator[Proposal]:
    """A call for which the author names a better one."""
    better = [name for name in mistake.spelled if mistake.recommends(name) and name not in mistake.facts.named]
    is_about_absence = mistake.says("names.omitted") and not mistake.says("names.instead")
    if is_about_absence or not any(is_distinctive(name) for name in better):
        return
    named = [call for call in mistake.calls if mistake.mentions(call.name)]
    last = [call for call in mistake.calls if not call.passed and not any(m.kind == "call" for m in call.members)]
    remarked = [call for call in last if mistake.flags(call.at) and not mistake.correct.has(call.name)]
    for call in remarked if len(remarked) > 1 else (named or last)[:1]:
        is_variant = call.receiver is not None and any(name.startswith(call.name) for name in better)
        yield from forbid(mistake, call, is_guess=not (is_variant or mistake.is_hedged))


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
    # A method that the ✅ examples hand over as a callback is one that they use.
    is_handed_over = value.kind == "call" and is_distinctive(value.name)
    if is_handed_over and any(each.kind == "member" for each in mistake.correct.values(value.name)):
        return False
    return not mistake.right_uses(mistake.target(value, strict=True))


def forbid(mistake: Mistake, value: Value, is_guess: bool, only_made: bool = False) -> Iterator[Proposal]:
    is_unknown, owner, rights = not mistake.correct.values(value.name), value.receiver, mistake.right_names()
    if not is_unknown and owner and owner.kind == "member" and not mistake.correct.has(owner.name):
        if _is_a_module_class(mistake, owner):
            yield Proposal(_no_type(owner.name), rights, is_guess=is_guess)
            return
        if "indexed" in owner.marks:
            yield from forbid(mistake, owner, is_guess)
            return
    if is_unknown and not only_made and (_is_type(value) or "new" in value.marks) and not mistake.is_standard(value):
        doubt = "it may be right on other declarations" if "decorator" in value.marks else ""
        yield from in_its_situation(mistake, value, Proposal(_no_type(value.name), rights, (), doubt, is_guess))
        return
    # A name that the ✅ examples know, or that follows one of their calls, is wrong only on this kind of object.
    is_fluent = is_distinctive(value.name) and any(map(is_constructed, value.chain()))
    follows_a_call = owner is not None and owner.kind == "call" and not is_fluent
    target = mistake.target(value, strict=not is_unknown or value.kind == "member" or follows_a_call)
    if is_unknown and value.kind == "call" and owner and owner.kind == "member" and is_distinctive(value.name):
        target = target.on_anything()
    if target.find.on or owner is None or is_distinctive(value.name) or mistake.is_standard(value):
        doubt = constant_doubt(mistake) if kind_of(value) == "constant" else ""
        yield from in_its_situation(
            mistake, value, Proposal(target.draft("name", "uses @@"), rights, (), doubt, is_guess)
        )


def _no_type(name: str) -> Draft:
    return Draft("name", f"uses `{name}`", Match(type=(name,)))


def _is_on_a_parameter(value: Value) -> bool:
    return any(link.kind == "parameter" and not link.type for link in value.chain())


def _is_type(value: Value) -> bool:
    is_class = value.kind == "call" and value.receiver is None and value.name[:1].isupper()
    return value.kind == "type" or (is_class and is_distinctive(value.name) and "new" not in value.marks)


def _is_a_module_class(mistake: Mistake, member: Value) -> bool:
    in_a_module = member.receiver is not None and member.receiver.name.islower()
    is_a_class = member.name[:1].isupper() and mistake.source.language.family != "csharp"
    return in_a_module and is_a_class and is_distinctive(member.name)
