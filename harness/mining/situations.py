"""What surrounds a call: a loop, an enclosing call, its arguments, what is done with its result.

A name that right code is full of is wrong only in the situation that the example shows.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from harness.mining.mistake import Mistake
from harness.mining.proposals import Proposal
from harness.rules.language import Match, either, is_
from harness.rules.slots import positional, roles_of
from harness.rules.targets import is_logging
from harness.rules.words import VOCABULARY
from harness.syntax.facts import Value

_REPEATED = either(
    is_("in-loop"), Match(inside=Match(function=("*",), role=Match(call=tuple(sorted(VOCABULARY["iterators"])))))
)


class Situation(Struct, frozen=True):
    words: str
    keys: dict[str, Any]
    name: str = ""
    """That of the other call that it involves."""


def situations(mistake: Mistake, value: Value) -> Iterator[Situation]:
    """The most telling first."""
    function = value.context.function
    takers = [call for call in (roles_of(function) if function else ()) if call.kind == "call"]
    if value.context.in_loop or any(call.name in VOCABULARY["iterators"] for call in takers):
        yield Situation("in a loop", {"if_": (_REPEATED,)}, "loop")
    receiver = value.receiver
    if receiver is not None and receiver.kind in ("parameter", "member") and _is_given(receiver):
        yield Situation("on a parameter", {"receiver": is_("parameter")}, "prop")
    for place in value.passed[:2]:
        taker = place.holder
        if taker.kind == "call" and taker.name and not is_logging(taker) and not mistake.is_sample(taker):
            shown = f"`<{taker.name}>`" if "element" in taker.marks else f"`{taker.name}()`"
            if place.key == "children":
                yield Situation(f"inside {shown}", {"given_to": Match(call=(taker.name,))}, taker.name)
            else:
                key = str(place.key + 1) if isinstance(place.key, int) else place.key
                given = Match(arg=(key,), of=Match(call=(taker.name,)))
                yield Situation(f"as an argument of {shown}", {"if_": (given,)}, taker.name)
    for member in value.members[:2]:
        if member.name and (member.kind == "call" or member.name[:1].isupper()):
            yield Situation(f"and then `.{member.name}`", {"then": Match(use=(member.name,))}, member.name)
    if receiver is not None and receiver.kind == "call" and not mistake.is_sample(receiver):
        yield Situation(f"on the result of `{receiver.name}()`", {"from_": Match(call=(receiver.name,))}, receiver.name)
    for taker in (call for call in takers[:1] if not mistake.is_sample(call)):
        yield Situation(f"inside `{taker.name}()`", {"inside": Match(call=(taker.name,))}, taker.name)
    for first in positional(value)[:1]:
        if first.kind in ("string", "object", "template") and not first.label:
            trait = "literal" if first.kind == "string" else first.kind
            words = {"literal": "a literal", "object": "an inline object", "template": "a value spliced into text"}
            yield Situation(f"with {words[trait]}", {"has": Match(arg=("1",), is_=(trait,))}, trait)


def in_its_situation(mistake: Mistake, value: Value, proposal: Proposal) -> Iterator[Proposal]:
    """A ban on a name, with its context unless the author means the name as such."""
    is_named = value.name in mistake.spelled and not mistake.recommends(value.name)
    if mistake.says("tone.gone") and (is_named or not mistake.is_standard(value)):
        yield proposal
    elif mistake.is_standard(value):
        found = [each for each in situations(mistake, value) if not is_named or each.name in ("loop", "prop")]
        if found:
            yield replace(proposal, draft=proposal.draft.given(found[0].words, **found[0].keys), narrower=())
        elif is_named:
            yield proposal
    elif mistake.says("names.wrapped") and (
        found := [each for each in situations(mistake, value) if "if_" in each.keys]
    ):
        yield replace(proposal, draft=proposal.draft.given(found[-1].words, **found[-1].keys))
    elif is_named or not mistake.is_stand_in(value) or mistake.is_terse:
        yield proposal
    else:
        yield replace(proposal, doubt="the name may only stand for one of the reader's own")


def _is_given(value: Value) -> bool:
    """Whether it is a parameter, or a part of one."""
    return any(each.kind == "parameter" and each.passed for each in (value, value.receiver) if each)
