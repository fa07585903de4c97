"""Arguments that must not be given, or not together."""

import re
from collections.abc import Iterator

from harness.mining.kinds.missing import missing
from harness.mining.kinds.values import exactly
from harness.mining.mistake import Mistake
from harness.mining.phrases import PATTERNS
from harness.mining.proposals import ArgSlot, Draft, Proposal
from harness.mining.twins import Contrast, own_keys
from harness.rules.language import Match
from harness.rules.slots import NOT_KEYS, all_within, is_direct, nested, owner_of, positional, settings
from harness.rules.traits import is_everyday
from harness.rules.words import listed, squashed
from harness.syntax.facts import Argument, Value


def together(mistake: Mistake) -> Iterator[Proposal]:
    if not mistake.says("arguments.exclusive") or mistake.says("arguments.required"):
        return
    for call in reversed(mistake.calls):
        named = sorted(name for name in all_within(call) if mistake.mentions(name) and mistake.correct.has(name))
        own = [name for name in named if name in settings(call)]
        pair = own if len(own) == 2 else [name for name in named if not name.islower() and name != call.name]
        if len(pair) == 2 and own:
            description = f"gives @@ both {listed(pair, 'and')}"
            yield Proposal(mistake.target(call).draft("argument", description, with_=tuple(pair)), is_guess=True)
            return


def wrong_keys(mistake: Mistake) -> Iterator[Proposal]:
    """Named arguments that no ✅ example gives to that call, where the author's words point at them."""
    written = set(re.findall(r"(\w+)=(?![\w\"'=])", mistake.text))
    if not mistake.says("arguments.wrong") and not written:
        return
    new = [each for group in mistake.facts.keyed.values() for each in group if _is_new_key(mistake, each)]
    new = [each for each in new if not mistake.recommends(str(each.key))]
    blamed = [each for each in new if mistake.mentions(str(each.key)) and _is_about_key(mistake, each)]
    if not blamed and (mistake.says("arguments.key") or _names_another_key(mistake, new)):
        blamed = [each for each in new if mistake.flags(each.at)] or new
    if not blamed and mistake.says("arguments.outdated"):
        unknown = [each for each in new if each.key not in mistake.correct.keyed]
        first = new[:1] if mistake.says("arguments.deprecated") else []
        blamed = [each for each in new if mistake.singles_out(each)] or unknown or first
    for each in blamed:
        if not any(each in nested(other.value) for other in blamed):
            yield Proposal(_sets(_slot(mistake, owner_of(each), each)), mistake.right_names(), is_guess=True)


def by_position(mistake: Mistake) -> Iterator[Proposal]:
    for call in mistake.calls if mistake.says("arguments.positional") else ():
        if positional(call) and mistake.peers(call) and not call.passed:
            yield _positional(mistake, call, len(positional(call)))


def renamed(contrast: Contrast) -> Iterator[Proposal]:
    """A key in the place of one that the twin has, or a position in the place of a key."""
    mistake = contrast.mistake
    for call, wrong, right in contrast.holders:
        ours, theirs, count = own_keys(wrong), own_keys(right), len(positional(right))
        is_named_instead = len(positional(call)) > count and len(call.arguments) == len(right.arguments)
        if wrong is call and is_named_instead and not mistake.is_standard(call):
            yield from contrast.weighed(_positional(mistake, call, count + 1), not contrast.dropped)
        extra, lacking = [ours[key] for key in ours if key not in theirs], [key for key in theirs if key not in ours]
        if len(lacking) == 1 and extra and {each.key for each in extra} <= all_within(theirs[lacking[0]].value.origin):
            yield from contrast.plainly(Proposal(missing(mistake.target(call), lacking), tuple(lacking)), *lacking)
            continue
        for each in extra if lacking else ():
            names = (str(each.key), *lacking)
            proposal = Proposal(_sets(_slot(mistake, call, each)), tuple(lacking[:3]), is_guess=True)
            if squashed(str(each.key)) in map(squashed, lacking):
                yield proposal
            elif len(extra) == 1 and not contrast.dropped - {each.key}:
                yield from contrast.plainly(proposal, *names)
            else:
                yield from contrast.weighed(proposal, len(extra) <= len(lacking) or contrast.is_close, *names)


