"""The same call, with other arguments."""

from collections.abc import Iterator

from harness.criteria.contrast.twins import Contrast, own_keys
from harness.criteria.kinds.arguments import ForbiddenArgument, Positional
from harness.criteria.kinds.missing import MissingArgument, TooFewArguments, position_of
from harness.criteria.kinds.usage import ResultGivenTo
from harness.criteria.kinds.values import WrongValue
from harness.criteria.rules import Proposal
from harness.criteria.slots import Slot, all_within, count_of, is_direct, is_open, positional, settings, steps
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
                proposal = Proposal(ForbiddenArgument(_slot(contrast, call, each)), tuple(lacking[:3]), is_guess=True)
                is_sole = len(extra) <= len(lacking) or contrast.is_close
                is_a_swap = len(extra) == 1 and not contrast.dropped - {each.key}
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
        yield from contrast.weighed(Proposal(check, is_guess=True), len(extra) == 1, str(each.key))


def by_position(contrast: Contrast) -> Iterator[Proposal]:
    for call, right in contrast.calls:
        count = len(positional(call))
        if count > len(positional(right)):
            check = Positional(contrast.mistake.target(call), len(positional(right)) + 1)
            proposal = Proposal(check, tuple(own_keys(right)), (Positional(check.target, count),), is_guess=True)
            yield from contrast.weighed(proposal, not contrast.dropped, "positionally")


def left_out(contrast: Contrast) -> Iterator[Proposal]:
    """Arguments that the twin adds. Of several, those that the author names, or that every ✅ example gives."""
    mistake = contrast.mistake
    for call, right in contrast.calls:
        if is_open(call) or "decorator" in call.marks:
            continue
        peers, target = mistake.peers(call), mistake.target(call)
        given = settings(right).keys() - ({step.name for step in steps(right)} if "uild" not in right.name else set())
        lacking = sorted(key for key in given - all_within(call) - {"children"} if not key.startswith("build"))
        always = [key for key in lacking if all(key in settings(peer) for peer in peers)]
        wanted = [key for key in lacking if mistake.mentions(key)] or always or lacking
        if wanted and len(positional(call)) <= len(positional(right)):
            for key in wanted[:3]:
                check = MissingArgument(target, frozenset([key]), position_of(frozenset([key]), peers))
                yield from contrast.weighed(Proposal(check, (key,)), len(wanted) == 1 and not contrast.dropped, key)
        elif count_of(call) < count_of(right):
            names = [value.name for value in positional(right)[count_of(call) :]]
            yield from contrast.weighed(Proposal(TooFewArguments(target, count_of(call))), not contrast.dropped, *names)


def _slot(contrast: Contrast, call: Value, argument: Argument) -> Slot:
    return Slot(contrast.mistake.target(call), argument.key, direct=is_direct(argument))
