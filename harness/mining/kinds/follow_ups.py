"""What must go with a call: something done with its result, or a companion elsewhere."""

from collections.abc import Iterator

from harness.mining.mistake import Mistake
from harness.mining.phrases import WORDS
from harness.mining.proposals import Draft, Proposal
from harness.mining.situations import situations
from harness.mining.twins import Contrast
from harness.rules.language import Match, either, is_
from harness.rules.slots import count_of, uses_of
from harness.rules.targets import is_logging
from harness.rules.traits import is_everyday
from harness.rules.words import VOCABULARY, both_forms, is_distinctive, words_of
from harness.syntax.facts import Facts, Value

_FEW = 12


def result_lacks(mistake: Mistake) -> Iterator[Proposal]:
    """The ✅ examples do something with this call's result that the author's words call for."""
    if not mistake.says("follow_ups.absent") and not mistake.says("follow_ups.unfinished"):
        return
    for call in (call for call in mistake.calls[:_FEW] if not any(map(is_everyday, call.chain()))):
        peers = mistake.peers(call)
        options = sorted({use.name for peer in peers for use in uses_of(peer)} - {"", *mistake.facts.named})
        named = [name for name in options if name in mistake.written_as_code or _is_called_for(name, mistake)]
        if mistake.says("follow_ups.unfinished") and not mistake.written_as_code:
            named = [name for name in options if words_of(name)[:1] in (("wait",), ("poll",))] or named
        if mistake.says("follow_ups.error_check"):
            tests = {each.holder.name for peer in peers for each in peer.passed if each.holder.context.in_test}
            named = [name for name in options if name in tests] or named
        if not peers and call.receiver is not None:
            named = [name for name in sorted(mistake.written_as_code) if _siblings(mistake, call, name)]
        # Beside a method that no ✅ example has, the recommended name takes its place and is not simply lacking.
        is_replaced = any(each in mistake.calls and not mistake.correct.has(each.name) for each in call.members)
        if named and not (mistake.recommends(named[0]) and is_replaced):
            yield _result_needs(mistake, call, named[0])
            return


def untested(mistake: Mistake) -> Iterator[Proposal]:
    members = mistake.members if mistake.says("follow_ups.nothing", "follow_ups.assumed") else []
    members = [each for each in members if not mistake.correct.is_advice and each.name not in ("id", "name")]
    flagged = [each for each in members if mistake.flags(each.at) and not each.members and "assigned" not in each.marks]
    for member in ([each for each in members if mistake.mentions(each.name)] or flagged)[:1]:
        read = Match(member=(member.name,), owner="library")
        probes = either(read.where(is_=("tested",)), Match(is_=("string",), text=(member.name,)))
        find = read.where(unless=(is_("in-try"), Match(file=probes)))
        draft = Draft("unchecked", f"reads `.{member.name}` without checking that it is there", find)
        yield Proposal(draft, doubt="the code may know by other means that it is there")


def named_companions(mistake: Mistake) -> Iterator[Proposal]:
    """The author names something that the example lacks, and that ✅ examples have beside one of its calls."""
    correct = mistake.correct
    names = [name for name in mistake.spelled if name in mistake.text and not _occurs(name, mistake.facts)]
    shown = [name for name in names if is_distinctive(name) and correct.has(name)]
    shown = [n for n in shown if n.islower() or all(each.kind not in ("type", "name") for each in correct.values(n))]
    if not shown and mistake.says("follow_ups.unchecked"):
        sources = (source for value in _anchors(mistake) for source in correct.sources_with(value.name)[:_FEW])
        tested = {each.name for source in sources for each in source.facts.of_kind("member") if each.context.in_test}
        shown = [x for x in sorted(tested - {*mistake.facts.named}) if mistake.has_words(" ".join(words_of(x)))]
        shown = [name for name in shown if is_distinctive(name)] or shown
    return _companions(mistake, [name for name in names if name in mistake.written_as_code] or shown)