def surplus(contrast: Contrast) -> Iterator[Proposal]:
    """A key that no ✅ example gives to the call. A switch is wrong only as it is set."""
    extra = []
    for call, wrong, right in contrast.holders:
        if len(positional(right)) <= len(positional(wrong)):
            extra += [(call, each) for key, each in own_keys(wrong).items() if key not in own_keys(right)]
    extra = [pair for pair in extra if contrast.mistake.mentions(str(pair[1].key))] or extra
    for call, each in extra[:3]:
        slot, value = _slot(contrast.mistake, call, each), each.value.origin
        if contrast.mistake.is_tip and not contrast.mistake.mentions(str(each.key)) and contrast.differences > 1:
            continue
        # Where the twin has the key elsewhere, it is this value that does not belong here.
        is_moved = value.kind == "string" and each.key in contrast.facts.keyed
        draft = exactly(slot, value.name) if value.kind == "boolean" or is_moved else _sets(slot)
        is_sole = len(extra) == 1 or (contrast.is_close and not contrast.added)
        yield from contrast.weighed(Proposal(draft, is_guess=True), is_sole, str(each.key))


def type_arguments(contrast: Contrast) -> Iterator[Proposal]:
    """None where the twin has some, or another type. That of a sample says nothing."""
    for call, right in contrast.pairs:
        target, ours, theirs = contrast.mistake.target(call), call.type_arguments, right.type_arguments
        # In C# and Java, `new` takes its type arguments from the declaration.
        if theirs and not ours and ("new" not in call.marks or contrast.source.language.family == "typescript"):
            draft = target.draft("type-argument", "gives @@ no type argument", unless=(Match(type_args=("*",)),))
            yield from contrast.weighed(Proposal(draft, is_guess=True), not contrast.added, "type", "generic", *theirs)
        if ours and not theirs and "new" not in call.marks:
            draft = target.draft("type-argument", "gives @@ a type argument", type_args=("*",))
            yield from contrast.weighed(Proposal(draft, is_guess=True), not contrast.added, "generic")
        for name in [name for name in ours if name not in theirs][:1] if len(ours) == len(theirs) else ():
            draft = target.draft("type-argument", f"gives @@ the type argument `{name}`", type_args=(name,))
            yield from contrast.weighed(Proposal(draft, theirs, is_guess=True), not contrast.added, name, *theirs)


def _positional(mistake: Mistake, call: Value, count: int) -> Proposal:
    description = f"gives @@ {count} or more arguments by position"
    return Proposal(mistake.target(call).draft("argument", description, positional=f"{count}+"))


def _sets(slot: ArgSlot) -> Draft:
    return Draft("argument", f"sets {slot}", slot.find)


def _slot(mistake: Mistake, owner: Value | None, argument: Argument) -> ArgSlot:
    target = mistake.target(owner) if owner is not None and owner.kind == "call" else None
    return ArgSlot(target, argument.key, direct=is_direct(argument))


def _is_new_key(mistake: Mistake, argument: Argument) -> bool:
    if argument.key in NOT_KEYS or argument.value.kind == "class" or "optional" in argument.value.marks:
        return False
    owner = owner_of(argument)
    if owner is None or owner.kind != "call":
        return not mistake.correct.arguments(str(argument.key))
    if is_everyday(owner) or mistake.is_sample(owner):
        return False
    if not mistake.correct.values(owner.name):
        is_refused = mistake.says("arguments.refused") or mistake.says("arguments.key")
        return is_refused and mistake.mentions(str(argument.key))
    return not mistake.correct.found(_slot(mistake, owner, argument).find)


def _is_about_key(mistake: Mistake, argument: Argument) -> bool:
    """As against its value: "`to` must be a list" accepts the key."""
    key = r"\W+".join(re.findall(r"[a-z0-9]+", str(argument.key).lower()))
    return not re.search(rf"\b{key}\W*{PATTERNS['about_value']}", f"{mistake.text.lower()} ")


def _names_another_key(mistake: Mistake, new: list[Argument]) -> bool:
    owners = {owner for each in new if (owner := owner_of(each)) and owner.kind == "call"}
    others = (settings(peer).keys() - settings(owner).keys() for owner in owners for peer in mistake.peers(owner))
    return any(not keys.isdisjoint(mistake.spelled) for keys in others) and not mistake.says("arguments.omitted")
