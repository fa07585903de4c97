"""The same argument, with another value."""

from collections.abc import Iterator

from msgspec.structs import replace

from harness.mining.contrast.twins import Contrast, Place
from harness.mining.kinds import hardcoded
from harness.mining.kinds.values import TEXTS, WrongValue, is_spliced_sql, kind_of
from harness.rules.criteria import Proposal
from harness.rules.slots import ArgSlot, count_of, is_piece, positional
from harness.rules.words import is_distinctive, squashed
from harness.syntax.facts import Value

_LOOKED_UP = ("member", "call")


def written_in(contrast: Contrast) -> Iterator[Proposal]:
    """A secret or an address as a literal, where the twin looks it up or does without."""
    mistake = contrast.mistake
    looked_up = {place.wrong for place in contrast.places if place.right.kind in _LOOKED_UP and _is_setting(place)}
    opaque = {place.wrong for place in contrast.places if place.right.kind in (*_LOOKED_UP, "name", "parameter")}
    secret_places = {place.wrong for place in contrast.places if _names_a_secret(place.right)} & looked_up
    for value in mistake.facts.of_kind("string"):
        if not value.name.strip(". ") or is_piece(value) or (value.name.startswith("<") and not contrast.is_terse):
            continue
        if value in secret_places or hardcoded.is_secret(value):
            yield replace(hardcoded.proposal(mistake, value, among_secrets=True), is_guess=True)
        elif value in looked_up or (value in opaque and hardcoded.form_of(value) != "string" and contrast.is_plain):
            proposal = hardcoded.proposal(mistake, value, among_secrets=False)
            yield from contrast.weighed(proposal, not contrast.dropped, "endpoint", "url", "host", "address")


def spliced(contrast: Contrast) -> Iterator[Proposal]:
    """A value inside the text, where the twin passes it beside the text."""
    yield Proposal(WrongValue(ArgSlot(), "SQL with a value spliced in"), ("parameters",), is_guess=True)
    for call, right in contrast.calls:
        ours, theirs = positional(call), positional(right)
        is_moved_out = ours and len(right.arguments) > len(call.arguments) and theirs and theirs[0].kind == "string"
        if is_moved_out and ours[0].kind == "template" and not is_spliced_sql(ours[0]):
            check = WrongValue(ArgSlot(contrast.mistake.target(call), 0), "text with a value spliced in")
            yield from contrast.weighed(Proposal(check, is_guess=True), not contrast.dropped)


def other_kind(contrast: Contrast) -> Iterator[Proposal]:
    """A string for an enum, a number for a duration, one value for a list."""
    for place in contrast.places:
        wrong, right = kind_of(place.wrong), kind_of(place.right)
        if place.wrong.kind == place.right.kind == "list" and not (wrong != right and "of" in wrong):
            continue
        if wrong == right == "a number" and "." in place.wrong.name and "." not in place.right.name:
            yield from contrast.weighed(_proposal(place, "a number with a fraction"), not contrast.dropped)
        is_made = not right and place.right.kind == "call" and place.right.name in contrast.added and contrast.is_close
        if wrong and wrong != right and (right or is_made) and "a function" not in (wrong, right):
            if wrong in ("an instance", "a constant"):
                yield from _exactly(contrast, place, contrast.is_close)
            else:
                proposal = _proposal(place, "{}", "a list" if place.wrong.kind == "list" != place.right.kind else wrong)
                yield from [proposal] if right else contrast.weighed(proposal, True)


def swapped(contrast: Contrast) -> Iterator[Proposal]:
    """The same two arguments the other way round, which shows where just one of them is a literal."""
    for call, right in contrast.calls:
        ours, theirs = ([kind_of(each) for each in positional(holder)] for holder in (call, right))
        is_reordered = ours != theirs and sorted(ours) == sorted(theirs) and _names(call) == _names(right)
        if is_reordered and "a number" not in ours:
            key = next(key for key, kind in enumerate(ours) if kind and kind != theirs[key])
            check = WrongValue(ArgSlot(contrast.mistake.target(call), key, count_of(call)), "{}", (ours[key],))
            yield from contrast.weighed(Proposal(check, is_guess=True), not contrast.dropped, "order", "first")