def omitted(contrast: Contrast) -> Iterator[Proposal]:
    """Something more that the twin does with an object that both have."""
    added = [value for value in contrast.facts.of_kind("call", "member") if value.name in contrast.added]
    added = [value for value in added if not (is_logging(value) or value.context.handler)]
    added = [value for value in added if "decorator" not in value.marks and not any(map(is_everyday, value.chain()))]
    is_all_of_it = contrast.is_close and len(added) == 1
    added = [value for value in added if not value.is_ever("new", "element") and not contrast.mistake.is_sample(value)]
    results = [right for _, right in contrast.calls] if contrast.is_close else []
    # Advice tends to rewrite the code, so there a step counts only if it is all that is new.
    if contrast.mistake.is_tip:
        added = [each for each in added if each.kind == "call" and each.name not in VOCABULARY["standard"]]
        added = [x for x in added if contrast.is_minimal or (contrast.differences <= 2 and contrast.names(x.name))]
    steps = [value for value in added if contrast.names(value.name)]
    steps = steps or [value for value in added if value.context.in_test or value.is_ever("tested", "discarded")]
    steps = steps or [value for value in added if value.kind == "call" and value.receiver in results]
    steps = steps or (added if is_all_of_it else [])
    for step in sorted(steps, key=lambda step: (not contrast.names(step.name), step.receiver is None))[:3]:
        if not contrast.mistake.says("imports.missing") and (proposal := _needing(contrast, step, is_all_of_it)):
            is_sole = not contrast.dropped and (len(steps) == 1 or contrast.is_close)
            return contrast.weighed(proposal, is_sole, step.name)
    return iter(())


def _needing(contrast: Contrast, step: Value, is_all_of_it: bool) -> Proposal | None:
    """Ties the step to what the ❌ example does with the same object, or to the call that makes that."""
    mistake = contrast.mistake
    given = [each.value.origin for each in step.arguments]
    on = {step.receiver, *given} - {None}
    makers = [call for call, right in contrast.calls if right in on]
    if step.receiver is None and not makers:
        return None
    shared = [value for value in _telling(mistake) if value.name not in contrast.dropped]
    beside = [each for each in shared if any(same.receiver in on for same in contrast.facts.named.get(each.name, ()))]
    if makers and not beside:
        return _result_needs(mistake, makers[0], step.name)
    suppliers = [call for call, right in contrast.calls if any(value.receiver is right for value in given)]
    anchors = beside or suppliers or (shared[-1:] if is_all_of_it else [])
    drafts = [_unaccompanied(mistake, value, step.name) for value in reversed(anchors)]
    return Proposal(drafts[0], (step.name,), tuple(drafts[1:])) if drafts else None


def _result_needs(mistake: Mistake, call: Value, needed: str) -> Proposal:
    target, siblings = mistake.target(call), _siblings(mistake, call, needed)
    step = Match(use=(needed,))
    waited = Match(then=Match(use=(needed, *sorted(WORDS["waiters"] - {needed}))))
    excuses = (waited, Match(from_=step), Match(receiver=Match(call=("*",), then=step)), is_("handed-on"))
    keys = {"unless": excuses, "is_": ("used",) if "awaited" in call.marks and call.label else ()}
    lacking = f"does not use `{needed}` on the result of @@"
    own = target.draft("follow-up", lacking, **keys)
    # Where the twin puts the step between two calls, it is needed only between those.
    later = {each.name for right in mistake.correct.values(needed) for each in right.members if each.kind == "call"}
    if then := next((each for each in mistake.calls if each.name in later and call in list(each.chain())[1:]), None):
        start = [link for link in call.chain() if link.kind == "call"][-1]
        find = Match(call=(then.name,), from_=Match(call=(start.name,)), unless=(Match(from_=step),))
        description = f"does not use `{needed}` between `{start.name}()` and `{then.name}()`"
        return Proposal(Draft("follow-up", description, find), (needed,))
    others = tuple(name for name in siblings if name != call.name)
    find = either(target.find, Match(call=tuple(siblings), owner="library")).where(**keys) if siblings else own.find
    wide = Draft("follow-up", f"{own.description}{', or of one like it' if others else ''}", find)
    constants = [each.value.name for each in call.arguments if each.value.kind == "member"]
    narrower = [target.draft("follow-up", f"{lacking} with `{name}`", with_=(name,), **keys) for name in constants]
    is_a_read = all(value.kind == "member" for value in mistake.correct.values(needed))
    return Proposal(wide, (needed,), (own, *narrower), doubt="the code may have no need to look" if is_a_read else "")


