"""What surrounds a call: a loop, an enclosing call, its arguments, what is done with its result.

A name that right code is full of is wrong only in the situation that the example shows.
"""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from harness.mining.mistake import Mistake
from harness.mining.proposals import ArgSlot, Draft, Proposal
from harness.rules.language import Match, either, is_
from harness.rules.slots import nested, positional, roles_of, settings
from harness.rules.targets import is_logging
from harness.rules.words import VOCABULARY, listed
from harness.syntax.facts import Argument, Value

_ITERATOR = Match(call=tuple(sorted(VOCABULARY["iterators"])))
_REPEATED = either(is_("in-loop"), Match(inside=Match(function=("*",), role=_ITERATOR)))
_PLUMBING = VOCABULARY["test_calls"] | {"then", "catch", "int", "str", ""}
_SHAPES = {
    "a literal": is_("literal", "string", "inline"),
    "an inline object": is_("object", "inline"),
    "a value spliced into text": is_("template"),
    "the result of a call": Match(call=("*",), unless=(is_("in-variable"),)),
    "a function that takes an object": Match(function=("*",), has=is_("destructured")),
    "an async function": is_("function", "async"),
    "a function that returns an element": Match(function=("*",), contains=is_("element", "returned")),
}


class Situation(Struct, frozen=True):
    words: str
    keys: dict[str, Any]
    name: str
    """That of the other call that it involves, or the word by which an author would name it."""
    is_a_call: bool = True


def situations(mistake: Mistake, value: Value) -> Iterator[Situation]:
    """The most telling first."""

    def is_telling(other: Value | None) -> bool:
        is_a_call = other is not None and other.kind == "call" and other.name not in _PLUMBING
        return bool(other and is_a_call and not is_logging(other) and not mistake.is_sample(other))

    def place(words: str, other: Value, key: str, **keys: Any) -> Situation:
        shown = f"`<{other.name}>`" if "element" in other.marks else f"`{other.name}()`"
        return Situation(f"{words} {shown}", {key: Match(call=(other.name,), **keys)}, other.name)

    receiver, function = value.receiver, value.context.function
    takers = [call for call in (roles_of(function) if function else ()) if is_telling(call) and call.name]
    if value.context.in_loop or any(call.name in VOCABULARY["iterators"] for call in takers):
        yield Situation("in a loop", {"if_": (_REPEATED,)}, "loop", False)
    if receiver and value.name in VOCABULARY["mutators"] and mistake.matcher.holds(is_("parameter"), receiver):
        yield Situation("on a parameter", {"receiver": is_("parameter")}, "mutates", False)
    for each in (each for each in value.passed[:2] if is_telling(each.holder) and _is_an_argument(each)):
        if each.key == "children":
            yield place("inside", each.holder, "given_to")
        else:
            given = ArgSlot(key=each.key).find.where(of=Match(call=(each.holder.name,)))
            yield Situation(f"as an argument of `{each.holder.name}()`", {"if_": (given,)}, each.holder.name)
    for member in (each for each in value.members[:2] if is_telling(each) or each in mistake.members):
        then = Match(member=(member.name,)) if member.kind == "member" else Match(call=(member.name,))
        yield Situation(f"and then `.{member.name}`", {"then": then}, member.name)
    if receiver and is_telling(receiver):
        yield place("on the result of", receiver, "from_")
    for inner in (each.value for each in nested(value, 4) if receiver and each.value.receiver is receiver):
        yield Situation(f"with what `{inner.name}()` read", {"after": Match(call=(inner.name,))}, inner.name)
    for taker, found in ((taker, place("inside", taker, "inside")) for taker in takers[:1]):
        decorated = Match(function=("*",), role=found.keys["inside"])
        yield replace(found, keys={"inside": decorated}) if "decorator" in taker.marks else found
    for key in (each.key for each in (function.passed[:1] if function else ()) if isinstance(each.key, str)):
        yield Situation(f"inside `{key}`", {"inside": Match(function=("*",), if_=(Match(arg=(key,)),))}, key)
    if function and "async" in function.marks:
        yield Situation("in an async function", {"is_": ("in-async",)}, "async", False)
    if value.context.guard:
        yield Situation("inside a `try`", {"is_": ("in-try",)}, "try", False)
    if receiver and receiver.kind == "template":
        yield Situation("on joined text", {"receiver": is_("template")}, "concatenation", False)
    for words, shape in _SHAPES.items() if "element" not in value.marks else ():
        if any(mistake.matcher.holds(shape, first) for first in positional(value)[:1]):
            yield Situation(f"with {words}", {"has": shape.where(arg=("1",))}, words.split()[-1], False)


def _is_an_argument(place: Argument) -> bool:
    """As against a member that is assigned later, or an element's attribute."""
    is_attribute = "element" in place.holder.marks and place.key != "children"
    return bool(place.holder.name) and place.at < place.holder.end and not is_attribute


def as_shown(mistake: Mistake, call: Value, draft: Draft) -> Iterator[Draft]:
    """A rule about a call, narrowed to the arguments that the example gives it."""
    calls = mistake.facts.calls(call.name)
    texts = sorted({each.name for other in calls for each in positional(other)[:1] if each.kind == "string"})
    if texts and all(re.fullmatch(r"[\w.]+", text) for text in texts):
        yield draft.given(f"for {listed(texts)}", has=Match(arg=("1",), text=tuple(texts)))
    for key, value in sorted(settings(call).items(), key=lambda pair: not mistake.mentions(pair[0]))[:4]:
        if mistake.mentions(key):
            yield draft.given(f"beside `{key}`", with_=(key,))
        elif value.kind == "string" and f'"{value.name}"' in mistake.text:
            yield draft.given(f"where `{key}` is `{value.name}`", has=Match(arg=(key,), text=(value.name,)))


def in_its_situation(mistake: Mistake, value: Value, proposal: Proposal) -> Iterator[Proposal]:
    """A ban on a name, with its context unless the author means the name as such."""
    is_standard, example = mistake.is_standard(value), mistake.example
    words = re.findall(r"\w+", f"{example.section} {example.explanation}") if is_standard else mistake.spelled
    is_named = value.name in words and not mistake.recommends(value.name)
    # A field such as `id` is wrong only where it is handed over.
    is_handed_over = value.kind == "member" and bool(value.passed) and value.name in VOCABULARY["of_any_object"]
    is_ruled_out = is_named and mistake.says("tone.gone")
    if (is_standard or is_handed_over or mistake.says("names.wrapped")) and not is_ruled_out:
        found = list(situations(mistake, value))
        found = [each for each in found if not (is_named and is_standard) or each.name in ("loop", "mutates")]
        if found:
            yield replace(proposal, draft=proposal.draft.given(found[0].words, **found[0].keys))
        elif is_named or not is_standard:
            yield proposal
    elif is_named or not mistake.is_stand_in(value) or mistake.is_terse or mistake.says("tone.gone"):
        yield proposal
    elif value.name[0].islower():
        yield replace(proposal, doubt="the name may only stand for one of the reader's own")