def telling_value(contrast: Contrast) -> Iterator[Proposal]:
    """Values that are no samples: switches, constants, classes, and text that is nearly the right text."""
    for place in contrast.places:
        wrong, right = place.wrong, place.right
        if wrong.name == right.name or (wrong.kind == "call" and wrong.name in contrast.mistake.correct.named):
            continue
        if wrong.kind == "string" == right.kind and squashed(wrong.name) == squashed(right.name) != "":
            yield _misspelled(place)
        elif wrong.kind == "boolean" or kind_of(wrong) == kind_of(right) in ("a constant", "an instance"):
            yield from _exactly(contrast, place, contrast.is_beside or not contrast.dropped)


def only_value(contrast: Contrast) -> Iterator[Proposal]:
    """Failing all else, plain text and numbers. Of several, those given by name are less likely to be samples."""
    differing = [p for p in contrast.places if p.wrong.kind in (*TEXTS, "number") and p.wrong.name != p.right.name]
    differing = [place for place in differing if place.wrong.kind != "template" and " " not in place.wrong.name]
    mentioned = [place for place in differing if _is_mentioned(contrast, place)]
    named = [place for place in differing if isinstance(place.slot.key, str) and place.right.kind == place.wrong.kind]
    named = named if contrast.is_terse or not contrast.dropped else []
    chosen = mentioned or named or differing * (not contrast.added)
    for place in chosen[:3]:
        yield from _exactly(contrast, place, len(chosen) == 1 and not contrast.dropped)
    if not chosen and contrast.is_terse and len(differing) == len(contrast.mistake.calls) == 1:
        yield from _exactly(contrast, differing[0], is_sure=False)


def _names(call: Value) -> list[str]:
    return sorted(value.name for value in positional(call))


def _misspelled(place: Place) -> Proposal:
    """Deep inside the data, the key above it is likely to be a sample."""
    is_deep = isinstance(place.slot.key, str) and not place.slot.direct and place.slot.key != "=="
    proposal = _proposal(place, "`{}`", place.wrong.name)
    anywhere = WrongValue(ArgSlot(place.slot.target), "`{}`", (place.wrong.name,))
    return replace(proposal, check=anywhere, narrower=(proposal.check,)) if is_deep else proposal


def _is_mentioned(contrast: Contrast, place: Place) -> bool:
    mistake = contrast.mistake
    return (isinstance(place.slot.key, str) and mistake.mentions(place.slot.key)) or mistake.mentions(place.wrong.name)


def _is_setting(place: Place) -> bool:
    """Whether the twin reads it from the environment or from configuration."""
    names = (squashed(link.name) for link in place.right.chain())
    return any(word in name for name in names for word in ("env", "config", "setting", "secret"))


def _names_a_secret(value: Value) -> bool:
    names = (value.name, *(each.value.origin.name for each in value.arguments[:1]))
    return any(hardcoded.is_secret_name(name) or squashed(name).endswith("key") for name in names)


def _exactly(contrast: Contrast, place: Place, is_sure: bool) -> Iterator[Proposal]:
    proposal = _proposal(place, "`{}`", place.wrong.name)
    names = (
        str(place.slot.key),
        *(value.name for value in (place.wrong, place.right) if not is_distinctive(value.name)),
    )
    return contrast.weighed(proposal, is_sure, *names)


def _proposal(place: Place, test: str, *operands: str) -> Proposal:
    slot, right = place.slot, place.right
    narrower = [ArgSlot(slot.target, slot.key, count_of(each.holder)) for each in place.wrong.passed[:1]]
    names = (right.name,) if right.kind in ("string", "member", "call") and len(right.name) < 40 else ()
    checks = tuple(WrongValue(each, test, operands) for each in narrower if isinstance(slot.key, int))
    return Proposal(WrongValue(slot, test, operands), names, checks, is_guess=True)