def _is_called_for(name: str, mistake: Mistake) -> bool:
    if is_distinctive(name):
        return mistake.mentions(name)
    is_checked = name.lower() == "status" and mistake.has_words("status") and mistake.says("follow_ups.check")
    return is_checked or f".{name}" in mistake.text


def _siblings(mistake: Mistake, call: Value, needed: str) -> list[str]:
    """Other calls whose results get the same treatment, and whose names start alike."""
    receivers = (value.receiver for value in mistake.correct.values(needed) if value.kind == "call")
    names = {receiver.name for receiver in receivers if receiver is not None and receiver.kind == "call"}
    return [name for name in sorted(names) if words_of(name)[:1] == words_of(call.name)[:1] and is_distinctive(name)]


def _occurs(name: str, facts: Facts) -> bool:
    named = (value for form in both_forms(name) for value in facts.named.get(form, ()))
    return name in facts.keyed or any(value.kind != "import" or value.passed or value.members for value in named)


def _telling(mistake: Mistake) -> list[Value]:
    """Its calls and members, less such as `<p>`, `divide()` and `row.id`, which stand in too much code."""
    plain = (call for call in mistake.calls if call.name.isalpha() and call.name.islower())
    vague = [call for call in plain if mistake.is_stand_in(call) or "element" in call.marks]
    fields = (x for x in mistake.members if "assigned" in x.marks or not x.receiver or x.receiver.kind != "call")
    vague += [each for each in fields if each.name.lower() in VOCABULARY["of_any_object"]]
    return [value for value in mistake.calls + mistake.members if value not in vague]


def _anchors(mistake: Mistake) -> list[Value]:
    values = [value for value in _telling(mistake) if "decorator" not in value.marks]
    values = [value for value in values if value.kind == "call" or value.name in mistake.correct.named]
    # `client.files` in `client.files.upload()` is only the way to the call.
    values = [each for each in values if each.kind == "call" or all(use.kind != "call" for use in each.members)]
    values = [each for each in values if not (each.receiver and each.receiver.name in VOCABULARY["standard"])]
    return ([value for value in values if not any(map(is_everyday, value.chain()))] or values)[:_FEW]


def _companions(mistake: Mistake, names: list[str]) -> Iterator[Proposal]:
    anchors = _anchors(mistake)
    for needed in names[:2] if anchors and mistake.says("follow_ups.absent") else ():
        ranked = sorted(anchors, key=lambda value: _bond(mistake, value, needed), reverse=True)[:3]
        first, *others = [_unaccompanied(mistake, value, needed) for value in ranked]
        is_demanded = needed in mistake.spelled and mistake.says("follow_ups.demanded")
        if _bond(mistake, ranked[0], needed)[0] > 0 or (needed in mistake.written_as_code and is_demanded):
            doubt = "" if is_demanded else "the author does not name it as always needed"
            yield Proposal(first, (needed,), tuple(others), doubt)


def _unaccompanied(mistake: Mistake, value: Value, needed: str) -> Draft:
    is_field_of_item = value.kind == "member" and value.receiver is not None and value.receiver.kind == "item"
    target = mistake.target(value).on_anything() if is_field_of_item else mistake.target(value)
    present = Match(file=either(Match(use=(needed,)), Match(arg=(needed,))))
    draft = target.draft("companion", f"uses @@ but nowhere `{needed}`", unless=(present,))
    if not mistake.is_standard(value):
        return draft
    # Of a call that all code makes, only this kind of use is meant: as bare, and in the same situation.
    made = value.receiver if value.receiver and value.receiver.kind == "call" else None
    draft = draft.given("", receiver=Match(call=(made.name,), args=f"0-{count_of(made)}")) if made else draft
    return next((draft.given(f"({each.words})", **each.keys) for each in situations(mistake, value)), draft)


def _bond(mistake: Mistake, value: Value, needed: str) -> tuple[float, float, int]:
    """How surely the ✅ examples that use this value also use the needed name."""
    sources = mistake.correct.sources_with(value.name)
    share = sum(_occurs(needed, source.facts) for source in sources) / len(sources) if sources else 0
    shares_a_word = bool(set(words_of(value.name)) & set(words_of(needed)) - {"async"})
    weight = 2 if shares_a_word else 1 if is_distinctive(value.name) or value.kind == "call" else 0.5
    return share * weight, weight, len(value.name)
