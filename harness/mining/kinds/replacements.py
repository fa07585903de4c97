"""Names that must not be used, as the twin shows by doing without them."""

import sys
from collections.abc import Iterator

from msgspec.structs import replace

from harness.mining.kinds import names
from harness.mining.kinds.definitions import async_callback
from harness.mining.kinds.usage import given_to
from harness.mining.proposals import Proposal
from harness.mining.twins import Contrast
from harness.rules.slots import positional
from harness.rules.targets import is_logging
from harness.rules.traits import is_everyday
from harness.rules.words import VOCABULARY, words_of
from harness.syntax.facts import Value


def replaced(contrast: Contrast) -> Iterator[Proposal]:
    """A name that no ✅ example uses, where the twin has another on the same object or with the same arguments."""
    ours = contrast.mistake.facts.named
    rights = [value for value in contrast.facts.of_kind("call", "member") if value.name not in ours]
    found = _unknown(contrast)
    rights = [value for value in rights if value.name in contrast.added or not found]
    for value in found or _everyday_methods(contrast):
        others = [other for other in rights if _takes_the_place(value, other)]
        # Of more names than the twin has new ones, some are only context.
        is_crowded = len([each for each in found if each.receiver is value.receiver]) > len(others)
        if others := [other for other in others if not is_crowded or _is_alike(value, other)]:
            yield from _forbidden(contrast, value, others, contrast.is_beside or len(found) == 1)


def other_owner(contrast: Contrast) -> Iterator[Proposal]:
    """The same function, from another module or class."""
    if contrast.is_close:
        for call, right in contrast.calls:
            ours, theirs = _home_of(call), _home_of(right)
            if ours and theirs and ours != theirs and not contrast.mistake.correct.has(ours):
                draft = contrast.mistake.target(call, strict=True).draft("name", "uses @@")
                yield from contrast.weighed(Proposal(draft, (right.path,), is_guess=True), True, ours, theirs)


def _home_of(call: Value) -> str:
    home = call.receiver
    if home is None or home.kind not in ("name", "import"):
        return ""
    is_home = home.kind == "import" or home.name[:1].isupper() or home.name in sys.stdlib_module_names
    return home.name if is_home else ""


def unknown(contrast: Contrast) -> Iterator[Proposal]:
    found = _unknown(contrast)
    found = [value for value in found if contrast.names(value.name) or _is_one_of_several(contrast, value)] or found
    for value in found[:1]:
        yield from _forbidden(contrast, value, contrast.added_calls(), len(found) == 1)


def _unknown(contrast: Contrast) -> list[Value]:
    mistake = contrast.mistake
    found = [value for value in names.candidates(mistake, with_assigned=True) if names.is_new(mistake, value)]
    found = [value for value in found if not is_logging(value) or _is_on_a_known_class(contrast, value)]
    found = [value for value in found if not (value.receiver and is_everyday(value.receiver))]
    found = [value for value in found if value.name in contrast.dropped or value.kind == "type"]
    found = [value for value in found if not mistake.correct.values(value.name) or contrast.is_close]
    found = [value for value in found if not _is_made_for_another(contrast, value, found)]
    found = [value for value in found if not (value.receiver in found and _stands_for_its_members(value))]
    last = [value for value in found if value.name[:1].isupper() or not any(each in found for each in value.members)]
    return [value for value in last if not _only_repeats_a_type(value, found)]


def _is_on_a_known_class(contrast: Contrast, value: Value) -> bool:
    return value.receiver is not None and value.receiver.name in contrast.mistake.correct.library.names


def _is_made_for_another(contrast: Contrast, value: Value, found: list[Value]) -> bool:
    """A class that the ✅ examples know is not to blame for an unknown method on it."""
    return value.name in contrast.mistake.correct.named and any(each.receiver is value for each in found)


def _stands_for_its_members(value: Value) -> bool:
    """Whether its receiver, being unknown too, is the likelier mistake: a class, or a call before a field."""
    receiver = value.receiver
    return receiver is not None and (receiver.name[:1].isupper() or (receiver.kind, value.kind) == ("call", "member"))


