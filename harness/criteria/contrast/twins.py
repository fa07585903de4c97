"""A ❌ example laid beside its twin: the ✅ example that is most like it."""

import re
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from harness.criteria.examples import Example
from harness.criteria.mistake import Mistake, is_everyday
from harness.criteria.rules import Proposal
from harness.criteria.slots import Slot, is_direct, positional, settings
from harness.criteria.words import both_forms, last_word, stem, words_of
from harness.patterns import Haystack
from harness.syntax.expressions import ELLIPSIS
from harness.syntax.facts import Argument, Facts, Value
from harness.syntax.source import Source

_FEW = 12
_NOT_KEYS = frozenset({"==", "?", "children", ELLIPSIS})
_MARKS = frozenset({"wrong", "incorrect", "bad", "anti", "pattern", "common", "mistak"})
_VAGUE = frozenset({"name", "type", "key", "id", "client", "value", "data", "async"})
_CLOSE = 4
"""In how many names a twin may differ, and still be the same code mended."""
_TERSE = 3
"""With so few words, the author leaves it to the code to show the mistake."""


class Place(Struct, frozen=True):
    """An argument that both examples give to the same call."""

    slot: Slot
    wrong: Value
    right: Value


class Contrast:
    def __init__(self, mistake: Mistake, example: Example, source: Source, is_beside: bool) -> None:
        self.mistake, self.example, self.source, self.facts = mistake, example, source, source.facts
        self.is_beside = is_beside
        """Whether it comes just before or after, in the same chapter."""
        self.added = names_in(source.facts) - names_in(mistake.facts)
        self.dropped = names_in(mistake.facts) - names_in(source.facts)
        self.needs_words = False
        """While set, only the differences that the author names count."""
        self._stems = {stem(word) for word in words_of(mistake.text)} - _MARKS
        self.is_terse = len(self._stems) <= _TERSE
        # An author who explains may mean something that no difference shows, so there it takes much the same text.
        is_near = self.is_terse and len(self.added) + len(self.dropped) <= _CLOSE
        self._overlap = _overlap(mistake.source, source) if is_beside else 0
        self.is_close = is_beside and (is_near or self._overlap >= 0.5)

    @cached_property
    def calls(self) -> list[tuple[Value, Value]]:
        """Each call of the ❌ example with the same call in the twin, or failing that in another ✅ example."""
        pairs = []
        for call in self.mistake.calls[: 2 * _FEW]:
            same = [each for name in both_forms(call.name) for each in self.facts.calls(name)]
            if others := same[:_FEW] or self.mistake.peers(call)[:_FEW]:
                pairs.append((call, max(others, key=lambda other: _likeness(call, other))))
        return pairs

    @cached_property
    def holders(self) -> list[tuple[Value, Value, Value]]:
        """Calls and the objects given to them: the ❌ call, then the holder in each example."""
        return [(call, *pair) for call, other in self.calls for pair in _aligned(call, other, depth=3)]

    @cached_property
    def places(self) -> list[Place]:
        places = []
        for call, wrong, right in self.holders:
            target, rights = self.mistake.target(call), {each.key: each.value.origin for each in right.arguments}
            in_step = wrong is call and len(positional(wrong)) == len(positional(right))
            for each in wrong.arguments[: 2 * _FEW]:
                if each.key in rights and each.key not in ("?", "children") and (isinstance(each.key, str) or in_step):
                    slot = Slot(target, each.key, direct=isinstance(each.key, str) and is_direct(each))
                    places.append(Place(slot, each.value.origin, rights[each.key]))
        for member in self.mistake.members[: 2 * _FEW]:
            tests = (each for other in self.facts.named.get(member.name, ()) for each in other.arguments)
            slot = Slot(replace(self.mistake.target(member), owners=frozenset()), "==")
            for ours, theirs in zip(member.arguments, tests, strict=False):
                places += [Place(slot, ours.value.origin, theirs.value.origin)] * (ours.key == theirs.key == "==")
        return places

    def added_calls(self) -> list[Value]:
        return [call for call in self.facts.of_kind("call") if call.name in self.added and _is_telling(call)]

    def weighed(self, proposal: Proposal, is_sole: bool, *names: str) -> Iterator[Proposal]:
        """A difference that may be chance counts with a close twin, or if the author names it or says little."""
        is_named = any(map(self.names, names))
        if is_named or (not self.needs_words and (self.is_close or self.is_terse)):
            is_sole = is_sole and (is_named or self.is_terse or self._overlap >= 0.65)
            doubt = f"it differs from the ✅ example at line {self.example.line} in several ways"
            is_guess = proposal.is_guess or not (self.is_close or is_named)
            yield replace(proposal, doubt="" if is_sole else doubt, is_guess=is_guess)

    def names(self, name: str) -> bool:
        """Whether the author's words hold the name, or its last word in any form."""
        word = last_word(name.removesuffix("Async"))
        return self.mistake.mentions(name) or (word not in _VAGUE and stem(word) in self._stems)


def contrast_with_twin(mistake: Mistake) -> Contrast | None:
    own, known = names_in(mistake.facts), mistake.known
    beside = known.beside(mistake.example)
    sharing = [entry for name in sorted(own)[:_FEW] for entry in known.users.get(name, ())[:_FEW]]

    def similarity(entry: tuple[Example, Source]) -> float:
        names = names_in(entry[1].facts)
        shared = len(own & names)
        return shared / max(len(own | names), 1) + shared / max(len(own), 1) + 1.2 * (entry in beside)

    best = max(beside + sharing, key=similarity, default=None)
    return Contrast(mistake, *best, is_beside=best in beside) if best else None


def names_in(facts: Facts) -> set[str]:
    """What it calls, reads and sets. Variables and sample values say nothing about the mistake."""
    named = {value.name for value in facts.of_kind("call", "member") if _is_telling(value)}
    return (named | facts.keyed.keys()) - _NOT_KEYS


def own_keys(holder: Value) -> dict[str, Argument]:
    return {each.key: each for each in holder.arguments if isinstance(each.key, str) and each.key not in _NOT_KEYS}


def _overlap(first: Source, second: Source) -> float:
    """The share of their words that both have, comments aside."""
    ours, theirs = (set(re.findall(r"\w+", Haystack(each.text, each.comments).code)) for each in (first, second))
    return len(ours & theirs) / max(len(ours | theirs), 1)


def _is_telling(value: Value) -> bool:
    return "local" not in value.marks and not is_everyday(value)


def _likeness(call: Value, other: Value) -> tuple[int, bool]:
    keys, others = settings(call).keys(), settings(other).keys()
    return 2 * len(keys & others) - len(keys ^ others), len(positional(call)) == len(positional(other))


def _aligned(wrong: Value, right: Value, depth: int) -> Iterator[tuple[Value, Value]]:
    yield wrong, right
    rights = {each.key: each.value.origin for each in right.arguments}
    for each in wrong.arguments[:_FEW] if depth else ():
        inner, other = each.value.origin, rights.get(each.key)
        if other is not None and inner.kind == other.kind and inner.kind in ("object", "list"):
            yield from _aligned(inner, other, depth - 1)
