"""Names that must not be used, at all or in the situation shown: by the author's words, or as the twin does without."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from harness.mining.kinds.definitions import async_callback
from harness.mining.kinds.values import constant_doubt
from harness.mining.mistake import Mistake
from harness.mining.phrases import PATTERNS
from harness.mining.proposals import Draft, Proposal
from harness.mining.situations import in_its_situation, situations
from harness.mining.twins import Contrast, own_keys
from harness.rules.language import Match
from harness.rules.library import is_untyped_parameter
from harness.rules.literals import kind_of
from harness.rules.slots import is_constructed, positional
from harness.rules.targets import is_logging
from harness.rules.words import EVERYDAY, VOCABULARY, is_distinctive
from harness.syntax.facts import Value


def named_as_wrong(mistake: Mistake) -> Iterator[Proposal]:
    """Names that the author's words single out, and that no ✅ example uses in that way."""
    for value in candidates(mistake) if not mistake.says("names.absence") else ():
        is_misplaced = value.kind == "member" and mistake.flags(value.at)
        is_named = mistake.mentions(value.name) and (is_misplaced or not mistake.recommends(value.name))
        is_telling = is_distinctive(value.name) or (value.name in mistake.spelled and mistake.says("names.no_such"))
        if is_named and is_telling and is_new(mistake, value):
            yield from forbid(mistake, value, is_guess=True)
        elif is_named and re.search(re.escape(value.name) + PATTERNS["denied"], mistake.text) and mistake.peers(value):
            # A ✅ example uses what is said not to exist, and the author had better hear of it.
            yield Proposal(mistake.target(value).draft("name", "uses @@"))


def unknown_names(mistake: Mistake) -> Iterator[Proposal]:
    """Failing all else, names that no ✅ example uses: on a line with a remark, or else the outermost calls."""
    if not mistake.says("names.about") or mistake.says("names.absence") or mistake.is_tip:
        return
    new = [value for value in candidates(mistake) if is_new(mistake, value) and not mistake.recommends(value.name)]
    new = [x for x in new if x.name[:1].isupper() or (x.receiver and not is_untyped_parameter(list(x.chain())[-1]))]
    new = [value for value in new if mistake.flags(value.at)] or new
    calls = [value for value in new if value.kind == "call"]
    outermost = [call for call in calls if not any(each.holder in calls for each in call.passed)]
    last_members = [value for value in new if value.kind != "call" and not value.members][-1:]
    for value in [call for call in outermost if call.receiver not in calls] or last_members:
        yield from forbid(mistake, value, is_guess=True)


def replaced_names(mistake: Mistake) -> Iterator[Proposal]:
    """A call for which the author names a better one."""
    better = [name for name in mistake.spelled if mistake.recommends(name) and name not in mistake.facts.named]
    is_about_absence = mistake.says("names.omitted") and not mistake.says("names.instead")
    if is_about_absence or not any(is_distinctive(name) for name in better):
        return
    named = [call for call in mistake.calls if mistake.mentions(call.name)]
    last = [call for call in mistake.calls if not call.passed and not any(m.kind == "call" for m in call.members)]
    remarked = [call for call in last if mistake.flags(call.at) and not mistake.correct.has(call.name)]
    for call in remarked if len(remarked) > 1 else (named or ([] if mistake.is_tip else last))[:1]:
        is_variant = call.receiver is not None and any(name.startswith(call.name) for name in better)
        yield from forbid(mistake, call, is_guess=not (is_variant or mistake.is_hedged))