def _everyday_methods(contrast: Contrast) -> list[Value]:
    """Such as `toString()`, which is the mistake only where a twin shows something else in its place."""
    calls = [call for call in contrast.mistake.facts.of_kind("call") if is_everyday(call) and call.receiver]
    calls = [call for call in calls if call.receiver and not is_everyday(call.receiver)]
    calls = [call for call in calls if call.name not in contrast.mistake.correct.named]
    return [call for call in calls if contrast.is_close or contrast.names(call.name)]


def _is_the_only_unknown_name(contrast: Contrast, value: Value) -> bool:
    """In a short example, a method that the ✅ examples lack, on an object that they have."""
    correct, receiver = contrast.mistake.correct, value.receiver
    is_short = len(contrast.mistake.calls) <= 4 and not contrast.needs_words
    if receiver is None or (receiver.kind != "call" and receiver.name[:1].isupper()):
        return False
    is_theirs = correct.has(receiver.name) or bool(correct.held_in(receiver.name))
    return is_short and is_theirs and {name for name in contrast.dropped if not correct.has(name)} == {value.name}


def _is_one_of_several(contrast: Contrast, value: Value) -> bool:
    """Whether it is on one of several lines that each have a remark."""
    return len(contrast.mistake.remarks) > 1 and contrast.mistake.flags(value.at)


def _only_repeats_a_type(value: Value, found: list[Value]) -> bool:
    return value.kind == "type" and any(each.kind == "call" for each in found)


def _takes_the_place(wrong: Value, right: Value) -> bool:
    if wrong.receiver is None or right.receiver is None:
        return wrong.receiver is right.receiver and wrong.name[:1].isupper() == right.name[:1].isupper()
    return wrong.receiver.name == right.receiver.name or _given(wrong) == _given(right) != []


def _is_alike(wrong: Value, right: Value) -> bool:
    return _given(wrong) == _given(right) != [] or not set(words_of(wrong.name)).isdisjoint(words_of(right.name))


def _given(call: Value) -> list[str]:
    return [each.value.name for each in call.arguments]


def _taker_of_the_whole(contrast: Contrast, value: Value) -> str:
    """The call that gets this member, where ✅ examples give it the whole object. Reading the member is not wrong."""
    owner = value.receiver.label or value.receiver.name if value.receiver and value.kind == "member" else None
    peers = (peer for each in value.passed for peer in contrast.mistake.peers(each.holder) if not is_everyday(peer))
    return next((peer.name for peer in peers if any(owner in (e.label, e.name) for e in positional(peer))), "")


def _forbidden(contrast: Contrast, value: Value, others: list[Value], is_sure: bool) -> Iterator[Proposal]:
    right_names = tuple(dict.fromkeys(other.name for other in others if other.kind == value.kind))[:1]
    # These are never wrong in themselves, but do not wait for an async callback.
    if value.name in VOCABULARY["iterators"] and any("async" in each.marks for each in positional(value)):
        yield from contrast.weighed(Proposal(async_callback(value.name)), is_sure, "async")
        return
    if taker := _taker_of_the_whole(contrast, value):
        alone = all(len(each.holder.arguments) == 1 for each in value.passed)
        proposal = Proposal(given_to(contrast.mistake.target(value), taker, alone), is_guess=True)
        yield from contrast.weighed(proposal, is_sure, value.name)
        return
    # A class that gives way to a factory may still be the type of what that returns.
    only_made = "new" in value.marks and bool(others) and not any("new" in other.marks for other in others)
    for proposal in names.forbid(contrast.mistake, value, is_guess=True, only_made=only_made):
        proposal = replace(proposal, right_names=right_names)
        if _is_one_of_several(contrast, value) or _is_the_only_unknown_name(contrast, value):
            yield replace(proposal, is_inferred=True)
        else:
            yield from contrast.weighed(proposal, is_sure, value.name, *right_names)
