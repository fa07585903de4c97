"""An argument with the wrong value, as the twin shows it. `literals.py` goes by the author's words."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from harness.mining.proposals import ArgSlot, Draft, Proposal
from harness.mining.twins import Contrast, Place
from harness.rules.language import is_
from harness.rules.literals import TEXTS, is_spliced_sql, kind_of
from harness.rules.slots import count_of, positional
from harness.rules.words import is_distinctive, squashed


def valued(slot: ArgSlot, what: str, **keys: Any) -> Draft:
    return Draft("value", f"has {what}" if slot == ArgSlot() else f"sets {slot} to {what}", slot.find.where(**keys))


def exactly(slot: ArgSlot, text: str) -> Draft:
    return valued(slot, f"`{text}`", text=(text,))


def of_kind(slot: ArgSlot, kind: str) -> Draft:
    words = "null" if kind == "none" else f"{'an' if kind[0] in 'aeio' else 'a'} {kind.replace('-', ' ')}"
    return valued(slot, words, is_=(kind,))


def fraction(slot: ArgSlot) -> Draft:
    return valued(slot, "a number with a fraction", is_=("number",), matches=r"\.")


SPLICED_SQL = valued(ArgSlot(), "SQL with a value spliced in", is_=("spliced-sql",), unless=(is_("in-test"),))


def spliced(contrast: Contrast) -> Iterator[Proposal]:
    """A value inside the text, where the twin passes it beside the text."""
    yield Proposal(SPLICED_SQL, ("parameters",), is_guess=True)
    for call, right in contrast.calls:
        ours, theirs = positional(call), positional(right)
        is_moved_out = ours and len(right.arguments) > len(call.arguments) and theirs and theirs[0].kind == "string"
        if is_moved_out and ours[0].kind == "template" and not is_spliced_sql(ours[0]):
            draft = valued(ArgSlot(contrast.mistake.target(call), 0), "text with a value spliced in", is_=("template",))
            yield from contrast.weighed(Proposal(draft, is_guess=True), not contrast.dropped)


def other_kind(contrast: Contrast) -> Iterator[Proposal]:
    """A string for an enum, a number for a duration, one value for a list."""
    for place in (
        place for place in contrast.places if place.is_twins or contrast.is_terse or _is_named(contrast, place)
    ):
        wrong, right = kind_of(place.wrong), kind_of(place.right)
        if place.wrong.kind == place.right.kind == "list" and not (wrong != right and "of" in wrong):
            continue
        if wrong == right == "number" and "." in place.wrong.name and "." not in place.right.name:
            yield from contrast.weighed(Proposal(fraction(place.slot), is_guess=True), not contrast.dropped)
        is_made = not right and place.right.kind == "call" and place.right.name in contrast.added and contrast.is_close
        if not wrong or wrong == right or not (right or is_made) or "function" in (wrong, right):
            continue
        if wrong in ("instance", "constant"):
            yield from _this_value(contrast, place, contrast.is_close)
        else:
            kind = "list" if place.wrong.kind == "list" != place.right.kind else wrong
            proposal = _proposal(place, [of_kind(slot, kind) for slot in _slots(place)])
            yield from contrast.plainly(proposal, str(place.slot.key)) if right else contrast.weighed(proposal, True)


def swapped(contrast: Contrast) -> Iterator[Proposal]:
    """The same two arguments the other way round, which shows where just one of them is a literal."""
    for call, right in contrast.calls:
        ours, theirs = ([kind_of(each) for each in positional(holder)] for holder in (call, right))
        our_names, their_names = (sorted(each.name for each in positional(holder)) for holder in (call, right))
        if ours != theirs and sorted(ours) == sorted(theirs) and our_names == their_names and "number" not in ours:
            key = next(key for key, kind in enumerate(ours) if kind and kind != theirs[key])
            draft = of_kind(ArgSlot(contrast.mistake.target(call), key, count_of(call)), ours[key])
            yield from contrast.weighed(Proposal(draft, is_guess=True), not contrast.dropped, "order", "first")


def telling_value(contrast: Contrast) -> Iterator[Proposal]:
    """Values that are no samples: switches, constants, classes, and text that is nearly the right text."""
    for place in contrast.places:
        wrong, right, slot = place.wrong, place.right, place.slot
        if wrong.name == right.name or (wrong.kind == "call" and wrong.name in contrast.mistake.correct.named):
            continue
        if wrong.kind == "string" == right.kind and squashed(wrong.name) == squashed(right.name) != "":
            # Deep inside the data, the key above it is likely to be a sample.
            is_deep = isinstance(slot.key, str) and not slot.direct and slot.key != "=="
            slots = [ArgSlot(slot.target), slot] if is_deep else _slots(place)
            yield _proposal(place, [exactly(each, wrong.name) for each in slots])
        elif wrong.kind == "boolean" or kind_of(wrong) == kind_of(right) in ("constant", "instance"):
            yield from _this_value(contrast, place, contrast.is_beside or not contrast.dropped)


def only_value(contrast: Contrast) -> Iterator[Proposal]:
    """Failing all else, plain text and numbers. Of several, those given by name are less likely to be samples."""
    differing = [p for p in contrast.places if p.wrong.kind in (*TEXTS, "number") and p.wrong.name != p.right.name]
    differing = [place for place in differing if place.wrong.kind != "template" and " " not in place.wrong.name]
    mentioned = [place for place in differing if _is_named(contrast, place)]
    named = [place for place in differing if isinstance(place.slot.key, str) and place.right.kind == place.wrong.kind]
    named = named if contrast.is_terse or not contrast.dropped else []
    chosen = mentioned or named or ([] if contrast.added else differing)
    for place in chosen[:3]:
        yield from _this_value(contrast, place, len(chosen) == 1 and not contrast.dropped)
    if not chosen and contrast.is_terse and len(differing) == len(contrast.mistake.calls) == 1:
        yield from _this_value(contrast, differing[0], is_sure=False)


def _is_named(contrast: Contrast, place: Place) -> bool:
    mistake = contrast.mistake
    return (isinstance(place.slot.key, str) and mistake.mentions(place.slot.key)) or mistake.mentions(place.wrong.name)


def _this_value(contrast: Contrast, place: Place, is_sure: bool) -> Iterator[Proposal]:
    proposal = _proposal(place, [exactly(slot, place.wrong.name) for slot in _slots(place)])
    plain = (value.name for value in (place.wrong, place.right) if not is_distinctive(value.name))
    return contrast.weighed(proposal, is_sure, str(place.slot.key), *plain)


def _slots(place: Place) -> list[ArgSlot]:
    """The widest first. By position, it may be wrong in only one overload."""
    counts = [count_of(each.holder) for each in place.wrong.passed[:1] if isinstance(place.slot.key, int)]
    return [place.slot, *(replace(place.slot, count=count) for count in counts)]


def _proposal(place: Place, drafts: list[Draft]) -> Proposal:
    right = place.right
    names = (right.name,) if right.kind in ("string", "member", "call") and len(right.name) < 40 else ()
    return Proposal(drafts[0], names, tuple(drafts[1:]), is_guess=True)