def candidates(mistake: Mistake, with_assigned: bool = False) -> list[Value]:
    types = [value for value in mistake.facts.of_kind("type") if value.name not in EVERYDAY and value.name[1:]]
    # An exception that is wrong around one call is right around others.
    types = [value for value in types if all(each.holder.kind != "catch" for each in value.passed)]
    types = [value for value in types if "base" not in value.marks or not mistake.says("definitions.wrong_base")]
    members = [value for value in mistake.members if with_assigned or "assigned" not in value.marks]
    members = [value for value in members if all(each.key != "==" for each in value.arguments)]
    # In `Encoding.UTF8.GetBytes(…)`, the constant is only the way to the call.
    members = [value for value in members if not any(map(mistake.is_standard, value.members))]
    own = mistake.facts.defined | set(re.findall(r"\btype (\w+) =", mistake.example.code))
    return [value for value in mistake.calls + types + members if value.name not in own]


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
    is_new_owner = owner is not None and owner.kind == "member" and not mistake.correct.has(owner.name)
    if owner and is_new_owner and not is_unknown and owner.name[:1].isupper() and is_distinctive(owner.name):
        yield Proposal(_no_type(owner.name), rights, is_guess=is_guess)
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
    is_tied = target.find.on and (target.owner_name or value.name not in VOCABULARY["of_any_object"])
    if is_tied or owner is None or is_distinctive(value.name) or mistake.is_standard(value):
        doubt = constant_doubt(mistake) if kind_of(value) == "constant" else ""
        proposal = Proposal(target.draft("name", "uses @@"), rights, (), doubt, is_guess)
        yield from in_its_situation(mistake, value, proposal)


def _no_type(name: str) -> Draft:
    return Draft("name", f"uses `{name}`", Match(type=(name,)))


def _is_type(value: Value) -> bool:
    is_class = value.kind == "call" and value.receiver is None and value.name[:1].isupper()
    return value.kind == "type" or (is_class and is_distinctive(value.name) and "new" not in value.marks)


def replaced(contrast: Contrast) -> Iterator[Proposal]:
    """A name that no ✅ example uses, where the twin has another on the same object or with the same arguments."""
    found = _unknown(contrast)
    rights = [value for value in contrast.facts.of_kind("call", "member") if value.name in contrast.added]
    for value in found:
        others = [other for other in rights if _takes_the_place(value, other)]
        # Of more names than the twin has new ones, some are only context.
        is_crowded = len([each for each in found if each.receiver is value.receiver]) > len(others)
        if others and (not is_crowded or contrast.names(value.name) or _given(value) == _given(others[0]) != []):
            yield from _forbidden(contrast, value, others, contrast.is_beside or len(found) == 1)


def unknown(contrast: Contrast) -> Iterator[Proposal]:
    found = [value for value in _unknown(contrast) if not contrast.mistake.is_stand_in(value) or contrast.is_terse]
    found = [value for value in found if contrast.names(value.name) or contrast.mistake.flags(value.at)] or found
    added = [call for call in contrast.facts.of_kind("call") if call.name in contrast.added]
    for value in found[:1]:
        yield from _forbidden(contrast, value, added, len(found) == 1)


def in_a_situation(contrast: Contrast) -> Iterator[Proposal]:
    """A call that right code makes too, but never as here. Several signs must point at it."""
    mistake, theirs, ranked = contrast.mistake, contrast.facts.named, []
    calls = [call for call in mistake.calls[:24] if not _is_plumbing(mistake, call)]
    for call in calls if contrast.is_own or (contrast.is_beside and contrast.is_close and contrast.is_terse) else ():
        is_named = contrast.names(call.name) or mistake.flags(call.at)
        for situation in situations(mistake, call) if is_named or not mistake.is_stand_in(call) else ():
            is_rearranged = call.name in theirs and (situation.name in theirs or not situation.is_a_call)
            if situation.words.startswith("in") and not (is_rearranged or contrast.names(situation.name)):
                continue  # All code stands somewhere.
            signs = 2 * is_named + (1 if situation.is_a_call else 2) * contrast.names(situation.name)
            signs += 2 * (is_rearranged and contrast.is_close) + (call.name not in theirs) + situation.is_a_call
            signs += contrast.is_own and {call.name, situation.name} <= contrast.dropped
            signs += 3 * (situation.name == "async" and f"{call.name}Async" in theirs)
            ranked += [(signs, call, situation)] if signs >= 3 else []
    is_sure = contrast.is_close and contrast.differences == 0
    doubt = "" if is_sure else f"it is a guess at how it differs from line {contrast.example.line}"
    for _, call, situation in sorted(ranked, key=lambda each: -each[0]):
        draft = mistake.target(call).draft("use", f"uses @@ {situation.words}", **situation.keys)
        is_spelled = is_sure and mistake.mentions(call.name) and mistake.mentions(situation.name)
        breakers = mistake.correct.breakers(draft.find)
        if mistake.shows(draft) and (not breakers or (is_spelled and contrast.example not in breakers)):
            yield Proposal(draft, mistake.right_names(), doubt=doubt, is_inferred=not is_spelled)
            return


