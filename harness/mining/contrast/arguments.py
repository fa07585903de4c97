"""The same call, with other arguments."""

from collections.abc import Iterator

from msgspec.structs import replace

from harness.mining.contrast.twins import Contrast, own_keys
from harness.mining.kinds.arguments import ForbiddenArgument, Positional
from harness.mining.kinds.missing import MissingArgument, TooFewArguments, fitted
from harness.mining.kinds.usage import ResultGivenTo
from harness.mining.kinds.values import WrongValue
from harness.rules.criteria import Proposal
from harness.rules.slots import NOT_KEYS, ArgSlot, all_within, count_of, is_direct, is_open, positional, settings, steps
from harness.rules.targets import takers_of_result
from harness.rules.words import squashed
from harness.syntax.facts import Argument, Value


def renamed(contrast: Contrast) -> Iterator[Proposal]:
    """A key in the place of one that the twin has."""
    mistake = contrast.mistake
    for call, wrong, right in contrast.holders:
        ours, theirs = own_keys(wrong), own_keys(right)
        extra, lacking = [ours[key] for key in ours if key not in theirs], [key for key in theirs if key not in ours]
        target = mistake.target(call)
        if not extra or not lacking:
            continue
        if len(lacking) == 1 and {each.key for each in extra} <= all_within(theirs[lacking[0]].value.origin):
            yield Proposal(MissingArgument(target, frozenset(lacking)), tuple(lacking), is_guess=True)
            continue
        for each in extra:
            value = each.value.origin
            if value.kind == "call" and not contrast.facts.calls(value.name) and contrast.is_close and value.receiver:
                yield Proposal(ResultGivenTo(mistake.target(value), call.name), tuple(lacking), is_guess=True)
            else:
                slot = _slot(contrast, call, each)
                proposal = Proposal(ForbiddenArgument(_on_any_tag(slot)), tuple(lacking[:3]), is_guess=True)
                is_sole = len(extra) <= len(lacking) or contrast.is_close
                is_respelled = squashed(str(each.key)) in map(squashed, lacking)
                is_a_swap = is_respelled or (len(extra) == 1 and not contrast.dropped - {each.key})
                yield from [proposal] if is_a_swap else contrast.weighed(proposal, is_sole, str(each.key), *lacking)


def surplus(contrast: Contrast) -> Iterator[Proposal]:
    """A key that no ✅ example gives to the call. A switch is wrong only as it is set."""
    extra = [
        (call, each)
        for call, wrong, right in contrast.holders
        for key, each in own_keys(wrong).items()
        if key not in own_keys(right) and len(positional(right)) <= len(positional(wrong))
    ]
    extra = [pair for pair in extra if contrast.mistake.mentions(str(pair[1].key))] or extra
    for call, each in extra[:3]:
        slot, value = _slot(contrast, call, each), each.value.origin
        check = WrongValue(slot, "`{}`", (value.name,)) if value.kind == "boolean" else ForbiddenArgument(slot)
        is_sole = len(extra) == 1 or (contrast.is_close and not contrast.added)
        yield from contrast.weighed(Proposal(check, is_guess=True), is_sole, str(each.key))


def by_position(contrast: Contrast) -> Iterator[Proposal]:
    for call, right in contrast.calls:
        count = len(positional(call))
        is_more_options = count > 0 and positional(call)[-1].kind == "object" and not _has_an_object(right)
        is_curried = any(member.name == "()" for member in right.members)
        if count > len(positional(right)) and not is_more_options and not is_curried:
            check = Positional(contrast.mistake.target(call), len(positional(right)) + 1)
            proposal = Proposal(check, tuple(own_keys(right)), (Positional(check.target, count),), is_guess=True)
            yield from contrast.weighed(proposal, not contrast.dropped, "positionally")


def left_out(contrast: Contrast) -> Iterator[Proposal]:
    """Arguments that the twin adds. Of several, those that the author names, or that every ✅ example gives."""
    mistake = contrast.mistake
    for call, right in contrast.calls:
        if is_open(call) or ("decorator" in call.marks and not contrast.is_close):
            continue
        peers, target = mistake.peers(call), mistake.target(call)
        if takers := takers_of_result(call):
            target = replace(target, name="", returned_to=takers[0])
        given = settings(right).keys() - ({step.name for step in steps(right)} if not _is_a_builder(right) else set())
        lacking = sorted(key for key in given - all_within(call) - NOT_KEYS if not key.startswith("build"))
        always = [key for key in lacking if all(key in settings(peer) for peer in peers)]
        wanted = [key for key in lacking if mistake.mentions(key)] or always or lacking
        checks = [fitted(MissingArgument(target, frozenset([key])), mistake, peers) for key in wanted[:3]]
        if checks and len(positional(call)) <= len(positional(right)) and checks[0].fires_on(mistake.source):
            for key, check in zip(wanted, checks, strict=False):
                yield from contrast.weighed(Proposal(check, (key,)), len(wanted) == 1 and not contrast.dropped, key)
        elif count_of(call) < count_of(right):
            names = [*wanted, *(value.name for value in positional(right)[count_of(call) :])]
            yield from contrast.weighed(Proposal(TooFewArguments(target, count_of(call))), not contrast.dropped, *names)


def _is_a_builder(call: Value) -> bool:
    return call.name.lower().endswith("builder")


def _has_an_object(call: Value) -> bool:
    return any(value.kind == "object" for value in positional(call))


def _on_any_tag(slot: ArgSlot) -> ArgSlot:
    """An attribute that is misspelled on `<div>` is so on `<span>`."""
    is_tag = slot.target is not None and slot.target.is_element and slot.target.name.islower()
    return replace(slot, target=replace(slot.target, name="")) if slot.target and is_tag else slot


def _slot(contrast: Contrast, call: Value, argument: Argument) -> ArgSlot:
    return ArgSlot(contrast.mistake.target(call), argument.key, direct=is_direct(argument))