def _unknown(contrast: Contrast) -> list[Value]:
    mistake = contrast.mistake
    found = [value for value in candidates(mistake, with_assigned=True) if not _is_plumbing(mistake, value)]
    found = [value for value in found if (contrast.is_minimal and contrast.is_own) or is_new(mistake, value)]
    found = [x for x in found if x.name in contrast.dropped or x.kind == "type" or mistake.is_stand_in(x)]
    known = mistake.correct.library.names
    found = [value for value in found if not is_logging(value) or (value.receiver and value.receiver.name in known)]
    # In a tip, a call with a callback is only where the mistake stands.
    found = [x for x in found if not (mistake.is_tip and any(each.kind == "function" for each in positional(x)))]
    found = [value for value in found if not mistake.correct.values(value.name) or contrast.is_close]
    found = [value for value in found if value.kind != "type" or all(each.kind != "call" for each in found)]
    # Of two unknown names in a chain, the class is the likelier mistake, then the later call, then a field.
    for value in [value for value in found if value.receiver in found]:
        owner = value.receiver or value
        is_known = owner.name in mistake.correct.named
        is_the_owner = not is_known and (owner.name[:1].isupper() or (owner.kind, value.kind) == ("call", "member"))
        found = [each for each in found if each is not (value if is_the_owner else owner)]
    return found


def _is_plumbing(mistake: Mistake, value: Value) -> bool:
    return mistake.is_standard(value) and (value.name == "then" or value.name in VOCABULARY["collectors"])


def _takes_the_place(wrong: Value, right: Value) -> bool:
    if "element" in wrong.marks and "element" in right.marks:
        return not own_keys(wrong).keys().isdisjoint(own_keys(right))
    if wrong.receiver is None or right.receiver is None:
        return wrong.receiver is right.receiver and wrong.name[:1].isupper() == right.name[:1].isupper()
    return wrong.receiver.name == right.receiver.name or _given(wrong) == _given(right) != []


def _given(call: Value) -> list[str]:
    return [each.value.name for each in call.arguments]


def _forbidden(contrast: Contrast, value: Value, others: list[Value], is_sure: bool) -> Iterator[Proposal]:
    mistake, right_names = contrast.mistake, tuple(other.name for other in others if other.kind == value.kind)[:1]
    # These are never wrong in themselves, but do not wait for an async callback.
    if value.name in VOCABULARY["iterators"] and any("async" in each.marks for each in positional(value)):
        yield from contrast.weighed(Proposal(async_callback(value.name)), is_sure, "async")
        return
    # A class that gives way to a factory may still be the type of what that returns.
    only_made = "new" in value.marks and bool(others) and not any("new" in other.marks for other in others)
    for proposal in forbid(mistake, value, is_guess=True, only_made=only_made):
        is_remarked = len(mistake.remarks) > 1 and mistake.flags(value.at)
        # However much a tip rewrites, a class that it does away with is the point of it.
        is_remarked = is_remarked or (mistake.is_tip and "new" in value.marks and not mistake.is_standard(value))
        proposal = replace(proposal, right_names=right_names)
        yield from [proposal] if is_remarked else contrast.weighed(proposal, is_sure, value.name, *right_names)
